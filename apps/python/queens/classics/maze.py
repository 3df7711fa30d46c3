"""Paths through a maze that never enter a square twice.

A maze is rows of 0 and 1, where `open` says which is no wall (by default 1); or rows of a drawing
with # for walls; or a text or a pathlib.Path with either. It runs from `start` to `end`, or from S
to E if they are marked, or else from the top left to the bottom right. A path is a list of
(row, column) squares.

>>> solve([[1, 0], [1, 1]])
[(0, 0), (1, 0), (1, 1)]
>>> count(["S..", ".#.", "..E"])
2
"""

import os
from collections.abc import Generator, Iterable
from typing import Any

from .. import _problem
from .._arguments import Progress, Square, optional_whole, pair
from .._display import Replay
from .._solution import squares
from .._text import AnyPath, text_of
from ._mazes import grid_of

__all__ = ["count", "solutions", "solve", "trace"]

Maze = AnyPath | Iterable[Iterable[Any]]


def _posed(
    maze: Maze,
    start: Square | None,
    end: Square | None,
    open: int | None,
    shortest: bool,
    encoding: str,
) -> _problem.Search[list[Square]]:
    start, end = (None if square is None else pair(square) for square in (start, end))
    open = optional_whole("open", open, 0, 1)
    given = {"from": start, "to": end, "shortest": shortest}
    if isinstance(maze, (str, os.PathLike)):
        digit = None if open is None else str(open)
        return _problem.posed("maze", text_of(maze, encoding), {**given, "open": digit}, squares)
    return _problem.posed("maze", grid_of(maze, open, start, end), given, squares)


def solve(
    maze: Maze,
    *,
    start: Square | None = None,
    end: Square | None = None,
    open: int | None = None,
    encoding: str = "utf-8",
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> list[Square] | None:
    """A shortest path, in time linear in the squares."""
    return _posed(maze, start, end, open, False, encoding).solve(None, time_limit, progress)


def solutions(
    maze: Maze,
    *,
    start: Square | None = None,
    end: Square | None = None,
    open: int | None = None,
    shortest: bool = False,
    encoding: str = "utf-8",
    limit: int | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Generator[list[Square], None, None]:
    """Each path in turn, or each shortest one. They go down, left, right and up, in that order."""
    search = _posed(maze, start, end, open, shortest, encoding)
    return search.each(limit, threads, time_limit, progress)


def count(
    maze: Maze,
    *,
    start: Square | None = None,
    end: Square | None = None,
    open: int | None = None,
    shortest: bool = False,
    encoding: str = "utf-8",
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> int:
    """How many paths solutions() would give."""
    return _posed(maze, start, end, open, shortest, encoding).count(threads, time_limit, progress)


def trace(
    maze: Maze,
    *,
    start: Square | None = None,
    end: Square | None = None,
    open: int | None = None,
    shortest: bool = False,
    encoding: str = "utf-8",
    strategy: str = "textbook",
    limit: int | None = None,
    language: str = "en",
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Replay:
    """Records a search. The strategy is textbook or nearest."""
    search = _posed(maze, start, end, open, shortest, encoding)
    return search.trace(strategy, limit, language, time_limit, progress)
