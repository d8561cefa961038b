"""How roles, paths and the current step look in every picture of a graph."""

import parameter
from models.steps import Mark, Role
from views.graph.geometry import Way, rounded
from views.shapes import Disc, Layer, Line, Polygon, Rect, Shape, arrowhead, cross, towards

GLOW = parameter.YELLOW
ROUTE_COLOURS = {"answer": parameter.RED, "best": parameter.GREEN}

# A role's fill, its rim and the weight of that rim, so that colour is never the only sign.
LOOKS: dict[Mark, tuple[str, str, float]] = {
    Role.FRONTIER: (parameter.PALE_ORANGE, parameter.ORANGE, 3),
    Role.BRANCH: (parameter.PALE_ORANGE, parameter.ORANGE, 3),
    Role.DONE: (parameter.PALE_BLUE, parameter.BLUE, 1),
    Role.DEAD_END: (parameter.PALE_GREY, parameter.PALE_GREY, 1),
}

LEGEND_ROUTES = {"path": "answer", "cycle": "answer", "longest": "answer", "best": "best"}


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


def arrow(way: Way, colour: str, width: float) -> list[Shape]:
    """Give a line that ends in an arrowhead."""
    shaft = (*way[:-1], towards(way[-1], way[-2], width * 2)) if len(way) == 2 else way[:-1]
    head = arrowhead(way[max(0, len(way) - 3)], way[-1], width * 3.2, colour)
    return [Line(shaft, colour, width, Layer.LINK), head]
