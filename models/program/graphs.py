"""The ways in which a running program holds a graph, beyond those that a file of data uses."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from models.graph.files.values import (
    NO_EDGE,
    Lists,
    is_square,
    is_weight,
    lists_of_matrix,
    lists_of_value,
)
from models.graph.network import Node
from models.program.values import Fields, named

FAR = 999  # From this weight on, and at 99, the heaviest entry of a matrix may mean no edge.


class EdgeList(NamedTuple):
    """How to read a list of edges such as `(u, v)`, `(u, v, weight)` or `(weight, u, v)`."""

    first: int  # Where the two ends are in each.
    is_two_way: bool = False

    def edges(self, value: object) -> list[tuple[Node, Node, float]] | None:
        """Give the ends and the weight of each edge, if a value is such a list."""
        found = []
        for item in value if isinstance(value, list | tuple) else [None]:
            parts = [*item.values()] if isinstance(item, Fields) else item
            if not (isinstance(parts, list | tuple) and self.first + 2 <= len(parts) <= 3):
                return None
            one, other = map(named, parts[self.first : self.first + 2])
            weight = parts[self.first - 1] if len(parts) == 3 else 1
            if not is_weight(weight):
                return None
            found.append((one, other, weight))
        kinds = {type(end) for edge in found for end in edge[:2]}
        return found if kinds <= {str} or kinds <= {int} else None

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


def lists_of(value: object) -> Lists | None:
    """Give the neighbours of each vertex, if a value is a dict or lists of them, or a matrix."""
    if isinstance(value, list | dict) and not isinstance(value, Fields):
        value = _without_objects(value)
    if isinstance(value, dict) and all(isinstance(each, str) for each in value.values()):
        is_spelt = all(isinstance(key, str) and len(key) == 1 for key in value)
        if is_spelt and any(len(each) > 1 for each in value.values()):  # {"A": "BC"}
            value = {key: list(each) for key, each in value.items()}
    if isinstance(value, list) and not any(value) and all(isinstance(v, list) for v in value):
        return {vertex: {} for vertex in range(len(value))}
    if is_square(value) and len(value) > 1:
        rows = with_infinity(value)
        return lists_of_value(rows) or lists_of_matrix(rows, range(len(rows)))
    return lists_of_value(value)


def with_infinity(rows: Sequence[Sequence[float | None]]) -> Sequence[Sequence[float | None]]:
    """Put infinity in place of a 9999 that stands for it, in a matrix with no other way to say so.

    In a table of real distances, the longest is seldom over twice the next.
    """
    weights = {w for r, row in enumerate(rows) for c, w in enumerate(row) if r != c}
    if not weights.isdisjoint(NO_EDGE):
        return rows
    *_, next_most, most = sorted([0, *filter(None, weights)])
    if not ((most >= FAR or most == 99) and most > 2 * next_most):
        return rows
    return [[math.inf if weight == most else weight for weight in row] for row in rows]


def _without_objects(value: list[object] | dict[object, object]) -> object:
    """Put names in place of vertices that are objects, which may hold their own neighbours."""
    parts = list(value.values()) if isinstance(value, dict) else value
    objects = [part for part in parts if isinstance(part, Fields)]
    if objects and len(objects) == len(parts):
        held = ([v for v in each.values() if isinstance(v, list | dict)] for each in objects)
        value = {o.name: next(iter(found), None) for o, found in zip(objects, held, strict=True)}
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
