"""Lists the readings that fit a Python value. Files, `show()`, the tracer and marking all ask here.

>>> [each.kind for each in readings_of([[0, 1, 5], [1, 2, 3], [2, 0, 4]])]
['matrix', 'edges', 'grid']
"""

from collections.abc import Iterator, Mapping, Sequence, Sized
from typing import NamedTuple

from models.graph.graph import Graph, GraphError
from models.values.graphs import (
    Lists,
    Weighed,
    edges_in,
    is_hollow,
    is_square,
    lists_of_dict,
    lists_of_matrix,
    lists_of_successors,
    one_way_edge,
    with_infinity,
)

GRAPHS = ("neighbours", "matrix", "successors")
"""The kinds that have `lists`."""

MAZE_DIGITS = {0, 1, 2, 3}


class Reading(NamedTuple):
    """One thing that a value can be: one of GRAPHS, "edges" or "grid"."""

    kind: str
    is_likely: bool  # Or else it fits, but is to be taken only when asked for.
    lists: Lists = {}  # noqa: RUF012  # It is never changed.
    edges: Sequence[Weighed] = ()
    rows: Sequence[str] = ()  # Of a grid: a sign for each cell.


def readings_of(value: object) -> Iterator[Reading]:
    """Give each reading that fits, graphs first. Each is worked out only when it is reached."""
    if isinstance(value, Mapping):
        yield from _of_a_dict(value)
    elif isinstance(value, list | tuple) and value:
        yield from _of_a_list(value)
    if edges := edges_in(value):
        ends = {end for edge in edges for end in edge[:2]}
        has_cell = any(one == other for one, other, _ in edges)  # (0, 0) is seldom a loop.
        yield Reading("edges", not (has_cell or ends <= {-1, 0, 1, "#", ".", " "}), edges=edges)
    if rows := _signs_of(value):
        yield Reading("grid", len(rows) > 1 and len(rows[0]) > 1, rows=rows)


def reading_of(value: object, *kinds: str) -> Reading | None:
    """Give the first reading of one of these kinds."""
    return next((each for each in readings_of(value) if each.kind in kinds), None)


def graph_of_value(value: object) -> Graph | None:
    """Give the graph that a value is likely to hold. It is directed if it is not symmetric.

    >>> print(graph_of_value({"A": [("B", 7)], "B": [("A", 7)]}))
    A: B(7)
    B: A(7)
    """
    found = reading_of(value, *GRAPHS)
    if not (found and found.is_likely):
        return None
    try:
        return Graph.from_lists(found.lists, directed=bool(one_way_edge(found.lists)))
    except GraphError:  # A weight that is no number, such as nan.
        return None


def graph_in(value: object) -> Graph | None:
    """Give the graph that a value is, or that just one attribute of a pupil's object holds."""
    if isinstance(value, Graph):
        return value
    held = [each for each in getattr(value, "__dict__", {}).values() if graph_of_value(each)]
    held = [each for each in held if isinstance(each, Mapping) and any(each.values())] or held
    return graph_of_value(held[0] if len(held) == 1 else value)


def is_maze(value: object) -> bool:
    """Tell rows of walls and floors from successors, or from the weights of a matrix."""
    if not reading_of(value, "grid"):
        return False
    if (graph := graph_of_value(value)) is None:
        return True
    if not (graph.directed and is_square(value)):
        return False
    cells = [cell for row in value for cell in row]
    is_marked_once = (cells.count(2), cells.count(3)) in ((0, 0), (1, 1))
    return len(value) > 2 and is_marked_once and set(cells) <= MAZE_DIGITS


def _of_a_dict(value: Mapping[object, object]) -> Iterator[Reading]:
    rows = list(value.values())
    if len(rows) > 2 and is_square(rows) and not any(row[n] for n, row in enumerate(rows)):
        yield Reading("matrix", True, lists_of_matrix(with_infinity(rows), list(value)))
    # "BC" lists B and C.
    spelt = {v: list(r) for v, r in value.items() if isinstance(r, str) and {*r} <= value.keys()}
    if any(isinstance(row, Sized) and len(row) > 1 for row in rows):  # Or "B" is a parent.
        value = {**value, **spelt}
    if lists := lists_of_dict(value):
        yield Reading("neighbours", True, lists)


def _of_a_list(value: Sequence[object]) -> Iterator[Reading]:
    matrix = None
    if is_square(value) and len(value) > 1:
        rows = with_infinity(value)
        is_likely = is_hollow(rows) or not {w for row in rows for w in row} <= MAZE_DIGITS
        matrix = Reading("matrix", is_likely, lists_of_matrix(rows, range(len(rows))))
        if is_hollow(rows):
            yield matrix
            matrix = None
    if lists := lists_of_successors(value):
        yield Reading("successors", any(lists.values()), lists)
    if matrix:
        yield matrix


def _signs_of(value: object) -> list[str]:
    """Write strings, or lists of digits or characters, as lines of text."""
    rows = value if isinstance(value, list | tuple) else ()
    lines = []
    for row in rows:
        if not (isinstance(row, list | tuple | str) and row):
            return []
        signs = [sign_of(cell) for cell in row]
        if any(len(sign) != 1 for sign in signs):
            return []
        lines.append("".join(signs))
    return lines


def sign_of(cell: object) -> str:
    """Write one cell of a grid. True is 1, and so is 1.0."""
    return str(int(cell)) if isinstance(cell, int | float) and cell in range(10) else str(cell)
