"""The questions that every compiled problem answers."""

import functools
from collections.abc import Callable, Generator
from typing import Any, TypedDict, TypeVar

from . import _core
from ._arguments import Limits, Setting, checked
from ._display import Replay
from ._errors import InputError, TimeLimitError, notices

T = TypeVar("T")
Convert = Callable[[bytes], T]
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


def posed(name: str, value: object, given: dict[str, Any]) -> Make:
    return functools.partial(make, name, value, settings(name, given))


def posed_in_text(name: str, text: str, path: str | None, given: dict[str, Any]) -> Make:
    return functools.partial(read, name, text, path, settings(name, given))


def find(
    problem: _core.Problem, convert: Convert[T], limits: Limits, *, best: bool = False
) -> T | None:
    finished, packed, bound = problem.find(best, limits)
    found = None if packed is None else convert(packed)
    if not finished:
        raise TimeLimitError(best=found, bound=bound) if best else TimeLimitError()
    return found


def each(
    problem: _core.Problem, convert: Convert[T], limit: int | None, limits: Limits
) -> Generator[T, None, None]:
    most = checked(_core.SETTINGS["limit"], limit)

    def generate() -> Generator[T, None, None]:
        # No name holds the stream, so an exception stops it even if a traceback keeps this frame.
        for some in iter(_core.Stream(problem, most, limits).take, []):
            yield from map(convert, some)

    return generate()


def _tree(make: Make, language: str, strategy: str, limit: int | None, limits: Limits) -> str:
    return make().tree(language, strategy, limit, limits)


def record(make: Make, language: str, strategy: str, limit: int | None, limits: Limits) -> Replay:
    search = language, strategy, checked(_core.SETTINGS["limit"], limit)
    return Replay(
        *make().record(*search, limits),
        functools.partial(_tree, make, *search, limits._replace(progress=None)),
    )
