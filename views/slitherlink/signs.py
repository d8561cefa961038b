"""How each mark of Slitherlink looks. Every meaning has its own shape, as well as a colour."""

import math

import parameter
from models.cells import Cell
from models.slitherlink.marks import Pencil
from models.steps import Role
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
    between,
    cross,
)
from views.signs import lit_square, stroke_swatch

NOTES = {(1,): "1", (0, 1): "\u22641", (1, 2): "\u22651", (0, 2): "0/2"}
PENCIL = parameter.ORANGE


def _pen(side: float) -> float:
    return max(2.0, side * parameter.PATH_PEN)


def number(area: Rect, clue: int, colour: str = parameter.INK) -> Shape:
    """Give the number of a square."""
    size = area.width * (0.56 if area.width > 30 else 0.7)
    return Text(area.centre, str(clue), size, colour, bold=True)


def loop(points: tuple[Point, ...], side: float) -> Shape:
    """Give the loop that the turtle traces."""
    return Line(points, parameter.BLUE, _pen(side), Layer.PATH, traced=True)


def pencil(points: tuple[Point, ...], side: float, colour: str = PENCIL) -> Shape:
    """Give a line that is only supposed."""
    return Line(points, colour, _pen(side), Layer.PATH, dashed=True)


def glow(points: tuple[Point, ...], side: float) -> Shape:
    """Give the highlight under a path, or under an edge."""
    return Line(points, parameter.YELLOW, max(5.0, side * 0.27), Layer.WALL)


def edge(one: Point, other: Point, value: Role | Pencil) -> list[Shape]:
    """Give a line or a cross, in ink or in pencil; or the light on an edge."""
    side, middle = math.dist(one, other), between(one, other, 0.5)
    box, width = around(middle, max(1.5, side * 0.08)), max(1.0, side * 0.04)
    match value:
        case Role.LINE:
            return [Line((one, other), parameter.BLUE, _pen(side), Layer.PATH)]
        case Role.CROSS:
            return cross(box, parameter.GREY, width, Layer.PATH)
        case Pencil.LINE:
            return [pencil((one, other), side)]
        case Pencil.CROSS:
            disc = Disc(middle, side * 0.16, parameter.PAPER, PENCIL, width, Layer.PIECE)
            return [disc, *cross(box, PENCIL, width * 1.3, Layer.TINT)]
        case Role.BAD:
            return point(middle, side, Role.BAD)
    return [glow((between(one, other, 0.15), between(one, other, 0.85)), side)]


def square(area: Rect, role: Role) -> list[Shape]:
    """Give a number that is met (a disc), broken (struck through), or looked at (framed)."""
    width, inner = max(1.0, area.width * 0.04), area.inset(area.width * 0.16)
    if role == Role.GOOD:
        return [Disc(area.centre, area.width * 0.33, parameter.PALE_GREEN, layer=Layer.FILL)]
    if role == Role.BAD:
        tile = Polygon(inner.corners, parameter.PALE_RED, parameter.RED, width, Layer.WALL)
        return [tile, Line(inner.corners[1::2], parameter.RED, width, Layer.LINK)]
    return [Polygon(inner.corners, parameter.PALE_YELLOW, parameter.INK, width / 2, Layer.WALL)]


def point(centre: Point, side: float, role: Role) -> list[Shape]:
    """Give the ring round a point: thin when it is looked at, double when it is spoilt."""
    radius, width = max(5.0, side * (0.2 if role == Role.BAD else 0.15)), max(2.0, side * 0.04)
    if role == Role.BAD:
        return [
            Disc(centre, r, "", parameter.RED, width, Layer.TOP) for r in (radius, radius * 1.4)
        ]
    fill = Disc(centre, radius, parameter.YELLOW, layer=Layer.LINK)
    return [fill, Disc(centre, radius, "", parameter.INK, width / 2, Layer.TINT)]


def note(area: Rect, way: Cell, counts: tuple[int, ...]) -> list[Shape]:
    """Give the corner of a square, cut off and labelled with how many lines it may hold."""
    down, across = (way[0] + 1) / 2, (way[1] + 1) / 2
    tip, leg = area.at(across, down), 0.62
    corners = (tip, area.at(abs(across - leg), down), area.at(across, abs(down - leg)))
    words = area.at(abs(across - 0.29), abs(down - 0.17))  # Clear of a ring round the point.
    width = max(1.0, area.width * 0.03)
    tab = Polygon(corners, parameter.PALE_PURPLE, parameter.PURPLE, width, Layer.LINK)
    return [tab, Text(words, NOTES[counts], area.width * 0.25, bold=True, layer=Layer.TOP)]


def question(centre: Point, side: float) -> list[Shape]:
    """Give the sign on what the class is asked about."""
    radius = max(8.0, side * 0.22)
    disc = Disc(centre, radius, parameter.PAPER, parameter.INK, max(2.0, side * 0.03), Layer.TINT)
    return [disc, Text(centre, "?", radius * 1.6, bold=True, layer=Layer.TOP)]


def diggable(area: Rect) -> Shape:
    """Give the diamond on a square that may be dug."""
    corners = (area.at(0.5, 0.33), area.at(0.67, 0.5), area.at(0.5, 0.67), area.at(0.33, 0.5))
    return Polygon(corners, parameter.BLUE, layer=Layer.LINK)


def neighbour(area: Rect, side: float, *, is_dug: bool) -> list[Shape]:
    """Give one of a ring of eight: empty if it counts as dug, and solid if not."""
    corners, width = area.inset(side * 0.06).corners, max(1.0, side * 0.03)
    if is_dug:
        return [Polygon(corners, parameter.PAPER, parameter.INK, width, Layer.TOP)]
    return [Polygon(corners, parameter.ORANGE, parameter.INK, width, Layer.TINT)]


def removed(area: Rect, clue: int) -> list[Shape]:
    """Give a number as it is taken away: faint, and struck out."""
    stroke = area.inset(area.width * 0.26).corners[1::2]
    width = max(1.0, area.width * 0.05)
    return [number(area, clue, parameter.GREY), Line(stroke, parameter.INK, width, Layer.TOP)]


def kept(area: Rect) -> list[Shape]:
    """Give the ring round a number that must stay."""
    width = max(1.0, area.width * 0.035)
    return [Disc(area.centre, area.width * 0.33, "", parameter.GREEN, width, Layer.LINK)]


def swatch(name: str, area: Rect) -> list[Shape]:
    """Give the legend's sample of a sign."""
    large = area.inset(-area.width * 0.2)
    samples: dict[str, list[Shape]] = {
        "standing": [Polygon(area.corners, parameter.PALE_ORANGE, parameter.GREY)],
        "dug": [Polygon(area.corners, parameter.PAPER, parameter.GREY)],
        "inside": [Polygon(area.corners, parameter.PALE_BLUE, parameter.GREY)],
        "loop": stroke_swatch(area, parameter.BLUE),
        "line": stroke_swatch(area, parameter.BLUE),
        "supposed": stroke_swatch(large, PENCIL, dashed=True),
        "cross": cross(area.inset(area.width * 0.25), parameter.GREY, area.width * 0.12),
        "diggable": [diggable(area.inset(-area.width * 0.6))],
        "refused": lit_square(area, Role.BAD),
        "focus": square(large, Role.FOCUS),
        "tried": square(large, Role.FOCUS),
        "met": square(large, Role.GOOD),
        "broken": square(large, Role.BAD),
        "absurd": square(large, Role.BAD),
        "kept": kept(large),
        "note": [
            Polygon(area.corners[:2] + area.corners[3:], parameter.PALE_PURPLE, parameter.PURPLE, 2)
        ],
    }
    return samples[name]
