"""Colouring a graph so that no edge joins two vertices of one colour.

A graph is a list of edges, a dict of each vertex's neighbours, or a NetworkX graph. A vertex is any
hashable value. A colouring is a dict from each vertex to its colour, which counts from 0.

>>> triangle = [("a", "b"), ("b", "c"), ("c", "a")]
>>> solve(triangle, 3), solve(triangle, 2), count(triangle, 4)
({'a': 0, 'b': 1, 'c': 2}, None, 24)
"""

from collections.abc import Generator, Iterable, Mapping
from typing import Any

from .. import _problem
from .._arguments import Progress
from .._display import Replay
from .._solution import unpack
from ._graphs import numbered

__all__ = ["best", "count", "solutions", "solve", "trace"]

Graph = Mapping[Any, Iterable[Any]] | Iterable[Iterable[Any]]
Colouring = dict[Any, int]


def _posed(graph: Graph, colours: int | None, ignore_loops: bool) -> _problem.Search[Colouring]:
    vertices, edges = numbered(graph)
    value = {"names": [str(vertex) for vertex in vertices], "edges": edges}
    given = {"colours": colours, "ignore_loops": ignore_loops}
    return _problem.posed(
        "colouring", value, given, lambda packed: dict(zip(vertices, unpack(packed)))
    )


def solve(
    graph: Graph,
    colours: int | None = None,
    *,
    ignore_loops: bool = False,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Colouring | None:
    """A colouring with at most this many colours. Without a number, a good one, found quickly."""
    return _posed(graph, colours, ignore_loops).solve(threads, time_limit, progress)


def best(
    graph: Graph,
    colours: int | None = None,
    *,
    ignore_loops: bool = False,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Colouring | None:
    """A colouring with the fewest colours."""
    return _posed(graph, colours, ignore_loops).best(threads, time_limit, progress)


def solutions(
    graph: Graph,
    colours: int,
    *,
    ignore_loops: bool = False,
    limit: int | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Generator[Colouring, None, None]:
    """Each colouring in turn. Swapping two colours gives another."""
    return _posed(graph, colours, ignore_loops).each(limit, threads, time_limit, progress)


def count(
    graph: Graph,
    colours: int,
    *,
    ignore_loops: bool = False,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> int:
    """How many colourings solutions() would give."""
    return _posed(graph, colours, ignore_loops).count(threads, time_limit, progress)


def trace(
    graph: Graph,
    colours: int,
    *,
    ignore_loops: bool = False,
    strategy: str = "textbook",
    limit: int | None = None,
    language: str = "en",
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Replay:
    """Records a search. The strategy is textbook or dsatur."""
    search = _posed(graph, colours, ignore_loops)
    return search.trace(strategy, limit, language, time_limit, progress)
