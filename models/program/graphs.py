"""A running program's graph. Its objects are put as plain values, for `models/values` to read."""

from collections.abc import Callable
from typing import NamedTuple

from models.graph.network import Node
from models.program.values import Fields, Items, named
from models.values.graphs import Lists, edges_in
from models.values.readings import GRAPHS, reading_of

Links = Callable[[object], int]
"""Scores each attribute of a vertex: the best holds its neighbours."""


class EdgeList(NamedTuple):
    """How to read a list of edges such as `(u, v)`, `(u, v, weight)` or `(weight, u, v)`."""

    first: int  # Where the two ends are in each.
    is_two_way: bool = False

    def edges(self, value: object) -> list[tuple[Node, Node, float]] | None:
        """Give the ends and the weight of each edge, if a value is such a list."""
        if not isinstance(value, list | tuple):
            return None
        rows = ([*item.values()] if isinstance(item, Fields) else item for item in value)
        plain = [list(map(named, row)) if isinstance(row, list | tuple) else row for row in rows]
        edges = edges_in(plain, self.first)
        if edges is None or any(isinstance(edge[0], tuple) for edge in edges):
            return None
        return [(one, other, 1 if weight is None else weight) for one, other, weight in edges]

    def lists(self, value: object) -> Lists | None:
        """Give the neighbours of each vertex, in an order that sorting the edges leaves alone."""
        if (edges := self.edges(value)) is None:
            return None
        lists: Lists = {end: {} for end in sorted({end for edge in edges for end in edge[:2]})}
        for one, other, weight in sorted(edges):
            lists[one][other] = weight
            if self.is_two_way:
                lists[other][one] = weight
        return lists


def lists_of(value: object, links: Links = lambda _: 0) -> Lists | None:
    """Give the neighbours of each vertex, if a value is a dict or lists of them, or a matrix."""
    if isinstance(value, list | dict) and not isinstance(value, Fields):
        value = _without_objects(value, links)
    found = reading_of(value, *GRAPHS)
    return found.lists if found else None


def objects_in(value: object) -> list[Fields]:
    """Give the items of a list or a dict, if all of them are objects."""
    parts = (
        [*value.values()] if isinstance(value, dict) else value if isinstance(value, list) else []
    )
    return parts if all(isinstance(part, Fields) for part in parts) else []


def _without_objects(value: list[object] | dict[object, object], links: Links) -> object:
    """Put names in place of vertices that are objects, which may hold their own neighbours."""
    if objects := objects_in(value):
        held = [(bool(v), k) for o in objects for k, v in o.items() if type(v) in (Items, dict)]
        _, link = max(held, key=lambda each: (each[0], links(each[1])), default=(False, None))
        value = {each.name: each.get(link) for each in objects}
        if len(value) < len(objects):
            return None
    if not isinstance(value, dict):
        return value
    return {k: list(map(_neighbour, v)) if isinstance(v, list) else v for k, v in value.items()}


def _neighbour(item: object) -> object:
    """Name a neighbour. An object that begins with a vertex is an edge, with its weight."""
    parts = list(item.values()) if isinstance(item, Fields) else []
    if not (parts and isinstance(parts[0], Fields)):
        return named(item)
    ends = [part.name for part in parts if isinstance(part, Fields)]
    return ends[-1], next((part for part in parts if type(part) in (int, float)), 1)
