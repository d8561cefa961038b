"""A variable's value read as a graph, a maze or a chessboard. Coordinates are the program's own."""

import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import mode

from models.cells import Cell, is_pair
from models.graph.graph import Graph, Vertex
from models.program.graphs import lists_of
from models.program.habits import Placing
from models.program.values import Fields, Opaque, named
from models.values.graphs import Lists, is_vertex, one_way_edge
from models.values.walls import TRANSPOSED, FourWalls

KINDS = ("graph", "maze", "queens")
Rows = Sequence[Sequence[Hashable]]


@dataclass(eq=False)
class GraphBoard:
    """`graphs` has each graph that the variable held, at its largest, under its object's key."""

    graphs: Mapping[Hashable, Graph]
    names: Mapping[str, int] = field(default_factory=dict)  # For the rows of a matrix.
    reader: Callable[[object], Lists | None] = lists_of
    kind = "graph"

    @property
    def sizes(self) -> dict[str, int]:
        """Its size, as `--json` gives it."""
        vertices, edges = max((len(each), len(each.edges())) for each in self.graphs.values())
        return {"vertices": vertices, "edges": edges}

    @cached_property
    def _vertices(self) -> set[Vertex]:
        return {vertex for graph in self.graphs.values() for vertex in graph.vertices()}

    def lists(self, value: object) -> Lists:
        """Give the neighbours of each vertex, in one value of the variable."""
        return self.reader(value) or {}

    def node(self, value: object) -> Vertex | None:
        """Give the vertex that a value is, if it is one."""
        value = tuple(value) if isinstance(value, list) and len(value) == 2 else named(value)
        if is_vertex(value) and value in self._vertices:
            return value
        return self.names.get(value) if isinstance(value, str) else None

    def joins(self, one: Vertex, other: Vertex) -> bool:
        """Tell whether an edge runs between two vertices, either way."""
        return any(g.has_edge(one, other) or g.has_edge(other, one) for g in self.graphs.values())


@dataclass(eq=False)
class MazeBoard:
    """A grid. A cell is drawn with its value, unless that is the `wall` or the `floor`."""

    first: Rows  # As it was when it was first whole.
    wall: Hashable
    floor: Hashable
    is_turned: bool = False  # Whether the program writes a cell as (column, row).
    sides: FourWalls | None = None  # If its cells hold their own walls.
    kind = "maze"

    @cached_property
    def sizes(self) -> dict[str, int]:
        """Its size, as `--json` gives it."""
        width, height = (self._width, len(self.first))[:: self.way]
        return {"width": width, "height": height}

    @property
    def way(self) -> int:
        """-1 if its walls show that each of its lists is a column, and else 1."""
        return -1 if self.sides and self.sides.order in TRANSPOSED else 1

    @cached_property
    def _width(self) -> int:
        return max(map(len, self.first))

    def node(self, value: object) -> Cell | None:
        """Give the cell that a value is, as (row, column), if it is one."""
        if isinstance(value, Fields):  # It holds a cell, or begins with its two numbers.
            value = value.name if isinstance(value.name, tuple) else [*value.values()][:2]
        if not (isinstance(value, list | tuple) and len(value) == 2):
            return None
        return self.cell(*value[:: -1 if self.is_turned else 1])

    def cell(self, row: object, column: object) -> Cell | None:
        """Give the cell of a row and a column, if they are on the board."""
        if type(row) is not int or type(column) is not int:
            return None
        is_on = 0 <= row < len(self.first) and 0 <= column < self._width
        return (row, column) if is_on else None

    def joins(self, one: Cell, other: Cell) -> bool:
        """Tell whether two cells touch."""
        return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


@dataclass(eq=False)
class QueensBoard:
    """A list of each column's row, a list of squares, or a grid of squares, `empty` or not."""

    n: int
    empty: Hashable = None
    origin: int = 0  # What the rows of the list count from.
    first: int = 0  # Its place for the first column.
    is_by_row: bool = False  # Whether the list has each row's column instead.
    search: tuple[str, Placing] | None = None  # The recursion that fills it, one place a call.
    kind = "queens"

    @property
    def sizes(self) -> dict[str, int]:
        """Its size, as `--json` gives it."""
        return {"n": self.n}

    def node(self, value: object) -> None:
        """Take no other variable for a square: small numbers are everywhere in such a program."""

    def joins(self, one: Cell, other: Cell) -> bool:
        """Say no: nothing walks on a chessboard."""
        return False

    def square(self, entry: int, place: int) -> Cell:
        """Give the square that an entry of the list stands for. Both count from 0."""
        return (place, entry) if self.is_by_row else (entry, place)

    def queens(self, value: object) -> list[Cell]:
        """List the squares that a value puts queens on."""
        if (rows := rows_of(value)) and len(rows) == len(rows[0]) > 2:
            cells = ((r, c) for r, row in enumerate(rows) for c in range(len(row)))
            return [(r, c) for r, c in cells if rows[r][c] != self.empty]
        found = []
        for column, row in enumerate(as_list(value), -self.first):
            if type(row) is int:
                found.append(self.square(row - self.origin, column))
            elif is_pair(row):
                found.append((row[0], row[1]))
        return [square for square in found if min(square) >= 0]


Board = GraphBoard | MazeBoard | QueensBoard


def as_list(value: object) -> Sequence[object]:
    """Give a list or a tuple back; and a dict of small numbers as the list that it is used as."""
    if type(value) is dict and value and {*map(type, [*value, *value.values()])} == {int}:
        is_full = min(value) >= 0 and max(value) <= len(value)
        return [value.get(place) for place in range(max(value) + 1)] if is_full else []
    return value if isinstance(value, list | tuple) else []


def rows_of(value: object) -> Rows | None:
    """Give a value back if it is rows of numbers or of signs."""
    if not (isinstance(value, list | tuple) and value):
        return None
    for row in value:
        if not isinstance(row, list | tuple | str):
            return None
        if not set(map(type, row)) <= {int, str, bool, float, type(None), Opaque}:
            return None
    widths = list(map(len, value))
    if len(set(widths)) > 1:  # A space at the end of a line is no cell.
        usual = mode(widths)
        value = [row[:usual] if {*row[usual:]} <= {"", " ", "\n"} else row for row in value]
    return value if any(widths) else None


def graph_of(lists: Lists, like: Graph | None = None) -> Graph:
    """Make the graph to lay out. It is directed if an edge goes one way, or if its `like` is."""
    lists = {v: {o: w for o, w in row.items() if math.isfinite(w)} for v, row in lists.items()}
    graph = Graph.from_lists(lists, directed=like.directed if like else bool(one_way_edge(lists)))
    cells = [vertex for vertex in graph.vertices() if is_pair(vertex)]
    if len(cells) == len(graph):
        graph.places = {(row, column): (column, -row) for row, column in cells}
    return graph
