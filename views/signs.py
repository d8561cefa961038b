"""The signs that several pictures share, so that each means one thing everywhere."""

import parameter
from models.steps import Role
from views.shapes import Disc, Layer, Line, Polygon, Rect, Shape, cross

LIT_COLOURS = {Role.FOCUS: parameter.INK, Role.GOOD: parameter.GREEN, Role.BAD: parameter.RED}


# What the names in a legend stand for, whether the puzzle is a graph or a maze.
LEGEND_ROLES = {
    **dict.fromkeys(("frontier", "glimpsed", "to-fill"), Role.FRONTIER),
    **dict.fromkeys(("stack", "branch"), Role.BRANCH),
    "done": Role.DONE,
    "filled": Role.DEAD_END,
    "good": Role.GOOD,
}
LEGEND_LABELS = ("order", "piece", "g", "h", "f")


def start_sign(area: Rect) -> list[Shape]:
    """Give the ring that marks a start."""
    radius, width = max(3.0, area.width * 0.33), max(2.0, area.width * 0.08)
    return [Disc(area.centre, radius, parameter.PAPER, parameter.BLUE, width)]


def end_sign(area: Rect) -> list[Shape]:
    """Give the flag that marks an end."""
    area = area.inset(min(0, (area.width - 16) / 2))  # It must be seen on the finest grid.
    pole = (area.at(0.32, 0.84), area.at(0.32, 0.16))
    cloth = (area.at(0.32, 0.16), area.at(0.82, 0.34), area.at(0.32, 0.52))
    return [
        Polygon(cloth, parameter.PURPLE, parameter.INK, 1, Layer.PIECE),
        Line(pole, parameter.INK, max(2.0, area.width * 0.05), Layer.TINT),
    ]


def lit_square(area: Rect, role: Role) -> list[Shape]:
    """Light a square for a moment: framed in focus, ringed when good, crossed when bad."""
    colour, width = LIT_COLOURS[role], max(2.0, area.width * 0.07)
    if role == Role.GOOD:
        return [Disc(area.centre, area.width * 0.36, "", colour, width, Layer.TOP)]
    if role == Role.BAD:
        return cross(area.inset(area.width * 0.2), colour, width, Layer.TOP)
    return [Polygon(area.inset(width).corners, "", colour, width, Layer.TOP)]


def stroke_swatch(area: Rect, colour: str, *, dashed: bool = False) -> list[Shape]:
    """Give the legend's sample of a path or a loop."""
    return [Line((area.at(0.1, 0.5), area.at(0.9, 0.5)), colour, area.width * 0.2, dashed=dashed)]
