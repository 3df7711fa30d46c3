"""The engine on models that are written in Python."""

import itertools
from dataclasses import dataclass, field

import pytest

import queens
from queens import backtrack


@dataclass
class Queens:
    n: int
    columns: list = field(default_factory=list)

    def moves(self):
        yield from range(self.n)

    def valid(self, column):
        return all(
            abs(column - other) not in (0, len(self.columns) - row)
            for row, other in enumerate(self.columns)
        )

    def apply(self, column):
        self.columns.append(column)

    def undo(self, column):
        self.columns.pop()

    def solved(self):
        return len(self.columns) == self.n

    def value(self):
        return sum(row * row * column for row, column in enumerate(self.columns))


def test_it_agrees_with_the_library_and_leaves_the_model_alone():
    model = Queens(6)
    expected = [list(solution) for solution in queens.solutions(6)]
    for given in model, backtrack.check_undo(model):
        assert [found.columns for found in backtrack.solutions(given)] == expected
        assert backtrack.find_one(given).columns == expected[0]
        assert (backtrack.count(given), backtrack.count(given, limit=3)) == (4, 3)
    assert model == Queens(6) and backtrack.find_one(Queens(3)) is None


def test_the_best_with_and_without_a_bound():
    class Bounded(Queens):
        def bound(self):
            return self.value()

    every = list(backtrack.solutions(Queens(7)))
    assert backtrack.maximise(Queens(7)) == max(every, key=Queens.value)
    for model in Queens(7), Bounded(7), backtrack.check_undo(Bounded(7)):
        assert backtrack.minimise(model).columns == min(every, key=Queens.value).columns


def test_the_iterator_is_lazy():
    applied = []

    class Watched(Queens):
        def apply(self, column):
            applied.append(column)
            super().apply(column)

    found = backtrack.solutions(Watched(4))
    assert applied == []
    assert next(found).columns == applied[-4:] == [1, 3, 0, 2]
    found.close()
    assert len(list(itertools.islice(backtrack.solutions(Queens(12)), 2))) == 2


@pytest.mark.parametrize("method", ["moves", "valid", "apply", "undo", "solved"])
@pytest.mark.parametrize(
    "search",
    [
        backtrack.count,
        backtrack.find_one,
        backtrack.maximise,
        backtrack.trace,
        lambda m: list(backtrack.solutions(m)),
    ],
)
def test_an_exception_arrives_whole(method, search):
    mine = ZeroDivisionError("mine")

    def broken(*arguments):
        raise mine

    with pytest.raises(ZeroDivisionError) as caught:
        search(type("Broken", (Queens,), {method: broken})(4))
    assert caught.value is mine and caught.traceback[-1].name == "broken"


def test_check_undo_finds_what_was_forgotten():
    class Forgetful(Queens):
        def undo(self, column):
            pass

    class Described(Forgetful):
        def describe(self):
            return str(self.columns)

    class Plain(Forgetful):
        __eq__ = lambda self, other: True  # noqa: E731

    for model, words in (Forgetful, "not equal"), (Described, "describe"), (Plain, "valid"):
        with pytest.raises(backtrack.UndoError, match=rf"undo\(2\) did not restore.*{words}"):
            backtrack.count(backtrack.check_undo(model(4)))


def test_a_trace_does_the_textbooks_work():
    replay, textbook = backtrack.trace(Queens(5), title="<i>Five"), queens.trace(5, by="rows")
    assert (replay.tried, replay.placed, replay.solutions) == (textbook.tried, textbook.placed, 10)
    assert "columns = [0, 2, 4, 1, 3]" in replay.html and "<i>Five" not in replay.html
    assert "<svg" in replay.tree().svg


def test_what_is_no_model():
    with pytest.raises(TypeError, match=r"lacks moves\(\), valid\(\)"):
        backtrack.count(object())
    with pytest.raises(TypeError, match=r"such as Queens\(\)"):
        backtrack.count(Queens)
    with pytest.raises(TypeError, match=r"moves\(\) returned None"):
        backtrack.count(type("Silent", (Queens,), {"moves": lambda self: None})(4))
    with pytest.raises(TypeError, match="of type int, lacks"):
        backtrack.count(8)


def test_solutions_refuses_at_once_a_model_that_cannot_be_copied():
    model = Queens(4)
    model.rows = (row for row in range(4))
    with pytest.raises(TypeError, match="can't be copied"):
        backtrack.solutions(model)


@pytest.mark.parametrize("method", ["moves", "valid", "solved", "value", "bound"])
def test_a_forgotten_return(method):
    model = type("Silent", (Queens,), {method: lambda *arguments: None})(4)
    for given in model, backtrack.check_undo(model):
        with pytest.raises(TypeError, match=rf"{method}\(\) returned None"):
            backtrack.maximise(given)


class Orders:
    """The orders of 0 to 3. It leaves stale slots, and keeps a running total of floats."""

    def __init__(self):
        self.slots, self.depth, self.total = [0] * 4, 0, 0.0

    def moves(self):
        return range(4)

    def valid(self, move):
        return move not in self.slots[: self.depth]

    def apply(self, move):
        self.slots[self.depth] = move
        self.total += 0.1 * move * self.depth
        self.depth += 1

    def undo(self, move):
        self.depth -= 1
        self.total -= 0.1 * move * self.depth

    def solved(self):
        return self.depth == 4

    def value(self):
        return self.total


@pytest.mark.parametrize(
    "search, right, wrong, words",
    [(backtrack.maximise, 1.4, 0.5, "an upper"), (backtrack.minimise, 0.4, 1.5, "a lower")],
)
@pytest.mark.parametrize("depth", [0, 2])
def test_a_bound_on_the_wrong_side(search, right, wrong, words, depth):
    def bounded(bound):
        return type(
            "Bounded", (Orders,), {"bound": lambda self: bound if self.depth == depth else right}
        )()

    assert search(bounded(right)).value() == pytest.approx(right)
    with pytest.raises(ValueError, match=f"{words} bound, but it gave {wrong} at depth {depth}"):
        search(bounded(wrong))


def test_check_undo_tells_a_forgotten_total_from_a_stale_slot():
    class Forgetful(Orders):
        def undo(self, move):
            self.depth -= 1

    class Stale(Forgetful):
        def value(self):
            return sum(at * move for at, move in enumerate(self.slots))

    class OnlyWhenSolved(Orders):
        def value(self):
            assert self.solved()
            return self.total

    with pytest.raises(backtrack.UndoError, match=r"undo\(3\).*value\(\) gave"):
        backtrack.maximise(backtrack.check_undo(Forgetful()))
    for model in Orders, Stale, OnlyWhenSolved:
        assert backtrack.maximise(backtrack.check_undo(model())).slots == [0, 1, 2, 3]


def test_check_undo_compares_a_set_of_moves_as_a_set():
    class Draws:
        def __init__(self, kind):
            self.kind, self.left = kind, [0, 8, 16]  # They collide, so a set keeps their order.

        def moves(self):
            return self.kind(self.left)

        def valid(self, move):
            return True

        def apply(self, move):
            self.left.remove(move)

        def undo(self, move):
            self.left.append(move)

        def solved(self):
            return not self.left

    class Loses(Draws):
        def undo(self, move):
            self.left.append(1)

    assert backtrack.count(backtrack.check_undo(Draws(set))) == 6
    with pytest.raises(backtrack.UndoError, match=r"gave \[8, 16\], and now gives \[16, 8\]"):
        backtrack.count(backtrack.check_undo(Draws(list)))
    with pytest.raises(backtrack.UndoError, match=r"moves\(\) gave \[\d+\], and now gives \[1\]"):
        backtrack.count(backtrack.check_undo(Loses(set)))
