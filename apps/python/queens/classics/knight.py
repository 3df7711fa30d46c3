"""A knight's tours of a rectangle, which is a square unless `columns` is given.

A tour is a list of (row, column) squares. A `closed` one ends a move away from its start.

>>> solve(5)[0], len(solve(5)), solve(4), count(5, start=(0, 0))
((0, 0), 25, None, 304)
"""

from collections.abc import Generator

from .. import _problem
from .._arguments import Progress, Square, pair, whole
from .._display import Replay
from .._solution import squares

__all__ = ["best", "count", "solutions", "solve", "trace"]


def _posed(
    rows: int, columns: int | None, start: Square | None, closed: bool
) -> _problem.Search[list[Square]]:
    rows = whole("rows", rows, 1)
    columns = rows if columns is None else whole("columns", columns, 1)
    start = None if start is None else pair(start, rows, columns)
    return _problem.posed(
        "knight", {"rows": rows, "columns": columns, "from": start}, {"closed": closed}, squares
    )


def solve(
    rows: int,
    columns: int | None = None,
    *,
    start: Square | None = None,
    closed: bool = False,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> list[Square] | None:
    """One tour, from `start` or else the top left, in time linear in the squares."""
    return _posed(rows, columns, start, closed).solve(None, time_limit, progress)


def best(
    rows: int,
    columns: int | None = None,
    *,
    start: Square | None = None,
    closed: bool = False,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> list[Square] | None:
    """The path or cycle with the most squares, which matters where there is no tour."""
    return _posed(rows, columns, start, closed).best(threads, time_limit, progress)


def solutions(
    rows: int,
    columns: int | None = None,
    *,
    start: Square | None = None,
    closed: bool = False,
    limit: int | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Generator[list[Square], None, None]:
    """Each tour in turn. Open ones are directed; a closed one comes once, whatever its start."""
    return _posed(rows, columns, start, closed).each(limit, threads, time_limit, progress)


def count(
    rows: int,
    columns: int | None = None,
    *,
    start: Square | None = None,
    closed: bool = False,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> int:
    """How many tours solutions() would give."""
    return _posed(rows, columns, start, closed).count(threads, time_limit, progress)


def trace(
    rows: int,
    columns: int | None = None,
    *,
    start: Square | None = None,
    closed: bool = False,
    strategy: str = "textbook",
    limit: int | None = None,
    language: str = "en",
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Replay:
    """Records a search. The strategy is textbook or warnsdorff."""
    search = _posed(rows, columns, start, closed)
    return search.trace(strategy, limit, language, time_limit, progress)
