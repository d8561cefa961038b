"""A puzzle as the lists and dicts that pupils write, for a call such as `bfs(graph, start)`."""

import ast
import math
import re
from collections.abc import Callable
from functools import cache, cached_property
from typing import Any, NamedTuple

from models.cells import EAST, SOUTH, beside, meant, shown
from models.errors import PuzzleError
from models.graph.mazes import is_cell
from models.graph.network import Network, Node
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.values.answers import frozen
from models.values.graphs import Lists
from models.values.literals import parsed

NAMES = ("graph", "weights", "matrix", "grid", "start", "end", "n")
LARGEST_MATRIX = 1000
FLOOR, WALL = 0, 1

HOLDERS: dict[str, Callable[[dict[Node, float]], object]] = {
    "lists": list,
    "sets": set,
    "dicts": dict,
    "pairs": lambda others: list(others.items()),
    "turned-pairs": lambda others: [(weight, other) for other, weight in others.items()],
    "attributes": lambda others: {other: {"weight": weight} for other, weight in others.items()},
}
"""The ways to hold one vertex's neighbours."""

MATRICES = {"matrix": 0, "infinite-matrix": math.inf, "ones": 0}
"""The kinds of matrix, each with what stands for no edge. The last shows no weights."""


class Form(NamedTuple):
    """The shape in which a function wants its graph or its grid."""

    holder: str = ""  # One of HOLDERS or MATRICES, or "edges".
    first: int | None = None  # The number of the first vertex, if they are to be numbered.
    is_list: bool = False  # Whether a list takes the place of the dict of vertices.
    signs: tuple[object, object] = (FLOOR, WALL)
    is_turned: bool = False  # Whether a cell `(x, y)` is looked up as `grid[y][x]`.


DOCUMENTED = Form()


@cache
def names_in(call: str) -> list[str]:
    """List those of NAMES that a call uses. Refuse a call that is not one Python expression."""
    try:
        compile(call.strip(), "--call", "eval", dont_inherit=True)
        parts = list(ast.walk(parsed(call.strip())))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise PuzzleError("mark.bad-call", call=call) from None
    used = {p.id for p in parts if isinstance(p, ast.Name) and isinstance(p.ctx, ast.Load)}
    return [name for name in NAMES if name in used]


class PlainPuzzle:
    """One puzzle as one call sees it; or with no call as `solve` does, in the class's own names.

    For a call, cells count from 0. With `matrix`, a vertex is the number of its row. If every
    vertex is named by a whole number, it is an int. In the `grid` of a maze with thin walls, each
    wall and each gap between two cells takes a square of its own.
    """

    def __init__(
        self, model: Maze | Trip | int, call: str | None = None, form: Form = DOCUMENTED
    ) -> None:
        self.names = names_in(call) if call else []
        self._origin = 0 if call or isinstance(model, int) else model.origin
        self._is_called = bool(call)
        self._model = model
        maze = model.maze if isinstance(model, Trip) else model
        self._maze = maze if isinstance(maze, Maze) else None
        offered = [name for name in NAMES if name != "grid" or self._maze]
        offered = ["n"] if isinstance(model, int) else offered
        for name in self.names:
            if name not in offered:
                raise PuzzleError("mark.no-such-value", name=name, offered=offered)
        if {"grid", "matrix"} <= set(self.names):
            raise PuzzleError("error.clash", one="grid", other="matrix")
        self._is_spread = bool("grid" in self.names and self._maze and self._maze.walls)
        self._form = form
        self._first = 0 if "matrix" in self.names or form.holder in MATRICES else form.first
        self.has_cells = bool(self._maze) and self._first is None

    def values(self) -> dict[str, object]:
        """Give a fresh value for each name that the call uses."""
        model = self._model
        if isinstance(model, int):
            return dict.fromkeys(self.names, model)
        makers: dict[str, Callable[[], object]] = {
            "graph": lambda: self._held(self._form.holder or "lists"),
            "weights": lambda: self._held(self._form.holder or "dicts"),
            "matrix": lambda: self._held(self._form.holder or "matrix"),
            "grid": self._signs,
            "start": lambda: self.theirs(model.start),
            "end": lambda: None if model.end is None else self.theirs(model.end),
            "n": lambda: len(self._signs() if "grid" in self.names else self._vertices),
        }
        return {name: makers[name]() for name in self.names}

    def theirs(self, vertex: Node) -> Node:
        """Give one of our vertices or cells as the pupil's code knows it."""
        if self.has_cells:
            scale = 2 if self._is_spread else 1
            return shown((scale * vertex[0], scale * vertex[1]), self._origin)
        return self._renamed[vertex]

    def ours(self, value: object) -> Node | None:
        """Undo `theirs`. Give None for what is no vertex: a wall, a gap, or anything else."""
        key = frozen(value)
        if not (self._maze and self.has_cells):
            return self._named_back.get(key)
        if not isinstance(key, tuple):
            return None
        scale = 2 if self._is_spread else 1
        row, column = meant(key, self._origin)
        cell = row // scale, column // scale
        return cell if self._maze.is_floor(cell) and self.theirs(cell) == key else None

    def weights(self) -> dict[Node, dict[Node, float]]:
        """Give `{vertex: {neighbour: weight}}`, in the pupil's names."""
        assert not isinstance(self._model, int), "a board has no edges"
        network: Network = self._model.graph if isinstance(self._model, Trip) else self._model
        name = self.theirs
        return {
            name(one): {name(other): network.cost(one, other) for other in network.neighbours(one)}
            for one in self._vertices
        }

    def grid(self) -> list[list[int]]:
        """Give a maze as rows of FLOOR and WALL."""
        maze = self._maze
        assert maze, "only a maze offers a grid"
        height, width = self.theirs((maze.height + 1, maze.width + 1))
        grid = [[WALL] * width for _ in range(height)]
        for cell in maze.vertices():
            row, column = self.theirs(cell)
            grid[row][column] = FLOOR
            for way in (EAST, SOUTH) if self._is_spread else ():
                if maze.passage(cell, beside(cell, way)):
                    grid[row + way[0]][column + way[1]] = FLOOR
        return grid

    @cached_property
    def _vertices(self) -> list[Node]:
        if isinstance(self._model, int):
            return []
        return (self._model.graph if isinstance(self._model, Trip) else self._model).vertices()

    @cached_property
    def _renamed(self) -> dict[Node, Node]:
        vertices = self._vertices
        if not self._is_called:
            return {vertex: vertex for vertex in vertices}
        are_numbers = all(re.fullmatch("0|[1-9][0-9]{0,8}", str(each)) for each in vertices)
        if self._first is not None:
            rows = sorted(vertices, key=int) if are_numbers else vertices
            return {vertex: row for row, vertex in enumerate(rows, self._first)}
        if are_numbers:
            return {vertex: int(vertex) for vertex in vertices}
        return {v: (v[0] - 1, v[1] - 1) if is_cell(v) else v for v in vertices}

    @cached_property
    def _named_back(self) -> dict[Node, Node]:
        return {name: vertex for vertex, name in self._renamed.items()}

    def _signs(self) -> list[list[object]]:
        rows = zip(*self.grid(), strict=True) if self._form.is_turned else self.grid()
        return [[self._form.signs[kind] for kind in row] for row in rows]

    def _held(self, holder: str) -> Any:
        if holder in MATRICES and len(self._vertices) > LARGEST_MATRIX:
            raise PuzzleError("mark.matrix-too-big", most=LARGEST_MATRIX)
        lists = self.weights()
        if holder == "ones":
            lists = {one: dict.fromkeys(others, 1) for one, others in lists.items()}
        if holder in MATRICES:
            return _matrix(lists, MATRICES[holder])
        if holder == "edges":
            return [(one, *pair) for one in lists for pair in lists[one].items()]
        held = {one: HOLDERS[holder](others) for one, others in lists.items()}
        return [held[number] for number in sorted(held)] if self._form.is_list else held


def _matrix(lists: Lists, no_edge: float) -> list[list[float]]:
    size = len(lists)
    if any(no_edge in others.values() for others in lists.values()):
        raise PuzzleError("mark.zero-in-matrix")
    rows = [{one: 0} | lists[one] for one in range(size)]
    return [[row.get(other, no_edge) for other in range(size)] for row in rows]
