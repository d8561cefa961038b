"""A running program's graph. Its objects are put as plain values, for `models/values` to read."""

import ast
import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from models.cells import is_pair
from models.graph.graph import Graph, Vertex
from models.program.boards import IF_ASKED, LIKELY, SURE, FoundBoard, rows_of
from models.program.habits import Habits, Use
from models.program.history import Life, Snapshot
from models.program.values import Key, Members, Object, items_in, named, objects_in
from models.steps import NOTHING
from models.values.graphs import (
    Lists,
    Weighed,
    are_numbered,
    edges_in,
    is_hollow,
    is_square,
    is_vertex,
    one_way_edge,
    with_infinity,
)
from models.values.literals import INFINITY
from models.values.readings import GRAPHS, reading_of
from models.values.syntax import is_bound

LARGEST_DOUBT = 40
"""With more rows than this, the grid of a program that walks is not tried: that would be slow."""

Reader = Callable[[object], Lists]
"""Gives the neighbours of each vertex, in one value of a variable; or no vertices."""


def lists_of(value: object, reads: Mapping[Key, int] = NOTHING, far: object = None) -> Lists:
    """Read a dict or lists of neighbours, a matrix, or vertices that hold their neighbours.

    Those are in the attribute that the program `reads` most: a search reads the one it follows.
    `far` is the number that the program calls infinity.
    """
    if far and is_square(value):
        value = [[math.inf if weight == far else weight for weight in row] for row in value]
    if type(value) is not Object and (vertices := objects_in(value)):
        held = [(k, v) for o in vertices for k, v in o.items() if type(v) in (list, Members, dict)]
        links = [name for name, part in held if part] or [name for name, _ in held]
        link = max(links, key=lambda name: reads.get(("", f".{name}"), 0), default=None)
        value = {each.name: each.get(link) for each in vertices}
        if len(value) < len(vertices):
            return {}
    if type(value) is dict:
        value = {k: [*map(_neighbour, v)] if isinstance(v, list) else v for k, v in value.items()}
    found = reading_of(value, *GRAPHS)
    return found.lists if found else {}


@dataclass(eq=False)
class GraphBoard(FoundBoard):
    """`graphs` has each graph that the variable held, at its largest, under its object's key."""

    graphs: Mapping[Hashable, Graph]
    lists: Reader = lists_of
    names: Mapping[object, int] = field(default_factory=dict)  # For the rows of a matrix.
    kind = "graph"

    @property
    def sizes(self) -> dict[str, int]:
        """Those of its largest graph."""
        vertices, edges = max((len(each), len(each.edges())) for each in self.graphs.values())
        return {"vertices": vertices, "edges": edges}

    @cached_property
    def _vertices(self) -> set[Vertex]:
        return {vertex for graph in self.graphs.values() for vertex in graph.vertices()}

    def node(self, value: object) -> Vertex | None:
        """Give the vertex that a value is, or names."""
        value = tuple(value) if isinstance(value, list) and len(value) == 2 else named(value)
        if not is_vertex(value):
            return None
        return value if value in self._vertices else self.names.get(value)

    def table(self, value: object) -> dict[Vertex, object]:
        """Read also a list of all the vertices as objects, or with a place for each number."""
        if type(value) is list and objects_in(value):
            value = {each.name: each for each in value}
        elif type(value) is list and self.node(len(value) - 1) is not None:
            sizes = {len(each) + (0 not in each) for each in self.graphs.values()}
            value = dict(enumerate(value)) if len(value) in sizes else {}
        return super().table(value)

    def joins(self, one: Vertex, other: Vertex) -> bool:
        """Tell whether an edge runs between two vertices, either way."""
        return any(g.has_edge(one, other) or g.has_edge(other, one) for g in self.graphs.values())


def graph_of(lists: Lists, like: Graph | None = None) -> Graph:
    """Make the graph to lay out. It is directed if an edge goes one way, or if its `like` is."""
    lists = {v: {o: w for o, w in row.items() if math.isfinite(w)} for v, row in lists.items()}
    graph = Graph.from_lists(lists, directed=like.directed if like else bool(one_way_edge(lists)))
    cells = [vertex for vertex in graph.vertices() if is_pair(vertex)]
    if len(cells) == len(graph):
        graph.places = {(row, column): (column, -row) for row, column in cells}
    return graph


def graph_doubt(life: Life, habits: Habits) -> int | None:
    """Say how readily a variable is taken for a graph, if it can be one."""
    value = life.fullest
    if habits.walks and len(rows_of(value)) > LARGEST_DOUBT:
        return None
    if reader := edge_reader(value, habits):
        ends = {other for _, other, _ in _edges(value, 0) or _edges(value, 1)}
        doubt = LIKELY if len(reader(value)) > 2 and len(ends) > 1 else IF_ASKED
        return doubt if life.is_theirs else None
    lists = lists_of(value, habits.reads)
    if lists and not any(lists.values()):  # Its edges may have been taken away as it ran.
        value = max(life.values[:100], key=lambda each: _size(lists_of(each)))
        lists = lists_of(value, habits.reads)
    if not lists:
        return None
    others = {other for row in lists.values() for other in row}
    if others.isdisjoint(lists) or set(map(type, others)) - set(map(type, lists)):
        return IF_ASKED
    if not life.is_theirs:
        return LIKELY
    if vertices := objects_in(value):  # They may be only those that a search has found.
        roll = habits.lives.get(("", vertices[0].kind))
        if roll and not roll.is_theirs and graph_doubt(roll, habits) == LIKELY:
            is_result = len(vertices) < roll.longest or habits.shows(Use.GATHERED, life)
            return IF_ASKED if is_result else SURE
    if vertices or isinstance(value, dict):
        return SURE
    if is_square(value):
        if is_hollow(with_infinity(value)) and not (one_way_edge(lists) and habits.walks):
            return SURE
        is_plain = all(weight == 1 for row in lists.values() for weight in row.values())
        return LIKELY if is_plain and not habits.walks else IF_ASKED
    is_table = len({len(row) for row in rows_of(value)}) == 1 and one_way_edge(lists)
    return IF_ASKED if is_table or any(v in row for v, row in lists.items()) else SURE


def graph_board(life: Life, samples: Sequence[Snapshot], habits: Habits) -> GraphBoard:
    """Keep each graph at its largest. A list of names that never changes names a matrix's rows."""
    reader = edge_reader(life.fullest, habits)
    if reader:  # The `k` of `edges[k][0]` counts edges.
        habits.users[Use.AMOUNT] |= habits.users[Use.RECORD_NUMBER]
    far = (each.values[0] for each in habits.lives.values() if INFINITY.fullmatch(each.key[1]))
    reader = reader or partial(lists_of, reads=habits.reads, far=next(far, None))
    largest: dict[Hashable, Lists] = {}
    for value, owner in samples:
        if _size(lists := reader(value)) > _size(largest.get(owner, {})):
            largest[owner] = lists
    board = GraphBoard({owner: graph_of(lists) for owner, lists in largest.items()}, reader)
    numbers = list(range(board.sizes["vertices"]))
    is_numbered = any(list(lists) == numbers for lists in largest.values())
    for other in habits.lives.values():
        names = items_in(other.fullest)
        rows: dict[object, int] = {name: row for row, name in enumerate(names) if type(name) is str}
        if is_numbered and other.changes == 1 and list(rows.values()) == numbers:
            board.names = board.names or rows
    return board


def edge_reader(value: object, habits: Habits) -> Reader | None:
    """Tell a list of edges such as `(u, v)`, `(u, v, weight)` or `(weight, u, v)`."""
    for first in (0, 1):
        pairs = [edge[:2] for edge in _edges(value, first)]
        if pairs and (isinstance(pairs[0][0], str) or _are_edges(pairs, value, habits)):
            is_directed = not {*pairs}.isdisjoint(pair[::-1] for pair in pairs)
            is_directed |= any(_adds_to_an_entry(part) for _, part in habits.parts)
            return partial(_lists_of_edges, first=first, is_directed=is_directed)
    return None


def _are_edges(pairs: Sequence[Any], value: Any, habits: Habits) -> bool:
    """Numbers must be all the vertices from 0 or 1, in rows that are not lists of successors."""
    lists = lists_of(value)
    if (lists and not one_way_edge(lists)) or habits.walks or habits.has_diagonals:
        return False
    targets = (p for _, p in habits.parts if isinstance(p, ast.Tuple | ast.List) and is_bound(p))
    is_unpacked = type(value[0]) is not list or any(len(p.elts) == len(value[0]) for p in targets)
    is_simple = len({*pairs}) > max(2, len(pairs) / 2) and all(a != b for a, b in pairs)
    return is_unpacked and are_numbered(pairs) and is_simple


def _adds_to_an_entry(part: ast.AST) -> bool:
    """Tell `distance[u] + weight`, which takes an edge one way."""
    match part:
        case ast.BinOp(ast.Subscript(), ast.Add(), weight):
            return not isinstance(weight, ast.Constant | ast.Call | ast.List)
    return False


def _edges(value: object, first: int) -> list[Weighed]:
    if type(value) is dict:  # With numbers, its keys would rather be cells.
        return [edge for edge in edges_in(value) or () if isinstance(edge[0], str)]
    rows = [tuple(row.values()) if isinstance(row, Object) else row for row in items_in(value)]
    edges = edges_in([list(map(named, items_in(row))) for row in rows], first) or []
    return [] if any(isinstance(edge[0], tuple) for edge in edges) else edges


def _lists_of_edges(value: object, first: int, is_directed: bool) -> Lists:
    """List the neighbours in an order that sorting the edges leaves alone."""
    edges: Any = [(one, other, 1 if w is None else w) for one, other, w in _edges(value, first)]
    lists: Lists = {end: {} for end in sorted({end for edge in edges for end in edge[:2]})}
    for one, other, weight in sorted(edges):
        lists[one][other] = weight
        if not is_directed:
            lists[other][one] = weight
    return lists


def _neighbour(item: object) -> object:
    """Name a neighbour. An object that begins with a vertex is an edge, with its weight."""
    parts = list(item.values()) if isinstance(item, Object) else []
    if not (parts and isinstance(parts[0], Object)):
        return named(item)
    ends = [part.name for part in parts if isinstance(part, Object)]
    return ends[-1], next((part for part in parts if type(part) in (int, float)), 1)


def _size(lists: Lists) -> tuple[int, int]:
    return sum(map(len, lists.values())), len(lists)
