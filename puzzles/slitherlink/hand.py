"""Drawing a loop by hand."""

import re

from models.cells import read_cell
from models.slitherlink import play
from models.slitherlink.board import Board, square
from models.steps import Frame, Role, Step, Steps
from puzzles.puzzle import Gesture, Hand, Remark
from puzzles.typed import read_direction


def act(board: Board, frame: Frame, gesture: Gesture) -> Step:
    """Draw a line for a click, and a cross for a right-click."""
    role = Role.CROSS if gesture.kind == "right-click" else Role.LINE
    return play.move(board, frame.marks, gesture.target, role)


def typed(board: Board, text: str) -> Gesture | None:
    """Read `2,3 n` as a line on the north side of (2,3), and `x 2,3 n` as a cross."""
    found = re.fullmatch(r"(x?)([^a-z]+)([a-z]+)", text.strip().lower())
    cell = read_cell(found[2]) if found else None
    if not (found and cell and board.holds(square(cell)) and (side := read_direction(found[3]))):
        return None
    return Gesture("right-click" if found[1] else "click", square(cell).moved(side))


def hint(board: Board, frame: Frame) -> Steps[Remark]:
    """Give the next deduction, or point at a mistake."""
    return Remark(*(yield from play.hint(board, frame.marks)))


HAND = Hand(
    play.begin,
    act,
    typed,
    hint,
    legend=("line", "cross", "met", "broken", "focus", "supposed"),
)
