"""A Slitherlink grid in plain characters, for the console."""

from itertools import pairwise

from models.slitherlink.board import Board, LoopPlan, Spot, midway, spot
from models.slitherlink.loop import is_on_loop
from models.slitherlink.marks import DIFFERENCE, QUESTION, Pencil, diggable
from models.steps import Frame, Marks, Role, kind_of, label, route

EDGES = {  # Each as it is written across, then down.
    None: ("   ", " "),
    Role.LINE: ("---", "|"),
    Role.CROSS: (" x ", "x"),
    Pencil.LINE: ("...", ":"),
    Pencil.CROSS: (" * ", "*"),
}


def as_text(board: Board, frame: Frame) -> list[str]:
    """Draw the points, the edges and the squares, under the numbers of the columns."""
    marks = dict(frame.marks)
    for item, value in frame.marks.items():
        if kind_of(item) == "route":
            marks.update({midway(*pair): Role.LINE for pair in pairwise(value)})
    if DIFFERENCE in marks:
        others = (edge for edge in board.spots("edge") if is_on_loop(edge, marks[DIFFERENCE][1]))
        marks = dict.fromkeys(others, Pencil.LINE) | marks
    margin = len(str(board.height))
    lines = [" " * margin + "".join(f"{column:>4}" for column in range(1, board.width + 1))]
    for y in range(2 * board.height + 1):
        signs = (_sign(board, marks, frame.lit, spot(y, x)) for x in range(2 * board.width + 1))
        lines.append(f"{y // 2 + 1 if y % 2 else '':>{margin}} {''.join(signs)}".rstrip())
    return lines


def _sign(board: Board, marks: Marks, lit: Marks, place: Spot) -> str:
    value = marks.get(place)
    if place == lit.get(QUESTION):
        return " ? " if place.x % 2 else "?"
    if place.kind == "point":
        return "!" if value == Role.BAD else "+"
    if place.kind == "edge":
        return EDGES[value][place.y % 2]
    clue = marks.get(label(place.cell), board.clue(place))
    if clue is not None:
        return f"({clue})" if value == Role.GOOD else f"!{clue}!" if value else f" {clue} "
    if not isinstance(board, LoopPlan) or place.cell in marks:
        return "   "
    is_dotted = diggable(place.cell) in marks and route() not in marks and QUESTION not in lit
    return "#o#" if is_dotted else "###"
