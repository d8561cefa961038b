"""How roles, paths and the current step look in every picture of a graph."""

import parameter
from models.phrase import Phrase
from models.steps import Mark, Role
from views.graph.geometry import Way, along, rounded
from views.graph.names import width_of
from views.shapes import Disc, Layer, Line, Point, Polygon, Rect, Shape, Text, around, cross
from views.signs import LIT_COLOURS

GLOW = parameter.YELLOW
ROUTE_COLOURS = {"answer": parameter.RED, "best": parameter.GREEN, "cycle": parameter.RED}

# A role's fill, its rim and the weight of that rim, so that colour is never the only sign.
LOOKS: dict[Mark, tuple[str, str, float]] = {
    Role.FRONTIER: (parameter.PALE_ORANGE, parameter.ORANGE, 3),
    Role.BRANCH: (parameter.PALE_ORANGE, parameter.ORANGE, 3),
    Role.DONE: (parameter.PALE_BLUE, parameter.BLUE, 1),
    Role.DEAD_END: (parameter.PALE_GREY, parameter.PALE_GREY, 1),
}

LEGEND_ROUTES = {**ROUTE_COLOURS, "path": parameter.RED, "longest": parameter.RED}
LEGEND_EDGES = {"tree": Role.LINE, "candidate": Role.FRONTIER, "rejected": Role.DEAD_END}


def outline(
    box: Rect, is_round: bool, fill: str, rim: str, width: float, layer: Layer = Layer.PIECE
) -> Shape:
    """Give a disc or a box with round corners."""
    if is_round:
        return Disc(box.centre, box.width / 2, fill, rim, width, layer)
    return Polygon(rounded(box, min(box.width, box.height) * 0.22), fill, rim, width, layer)


def role_shapes(box: Rect, is_round: bool, role: Mark, pen: float) -> list[Shape]:
    """Colour a vertex for a lasting role, or ring it for a passing one."""
    if role in LOOKS:
        fill, rim, weight = LOOKS[role]
        return [outline(box, is_round, fill, rim, min(pen * weight, box.width / 5), Layer.TINT)]
    width = max(2.0, pen * 2.4)
    ring = box.inset(-width)
    if role == Role.FOCUS:
        return [Polygon(ring.corners, "", parameter.INK, width, Layer.TEXT)]
    if role == Role.GOOD:
        return [outline(ring, is_round, "", parameter.GREEN, width, Layer.TEXT)]
    return cross(box, parameter.RED, width, Layer.TEXT) if role == Role.BAD else []


def edge_shapes(way: Way, role: Mark, pen: float) -> list[Shape]:
    """Draw over an edge: bold in a tree, dashed while it waits, crossed once it is rejected."""
    if role == Role.LINE:
        return [Line(way, parameter.BLUE, pen * 3.4, Layer.LINK)]
    if role == Role.FRONTIER:
        return [Line(way, parameter.ORANGE, pen * 2.6, Layer.LINK, dashed=True)]
    if role == Role.DEAD_END:  # The middle is for the weight.
        spot = around(along(way, 0.25), pen * 3.6)
        return cross(spot, parameter.INK, pen * 1.6, Layer.TINT)
    return [Line(way, LIT_COLOURS[role], pen * 4, Layer.PATH)] if role in LIT_COLOURS else []


def tube(points: Way, colour: str, width: float) -> list[Shape]:
    """Give a hollow stroke, inside which an edge and its arrow can still be seen."""
    return [
        Line(points, colour, width, Layer.GROUND),
        Line(points, parameter.PAPER, width * 0.6, Layer.GROUND),
    ]


def start_ring(box: Rect, is_round: bool, pen: float) -> Shape:
    """Give the second outline that marks a start."""
    return outline(box.inset(-pen * 3), is_round, "", parameter.BLUE, max(2.0, pen * 1.7))


def badge(at: Point, words: float | str, size: float) -> list[Shape]:
    """Give a label: white on a dark ground, so that it is never taken for a weight."""
    if size < parameter.SMALLEST_TEXT:
        return []
    width = size * min(4.0, max(1.3, width_of(str(words)) + 0.55))
    box = Rect(at[0] - width / 2, at[1] - size * 0.62, width, size * 1.24)
    shown = words if isinstance(words, int | float) else str(words)
    return [
        outline(box, False, parameter.BLUE, "", 1, Layer.TOP),
        Text(at, shown, size, parameter.PAPER, bold=True, room=width * 0.94, layer=Layer.TOP),
    ]


def footer(box: Rect, words: Phrase | str) -> list[Shape]:
    """Give the strip at the foot of a vertex. It covers any that was there."""
    size, room = box.height * 0.85, box.width * 0.96
    return [
        outline(box, False, parameter.PAPER, "", 1, Layer.TEXT),
        Text(box.centre, words, size, parameter.BLUE, bold=True, room=room),
    ]
