"""A maze as walls and cells."""

from collections.abc import Iterable, Iterator
from typing import Any

import parameter
from models.cells import EAST, NORTH, SOUTH, WEST, Cell, beside
from models.maze.files import sketch
from models.maze.maze import Maze
from models.steps import Frame, Item, Role, kind_of, route
from views.grid import Grid, runs
from views.shapes import Layer, Line, Point, Polygon, Rect, Shape, arrowhead, between
from views.signs import LIT_COLOURS, end_sign, lit_square, start_sign, stroke_swatch
from views.view import View

SMALLEST_DETAILED_CELL = 14
LETTERS = {Role.FRONTIER: "o", Role.DONE: "."}


def view(model: Any, area: Rect) -> View:
    """Picture a maze, or the maze that a model came from."""
    return MazeView(model if isinstance(model, Maze) else model.maze, area)


class MazeView(View):
    """Cells take the colour of their role, and an arrow points to each one's parent."""

    def __init__(self, maze: Maze, area: Rect) -> None:
        self.maze = maze
        self.grid = Grid(maze.width, maze.height, area)
        self.turtle_size = max(14.0, self.grid.side * parameter.TURTLE_SIZE)

    def board(self) -> Iterator[Shape]:
        grid = self.grid
        yield from grid.numbers()
        if grid.side >= SMALLEST_DETAILED_CELL:
            yield from grid.lines(parameter.PALE_GREY, Layer.GROUND)
        yield from self._walls()
        if self.maze.walls is None:
            yield from self._blocks()
        yield from start_sign(grid.square(self.maze.start))
        yield from end_sign(grid.square(self.maze.end))

    def mark(self, item: Any, value: Any) -> Iterable[Shape]:
        grid, kind = self.grid, kind_of(item)
        if kind == "route":
            width = max(2.0, grid.side * parameter.PATH_PEN)
            points = tuple(map(grid.centre, value))
            return [Line(points, parameter.RED, width, Layer.PATH, traced=item == route())]
        if kind == "parent" and grid.side >= SMALLEST_DETAILED_CELL:
            origin, cell = map(grid.centre, value)
            return [arrowhead(cell, between(cell, origin, 0.5), grid.side * 0.17, parameter.BLUE)]
        return () if kind else _role_shapes(grid.square(item), value)

    def locate(self, item: Any) -> Point | None:
        return self.grid.centre(item)

    def item_at(self, point: Point, mode: str) -> Item:
        return self.grid.cell_at(point)

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        if name in ("start", "end"):
            return start_sign(area) if name == "start" else end_sign(area)
        if name == "parent" and self.grid.side >= SMALLEST_DETAILED_CELL:
            return [arrowhead(area.centre, area.at(0.2, 0.5), area.width * 0.6, parameter.BLUE)]
        return stroke_swatch(area, parameter.RED) if name == "path" else _role_shapes(area, name)

    def as_text(self, frame: Frame) -> list[str]:
        letters = {item: LETTERS[role] for item, role in frame.marks.items() if role in LETTERS}
        letters |= dict.fromkeys(frame.marks.get(route(), ()), "*")
        return sketch(self.maze, {**letters, self.maze.start: "B", self.maze.end: "E"})

    def _walls(self) -> Iterator[Shape]:
        """Draw each straight run of wall as one stroke."""
        maze, corner = self.maze, self.grid.corner
        rows, columns = range(1, maze.height + 1), range(1, maze.width + 1)
        width = max(1.0, self.grid.side * parameter.WALL_PEN) if maze.walls else 1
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


def _role_shapes(area: Rect, role: Any) -> list[Shape]:
    if role in LIT_COLOURS:
        return lit_square(area, role)
    if role == Role.DONE:
        return [Polygon(area.corners, parameter.PALE_BLUE)]
    if role == Role.FRONTIER:
        width = area.width * 0.06
        inner = area.inset(area.width * 0.2).corners
        return [
            Polygon(area.corners, parameter.PALE_ORANGE),
            Polygon(inner, "", parameter.ORANGE, width),
        ]
    return []
