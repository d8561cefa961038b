"""A maze as walls and cells."""

from collections.abc import Iterable, Iterator
from typing import Any

import parameter
from models.cells import DIRECTIONS, EAST, NORTH, SOUTH, WEST, Cell, all_cells, beside
from models.graph.mazes import is_cell
from models.graph.network import Node
from models.graph.trip import Trip
from models.maze.files import sketch
from models.maze.maze import BLOCK, MUD, Maze
from models.maze.sides import side
from models.steps import Frame, Item, Role, kind_of, route
from views.grid import Grid, runs
from views.maze import signs
from views.shapes import Layer, Line, Point, Polygon, Rect, Shape, Text, arrowhead
from views.signs import (
    LEGEND_LABELS,
    LEGEND_ROLES,
    LIT_COLOURS,
    end_sign,
    start_sign,
    stroke_swatch,
)
from views.view import View

LETTERS = {Role.FRONTIER: "o", Role.BRANCH: "o", Role.DONE: ":", Role.DEAD_END: "x"}
REACH = 0.28
"""How far from a thin wall a click still means that wall, as a share of a cell."""


def in_letters(maze: Maze, end: Cell | None, frame: Frame) -> list[str]:
    """Draw a frame in characters, with `*` on the path and `@` where the turtle stands."""
    roles = ((item, role) for item, role in frame.marks.items() if not kind_of(item))
    letters = {cell: LETTERS[role] for cell, role in roles if role in LETTERS}
    letters |= dict.fromkeys(frame.marks.get(route(), ()), "*")
    letters |= {frame.at: "@", maze.start: "B", end: "E"}
    letters.pop(None, None)
    return sketch(maze, letters)


class MazeView(View):
    """Cells take the colour of their role, and an arrow points to each one's parent."""

    numbers = "label"  # The kind of mark that is written in the cells.

    def __init__(self, model: Maze | Trip, area: Rect) -> None:
        maze = model if isinstance(model, Maze) else model.maze
        assert maze, "only a trip that came from a maze is drawn as one"
        self.maze, self.end = maze, model.end if is_cell(model.end) else None
        self.grid = Grid(maze.width, maze.height, area, origin=maze.origin)
        self.turtle_size = max(14.0, self.grid.side * signs.TURTLE_SIZE)
        self._path_pen = signs.path_pen(self.grid.side)

    def board(self) -> Iterator[Shape]:
        grid, maze = self.grid, self.maze
        yield from grid.numbers()
        if MUD in maze.ground:
            for cell in all_cells(maze.width, maze.height):
                if maze.ground[maze.index(cell)] == MUD:
                    yield from signs.mud(grid.square(cell))
        if grid.side >= signs.DETAILED:
            yield from grid.lines(parameter.PALE_GREY, Layer.GROUND)
        yield from self._walls()
        if BLOCK in maze.ground:
            yield from self._blocks()
        start, is_numbered = grid.square(maze.start), grid.side >= signs.NUMBERED
        yield from start_sign(start.inset(grid.side * 0.18 * is_numbered))
        if self.end and is_numbered:
            yield from signs.goal(grid.square(self.end))
        elif self.end:
            yield from end_sign(grid.square(self.end))

    def mark(self, item: Any, value: Any) -> Iterable[Shape]:
        grid, kind, width = self.grid, kind_of(item), self._path_pen
        if kind == "route":
            points = tuple(map(grid.centre, value))
            if item == route():
                return [Line(points, parameter.RED, width, Layer.PATH, traced=True)]
            return [Line(points, parameter.GREEN, max(2.0, width / 2), Layer.PATH, dashed=True)]
        if kind == "parent":
            return signs.parent_arrow(grid, *value)
        if kind == self.numbers:
            return signs.number(grid.square(item[1]), value)
        if kind == "side":
            return signs.lit_side(signs.side_ends(grid, *item[1:]), value, grid.side)
        if kind == "edge":
            ends = tuple(map(grid.centre, item[1:]))
            return [Line(ends, LIT_COLOURS.get(value, parameter.INK), width, Layer.TINT)]
        return () if kind else signs.role_shapes(grid.square(item), value, grid)

    def overlay(self, frame: Frame) -> Iterator[Shape]:
        path = frame.marks.get(route(), ()) if self.grid.side >= signs.NUMBERED else ()
        for cell in path:
            if (value := frame.marks.get((self.numbers, cell))) is not None:
                yield from signs.bridge(self.grid.square(cell), value)

    def locate(self, item: Node) -> Point | None:
        x, y = self.grid.centre(item)
        if signs.NUMBERED <= self.grid.side < signs.THREE_NUMBERS:  # The number reaches the middle.
            box = signs.number_box(self.grid.square(item), 0)
            y = max(y, box.top + box.height + self.turtle_size / 2)
        return x, y

    def item_at(self, point: Point, mode: str) -> Item:
        cell = self.grid.cell_at(point)
        if cell is None or mode != "edit" or self.maze.walls is None:
            return cell
        x, y = self.grid.centre(cell)
        down, across = (point[1] - y) / self.grid.side, (point[0] - x) / self.grid.side
        towards, way = max((down * way[0] + across * way[1], way) for way in DIRECTIONS)
        return side(cell, beside(cell, way)) if towards >= 0.5 - REACH else cell

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        if name == "start":
            return start_sign(area)
        if name == "end" and self.end:
            return end_sign(area)
        if name in ("cycle", "longest") or (name == "path" and self.end):
            return stroke_swatch(area, parameter.RED)
        if name == "best":
            return stroke_swatch(area, parameter.GREEN, dashed=True)
        if name == "hand":
            ends = (area.at(0.5, 0.1), area.at(0.5, 0.9))
            return signs.lit_side(ends, Role.FOCUS, 2 * area.width)
        if name == "mud" and MUD in self.maze.ground:
            return signs.mud(area)
        if name == "parent" and self.grid.side >= signs.ARROWED:
            return [arrowhead(area.centre, area.at(0.2, 0.5), area.width * 0.6, parameter.BLUE)]
        written = LEGEND_LABELS if self.numbers == "label" else (self.numbers,)
        if name in written and self.grid.side >= signs.NUMBERED:
            return [Text(area.centre, 7, area.width * 0.8, bold=True)]
        return signs.role_shapes(area, LEGEND_ROLES.get(name), self.grid)

    def as_text(self, frame: Frame) -> list[str]:
        return in_letters(self.maze, self.end, frame)

    def _walls(self) -> Iterator[Shape]:
        """Draw each straight run of wall as one stroke."""
        maze, corner = self.maze, self.grid.corner
        rows, columns = range(1, maze.height + 1), range(1, maze.width + 1)
        width = signs.wall_pen(self.grid) if maze.walls else 1
        for y in range(maze.height + 1):
            way = SOUTH if y else NORTH
            for a, b in runs(self._closed((y or 1, column), way) for column in columns):
                yield Line((corner(y, a), corner(y, b)), width=width, traced=True)
        for x in range(maze.width + 1):
            way = EAST if x else WEST
            for a, b in runs(self._closed((row, x or 1), way) for row in rows):
                yield Line((corner(a, x), corner(b, x)), width=width, traced=True)

    def _closed(self, cell: Cell, way: Cell) -> bool:
        """Tell whether a side is a thin wall, or the rim of a block or of the grid."""
        maze, other = self.maze, beside(cell, way)
        if maze.walls:
            return maze.has_wall(cell, way)
        return not maze.contains(other) or maze.is_floor(cell) != maze.is_floor(other)

    def _blocks(self) -> Iterator[Shape]:
        maze, side = self.maze, self.grid.side
        for y in range(maze.height):
            for a, b in runs(not maze.is_floor((y + 1, x + 1)) for x in range(maze.width)):
                area = Rect(*self.grid.corner(y, a), (b - a) * side, side)
                yield Polygon(area.corners, parameter.INK, layer=Layer.WALL)


class DistancesView(MazeView):
    """Each cell holds its distance from the start: breadth-first search fills ring after ring."""

    numbers = "distance"
