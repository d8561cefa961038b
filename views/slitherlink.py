"""A Slitherlink grid: its points, the squares that were dug, and the loop."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any

import parameter
from models.cells import all_cells
from models.slitherlink.loop import Field, shading
from models.steps import Frame, Item, Role, kind_of
from views.grid import Grid
from views.shapes import Disc, Layer, Line, Point, Polygon, Rect, Shape
from views.signs import stroke_swatch
from views.view import View


def view(field: Field, area: Rect) -> View:
    """Picture a field for the miner."""
    return FieldView(field, area)


class FieldView(View):
    """Standing squares are earth-coloured, and dug ones are empty."""

    def __init__(self, field: Field, area: Rect) -> None:
        self.field = field
        self.grid = Grid(field.width, field.height, area)
        self.turtle_size = max(14.0, self.grid.side * 0.6)

    def board(self) -> Iterator[Shape]:
        grid = self.grid
        yield from grid.numbers()
        yield from grid.lines(parameter.GREY, Layer.WALL, traced=True)
        yield Polygon(grid.area.corners, parameter.PALE_ORANGE, layer=Layer.GROUND)
        for point in product(range(grid.height + 1), range(grid.width + 1)):
            yield Disc(grid.corner(*point), max(1.5, grid.side * 0.06), parameter.INK)

    def mark(self, item: Any, value: Any) -> Iterable[Shape]:
        if kind_of(item) == "route":
            points = tuple(self.grid.corner(*point) for point in value)
            width = max(3.0, self.grid.side * parameter.PATH_PEN)
            return [Line(points, parameter.BLUE, width, Layer.PATH, traced=True)]
        return (
            [Polygon(self.grid.square(item).corners, parameter.PAPER)] if value == Role.DUG else []
        )

    def locate(self, item: Any) -> Point | None:
        return self.grid.centre(item)

    def item_at(self, point: Point, mode: str) -> Item:
        return self.grid.cell_at(point)

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        if name == "loop":
            return stroke_swatch(area, parameter.BLUE)
        colour = parameter.PAPER if name == Role.DUG else parameter.PALE_ORANGE
        return [Polygon(area.corners, colour, parameter.GREY)]

    def as_text(self, frame: Frame) -> list[str]:
        width, height = self.field.width, self.field.height
        return shading(set(all_cells(width, height)) - set(frame.marks), width, height)
