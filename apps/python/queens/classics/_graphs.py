"""The vertices and edges in a caller's list, dict or NetworkX graph."""

import numbers
from collections.abc import ItemsView, Iterator, Mapping, Set
from typing import Any

from .._containers import items


def _neighbours(vertex: Any, graph: Mapping[Any, Any]) -> Iterator[Any]:
    others = graph[vertex]
    if isinstance(others, Mapping):
        # The values are weights or attributes. In a matrix, a 0 would mean that there is no edge.
        if not all(
            isinstance(value, Mapping)
            or isinstance(value, numbers.Number)
            and value
            and value == value
            for value in others.values()
        ):
            raise TypeError(
                f"the dict for {vertex!r} must have only its neighbours, each with a "
                "weight that is not 0, or with attributes"
            )
        others = list(others)
    elif isinstance(others, tuple) and others in graph:
        raise TypeError(f"the neighbours of {vertex!r} must be in a list, even if there is one")
    for other in items(f"the neighbours of {vertex!r}", "a list", others, ordered=False):
        # It may be a neighbour and its weight, or a part of a neighbour that is a tuple.
        if isinstance(other, tuple) != isinstance(vertex, tuple) and other not in graph:
            raise TypeError(
                f"the neighbours of {vertex!r} must be a list of vertices; if "
                f"{other!r} is one, make it a key too"
            )
        yield other


def _depth(vertex: Any) -> int:
    """0 for a plain name, 1 for a square such as (0, 1), and 2 for a group of squares."""
    if not isinstance(vertex, (tuple, list, Set)):
        return 0
    return 1 + max(map(_depth, vertex), default=0)


def numbered(graph: Any) -> tuple[list[Any], list[tuple[int, int]]]:
    """The vertices in the order in which they come, and the edges between their places there."""
    if isinstance(graph, ItemsView):
        raise TypeError(
            "a dict's items() could be edges or vertices with their neighbours; pass "
            "the dict itself, or a list of edges"
        )
    given = graph.adj if isinstance(getattr(graph, "adj", None), Mapping) else graph
    is_list = not isinstance(given, Mapping)
    places: dict[Any, int] = {}
    # NetworkX's graph.edges and graph.nodes are sets that are also dicts, of their attributes.
    if isinstance(given, Mapping) and not isinstance(given, Set):
        places = {vertex: place for place, vertex in enumerate(given)}
        given = [(vertex, other) for vertex in given for other in _neighbours(vertex, given)]
    elif isinstance(given, Mapping) and type(given).__name__.endswith("EdgeView"):
        given = list(given)
    edges = []
    for edge in items("a graph", "a list of edges or a dict of neighbours", given, ordered=False):
        ends = items("an edge", "a pair of vertices", edge, ordered=False)
        if len(ends) != 2:
            raise ValueError(f"an edge must be a pair of vertices, not {edge!r}")
        if is_list and _depth(ends[0]) != _depth(ends[1]):
            raise TypeError(
                f"{edge!r} could be an edge or a vertex with its neighbours; pass a "
                "dict of neighbours"
            )
        one, other = (places.setdefault(vertex, len(places)) for vertex in ends)
        edges.append((one, other))
    return list(places), edges
