"""What each argument of a teacher's examples is, and how to make more of the same shapes."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from random import Random
from typing import Any

from models.cells import is_pair, meant
from models.graph.graph import Graph
from models.graph.trip import Trip
from models.maze.maze import BLOCK, FLOOR, MUD, Maze
from models.program.judges.ideas import Kind
from models.queens.board import attacker, first_clash
from models.values.graphs import Lists, one_way_edge
from models.values.plain import Form, PlainPuzzle
from models.values.readings import GRAPHS, Reading, readings_of

Arguments = Sequence[Any]

SMALL = 12  # A larger number is no size, row or count: we cannot tell what else would do.
WALLS = ("#", "X", "*", 1)


class Signature:
    """`roles` has a word for each argument, and `kind` the puzzles that they are taken from.

    A role is "graph", "grid" or "cells"; "start" or "end", or half of one, as "start[0]"; "n";
    "queens"; "number"; "same" for an empty value that never varies; or else "other".
    """

    def __init__(self, examples: Sequence[Arguments]) -> None:
        self.examples = [each for each in examples if len(each) == len(examples[0])]
        self.roles: list[str] = []
        self.kind: Kind | None = None
        self.form, self._others = Form(), list[object]()  # The other signs of a grid.
        columns = list(zip(*self.examples, strict=True))
        readers = [self._as_cells, self._as_graph, self._as_grid, _as_queens]
        if any(all(map(is_pair, column)) for column in columns):  # A cell goes with a grid.
            readers.remove(self._as_graph)
        found = ((n, read(column)) for read in readers for n, column in enumerate(columns))
        place, self._role = next((each for each in found if each[1]), (-1, ""))
        self._puzzles = columns[place] if self._role else ()
        for n, column in enumerate(columns):
            self.roles.append(self._role if n == place else self._role_of(column))

    def arguments(self, model: Maze | Trip | int, chance: Random, *, roams: bool) -> Arguments:
        """Make arguments from a puzzle, or from chance. If it `roams`, a cell may be any square."""
        values: dict[str, Any] = {}
        if isinstance(model, Trip):
            values |= PlainPuzzle(model, "graph, start, end, n", self.form).values()
            if self.form.holder == "edges":  # Each once, and as long as the examples' are.
                edges = {frozenset(edge[:2]): edge for edge in values["graph"]}.values()
                values["graph"] = [edge[: len(max(self._puzzles, key=len)[0])] for edge in edges]
        elif isinstance(model, Maze):
            values = self._of_maze(model, chance, roams)
        elif self._role == "queens":
            values = self._of_board(chance)
        made = []
        for role, column in zip(self.roles, zip(*self.examples, strict=True), strict=True):
            if role == "number":
                most = values["size"] - 1 if "size" in values else max(6, *column)
                made.append(chance.randint(min(1, *column, values.get("least", 1)), most))
            else:
                made.append(column[0] if role == "same" else values[role])
        return made

    def model_of(self, arguments: Arguments) -> Maze | Trip | None:
        """Give the graph or the maze that some arguments hold."""
        values = dict(zip(self.roles, arguments, strict=False))
        if lists := _lists(values.get("graph")):
            graph = Graph.from_lists(lists, directed=bool(self.kind and self.kind.is_directed))
            first, last = graph.vertices()[0], graph.vertices()[-1]
            start, end = values.get("start", first), values.get("end", last)
            return Trip(graph, start, end) if start in graph and end in graph else None
        if not (grid := values.get("grid")):
            return None
        wall = self.form.signs[1]
        ground = bytes(BLOCK if sign == wall else FLOOR for row in grid for sign in row)
        maze = Maze(len(grid[0]), len(grid), ground, (1, 1), (1, 1))
        if not (floor := maze.vertices()):
            return None
        ends = {name: meant(values[name], 0) for name in ("start", "end") if name in values}
        maze = replace(maze, start=ends.get("start", floor[0]), end=ends.get("end", floor[-1]))
        return maze if maze.start in floor and maze.end in floor else None

    def _as_cells(self, column: Sequence[Any]) -> str:
        if any(column) and all(isinstance(v, set) and all(map(is_pair, v)) for v in column):
            self.kind = Kind(is_maze=True)
        return "cells" if self.kind else ""

    def _as_graph(self, column: Sequence[Any]) -> str:
        graphs = list(map(_lists, column))
        vertices: list[Any] = [vertex for lists in graphs for vertex in lists]
        if set(map(type, vertices)) not in ({str}, {int}):
            return ""
        self.form = _form_of(max(column, key=lambda each: sum(map(len, _lists(each).values()))))
        weights = {weight for lists in graphs for row in lists.values() for weight in row.values()}
        is_directed = self.form.holder != "edges" and any(map(one_way_edge, graphs))
        first = min(vertices) if isinstance(vertices[0], int) else None
        self.kind = Kind(False, bool(weights - {1}), is_directed, first=first)
        return "graph"

    def _as_grid(self, column: Sequence[Any]) -> str:
        if not all(_reading(grid, "grid") and len(set(map(len, grid))) == 1 for grid in column):
            return ""
        counts = Counter(sign for grid in column for row in grid for sign in row)
        signs = [sign for sign, _ in counts.most_common()]
        wall = next((sign for usual in WALLS for sign in signs if sign == usual), signs[-1])
        floor, *self._others = [sign for sign in signs if sign != wall] or [wall]
        rims = {sign for grid in column for sign in (*grid[0], *grid[-1])}
        self.form = Form(signs=(floor, wall))
        self.kind = Kind(True, bool(self._others), is_walled=rims == {wall})
        return "grid"

    def _role_of(self, column: Sequence[Any]) -> str:
        end = "end" if {"start", "start[1]"} & set(self.roles) else "start"
        has_cells, types = self._role in ("grid", "cells"), set(map(type, column))
        graphs = [_lists(puzzle) if self._role == "graph" else {} for puzzle in self._puzzles]
        if has_cells and all(map(is_pair, column)):
            return end
        if types <= {str, int} and any(map(dict.__contains__, graphs, column)):
            return end
        sizes = [len(lists or puzzle) for lists, puzzle in zip(graphs, self._puzzles, strict=True)]
        if [*column] == sizes and "n" not in self.roles:
            return "n"
        if has_cells and types == {int}:
            return f"{end}[1]" if f"{end}[0]" in self.roles else f"{end}[0]"
        if types == {int} and all(0 <= number <= SMALL for number in column):
            return "number"
        return "same" if all(value == column[0] and not value for value in column) else "other"

    def _of_maze(self, maze: Maze, chance: Random, roams: bool) -> dict[str, Any]:
        values: dict[str, Any] = PlainPuzzle(maze, "grid, start, end, n", self.form).values()
        grid, first = values["grid"], max(self._puzzles, key=len)
        values["cells"] = {(row - 1, column - 1) for row, column in maze.vertices()}
        once = [s for s in self._others if sum(list(row).count(s) for row in first) == 1][:2]
        many = [sign for sign in self._others if sign not in once]
        for row, column in values["cells"] if many else ():
            if maze.ground[row * maze.width + column] == MUD:
                grid[row][column] = chance.choice(many)
        for sign, (row, column) in zip(once, (values["start"], values["end"]), strict=False):
            grid[row][column] = sign
        if self._role == "grid" and isinstance(first[0], str):
            values["grid"] = list(map("".join, grid))
        if roams:
            values["start"] = chance.choice([*product(range(maze.height), range(maze.width))])
        return values | {f"{end}[{n}]": values[end][n] for end in ("start", "end") for n in (0, 1)}

    def _of_board(self, chance: Random) -> dict[str, Any]:
        """Set queens down, mostly in peace. Those that a new one is to join are always so."""
        size, queens = chance.randint(4, 8), list[int]()
        are_joined = "number" in self.roles
        for column in range(chance.randrange(size) if are_joined else size):
            safe = [row for row in range(size) if not attacker(queens, (row, column))]
            if not safe and are_joined:
                break
            queens.append(chance.choice(safe or range(size)))
        return {"queens": queens, "n": len(queens), "size": size, "least": 0}


def _reading(value: object, *kinds: str) -> Reading | None:
    return next((r for r in readings_of(value) if r.is_likely and r.kind in kinds), None)


def _lists(value: object) -> Lists:
    """Give the neighbours of each vertex, if a value is a graph."""
    found = _reading(value, *GRAPHS, "edges")
    lists = dict(found.lists) if found else {}
    for one, other, weight in found.edges if found else ():
        lists.setdefault(one, {})[other] = weight or 1
    return lists | {other: {} for row in lists.values() for other in row if other not in lists}


def _form_of(value: Any) -> Form:
    reading = _reading(value, *GRAPHS, "edges")
    assert reading, "it is a graph"
    rows = list(value.values() if isinstance(value, dict) else value)
    if reading.kind == "edges":
        return Form("edges")
    if reading.kind == "matrix":
        return Form("infinite-matrix" if any(math.inf in row for row in rows) else "matrix")
    row = max(rows, key=len)
    holder = "dicts" if isinstance(row, dict) else "sets" if isinstance(row, set) else "lists"
    if holder == "lists" and row and isinstance(row[0], list | tuple):
        neighbours = [*reading.lists.values()][rows.index(row)]
        holder = "pairs" if row[0][0] in neighbours else "turned-pairs"
    return Form(holder, is_list=not isinstance(value, dict))


def _as_queens(column: Sequence[Any]) -> str:
    """Tell rows from a list of marks or of prices: they are small, and seldom in order."""
    if not all(isinstance(rows, list) and set(map(type, rows)) <= {int} for rows in column):
        return ""
    are_small = all(0 <= row < SMALL for rows in column for row in rows)
    is_likely = any(rows != sorted(rows) or (rows and not first_clash(rows)) for rows in column)
    return "queens" if are_small and is_likely else ""
