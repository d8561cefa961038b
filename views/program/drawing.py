"""A program's turtle drawing, fitted into an area."""

from collections.abc import Iterator
from operator import attrgetter

from models.program.drawing import Spots, Stroke
from models.steps import Marks
from views.shapes import Disc, Layer, Line, Point, Polygon, Rect, Shape, Text, around

LARGEST_SCALE = 2.5
SMALLEST_LETTERS = 11


class Easel:
    """Shows the part of the turtles' window that lies between two `corners`."""

    def __init__(self, corners: Spots, area: Rect) -> None:
        self.corners, self.area = corners, area
        (left, top), (right, bottom) = corners or ((0, 0), (0, 0))
        room = area.inset(14)
        scales = room.width / max(1, right - left), room.height / max(1, bottom - top)
        self._scale, self._middle = (
            min(LARGEST_SCALE, *scales),
            ((left + right) / 2, (top + bottom) / 2),
        )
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
        # A shape that is drawn again must cover what came between, so no two are quite equal.
        width, layer = stroke.width * self._scale + stroke.level * 1e-9, Layer.PIECE
        if stroke.kind == "ground":
            yield Polygon(self.area.corners, stroke.fill, layer=Layer.GROUND)
        for piece in filter(None, stroke.pieces):
            points = tuple(self.point(x, y) for x, y in piece)
            if stroke.kind == "text":
                (x, y), size = points[0], max(SMALLEST_LETTERS, width)
                for up, words in enumerate(reversed(stroke.text.split("\n"))):
                    text = Text(
                        (x, y - size * (0.6 + 1.2 * up)), words, size, stroke.fill, layer=layer
                    )
                    yield text._replace(
                        anchor="w"
                        if stroke.anchor == "sw"
                        else "e"
                        if stroke.anchor == "se"
                        else "center"
                    )
            elif stroke.kind == "image":
                yield Polygon(
                    around(points[0], 10 * self._scale).corners, "", stroke.outline, 2, layer
                )
            elif stroke.kind == "polygon":
                yield Polygon(points, stroke.fill, stroke.outline, width, layer)
            elif len(set(points)) == 1:
                yield Disc(points[0], max(1, width / 2), stroke.fill, layer=layer)
            else:
                yield Line(points, stroke.fill, width, layer, traced=True)
