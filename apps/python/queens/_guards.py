"""Catches a model's mistakes, which would otherwise give a wrong answer and no error."""

import contextlib
import dis
import functools
import math
import re
from collections.abc import Callable, Sequence, Set
from types import CodeType, FunctionType
from typing import Any

from ._copying import copy_of, names_in
from ._methods import Methods, score, truth


def _has_equality(thing: object) -> bool:
    return any("__eq__" in vars(kind) for kind in type(thing).__mro__[:-1])


def same(one: Any, other: Any) -> bool:
    """Equal, but for the rounding that a running total of floats gathers."""
    if isinstance(one, (tuple, list)) and type(one) is type(other):
        return len(one) == len(other) and all(map(same, one, other))
    if one is other or one == other:
        return True
    if not _has_equality(one):
        return True  # It may be made afresh each time.
    return (
        isinstance(one, (int, float))
        and isinstance(other, (int, float))
        and (isinstance(one, float) or isinstance(other, float))
        and math.isclose(one, other, rel_tol=1e-9, abs_tol=1e-9)
    )


def _copies_are_equal(model: object) -> bool:
    """If not, its `==` tells nothing about undo(). It may compare lambdas or arrays."""
    try:
        return bool(copy_of(model) == copy_of(model))
    except (TypeError, ValueError):
        return False


class Inspected:
    """A model's answers, checked, for the engine's guard in include/backtrack/check_undo.hpp."""

    def __init__(self, methods: Methods, moves: Callable[[], Sequence[Any]]) -> None:
        self._methods, self.moves = methods, moves
        self.apply, self.undo = methods.apply, methods.undo
        self._comparable = _has_equality(methods.model) and _copies_are_equal(methods.model)

    def valid(self, move: Any) -> bool:
        return truth("valid", self._methods.valid(move))

    def solved(self) -> bool:
        return truth("solved", self._methods.solved())

    def describe(self) -> str:
        return str(self._methods.describe())

    def label(self, move: Any) -> str:
        return str(self._methods.label(move))

    def bound(self) -> Any:
        return self._methods.bound and score("bound", self._methods.bound())

    def value(self) -> Any:
        return _answer(self._methods.model, "value")

    def copy(self) -> Any:
        return copy_of(self._methods.model) if self._comparable else None

    def equals_copy(self, copy: Any) -> bool:
        return bool(copy == self.copy()) or not _copies_are_equal(self._methods.model)

    def is_set_with(self, moves: list[Any]) -> bool:
        given = self._methods.moves()
        return isinstance(given, Set) and all(move in given for move in moves)


def check_bounds(bounds: Sequence[Any], value: Any, maximise: bool) -> None:
    """Holds a solution's value() to the bound() of every state on the way to it."""
    for depth, bound in enumerate(bounds):
        if (bound < value if maximise else value < bound) and not same(value, bound):
            goal, kind = ("maximise", "an upper") if maximise else ("minimise", "a lower")
            raise ValueError(
                f"{goal}() needs bound() to be {kind} bound, but it gave {bound!r} at "
                f"depth {depth}, on the way to a solution whose value() is {value!r}"
            )


def _answer(model: Any, name: str) -> Any:
    try:
        answer = getattr(model, name)()
        return score(name, answer) if name == "value" else answer
    except Exception:
        return None  # Either may be missing, and neither need work in a search that doesn't ask.


def _description(model: Any) -> list[str]:
    """Without what a good copy may change: addresses, and the order of a set."""
    return sorted(re.sub(r"0x[0-9a-fA-F]+", "", str(_answer(model, "describe"))))


def _globals_in(code: CodeType) -> list[str]:
    own = [step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL"]
    inner = (part for part in code.co_consts if isinstance(part, CodeType))
    return own + [name for part in inner for name in _globals_in(part)]


@functools.lru_cache(maxsize=32)
def _readers(kind: type) -> list[tuple[FunctionType, list[str]]]:
    """The methods that no search calls, which are how a user reads a result, and their globals."""
    methods = {
        name: member
        for base in reversed(kind.__mro__)
        for name, member in vars(base).items()
        if isinstance(member, FunctionType)
    }
    called = ["__init__", "moves", "valid", "apply", "undo", "solved", "bound", "label", "why_not"]
    while called:
        if method := methods.pop(called.pop(), None):
            called.extend(names_in(method.__code__))
    return [(method, _globals_in(method.__code__)) for method in methods.values()]


def _variables_read(model: object) -> dict[str, object]:
    """The global and enclosing variables that those methods use."""
    variables = {}
    for method, names in _readers(type(model)):  # type: ignore[arg-type]
        known = method.__globals__
        variables.update({name: known[name] for name in names if name in known})
        for name, cell in zip(method.__code__.co_freevars, method.__closure__ or (), strict=True):
            with contextlib.suppress(ValueError):  # It has no value yet.
                variables[name] = cell.cell_contents
    return variables


def _outside_state(model: Any) -> dict[str, str]:
    """The containers in its class, and those that its properties give or its readers use."""
    members = [member for kind in type(model).__mro__ for member in vars(kind).items()]
    shown = {
        f"class attribute `{name}`": repr(getattr(model, name))
        for name, member in members
        if type(member).__hash__ is None and not name.startswith("__")
    }
    for name in [name for name, member in members if isinstance(member, property)]:
        with contextlib.suppress(Exception):  # It may make no sense in this state.
            if isinstance(value := getattr(model, name), (list, dict, set)):
                shown[f"property `{name}`"] = repr(value)
    for name, variable in _variables_read(model).items():
        if type(variable).__hash__ is None:
            shown[f"outer variable `{name}`"] = repr(variable)
    return shown


def detached_copy(model: Any, unwind: Callable[[], None]) -> Any:
    """A copy of a solved model, which this also unwinds.

    A copy may still lean on state that is outside it, in a global or in its class. Unwinding takes
    that state away, so the copy is tested afterwards: it must answer as the solved model did.
    """
    value, description = _answer(model, "value"), _description(model)
    result = copy_of(model)
    before = _outside_state(result)
    unwind()
    changed = [what for what, now in _outside_state(result).items() if now != before.get(what)]
    if not truth("solved", result.solved()):
        changed.append("solved()")
    if not same(value, _answer(result, "value")):
        changed.append("value()")
    if description != _description(result):
        changed.append("describe()")
    if changed:
        raise TypeError(
            f"a result is a copy, but a copy of this {type(model).__name__} does not "
            f"keep its {' or '.join(changed)}; keep all that apply() changes in the "
            "object's own attributes, or give it a __deepcopy__()"
        )
    return result
