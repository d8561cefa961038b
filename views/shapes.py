"""The few shapes that every picture is made of. Units are pixels, with y going down."""

import math
from enum import IntEnum
from typing import Literal, NamedTuple

from models.phrase import Phrase
from parameter import INK

Point = tuple[float, float]
LETTER_WIDTH, CODE_WIDTH = 0.56, 0.61
"""A letter's usual width as a share of its size, where no font can be measured."""


class Layer(IntEnum):
    """What covers what, from the bottom up. Shapes in one layer should not overlap."""

    GROUND = 0
    FILL = 1
    WALL = 2
    LINK = 3
    PATH = 4
    PIECE = 5
    TINT = 6
    TEXT = 7
    TOP = 8


class Line(NamedTuple):
    """A stroke through some points. If `traced`, the class sees the turtle draw it."""

    points: tuple[Point, ...]
    colour: str = INK
    width: float = 1
    layer: Layer = Layer.WALL
    dashed: bool = False
    traced: bool = False


class Polygon(NamedTuple):
    """A closed shape. An empty colour leaves the fill or the outline out."""

    points: tuple[Point, ...]
    fill: str
    outline: str = ""
    width: float = 1
    layer: Layer = Layer.FILL


class Disc(NamedTuple):
    """A circle, filled or not. If `traced`, the turtle goes round it first."""

    centre: Point
    radius: float
    fill: str
    outline: str = ""
    width: float = 1
    layer: Layer = Layer.PIECE
    traced: bool = False


class Text(NamedTuple):
    """One line of words, centred on `at` or, with `anchor` "w" or "e", beginning or ending there.

    It shrinks to fit `room`, if that is given. Anything but a string is put into the reader's
    language, so a Phrase is translated and 7.5 is "7,5" in French.
    """

    at: Point
    words: str | Phrase | float | tuple[object, ...]
    size: float
    colour: str = INK
    bold: bool = False
    anchor: Literal["w", "center", "e"] = "center"
    room: float = 0
    layer: Layer = Layer.TEXT
    code: bool = False  # In fixed-width type: a letter is CODE_WIDTH of the size wide at most.
    axis: Literal["", "top", "left"] = ""  # The side that it keeps to, when a board is zoomed.


Shape = Line | Polygon | Disc | Text


class Rect(NamedTuple):
    """An upright rectangle: the area given to a view, or one cell of it."""

    left: float
    top: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        """Its middle."""
        return self.at(0.5, 0.5)

    @property
    def corners(self) -> tuple[Point, ...]:
        """Its corners, clockwise from the top left."""
        left, top, width, height = self
        return (left, top), (left + width, top), (left + width, top + height), (left, top + height)

    def at(self, across: float, down: float) -> Point:
        """Give the point at these shares of its width and its height."""
        return self.left + across * self.width, self.top + down * self.height

    def part(self, left: float, top: float, right: float, bottom: float) -> "Rect":
        """Give the rectangle between these shares of its width and its height."""
        return Rect(*self.at(left, top), (right - left) * self.width, (bottom - top) * self.height)

    def inset(self, margin: float) -> "Rect":
        """Give it with a margin taken off each side."""
        left, top, width, height = self
        return Rect(left + margin, top + margin, width - 2 * margin, height - 2 * margin)

    def holds(self, point: Point) -> bool:
        """Tell whether a point is inside."""
        return 0 <= point[0] - self.left < self.width and 0 <= point[1] - self.top < self.height


def around(centre: Point, half: float) -> Rect:
    """Give the square round a point."""
    return Rect(centre[0] - half, centre[1] - half, 2 * half, 2 * half)


def between(one: Point, other: Point, share: float) -> Point:
    """Give the point that is this share of the way from one point to another."""
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share


def towards(one: Point, other: Point, distance: float) -> Point:
    """Give the point that is this far from one point, on the way to another."""
    return between(one, other, distance / (math.dist(one, other) or 1))


def arrowhead(
    tail: Point, tip: Point, size: float, colour: str, layer: Layer = Layer.LINK
) -> Polygon:
    """Give a triangle with its point at `tip`, aimed away from `tail`."""
    x, y = towards(tip, tail, size)
    across, down = (tip[1] - y) * 0.6, (x - tip[0]) * 0.6
    return Polygon((tip, (x + across, y + down), (x - across, y - down)), colour, layer=layer)


def cross(area: Rect, colour: str, width: float, layer: Layer = Layer.LINK) -> list[Shape]:
    """Give the two diagonals of an area."""
    a, b, c, d = area.corners
    return [Line((a, c), colour, width, layer), Line((b, d), colour, width, layer)]
