"""Includes run one way, as docs/architecture.md says."""
import re

from harness import ROOT

BELOW = {"support": set(), "board": {"support"}}
BELOW["solvers"] = BELOW["formats"] = {"support", "board"}
BELOW["api"] = {"support", "board", "solvers"}
BELOW["game"] = BELOW["api"] | {"formats", "api"}
BELOW["programs"] = BELOW["game"] | {"game"}


def includes(path):
    return re.findall(r'^#include ([<"].*[>"])', path.read_text(), re.M)


def test_each_layer_uses_only_earlier_ones():
    sources = list((ROOT / "src").rglob("*.[ch]pp"))
    assert sources
    for path in sources:
        layer = path.relative_to(ROOT / "src").parts[0]
        used = {name[1:].split("/")[0] for name in includes(path) if name.startswith('"')}
        assert used <= BELOW[layer] | {layer}, path


def test_the_engine_needs_only_the_standard_library():
    for path in (ROOT / "include/backtrack").rglob("*.hpp"):
        assert all(re.fullmatch(r"<(\w+|backtrack/.*)>", name) for name in includes(path)), path


def test_only_the_programs_print_or_exit():
    for path in (ROOT / "src").rglob("*.[ch]pp"):
        if path.relative_to(ROOT / "src").parts[0] != "programs":
            assert not re.search(r"std::(cout|cerr|exit|abort)\b|\bstd(out|err)\b|fmt::print",
                                 path.read_text()), path
