"""How the things in a maze look: on the board and, in small, in the legend."""

import math

import parameter
from models.cells import Cell
from models.graph.frontier import Estimate
from models.steps import Role
from views.grid import Grid
from views.shapes import (
    Disc,
    Layer,
    Line,
    Point,
    Polygon,
    Rect,
    Shape,
    Text,
    around,
    arrowhead,
    between,
    cross,
)
from views.signs import LIT_COLOURS, end_sign, lit_square

DETAILED = 14
"""The side of the smallest cell that has room for more than a colour, in pixels."""

ARROWED = 20
"""Likewise for an arrow whose direction can be seen."""

NUMBERED, THREE_NUMBERS = 28, 40
"""Likewise for one number, and for A*'s three."""

TURTLE_SIZE = 0.8 * parameter.TURTLE_SIZE
"""A solver's turtle, as a share of a cell: it must fit between the numbers in the corners."""


MARGIN = 0.08  # Between a wall and a number, as a share of a cell.
SMALLEST_NUMBER = 11
DIGIT_WIDTH, DIGIT_HEIGHT = 0.57, 0.74  # As shares of the size of the type.


def role_shapes(area: Rect, role: Role | None, grid: Grid) -> list[Shape]:
    """Colour a cell by its role. Where the grid has room, a sign says the same."""
    if role in LIT_COLOURS:
        return lit_square(area, role)
    pen = area.width * 0.05
    if role == Role.FRONTIER:
        fill, signs = parameter.PALE_ORANGE, [frame(area.inset(pen * 1.2), parameter.ORANGE, pen)]
    elif role == Role.BRANCH:
        dot = Disc(area.centre, area.width * 0.11, parameter.ORANGE, layer=Layer.LINK)
        fill, signs = parameter.PALE_ORANGE, [dot]
    elif role == Role.DEAD_END:
        fill, signs = parameter.PALE_GREY, cross(area.inset(pen * 6), parameter.GREY, pen)
    elif role == Role.DONE:
        fill, signs = parameter.PALE_BLUE, []
    else:
        return []
    if grid.side < DETAILED:  # A frontier is one cell thick, and needs a stronger colour.
        return [Polygon(area.corners, parameter.ORANGE if role == Role.FRONTIER else fill)]
    seam = parameter.PAPER if grid.side >= NUMBERED else ""  # It tells whose each number is.
    return [Polygon(area.corners, fill, seam), *signs]


def frame(area: Rect, colour: str, width: float, layer: Layer = Layer.FILL) -> Shape:
    """Give the outline of an area."""
    return Polygon(area.corners, "", colour, width, layer)


def mud(area: Rect) -> list[Shape]:
    """Give a brown puddle with ripples. The cell's own colour shows round it."""
    if area.width < DETAILED:
        return [Polygon(area.inset(area.width * 0.2).corners, parameter.BROWN, layer=Layer.WALL)]
    puddle = area.inset(area.width * 0.14).corners
    shapes: list[Shape] = [Polygon(puddle, parameter.PALE_BROWN, layer=Layer.WALL)]
    for down in (0.45, 0.57):
        wave = (area.at(0.2 + n / 20, down + 0.03 * math.sin(n * math.pi / 3)) for n in range(13))
        shapes.append(Line(tuple(wave), parameter.BROWN, area.width * 0.04))
    return shapes


def goal(area: Rect) -> list[Shape]:
    """Mark the end of a maze whose cells have numbers: a frame, and a flag in the free quarter."""
    rim = frame(area.inset(area.width * 0.03), parameter.PURPLE, area.width * 0.07, Layer.WALL)
    return [rim, *end_sign(area.part(0.49, -0.03, 1.07, 0.55))]


def path_pen(side: float) -> float:
    """Give the thickness of a path. With no numbers to avoid, it takes a larger share of a cell."""
    return max(2.0, min(side * 0.4, 7.0 if side < NUMBERED else 5.0), side * parameter.PATH_PEN)


def number(area: Rect, value: Estimate | float | str) -> list[Shape]:
    """Write a number in a cell's top left quarter, and A*'s g and h in the lower two.

    The middle is left to the turtle, the cross between the quarters to the path, and the last
    quarter to the flag.
    """
    if area.width < NUMBERED:
        return []
    words = value.f if isinstance(value, Estimate) else value
    box = number_box(area, value)
    at, size = (box.left, box.centre[1]), box.height / DIGIT_HEIGHT
    shapes: list[Shape] = [Text(at, words, size, bold=True, anchor="w", room=box.width)]
    if isinstance(value, Estimate) and area.width >= THREE_NUMBERS:
        size, room = size * 0.9, _quarter(area.width)
        shapes.append(Text(area.at(MARGIN, 0.81), value.g, size, anchor="w", room=room))
        shapes.append(Text(area.at(1 - MARGIN, 0.81), value.h, size, anchor="e", room=room))
    return shapes


def number_box(area: Rect, value: Estimate | float | str) -> Rect:
    """Give the room of a cell's number: its quarter, or more if it could not be read there."""
    digits = len(str(value.f if isinstance(value, Estimate) else value))
    needed = min(digits * DIGIT_WIDTH * SMALLEST_NUMBER, area.width * (1 - 2 * MARGIN))
    height = max(SMALLEST_NUMBER + 1, area.width * 0.26) * DIGIT_HEIGHT
    return Rect(*area.at(MARGIN, MARGIN + 0.02), max(needed, _quarter(area.width)), height)


def bridge(area: Rect, value: Estimate | float | str) -> list[Shape]:
    """Give a number that is wider than its quarter a ground, for the path to pass under."""
    box = number_box(area, value)
    if area.width < NUMBERED or box.width <= _quarter(area.width):
        return []
    return [Polygon(box.inset(-1).corners, parameter.PALE_BLUE, layer=Layer.TINT)]


def _quarter(side: float) -> float:
    return side * (0.5 - MARGIN) - path_pen(side) / 2 - 1


def parent_arrow(grid: Grid, origin: Cell, cell: Cell) -> list[Shape]:
    """Point from a cell to the one that it was reached from."""
    if grid.side < ARROWED:
        return []
    tail, goal = grid.centre(cell), grid.centre(origin)
    return [arrowhead(tail, between(tail, goal, 0.58), grid.side * 0.17, parameter.BLUE)]


def side_ends(grid: Grid, cell: Cell, other: Cell) -> tuple[Point, Point]:
    """Give the two ends of the wall that could stand between two cells."""
    row, column = max(cell[0], other[0]) - 1, max(cell[1], other[1]) - 1
    far = (row + 1, column) if cell[0] == other[0] else (row, column + 1)
    return grid.corner(row, column), grid.corner(*far)


def lit_side(ends: tuple[Point, Point], role: Role, side: float) -> list[Shape]:
    """Light a wall: red and crossed when it stops something, else green."""
    colour = parameter.RED if role == Role.BAD else parameter.GREEN
    shapes: list[Shape] = [Line(ends, colour, max(4.0, side * 0.14), Layer.TOP)]
    if role == Role.BAD:
        area = around(between(*ends, 0.5), max(4.0, side * 0.2))
        shapes += cross(area, colour, max(2.0, side * 0.06), Layer.TOP)
    return shapes


def wall_pen(grid: Grid) -> float:
    """Give the thickness of a thin wall."""
    return max(2.0 if grid.side >= 10 else 1.0, grid.side * parameter.WALL_PEN)
