"""The questions that every compiled problem answers."""

import functools
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any, Generic, TypedDict, TypeVar

from . import _core
from ._arguments import Limits, Progress, Setting, checked, limits
from ._display import Replay
from ._errors import InputError, TimeLimitError, notices

T = TypeVar("T")
# A partial of a module's function, so that a Replay can be pickled and still draw its tree.
Make = Callable[[], _core.Problem]


class Description(TypedDict):
    """As the library describes a problem."""

    summary: str
    valueHelp: str
    numbersHelp: str
    group: int
    settings: list[Setting]
    formats: list[str]
    hasBest: bool
    questions: dict[str, str]
    strategies: list[str]
    example: dict[str, Any]


def settings(name: str, given: dict[str, Any]) -> dict[str, Any]:
    """Checks them against the problem's own. In Python, rows and columns count from 0."""
    known = {setting["name"]: setting for setting in _core.PROBLEMS[name]["settings"]}
    chosen = {key: checked(known[key], value) for key, value in given.items()}
    return {**chosen, "base": 0} if "base" in known else chosen


def make(name: str, value: object, chosen: dict[str, Any], format: int = 0) -> _core.Problem:
    return _core.make_problem(name, value, chosen, format)


def read(
    name: str, text: str, path: str | None, chosen: dict[str, Any], format: int = 0
) -> _core.Problem:
    with notices(path) as notify:
        first, *others = _core.read_problems(name, text, chosen, format, notify)
        if others or first is None:
            raise InputError(f"there are {len(others) + 1} instances here; read() gives each")
        return first


def posed_in_text(name: str, text: str, path: str | None, given: dict[str, Any]) -> Make:
    return functools.partial(read, name, text, path, settings(name, given))


def _tree(make: Make, language: str, strategy: str, limit: int | None, within: Limits) -> str:
    return make().tree(language, strategy, limit, within)


@dataclass(frozen=True)
class Search(Generic[T]):
    """An instance, and how its solutions become Python's values. It takes a caller's keywords."""

    make: Make
    convert: Callable[[bytes], T]

    def solve(
        self,
        threads: int | None,
        seconds: float | None,
        progress: Progress | None,
        best: bool = False,
    ) -> T | None:
        finished, packed, bound = self.make().find(best, limits(threads, seconds, progress))
        found = None if packed is None else self.convert(packed)
        if not finished:
            raise TimeLimitError(best=found, bound=bound) if best else TimeLimitError()
        return found

    def best(
        self, threads: int | None, seconds: float | None, progress: Progress | None
    ) -> T | None:
        return self.solve(threads, seconds, progress, best=True)

    def count(self, threads: int | None, seconds: float | None, progress: Progress | None) -> int:
        return self.make().count(limits(threads, seconds, progress))

    def each(
        self,
        limit: int | None,
        threads: int | None,
        seconds: float | None,
        progress: Progress | None,
    ) -> Generator[T, None, None]:
        problem, within = self.make(), limits(threads, seconds, progress)
        most = checked(_core.SETTINGS["limit"], limit)

        def generate() -> Generator[T, None, None]:
            # No name holds the stream, so an exception stops it even if a traceback keeps this
            # frame.
            for some in iter(_core.Stream(problem, most, within).take, []):
                yield from map(self.convert, some)

        return generate()

    def trace(
        self,
        strategy: str,
        limit: int | None,
        language: str,
        seconds: float | None,
        progress: Progress | None,
    ) -> Replay:
        within = limits(None, seconds, progress)
        search = language, strategy, checked(_core.SETTINGS["limit"], limit)
        return Replay(
            *self.make().record(*search, within),
            functools.partial(_tree, self.make, *search, within._replace(progress=None)),
        )


def posed(
    name: str, value: object, given: dict[str, Any], convert: Callable[[bytes], T]
) -> Search[T]:
    return Search(functools.partial(make, name, value, settings(name, given)), convert)
