"""A maze being built in an empty room."""

from collections.abc import Iterable, Iterator
from typing import Any

import parameter
from models.maze.builders.site import Site
from models.steps import Frame, kind_of
from views.maze import signs
from views.maze.site import SiteView
from views.shapes import Layer, Line, Polygon, Rect, Shape


class RoomsView(SiteView):
    """Walls are marks here, and the room that was just cut is tinted."""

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

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        if name == "room":
            return [Polygon(area.corners, parameter.PALE_ORANGE)]
        return super().swatch(name, area)

    def site(self, frame: Frame) -> Site:
        site = Site(self.plan)
        site.clear()
        for item in frame.marks:
            if kind_of(item) == "side":
                site.close(*item[1:])
        return site
