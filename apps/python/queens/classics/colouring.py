"""Colouring a graph so that no edge joins two vertices of one colour.

A graph is a list of edges, a dict of each vertex's neighbours, or a NetworkX graph. A vertex is any
hashable value. A colouring is a dict from each vertex to its colour, which counts from 0.

>>> triangle = [("a", "b"), ("b", "c"), ("c", "a")]
>>> solve(triangle, 3), solve(triangle, 2), count(triangle, 4)
({'a': 0, 'b': 1, 'c': 2}, None, 24)
"""

from collections.abc import Callable, Generator, Iterable, Mapping
from typing import Any

from .. import _problem
from .._arguments import Progress, limits
from .._display import Replay
from .._solution import unpack
from ._graphs import numbered

__all__ = ["best", "count", "solutions", "solve", "trace"]

Graph = Mapping[Any, Iterable[Any]] | Iterable[Iterable[Any]]
Colouring = dict[Any, int]


def _posed(
    graph: Graph, colours: int | None, ignore_loops: bool
) -> tuple[_problem.Make, Callable[[bytes], Colouring]]:
    vertices, edges = numbered(graph)
    value = {"names": [str(vertex) for vertex in vertices], "edges": edges}
    make = _problem.posed("colouring", value, {"colours": colours, "ignore_loops": ignore_loops})
    return make, lambda packed: dict(zip(vertices, unpack(packed)))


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
    make, convert = _posed(graph, colours, ignore_loops)
    return _problem.find(make(), convert, limits(threads, time_limit, progress))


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
    make, convert = _posed(graph, colours, ignore_loops)
    return _problem.find(make(), convert, limits(threads, time_limit, progress), best=True)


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
    make, convert = _posed(graph, colours, ignore_loops)
    return _problem.each(make(), convert, limit, limits(threads, time_limit, progress))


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
    make, _ = _posed(graph, colours, ignore_loops)
    return make().count(limits(threads, time_limit, progress))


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
    make, _ = _posed(graph, colours, ignore_loops)
    return _problem.record(make, language, strategy, limit, limits(None, time_limit, progress))
