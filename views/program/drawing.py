"""A program's turtle drawing, fitted into an area."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Literal

from models.program.drawing import Spots, Stroke
from models.steps import Marks
from views.shapes import Disc, Layer, Line, Point, Polygon, Rect, Shape, Text, around

LARGEST_SCALE = 2.5
SMALLEST_LETTERS = 11
ANCHORS: dict[str, Literal["w", "center", "e"]] = {"sw": "w", "s": "center", "se": "e"}


class Easel:
    """Shows the part of the turtles' window that lies between two `corners`."""

    def __init__(self, corners: Spots, area: Rect) -> None:
        self.corners, self.area = corners, area
        (left, top), (right, bottom) = corners or ((0, 0), (0, 0))
        room = area.inset(14)
        scales = room.width / max(1, right - left), room.height / max(1, bottom - top)
        self._scale = min(LARGEST_SCALE, *scales)
        self._middle = (left + right) / 2, (top + bottom) / 2
        self._made: dict[Stroke, list[Shape]] = {}

    def point(self, x: float, y: float) -> Point:
        """Give where a spot of that window is on the screen."""
        (across, down), (east, south) = self.area.centre, self._middle
        return across + (x - east) * self._scale, down + (y - south) * self._scale

    def shapes(self, marks: Marks) -> Iterator[Shape]:
        """Give the drawing, from the bottom up."""
        strokes = sorted((s for s in marks.values() if type(s) is Stroke), key=attrgetter("level"))
        self._made = {s: self._made.get(s) or list(self._shapes(s)) for s in strokes}
        for shapes in self._made.values():
            yield from shapes

    def _shapes(self, stroke: Stroke) -> Iterator[Shape]:
        width, layer = stroke.width * self._scale, Layer.PIECE
        nudge = stroke.level * 1e-9  # What is drawn twice is two shapes: the second may cover more.
        if stroke.kind == "ground":
            yield Polygon(self.area.corners, stroke.fill, layer=Layer.GROUND)
        for piece in filter(None, stroke.pieces):
            points = tuple(self.point(x + nudge, y) for x, y in piece)
            if stroke.kind == "text":
                (x, y), size = points[0], max(SMALLEST_LETTERS, width)
                for up, words in enumerate(reversed(stroke.text.split("\n"))):
                    at, anchor = (x, y - size * (0.6 + 1.2 * up)), ANCHORS[stroke.anchor]
                    yield Text(at, words, size, stroke.fill, anchor=anchor, layer=layer)
            elif stroke.kind == "image":  # Only its place is shown.
                square = around(points[0], 10 * self._scale)
                yield Polygon(square.corners, "", stroke.outline, 2, layer)
            elif stroke.kind == "polygon":
                yield Polygon(points, stroke.fill, stroke.outline, width, layer)
            elif len(set(points)) == 1:
                yield Disc(points[0], max(1, width / 2), stroke.fill, layer=layer)
            else:
                yield Line(points, stroke.fill, width, layer, traced=True)
