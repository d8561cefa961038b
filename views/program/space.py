"""Finds room on a board for what is said about its vertices, so that no arrowhead is hidden."""

import math
from collections.abc import Iterable, Iterator

from views.graph.geometry import Shelves, bounds, overlap
from views.shapes import Disc, Point, Polygon, Rect, Shape, around

SHELF = 80  # Pixels.


class Space:
    """What is taken in an area, first by the shapes of a graph. A triangle is an arrowhead."""

    def __init__(self, shapes: Iterable[Shape], area: Rect) -> None:
        self._heads, self._others, self._area = Shelves(SHELF), Shelves(SHELF), area.inset(-8)
        for shape in shapes:
            if isinstance(shape, Polygon):
                (self._heads if len(shape.points) == 3 else self._others).add(bounds(shape.points))
            elif isinstance(shape, Disc):
                self._others.add(around(shape.centre, shape.radius * 0.85))

    def take(
        self, wishes: Iterable[Rect], own: Rect | None = None, *, is_head: bool = False
    ) -> Rect:
        """Take the first free area, or the least bad. It may touch its `own` vertex."""
        tried: dict[Rect, tuple[int, int, int]] = {}
        for wish in wishes:
            others = self._others.touching(wish)
            if own:  # Only its name is in the way.
                name = own.inset(own.height * 0.28)
                others = {
                    box for box in others if not name.holds(box.centre) or overlap(wish, name)
                }
            is_out = not all(map(self._area.holds, wish.corners))
            tried[wish] = len(self._heads.touching(wish)), is_out, len(others)
            if not any(tried[wish]):
                break
        best = min(tried, key=tried.__getitem__)
        (self._heads if is_head else self._others).add(best)
        return best


def spots_round(box: Rect, first: Point, width: float, height: float) -> Iterator[Rect]:
    """Give areas round a vertex or a cell: one on a `first` point, then ever further."""
    (x, y), (east, south) = box.centre, first
    yield Rect(east - width / 2, south - height / 2, width, height)
    start = math.atan2(south - y, east - x)
    for gap in (-0.1, 0.4, 1.1, 2, 3):
        for turn in sorted(range(-7, 9), key=abs):
            angle = start + turn * math.tau / 16
            across = math.cos(angle) * ((box.width + width) / 2 + gap * height)
            down = math.sin(angle) * ((box.height + height) / 2 + gap * height)
            yield Rect(x + across - width / 2, y + down - height / 2, width, height)
