"""How Python courses hold a graph: a dict of neighbours, successors, a matrix, or edges."""

import math
import re
from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import TypeGuard

from models.graph.graph import Edge, Vertex

Lists = dict[Vertex, dict[Vertex, float]]
"""Each vertex, with the weight of its edge to each neighbour."""

Weighed = tuple[Vertex, Vertex, float | None]
"""An edge, with its weight if it has one."""

NO_EDGE = (0, -1, None, math.inf)
_WEIGHT_KEYS = ("weight", "poids", "cost", "cout", "distance")


def lists_of_dict(value: Mapping[Hashable, object]) -> Lists | None:
    """Read a dict of neighbours."""
    named = _lists_of_dict(value) or {}
    kinds = {type(other) for row in named.values() for other in row}
    return named if named and kinds <= set(map(type, named)) else None  # Not {"A": (3, 4)}.


def lists_of_successors(value: Sequence[object]) -> Lists | None:
    """Read a list of each numbered vertex's neighbours."""
    if not (lists := _lists_of_dict(dict(enumerate(value)))):
        return None
    # No row repeats a vertex, so the rows of a maze are not successors.
    if any(len(row) != len(lists[n]) for n, row in enumerate(value) if isinstance(row, Collection)):
        return None
    return lists if {other for row in lists.values() for other in row} <= lists.keys() else None


def edges_in(value: object, first: int = 0) -> list[Weighed] | None:
    """Read `[("A", "B", 7)]` or `{("A", "B"): 7}`. The two ends are at `first` in each."""
    if isinstance(value, Mapping):
        value = [(*ends, w) if isinstance(ends, tuple) else () for ends, w in value.items()]
    if not (_is_row(value) and all(_is_row(row) and first + 2 <= len(row) <= 3 for row in value)):
        return None
    rows = [row for row in value if _is_row(row)]
    edges = []
    for row in rows:
        one, other, weight = row[first], row[first + 1], row[first - 1] if row[2:] else None
        if not (is_vertex(one) and is_vertex(other) and (weight is None or is_weight(weight))):
            return None
        edges.append((one, other, weight))
    kinds = {type(end) for edge in edges for end in edge[:2]}
    return edges if len(kinds) <= 1 and len(set(map(len, rows))) <= 1 else None


def are_numbered(edges: Sequence[Weighed]) -> bool:
    """Tell whether the ends of some edges are the numbers from 0 or 1, or nearly all of them."""
    ends = {end for edge in edges for end in edge[:2]}
    return not ends.isdisjoint((0, 1)) and ends <= set(range(len(ends) + 2))


def is_hollow(rows: Sequence[Sequence[float | None]]) -> bool:
    """Tell whether a matrix has no loop."""
    return all(row[n] in NO_EDGE for n, row in enumerate(rows))


def is_far(most: float, next_most: float) -> bool:
    """Tell whether the heaviest weight may stand for infinity: it is round, or out of all scale."""
    is_round = re.fullmatch("9{2,}|10{3,}", f"{most:.0f}") and most > 2 * next_most
    return bool(is_round) or most > max(999, 50 * next_most)


def with_infinity(rows: Sequence[Sequence[float | None]]) -> Sequence[Sequence[float | None]]:
    """Put infinity in place of a 9999 that stands for it, unless a matrix has another way."""
    weights = {w for r, row in enumerate(rows) for c, w in enumerate(row) if r != c}
    if not weights.isdisjoint(NO_EDGE):
        return rows
    *_, next_most, most = sorted([0, *filter(None, weights)])
    if not is_far(most, next_most):
        return rows
    return [[math.inf if weight == most else weight for weight in row] for row in rows]


def is_square(value: object) -> TypeGuard[Sequence[Sequence[float | None]]]:
    """Tell a list of n rows of n numbers. None does for a number."""
    return _is_row(value) and all(
        _is_row(row) and len(row) == len(value) and all(w is None or is_weight(w) for w in row)
        for row in value
    )


def lists_of_matrix(rows: Sequence[Sequence[float | None]], names: Sequence[Vertex]) -> Lists:
    """Read a square matrix whose rows and columns have these names."""
    absent = NO_EDGE if all(math.inf not in row for row in rows) else (math.inf,)  # -1 weighs.
    return {
        one: {o: _number(w) for o, w in zip(names, row, strict=True) if w and w not in absent}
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


def _number(weight: float) -> float:
    return int(weight) if isinstance(weight, bool) else weight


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
                row[other] = min(_number(weight), row.get(other, math.inf))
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
