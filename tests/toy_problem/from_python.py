"""tests/python/test_descriptors.py runs this beside a package that has the toy."""

import pickle
from pathlib import Path

import pytest

import queens
import queens.classics.toy_problem as stairs

assert stairs.__all__ == ["count", "draw", "read", "solutions", "solve", "trace"]
assert "order=rising|falling: In which" in stairs.__doc__ and "strides" in stairs.__doc__
assert stairs.solve(3) == stairs.solve("3") == [1, 1, 1]
assert stairs.solve(2, uneven=True, longest_stride=1) is None
assert list(stairs.solutions(3, order="falling", limit=2)) == [[2, 1], [1, 2]]
assert stairs.count(10, longest_stride=1) == 1 and stairs.count(10) == 89
assert stairs.draw(2, brick="o") == (True, "o\noo\n")
replay = pickle.loads(pickle.dumps(stairs.trace(4)))
assert replay.solutions == 5 and "<svg" in replay.tree().svg

Path("heights.txt").write_text("3\nmany\n4\n")
with pytest.warns(queens.InputWarning, match="heights.txt, line 2"):
    three, bad, four = stairs.read(Path("heights.txt"))
assert (stairs.count(three), bad, stairs.count(four)) == (3, None, 5)

for error, words, instance, settings in [
    (ValueError, "from 1 to 5", 3, {"longest_stride": 6}),
    (ValueError, "one of rising, falling", 3, {"order": "up"}),
    (ValueError, "must be a number of stairs", [3], {}),
    (ValueError, "2 instances", "3\n4", {}),
    (TypeError, "no such setting", 3, {"colours": 2}),
    (TypeError, "not float", 3.5, {}),
]:
    with pytest.raises(error, match=words):
        stairs.count(instance, **settings)
