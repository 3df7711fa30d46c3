"""The depth-first search of a model that is written in Python.

It runs on the caller's own object, since a copy may behave differently, and whenever the caller has
control that object is as it was given. So a search is made of visits, and each visit ends by taking
back every move that stands. The walk's place in the tree is data, not a call stack: a later visit
plays the same path again and carries on. Between visits there is nothing to clean up, so a dropped
iterator runs no code, where Python would lose a Ctrl-C.

Ctrl-C could still cut an apply() or undo() in two, or come between one and our note of it. So a
visit has its own handler, which holds the signal back at those moments. A second Ctrl-C is never
held, in case the method itself is stuck.
"""

import contextlib
import math
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from types import FrameType
from typing import Any, TypeVar

from ._arguments import Limits
from ._errors import TimeLimitError
from ._methods import Methods, truth

T = TypeVar("T")

MAX_DEPTH = 1_000_000
MAX_YIELDED = 1_000_000
_BETWEEN_REPORTS = 0.1

_visitors: dict[int, int] = {}  # The thread that is visiting a model, by the model's id.


class Event(IntEnum):
    """In the order of the library's Recorder::Event."""

    TRY = 0
    REJECT = 1
    PLACE = 2
    TAKE_BACK = 3
    SOLUTION = 4


class Walk:
    """One search's place in the tree. Whatever plays moves must do so inside visit()."""

    def __init__(self, methods: Methods, limits: Limits) -> None:
        self.methods = methods
        self.path: list[Any] = []  # The moves that stand.
        self.watch: Callable[[Event, Any], None] | None = None
        self.hopeless: Callable[[], bool] | None = None  # Asked before going deeper.
        self._untried: list[Iterator[Any]] = []  # The moves left in each state along the path.
        self._started = False
        self._applied = 0
        self._limits = limits
        self.start_clock()
        self._interruptible = False
        self._held: Callable[[], object] | None = None

    def start_clock(self) -> None:
        seconds, now = self._limits.time_limit, time.monotonic()
        self._timed = seconds is not None or self._limits.progress is not None
        self._deadline = math.inf if seconds is None else now + seconds
        self._next_report = now + _BETWEEN_REPORTS

    def stop_clock(self) -> None:
        self._deadline = math.inf

    def visit(self, work: Callable[[], T]) -> T:
        """Does work that plays moves, and takes them back however it ends."""
        handler = signal.getsignal(signal.SIGINT)
        if not callable(handler) or threading.current_thread() is not threading.main_thread():
            return self._visit_alone(work)

        def hold(number: int, frame: FrameType | None) -> None:
            if self._interruptible or self._held:
                self._held = None
                handler(number, frame)
            else:
                self._held = lambda: handler(number, frame)

        try:
            signal.signal(signal.SIGINT, hold)
            return self._visit_alone(work)
        finally:
            signal.signal(signal.SIGINT, handler)
            self._pass_on_interrupt()

    def _visit_alone(self, work: Callable[[], T]) -> T:
        """Threads take turns at a model. One of its methods may start a search of its own."""
        model, thread = id(self.methods.model), threading.get_ident()
        nested = _visitors.get(model) == thread
        try:
            while _visitors.setdefault(model, thread) != thread:
                self._pass_on_interrupt()
                self._look_at_clock()
                time.sleep(0.001)
            return self._work_and_unwind(work)
        finally:
            if not nested and _visitors.get(model) == thread:
                del _visitors[model]

    def _work_and_unwind(self, work: Callable[[], T]) -> T:
        try:
            self._interruptible = True
            self._pass_on_interrupt()
            result = work()
            self.unwind()
            return result
        finally:
            self._interruptible = False
            # Moves stand here only after an exception, which a second one must not hide.
            with contextlib.suppress(Exception):
                while self.path:
                    self.methods.model.undo(self.path.pop())

    def _pass_on_interrupt(self) -> None:
        if held := self._held:
            self._held = None
            held()

    def _look_at_clock(self) -> None:
        now = time.monotonic()
        if now >= self._deadline:
            raise TimeLimitError()
        if self._limits.progress is not None and now >= self._next_report:
            self._limits.progress(self._applied)
            self._next_report = time.monotonic() + _BETWEEN_REPORTS

    def _play(self, move: Any) -> None:
        self._interruptible = False
        self.methods.apply(move)
        self.path.append(move)
        self._interruptible = True
        if self._held:
            self._pass_on_interrupt()

    def _take_back(self) -> None:
        self._interruptible = False
        self.methods.undo(self.path.pop())
        self._interruptible = True
        if self._held:
            self._pass_on_interrupt()

    def unwind(self) -> None:
        while self.path:
            self._take_back()

    def moves(self) -> Sequence[Any]:
        """All at once, since apply() may change what they are drawn from."""
        given = self.methods.moves()
        if type(given) in (range, tuple):
            return given  # type: ignore[no-any-return]
        if given is None:
            raise TypeError("the model's moves() returned None; is a `return` missing?")
        if hasattr(given, "__len__"):
            return list(given)
        moves: list[Any] = []
        for move in given:
            if moves and move is moves[-1] and type(move).__hash__ is None:
                raise ValueError(
                    f"the model's moves() yields the same {type(move).__name__} "
                    "again, so it can't hold both moves; yield a copy"
                )
            if len(moves) == MAX_YIELDED:
                raise ValueError(
                    f"the model's moves() yields more than {MAX_YIELDED:,} moves; if "
                    "they do end, return them as a list or a range"
                )
            moves.append(move)
            if self._timed:
                self._look_at_clock()
        return moves

    def return_to(self, solution: Sequence[Any]) -> None:
        """Plays a solution's moves again, with the calls that the search made on the way there."""
        for move in solution:
            if truth("solved", self.methods.solved()):
                break
            self.moves()  # It may note a choice, such as the next cell to fill.
            if not truth("valid", self.methods.valid(move)):
                break
            self._play(move)
        if len(self.path) != len(solution) or not truth("solved", self.methods.solved()):
            raise RuntimeError(
                "the moves of a solution no longer solve the model: either it was "
                "changed during the search, or its undo() forgets something, which "
                "check_undo() would show"
            )

    def advance(self) -> bool:
        """Goes on to the next solution, and says whether there is one."""
        path, untried, watch, timed = self.path, self._untried, self.watch, self._timed
        valid = self.methods.valid
        if not self._started:
            self._started = True
            if self._arrive():
                return True
        allowed: object = None
        while untried:
            if len(path) == len(untried):  # Nothing is left to try below the latest move.
                self._take_back()
                if watch:
                    watch(Event.TAKE_BACK, None)
            for move in untried[-1]:
                if timed:
                    self._look_at_clock()
                if watch:
                    watch(Event.TRY, move)
                allowed = valid(move)
                if allowed is True or (allowed is not False and truth("valid", allowed)):
                    self._play(move)
                    self._applied += 1
                    if watch:
                        watch(Event.PLACE, move)
                    if self._arrive():
                        return True
                    break
                if watch:
                    watch(Event.REJECT, move)
            else:
                # At the start a list of tests is empty, and so shows no True or False.
                if not self._applied and type(allowed) is list:
                    raise TypeError(
                        "the model's valid() returned an empty list, which allows no "
                        "first move; is all() missing?"
                    )
                untried.pop()
        return False

    def _arrive(self) -> bool:
        """Whether a new state is solved. If not, its moves come next, unless it is hopeless."""
        solved = self.methods.solved()
        if solved is not False and truth("solved", solved):
            if self.watch:
                self.watch(Event.SOLUTION, None)
            return True
        if len(self.path) == MAX_DEPTH:
            raise RecursionError(
                f"the model is not solved after {MAX_DEPTH:,} moves in a row; "
                "does apply() change it?"
            )
        if not (self.hopeless and self.hopeless()):
            self._untried.append(iter(self.moves()))
        return False
