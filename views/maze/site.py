"""A maze being built: dug out of the rock, or walled into an empty room."""

from collections.abc import Iterable, Iterator
from typing import Any

import parameter
from models.cells import Cell
from models.graph.network import Node
from models.maze.builders.site import MazePlan, Site
from models.maze.sides import flip_wall
from models.steps import Frame, Item, Role, kind_of
from views.grid import Grid
from views.maze import signs
from views.maze.board import in_letters
from views.shapes import Layer, Line, Point, Polygon, Rect, Shape
from views.signs import LIT_COLOURS, end_sign, start_sign
from views.view import View

ROCK = parameter.PALE_GREY
LEGEND_ROLES = {"frontier": Role.FRONTIER, **dict.fromkeys(("stack", "walk", "run"), Role.BRANCH)}


class SiteView(View):
    """The board is all rock and walls. A passage is painted over it, across its two cells."""

    starts_empty = False

    def __init__(self, plan: MazePlan, area: Rect) -> None:
        self.plan = plan
        self.grid = Grid(plan.width, plan.height, area, origin=plan.origin)
        self.pen = round(signs.wall_pen(self.grid))
        self.turtle_size = max(14.0, self.grid.side * parameter.TURTLE_SIZE)

    def board(self) -> Iterator[Shape]:
        yield from self.grid.numbers()
        yield from self.ground()
        yield from start_sign(self.grid.square(self.plan.start))
        yield from end_sign(self.grid.square(self.plan.end))

    def ground(self) -> Iterator[Shape]:
        """Give the site as it is before the builder comes."""
        yield Polygon(self.grid.area.corners, ROCK, layer=Layer.GROUND)
        for line in self.grid.lines(parameter.INK, Layer.WALL, traced=True):
            assert isinstance(line, Line)
            yield line._replace(width=self.pen)

    def mark(self, item: Any, value: Any) -> Iterable[Shape]:
        grid, kind = self.grid, kind_of(item)
        if kind == "side":
            return signs.lit_side(signs.side_ends(grid, *item[1:]), value, grid.side)
        if kind == "parent":
            ends = tuple(map(grid.centre, value))
            return [Line(ends, parameter.ORANGE, grid.side * parameter.PATH_PEN, Layer.TINT)]
        if value == Role.DUG:
            floor = self.floor(*item[1:]) if kind == "edge" else self.floor(item, item)
            return [Polygon(floor.corners, parameter.PAPER, layer=Layer.LINK)]
        shapes = signs.role_shapes(self.floor(item, item), value, grid)
        return shapes if value in LIT_COLOURS else [s._replace(layer=Layer.PATH) for s in shapes]

    def floor(self, one: Cell, other: Cell) -> Rect:
        """Give the area from one cell to another, up to the walls round them."""
        (top, bottom), (left, right) = map(sorted, zip(one, other, strict=True))
        # Whole pixels, rounded as the walls are, or a fine grid would lose some of its walls.
        x, y = map(round, self.grid.corner(top - 1, left - 1))
        far_x, far_y = map(round, self.grid.corner(bottom, right))
        inside = (self.pen + 1) // 2
        return Rect(x + inside, y + inside, far_x - x - self.pen, far_y - y - self.pen)

    def locate(self, item: Node) -> Point | None:
        return self.grid.centre(item)

    def item_at(self, point: Point, mode: str) -> Item:
        return self.grid.cell_at(point) if mode == "predict" else None

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        samples: dict[str, list[Shape]] = {
            "start": start_sign(area),
            "end": end_sign(area),
            "rock": [Polygon(area.corners, ROCK, parameter.INK)],
            "dug": [Polygon(area.corners, parameter.PAPER, parameter.INK)],
            "room": [Polygon(area.corners, parameter.PALE_ORANGE)],
            "kept": signs.lit_side((area.at(0.5, 0), area.at(0.5, 1)), Role.BAD, 1.6 * area.width),
        }
        return samples.get(name) or signs.role_shapes(area, LEGEND_ROLES.get(name), self.grid)

    def as_text(self, frame: Frame) -> list[str]:
        site = Site(self.plan)
        if self.starts_empty:
            site.clear()
        for item in frame.marks:
            if kind_of(item) in ("edge", "side"):
                flip_wall(site.walls, site.width, *item[1:])
        return in_letters(site.maze(), self.plan.end, frame)


class RoomsView(SiteView):
    """The board is one empty room. Walls are marks, and the room that was just cut is tinted."""

    starts_empty = True

    def ground(self) -> Iterator[Shape]:
        grid = self.grid
        if grid.side >= signs.DETAILED:
            yield from grid.lines(parameter.PALE_GREY, Layer.GROUND)
        yield Line((*grid.area.corners, grid.area.corners[0]), width=self.pen, traced=True)

    def mark(self, item: Any, value: Any) -> Iterable[Shape]:
        if kind_of(item) == "side":
            return [Line(signs.side_ends(self.grid, *item[1:]), width=self.pen)]
        if kind_of(item) == "room":
            return self.swatch("room", self.floor(*item[1:]))
        return super().mark(item, value)
