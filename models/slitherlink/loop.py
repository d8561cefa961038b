"""A loop, known by the squares inside it."""

from collections.abc import Set
from dataclasses import dataclass

from models.cells import DIRECTIONS, Cell, beside

Point = tuple[int, int]
"""A corner of squares, as (row, column) from 0: square (1, 1) lies between (0, 0) and (1, 1)."""


@dataclass(frozen=True)
class Field:
    """A grid of squares, before any is dug."""

    width: int
    height: int


def border(inside: Set[Cell]) -> tuple[Point, ...]:
    """Walk clockwise round a shape with no holes, and come back to the first point."""
    onward: dict[Point, Point] = {}
    for row, column in inside:
        corners = [(row - 1, column - 1), (row - 1, column), (row, column), (row, column - 1)]
        for side, direction in enumerate(DIRECTIONS):
            if beside((row, column), direction) not in inside:
                onward[corners[side]] = corners[(side + 1) % 4]
    points = [min(onward)]
    for _ in onward:
        points.append(onward[points[-1]])
    return tuple(points)


def shading(inside: Set[Cell], width: int, height: int) -> list[str]:
    """Give a string a row: `#` inside the loop and `.` outside."""
    return [
        "".join("#" if (row, column) in inside else "." for column in range(1, width + 1))
        for row in range(1, height + 1)
    ]
