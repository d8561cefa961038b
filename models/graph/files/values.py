"""Graphs as Python courses hold them: a dict of neighbours, successor lists, or a matrix.

>>> print(graph_of_value({"A": [("B", 7)], "B": [("A", 7)]}))
A: B(7)
B: A(7)
"""

import math
from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import TypeGuard

from models.graph.graph import Edge, Graph, GraphError, Vertex

Lists = dict[Vertex, dict[Vertex, float]]
"""Each vertex, with the weight of its edge to each neighbour."""

NO_EDGE = (0, -1, None, math.inf)
_WEIGHT_KEYS = ("weight", "poids", "cost", "cout", "distance")


def graph_of_value(value: object) -> Graph | None:
    """Give the graph that a value holds, if it is one. Its vertices are the value's own.

    It is directed exactly when it is not symmetric.
    """
    lists = lists_of_value(value)
    try:
        return Graph.from_lists(lists, directed=bool(one_way_edge(lists))) if lists else None
    except GraphError:  # A negative weight.
        return None


def graph_in(value: object) -> Graph | None:
    """Give the graph that a value is, or that just one attribute of a pupil's object holds."""
    if isinstance(value, Graph):
        return value
    held = [each for each in getattr(value, "__dict__", {}).values() if graph_of_value(each)]
    held = [each for each in held if isinstance(each, Mapping) and any(each.values())] or held
    return graph_of_value(held[0] if len(held) == 1 else value)


def lists_of_value(value: object) -> Lists | None:
    """Read a dict of neighbours, a matrix with an empty diagonal, or successor lists."""
    if isinstance(value, Mapping):
        named = _lists_of_dict(value) or {}
        kinds = {type(other) for row in named.values() for other in row}
        return named if named and kinds <= set(map(type, named)) else None  # Not {"A": (3, 4)}.
    if is_square(value) and all(row[n] in NO_EDGE for n, row in enumerate(value)):
        return lists_of_matrix(value, range(len(value))) if len(value) > 1 else None
    if not _is_row(value) or not (lists := _lists_of_dict(dict(enumerate(value)))):
        return None
    # No row repeats a vertex, so the rows of a maze are not successors.
    if any(len(row) != len(lists[n]) for n, row in enumerate(value) if isinstance(row, Collection)):
        return None
    others = {other for row in lists.values() for other in row}
    return lists if others and others <= lists.keys() else None


def is_square(value: object) -> TypeGuard[Sequence[Sequence[float | None]]]:
    """Tell a list of n rows of n numbers. None does for a number."""
    return _is_row(value) and all(
        _is_row(row) and len(row) == len(value) and all(w is None or is_weight(w) for w in row)
        for row in value
    )


def lists_of_matrix(rows: Sequence[Sequence[float | None]], names: Sequence[Vertex]) -> Lists:
    """Read a square matrix whose rows and columns have these names."""
    return {
        one: {o: w + 0 for o, w in zip(names, row, strict=True) if w and w not in NO_EDGE}
        for one, row in zip(names, rows, strict=True)
    }


def one_way_edge(lists: Lists) -> Edge | None:
    """Find an edge that is not listed from its other end with the same weight."""
    for one, others in lists.items():
        for other, weight in others.items():
            if other not in lists or lists[other].get(one) != weight:
                return one, other
    return None


def is_weight(value: object) -> TypeGuard[float]:
    """Tell a number."""
    return isinstance(value, int | float)


def is_vertex(value: object) -> TypeGuard[Vertex]:
    """Tell a name, a whole number, or a tuple of them such as a cell."""
    if isinstance(value, tuple):
        return bool(value) and all(map(is_vertex, value))
    return isinstance(value, str | int) and not isinstance(value, bool)


def _is_row(value: object) -> TypeGuard[Sequence[object]]:
    return isinstance(value, list | tuple)


def _lists_of_dict(value: Mapping[Hashable, object]) -> Lists | None:
    """Read pairs as (neighbour, weight), unless only (weight, neighbour) names the vertices."""
    usual = _read_dict(value, weight_first=False)
    if usual and all(other in usual for row in usual.values() for other in row):
        return usual
    turned = _read_dict(value, weight_first=True)
    if turned and usual:
        fits = all(other in turned and other != one for one in turned for other in turned[one])
        return turned if fits else usual
    return usual or turned


def _read_dict(value: Mapping[Hashable, object], *, weight_first: bool) -> Lists | None:
    lists: Lists = {}
    for one, others in value.items():
        pairs = _pairs(one, others, weight_first=weight_first)
        if pairs is None or not is_vertex(one):
            return None
        row = lists[one] = {}
        no_edge = (0, math.inf) if (one, 0) in map(tuple, pairs) else (math.inf,)  # A matrix's row.
        for other, weight in pairs:
            if not (is_vertex(other) and is_weight(weight)):
                return None
            if weight not in no_edge:
                row[other] = min(weight + 0, row.get(other, math.inf))  # True + 0 is 1.
    return lists


def _pairs(one: Vertex, others: object, *, weight_first: bool) -> list[Sequence[object]] | None:
    """List a vertex's (neighbour, weight) pairs, however they are held."""
    if isinstance(others, Mapping):
        return [(other, _weight_in(data)) for other, data in others.items()]
    if isinstance(others, set | frozenset):
        others = sorted(others, key=lambda item: (len(repr(item)), repr(item)))
    if not _is_row(others):
        return None
    pairs: list[Sequence[object]] = []
    for item in others:
        # Among cells, (0, 1) is a neighbour, and ((0, 1), 5) has a weight.
        is_pair = _is_row(item) and len(item) == 2
        if _is_row(item) and is_pair and (not _is_row(one) or any(map(_is_row, item))):
            pairs.append(item[::-1] if weight_first else item)
        else:
            pairs.append((item, 1))
    return pairs


def _weight_in(data: object) -> object:
    """Give a weight, which networkx keeps as `{"weight": 7}`."""
    if not isinstance(data, Mapping):
        return data
    return next((data[key] for key in _WEIGHT_KEYS if key in data), None if data else 1)
