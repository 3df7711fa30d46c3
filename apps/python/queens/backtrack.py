"""Backtracking search for a model of your own: any object with the five methods of Model.

>>> class Word:
...     "Three letters, and no two alike side by side."
...     def __init__(self): self.text = ""
...     def moves(self): return "ab"
...     def valid(self, letter): return not self.text.endswith(letter)
...     def apply(self, letter): self.text += letter
...     def undo(self, letter): self.text = self.text[:-1]
...     def solved(self): return len(self.text) == 3
>>> count(Word()), find_one(Word()).text
(2, 'aba')
>>> [word.text for word in solutions(check_undo(Word()))]
['aba', 'bab']
>>> trace(Word())
Replay(tried=10, placed=6, solutions=2, complete=True)

A search works on a deep copy, so your model stays as it is, and a solution is such a copy in its
solved state. A model that can't be copied is searched in place. An exception from a model ends the
search and reaches the caller.

`time_limit` is in seconds, and raises TimeoutError. `progress` is called about ten times a second
with the number of moves applied so far.
"""
import copy
import functools
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from . import _core
from ._arguments import Limits, limits, optional_whole
from ._display import Replay
from ._errors import InputError, TimeLimitError, UndoError
from ._guards import BoundGuard, UndoGuard, answering
from ._handover import iterate

__all__ = ["Model", "UndoChecked", "UndoError", "check_undo", "count", "find_one", "maximise",
           "minimise", "solutions", "trace"]

UndoError.__module__ = __name__


class Model(Protocol):
    """A partial answer that can be extended by a move, and taken back. No need to inherit from it.

    These are optional:

        value()       of a solution, for maximise() and minimise()
        bound()       no solution that extends this state has a better value: an upper bound for
                      maximise(), a lower one for minimise(); ValueError if it is seen to be wrong
        describe()    the state as text, for trace() and check_undo()
        label(move)   a move's name; otherwise str(move)
    """

    def moves(self) -> Iterable[Any]:
        """The candidates here, good or bad."""

    def valid(self, move: Any, /) -> object:
        """Whether this candidate may be played."""

    def apply(self, move: Any, /) -> object:
        """Plays it."""

    def undo(self, move: Any, /) -> object:
        """Takes back the latest move."""

    def solved(self) -> object:
        """Whether this is a solution. If so, the search does not ask for moves."""


_M = TypeVar("_M", bound=Model)
_Progress = Callable[[int], object]


@dataclass(frozen=True)
class UndoChecked(Generic[_M]):
    """What check_undo() returns. Every search here takes it in place of its model."""

    model: _M


def check_undo(model: _M) -> UndoChecked[_M]:
    """The same model, but its search raises UndoError at an undo() that forgets something.

    States are compared by describe(), `==` and bound() where the model has them, and by solved(),
    moves() and valid(). A set of moves may change its order. If value() has changed, the move is
    made again, and must give the value that it gave before. The search is several times slower.
    """
    return UndoChecked(model)


class _Methods(Generic[_M]):
    """The model that is searched, with all that the compiled engine calls."""

    def __init__(self, given: _M | UndoChecked[_M], *also: str) -> None:
        model: _M = given.model if isinstance(given, UndoChecked) else given
        if isinstance(model, type):
            raise TypeError(f"a model must be an object, such as {model.__name__}(), not a class")
        lacking = [f"{name}()" for name in ("moves", "valid", "apply", "undo", "solved", *also)
                   if not callable(getattr(model, name, None))]
        if lacking:
            raise TypeError(f"the model, of type {type(model).__name__}, lacks "
                            + ", ".join(lacking))
        self.copy_error: Exception | None = None
        try:
            model = copy.deepcopy(model)
        except (TypeError, copy.Error) as error:
            self.copy_error = error  # It holds something such as a file or a lock.
        self.model = model
        self.moves = answering("moves", model.moves)
        self.valid = answering("valid", model.valid)
        self.solved = answering("solved", model.solved)
        self.apply: Callable[[Any], object] = model.apply
        self.undo: Callable[[Any], object] = model.undo
        self.value = self._optional("value", None)
        self.bound = self._optional("bound", None)
        self.label = self._optional("label", str)
        self.describe = self._optional("describe", str)
        self.show = self._optional("describe", self._attributes)
        self.value = self.value and answering("value", self.value)
        self.bound = self.bound and answering("bound", self.bound)
        if isinstance(given, UndoChecked):
            guard = UndoGuard(self)
            self.apply, self.undo = guard.apply, guard.undo

    def _optional(self, name: str, otherwise: Any) -> Any:
        method = getattr(self.model, name, None)
        return method if callable(method) else otherwise

    def _attributes(self) -> str:
        attributes = getattr(self.model, "__dict__", None)
        if attributes is None:
            return repr(self.model)
        return "\n".join(f"{name} = {value!r}" for name, value in attributes.items())


def _find(methods: _Methods[_M], goal: str, within: Limits) -> _M | None:
    if goal != "any" and methods.bound is not None:
        guard = BoundGuard(methods, goal == "maximise")
        methods.apply, methods.undo = guard.apply, guard.undo
        methods.value, methods.bound = guard.value, guard.bound
    finished, solved = _core.search_one(methods, goal, within)
    found = methods.model if solved else None
    if not finished:
        raise TimeLimitError(best=found)
    return found


def find_one(model: _M | UndoChecked[_M], *, time_limit: float | None = None,
             progress: _Progress | None = None) -> _M | None:
    """The first solution in the order of the moves, or None."""
    return _find(_Methods(model), "any", limits(None, time_limit, progress))


def maximise(model: _M | UndoChecked[_M], *, time_limit: float | None = None,
             progress: _Progress | None = None) -> _M | None:
    """The first of the solutions with the largest value(), or None."""
    return _find(_Methods(model, "value"), "maximise", limits(None, time_limit, progress))


def minimise(model: _M | UndoChecked[_M], *, time_limit: float | None = None,
             progress: _Progress | None = None) -> _M | None:
    """The first of the solutions with the smallest value(), or None."""
    return _find(_Methods(model, "value"), "minimise", limits(None, time_limit, progress))


def count(model: _M | UndoChecked[_M], *, limit: int | None = None,
          time_limit: float | None = None, progress: _Progress | None = None) -> int:
    """How many solutions there are, up to `limit`."""
    return _core.search_all(_Methods(model), None, optional_whole("limit", limit),
                            limits(None, time_limit, progress))


def solutions(model: _M | UndoChecked[_M], *, limit: int | None = None,
              time_limit: float | None = None,
              progress: _Progress | None = None) -> Generator[_M, None, None]:
    """Each solution in turn, as it is asked for. The model must allow copy.deepcopy().

    The model's methods and `progress` are called on another thread, but only during a next().
    """
    methods = _Methods(model)
    if methods.copy_error is not None:
        raise TypeError("solutions() gives copies of the model, but copy.deepcopy() can't copy it: "
                        f"{methods.copy_error}") from methods.copy_error
    most = optional_whole("limit", limit)
    within = limits(None, time_limit, progress)

    def search(give: Callable[[_M], None], poll: Callable[[], None]) -> None:
        def report(moves: int) -> None:
            poll()
            if progress is not None:
                progress(moves)

        _core.search_all(methods, lambda: give(copy.deepcopy(methods.model)), most,
                         within._replace(progress=report))

    return iterate(search)


def _tree(svg: str, refusal: str) -> str:
    if refusal:
        raise InputError(refusal, settings=["limit"])
    return svg


def trace(model: _M | UndoChecked[_M], *, title: str | None = None, limit: int | None = None,
          language: str = "en", time_limit: float | None = None,
          progress: _Progress | None = None) -> Replay:
    """Records the search, until it has found `limit` solutions.

    The replay shows each state by describe(), or else by the model's attributes. It plays the first
    200,000 steps. The title is the name of the model's class, unless you give one.
    """
    methods = _Methods(model)
    page, tried, placed, found, svg, refusal = _core.record_search(
        methods, type(methods.model).__name__ if title is None else title, language,
        optional_whole("limit", limit), limits(None, time_limit, progress))
    return Replay(page, tried, placed, found, True, functools.partial(_tree, svg, refusal))
