"""Catches a model's mistakes, which would otherwise give a wrong answer and no error."""
import copy
import math
from collections.abc import Callable, Iterable, Set
from typing import Any, NamedTuple

from ._errors import UndoError

_UNKNOWN: Any = object()


def answering(name: str, method: Callable[..., Any]) -> Callable[..., Any]:
    """The same method, but it raises TypeError in place of returning None."""
    def call(*arguments: Any) -> Any:
        answer = method(*arguments)
        if answer is None:
            raise TypeError(f"the model's {name}() returned None; is a `return` missing?")
        return answer

    return call


def _has_equality(thing: object) -> bool:
    return any("__eq__" in vars(kind) for kind in type(thing).__mro__[:-1])


def _same(one: Any, other: Any) -> bool:
    """Equal, but for the rounding that a running total of floats gathers."""
    if isinstance(one, (tuple, list)) and type(one) is type(other):
        return len(one) == len(other) and all(map(_same, one, other))
    if one is other or one == other:
        return True
    if not _has_equality(one):
        return True  # It may be made afresh each time.
    return (isinstance(one, (int, float)) and isinstance(other, (int, float))
            and (isinstance(one, float) or isinstance(other, float))
            and math.isclose(one, other, rel_tol=1e-9, abs_tol=1e-9))


class _State(NamedTuple):
    description: str
    twin: Any
    solved: bool
    bound: Any
    value: Any
    moves: list[Any]
    valid: list[bool]


class UndoGuard:
    """An apply() that remembers what the model shows, and an undo() that compares with that."""

    def __init__(self, methods: Any) -> None:
        self._methods = methods
        self._apply, self._undo, self._bound = methods.apply, methods.undo, methods.bound
        self._value = methods.value
        self._has_equality = _has_equality(methods.model)
        self._before: list[_State] = []  # One for each move that stands.

    def apply(self, move: Any) -> None:
        methods = self._methods
        solved = bool(methods.solved())
        moves = [] if solved else list(methods.moves())
        self._before.append(_State(
            str(methods.describe()), copy.deepcopy(methods.model) if self._has_equality else None,
            solved, self._bound and self._bound(), self._value_so_far(), moves,
            [bool(methods.valid(candidate)) for candidate in moves]))
        self._apply(move)

    def undo(self, move: Any) -> None:
        reached = self._value_so_far()
        self._undo(move)
        was = self._before[-1]
        if difference := self._difference(was) or self._drift(move, was.value, reached):
            raise UndoError(f"undo({self._methods.label(move)}) did not restore what apply() "
                            f"changed, at depth {len(self._before)}: {difference}")
        self._before.pop()

    def _value_so_far(self) -> Any:
        try:
            return _UNKNOWN if self._value is None else copy.copy(self._value())
        except Exception:
            return _UNKNOWN  # Only a solution need have a value.

    def _difference(self, was: _State) -> str:
        """What is safest to ask comes first: moves() may not be written for a broken state."""
        methods = self._methods
        if (description := str(methods.describe())) != was.description:
            return f"describe() gave\n{was.description}\nand now gives\n{description}"
        if self._has_equality and not was.twin == copy.deepcopy(methods.model):
            return "it is not equal to what it was"
        if bool(methods.solved()) != was.solved:
            return "solved() gives another answer"
        if self._bound and not _same(was.bound, bound := self._bound()):
            return f"bound() gave {was.bound!r}, and now gives {bound!r}"
        return "" if was.solved else self._difference_in_moves(was, methods.moves())

    def _difference_in_moves(self, was: _State, given: Iterable[Any]) -> str:
        moves = list(given)
        if isinstance(given, Set) and all(move in given for move in was.moves):
            if len(moves) == len(was.moves):
                moves = was.moves  # Only the order can have changed.
        if not _same(was.moves, moves):
            return f"moves() gave {was.moves!r}, and now gives {moves!r}"
        for move, valid in zip(moves, was.valid):
            if bool(self._methods.valid(move)) != valid:
                return f"valid() gives another answer for {self._methods.label(move)}"
        return ""

    def _drift(self, move: Any, before: Any, reached: Any) -> str:
        """Whether undo() forgot a running total that only value() shows.

        A change in the value of a partial answer proves nothing, as value() may read a slot that
        undo() rightly leaves stale. So the move is played again: it writes the same to a slot, but
        adds to a total a second time.
        """
        if reached is _UNKNOWN or (before is not _UNKNOWN and _same(before, self._value_so_far())):
            return ""
        self._apply(move)
        again = self._value_so_far()
        self._undo(move)
        if again is _UNKNOWN or _same(reached, again):
            return ""
        return f"value() gave {reached!r} after this move, and gives {again!r} if it is made again"


class BoundGuard:
    """Holds each solution's value() to the bound() of every state on the way to it."""

    def __init__(self, methods: Any, maximise: bool) -> None:
        self._apply, self._undo = methods.apply, methods.undo
        self._value, self._bound = methods.value, methods.bound
        self._maximise = maximise
        self._above: list[Any] = []  # The bound before each move that stands.
        self._here = _UNKNOWN  # Kept, so that the model is asked once in each state.

    def bound(self) -> Any:
        if self._here is _UNKNOWN:
            self._here = self._bound()
        return self._here

    def apply(self, move: Any) -> None:
        self._above.append(self.bound())
        self._here = _UNKNOWN
        self._apply(move)

    def undo(self, move: Any) -> None:
        self._undo(move)
        self._here = self._above.pop()

    def value(self) -> Any:
        value = self._value()
        for depth, bound in enumerate(self._above):
            if (bound < value if self._maximise else value < bound) and not _same(value, bound):
                goal, kind = ("maximise", "an upper") if self._maximise else ("minimise", "a lower")
                raise ValueError(f"{goal}() needs bound() to be {kind} bound, but it gave {bound!r}"
                                 f" at depth {depth}, on the way to a solution whose value() is "
                                 f"{value!r}")
        return value
