"""What each argument of a teacher's examples is, and how to make more of the same shapes."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from random import Random
from typing import Any

from models.cells import is_pair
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
        self.form, self._puzzles, self._others = Form(), list[Any](), list[object]()
        columns = list(zip(*self.examples, strict=True))
        has_cell = any(all(map(is_pair, column)) for column in columns)
        found = {
            n: role
            for n, column in enumerate(columns)
            if not self.kind and (role := self._puzzle_in(column, has_cell))
        }
        for n, column in enumerate(columns):
            self.roles.append(found.get(n) or self._role_of(column))

    def arguments(self, model: Maze | Trip | None, chance: Random, *, roams: bool) -> Arguments:
        """Make arguments from a puzzle, or from chance. If it `roams`, a cell may be any square."""
        values: dict[str, Any] = {}
        if isinstance(model, Trip):
            values |= PlainPuzzle(model, "graph, start, end, n", self.form).values()
            if self.form.holder == "edges":  # Each once, and as long as the examples' are.
                edges = {frozenset(edge[:2]): edge for edge in values["graph"]}.values()
                values["graph"] = [edge[: len(self._puzzles[0][0])] for edge in edges]
        elif model:
            values = self._of_maze(model, chance, roams)
        elif "queens" in self.roles:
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
        ground = bytes(
            BLOCK if sign == self.form.signs[1] else FLOOR for row in grid for sign in row
        )
        maze = Maze(len(grid[0]), len(grid), ground, (1, 1), (1, 1))
        floor = maze.vertices()
        start, end = (tuple(n + 1 for n in values.get(name, ())) for name in ("start", "end"))
        if not floor:
            return None
        return replace(
            maze,
            start=floor[0] if start not in floor else start,
            end=floor[-1] if end not in floor else end,
        )

    def _puzzle_in(self, column: Sequence[Any], has_cell: bool) -> str:
        """Tell whether an argument is a graph, a grid or a set of cells, and note its shape."""
        values = [value for value in column if value]
        graphs = [_lists(value) for value in values]
        self._puzzles = list(column)
        if values and all(isinstance(v, set) and all(map(is_pair, v)) for v in values):
            self.kind = Kind(is_maze=True)
            return "cells"
        if any(graphs) and not has_cell:
            value = max(values, key=lambda each: sum(map(len, _lists(each).values())))
            vertices: list[Any] = [vertex for lists in graphs for vertex in lists]
            if any(isinstance(vertex, tuple) for vertex in vertices):
                return ""
            self.form = _form_of(value)
            rows = [row for lists in graphs for row in lists.values()]
            is_weighted = any(weight != 1 for row in rows for weight in row.values())
            is_directed = self.form.holder != "edges" and any(map(one_way_edge, graphs))
            first = min(vertices) if all(type(vertex) is int for vertex in vertices) else None
            self.kind = Kind(False, is_weighted, is_directed, False, first)
            return "graph"
        if not (values and all(_reading(v, "grid") and len(set(map(len, v))) == 1 for v in values)):
            return ""
        signs = [
            sign for sign, _ in Counter(s for v in values for row in v for s in row).most_common()
        ]
        wall = next((sign for usual in WALLS for sign in signs if sign == usual), signs[-1])
        floor, *self._others = [sign for sign in signs if sign != wall] or [wall]
        rims = (sign for v in values for line in (v[0], v[-1]) for sign in line)
        self.form = Form(signs=(floor, wall))
        self.kind = Kind(True, bool(self._others), False, all(sign == wall for sign in rims))
        return "grid"

    def _role_of(self, column: Sequence[Any]) -> str:
        end = "end" if {"start", "start[1]"} & set(self.roles) else "start"
        pairs = list(zip(column, self._puzzles, strict=False)) if self.kind else []
        are_numbers = all(type(value) is int for value in column)
        if self.kind and self.kind.is_maze and all(map(is_pair, column)):
            return end
        if (
            self.kind
            and are_numbers
            and all(n == len(_lists(p) or p) and n not in _lists(p) for n, p in pairs)
        ):
            return "n"
        if self.kind and self.kind.is_maze and are_numbers:
            return f"{end}[{int(f'{end}[0]' in self.roles)}]"
        if any(
            isinstance(v, str | int) and type(v) is not bool and v in _lists(p) for v, p in pairs
        ):
            return end
        if are_numbers and all(0 <= number <= SMALL for number in column):
            return "number"
        if (
            not self.kind
            and any(map(_are_queens, column))
            and all(isinstance(v, list) for v in column)
        ):
            return "queens"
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
        if "grid" in self.roles and isinstance(first[0], str):
            values["grid"] = list(map("".join, grid))
        if roams:
            values["start"] = chance.choice([*product(range(maze.height), range(maze.width))])
        return values | {f"{end}[{n}]": values[end][n] for end in ("start", "end") for n in (0, 1)}

    def _of_board(self, chance: Random) -> dict[str, Any]:
        """Set queens down, mostly in peace. Those that a new one is to join are always so."""
        size, queens = chance.randint(4, 8), list[int]()
        are_joined = len(self.roles) > 1
        for column in range(chance.randrange(size) if are_joined else size):
            safe = [row for row in range(size) if not attacker(queens, (row, column))]
            if not safe and are_joined:
                break
            queens.append(chance.choice(safe or range(size)))
        return {"queens": queens, "size": size, "least": 0}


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
        holder = (
            "pairs" if row[0][0] in [*reading.lists.values()][rows.index(row)] else "turned-pairs"
        )
    return Form(holder, is_list=not isinstance(value, dict))


def _are_queens(value: Any) -> bool:
    """Tell rows from a list of marks or of prices: they are small, and seldom in order."""
    are_rows = isinstance(value, list) and all(type(r) is int and 0 <= r < SMALL for r in value)
    return are_rows and len(value) > 1 and (value != sorted(value) or not first_clash(value))
