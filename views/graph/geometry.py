"""Plane geometry for pictures of graphs: curves, and what overlaps what."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise, product

from views.shapes import Point, Rect, between, towards

Way = tuple[Point, ...]
"""The points that an edge goes through."""


def overlap(one: Rect, other: Rect) -> bool:
    """Tell whether two rectangles share some ground."""
    return (
        -other.width < other.left - one.left < one.width
        and -other.height < other.top - one.top < one.height
    )


def bounds(points: Sequence[Point]) -> Rect:
    """Give the smallest rectangle that holds some points."""
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def box_within(area: Rect, centre: Point, width: float, height: float) -> Rect:
    """Give the rectangle round a point, moved if need be so that an area does not cut it."""
    left = min(centre[0] - width / 2, area.left + area.width - width)
    top = min(centre[1] - height / 2, area.top + area.height - height)
    return Rect(max(left, area.left), max(top, area.top), width, height)


class Shelves:
    """Rectangles, filed under the squares of a grid, so that those near a place are soon found."""

    def __init__(self, side: float, boxes: Iterable[Rect] = ()) -> None:
        self._side = side
        self._filed: dict[tuple[int, ...], list[Rect]] = defaultdict(list)
        for box in boxes:
            self.add(box)

    def add(self, box: Rect) -> None:
        """File a rectangle."""
        for square in self._squares(box):
            self._filed[square].append(box)

    def touching(self, area: Rect) -> set[Rect]:
        """Give the rectangles that overlap an area."""
        near = (box for square in self._squares(area) for box in self._filed.get(square, ()))
        return {box for box in near if overlap(area, box)}

    def _squares(self, box: Rect) -> Iterable[tuple[int, ...]]:
        spans = ((box.left, box.width), (box.top, box.height))
        side = self._side
        return product(*(range(int(at // side), int((at + n) // side) + 1) for at, n in spans))


def hits(way: Way, boxes: Sequence[Rect]) -> bool:
    """Tell whether a line passes through any of some rectangles."""
    for (x, y), (x2, y2) in pairwise(way):
        west, east = (x, x2) if x < x2 else (x2, x)
        north, south = (y, y2) if y < y2 else (y2, y)
        for left, top, width, height in boxes:
            if west - width < left < east and north - height < top < south:
                # It misses if the middle of the box is too far to one side of the line.
                aside = (left + width / 2 - x) * (y2 - y) - (top + height / 2 - y) * (x2 - x)
                if 2 * abs(aside) < width * (south - north) + height * (east - west):
                    return True
    return False


def distance_to(point: Point, one: Point, other: Point) -> float:
    """Give how far a point is from the segment between two others."""
    at, way = complex(*point) - complex(*one), complex(*other) - complex(*one)
    return abs(at - way * min(1, max(0, (at / (way or 1)).real)))


def curve(a: complex, b: complex, c: complex, d: complex) -> Way:
    """Give the Bézier curve from a to d that b and c pull on."""
    shares = (n / 12 for n in range(13))
    points = ((1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d for t in shares)
    return tuple((point.real, point.imag) for point in points)


def along(way: Way, share: float) -> Point:
    """Give the point that is some share of the way along a line, short of its end."""
    index, rest = divmod(share * (len(way) - 1), 1)
    return between(way[int(index)], way[int(index) + 1], rest)


def shortened(way: Way, length: float) -> Way:
    """Give a line with about this length taken off its end."""
    kept = [way[0], *(point for point in way[1:-1] if math.dist(point, way[-1]) > length)]
    return (*kept, towards(way[-1], kept[-1], min(length, math.dist(way[-1], kept[-1]))))


def rounded(box: Rect, radius: float) -> Way:
    """Give the outline of a rectangle with its corners cut off in a curve."""
    turn = (0, 0.5, 0.87, 1)
    arc = [(radius * a, radius * b) for a, b in zip(turn[::-1], turn, strict=True)]
    points = []
    for x, y in box.inset(radius).corners[2:] + box.inset(radius).corners[:2]:
        points += [(x + across, y + down) for across, down in arc]
        arc = [(-down, across) for across, down in arc]
    return tuple(points)
