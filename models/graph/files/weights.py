"""A table of weights, from a matrix or from Python: which are edges, and which way they go."""

import math
import re
from collections.abc import Sequence
from itertools import combinations

from models.graph.files.draft import DIRECTIONS, Draft
from models.graph.files.fields import GraphFormatError, TypedLine, checked, to_number
from models.graph.graph import Graph
from models.values.graphs import NO_EDGE, Lists, is_far, one_way_edge

NINES = re.compile("9{3,}|10{6,}")
Matrix = Sequence[Sequence[float | None]]


def take_matrix(rows: Matrix, names: Sequence[str], line: TypedLine, draft: Draft) -> None:
    """Take a square matrix, in which None is no edge."""
    lists: Lists = {}
    for one, row in zip(names, rows, strict=True):
        lists[one] = {other: w for other, w in zip(names, row, strict=True) if w is not None}
        if lists[one].get(one, 1) in NO_EDGE:
            del lists[one][one]
    take_lists(lists, line, draft, marks=(0, -1))
    degrees = [len(draft.graph.neighbours(name)) for name in names]
    half = list(range(len(names)))
    if len(names) > 2 and draft.graph.weighted and degrees in (half, half[::-1]):
        draft.choose("as", DIRECTIONS, "half-table", line)
    if not draft.layout and any(draft.graph.has_edge(name, name) for name in names):
        draft.note("loops", line)


def take_lists(lists: Lists, line: TypedLine, draft: Draft, marks: Sequence[float] = ()) -> None:
    """Take lists, directed unless they are symmetric. The `marks` may stand for no edge."""
    absent = {math.inf, *_absent(lists, marks, line, draft)}
    for one, others in lists.items():
        lists[one] = {other: checked(w, line) for other, w in others.items() if w not in absent}
    lopsided = one_way_edge(lists)
    if lopsided and draft.direction == "undirected":
        draft.graph.reorder(lists)
        for one, others in lists.items():
            for other, weight in others.items():
                draft.join(one, other, weight, line)
    else:
        draft.graph = Graph.from_lists(lists, directed=draft.graph.directed or bool(lopsided))
    if lopsided and not draft.direction:
        draft.note("lopsided", line, one=lopsided[0], other=lopsided[1])


def _absent(lists: Lists, marks: Sequence[float], line: TypedLine, draft: Draft) -> Sequence[float]:
    """Find the numbers that stand for no edge. One is sure to if it is the only way to say so."""
    if given := draft.options.get("absent"):
        if not re.fullmatch(r"none|(-?[0-9]+(\.[0-9]+)?(,|$))+", given):
            raise GraphFormatError("graphfile.not-a-weight", text=given[:40])
        return list(map(to_number, re.findall("[-0-9.]+", given)))
    weights = {weight for others in lists.values() for weight in others.values()}
    has_infinity = math.inf in weights
    marks = [mark for mark in marks if mark in weights and not (mark and has_infinity)]
    is_full = not has_infinity and all(len(others) >= len(lists) - 1 for others in lists.values())
    *_, second, most = sorted([0, 0, *weights - {math.inf}])
    is_only_way = is_full and len(lists) > 2 and not marks
    is_nines = NINES.fullmatch(f"{most:.0f}") and most > 2 * second
    if is_nines and is_only_way:
        draft.note("far", line, weight=f"{most:.0f}")
        return [most]
    if is_nines or (is_only_way and second and is_far(most, second)):
        marks.append(most)
    elif not marks or (marks == [0] and not has_infinity) or (marks == [min(weights)] and is_full):
        return marks
    texts = [f"{mark:.0f}" for mark in marks]
    ways = [",".join(way) for n in range(len(texts), 0, -1) for way in combinations(texts, n)]
    raise draft.doubt("absent", ways if ways[1:] else [*ways, "none"], "no-edge", line, marks=texts)
