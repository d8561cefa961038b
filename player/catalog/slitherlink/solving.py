"""Solving a given puzzle: by deduction, or by hand."""

import re
from typing import Any

from models.cells import EAST, NORTH, SOUTH, WEST, Cell, read_cell
from models.phrase import Phrase
from models.slitherlink import play
from models.slitherlink.board import Board, square
from models.slitherlink.codes import loopy_id, puzz_link
from models.slitherlink.deduce import deduce
from models.slitherlink.loop import Inside, borders, shading
from models.slitherlink.marks import DIFFERENCE, DRAFT, QUESTION, SHADE
from models.slitherlink.solve import solve
from models.steps import Frame, Item, Role, Step, Steps, route
from player.catalog.rows import (
    Algorithm,
    Gesture,
    Hand,
    Outcome,
    Question,
    Remark,
    Result,
    Status,
    Subject,
    gave_up,
)

VIEWS = ("slitherlink",)
DEDUCTIONS = ("square", "point", "loop", "corner")

_SIDE_WORDS = {
    NORTH: "n north nord top haut",
    EAST: "e east est right droite",
    SOUTH: "s south sud bottom bas",
    WEST: "w o west ouest left gauche",
}
SIDES = {word: side for side, words in _SIDE_WORDS.items() for word in words.split()}


def subject_of(board: Board, name: str, **details: Any) -> Subject:
    """Give a puzzle that is ready to be solved."""
    facts = {"rows": board.height, "columns": board.width, "clues": len(board.clues)}
    return Subject(board, name, VIEWS, summary=Phrase("slitherlink.summary", **facts), **details)


def fields_of(board: Board, solutions: tuple[Inside, ...], level: str) -> dict[str, Any]:
    """Give what `--json` says of a puzzle."""
    inside = shading(solutions[0], board.width, board.height) if solutions else None
    return {"clues": board.rows(), "inside": inside, "solutions": len(solutions), "level": level}


def sharing(board: Board) -> tuple[Phrase, ...]:
    """Give the lines that open a puzzle in other programs."""
    return (
        Phrase("slitherlink.share-loopy", code=loopy_id(board)),
        Phrase("slitherlink.share-link", code=puzz_link(board)),
    )


def judge(board: Board, outcome: Outcome) -> Result:
    """State that there is no solution, one, or several, and have the turtle trace the first."""
    if outcome.out_of_time:
        return gave_up(clues=board.rows())
    solutions, level = outcome.answer
    fields, notes = fields_of(board, solutions, level), sharing(board)
    if not solutions:
        step = Step("no-solution", {DRAFT: None}, at=None)
        return Result(Status.NO_SOLUTION, fields, step, notes=notes)
    marks: dict[Item, Any] = dict.fromkeys([DRAFT, *board.spots("edge")])
    marks |= {route(): borders(solutions[0])[0], SHADE: solutions[0]}
    if len(solutions) == 1:
        step = Step("solved", marks, at=None, level=Phrase(f"slitherlink.took.{level}"))
    else:
        differing = solutions[0] ^ solutions[1]
        marks[DIFFERENCE] = solutions
        step = Step("several", marks, at=None, count=len(differing), cell=min(differing))
    return Result(Status.SOLVED, fields, step, notes=notes)


def ask(board: Board, frame: Frame, step: Step) -> Question | None:
    """Ask whether an edge that the next deduction settles is a line or a cross."""
    edges = [item for item, value in step.marks.items() if value in (Role.LINE, Role.CROSS)]
    if step.key not in DEDUCTIONS or not edges:
        return None
    lit = {item: value for item, value in step.lit.items() if item not in step.marks}
    phrase = Phrase("slitherlink.ask-edge", place=edges[0].name)
    answer = step.marks[edges[0]].value
    return Question(phrase, [answer], ("line", "cross"), {**lit, QUESTION: edges[0]})


def inspect_square(board: Board, frame: Frame, cell: Cell) -> Remark:
    """Count what is drawn round a square."""
    around = [frame.marks.get(edge) for edge in square(cell).edges]
    facts = {"cell": cell, "lines": around.count(Role.LINE), "crosses": around.count(Role.CROSS)}
    key = "blank" if cell not in board.clues else "met" if route() in frame.marks else "clue"
    phrase = Phrase(f"slitherlink.look.{key}", clue=board.clues.get(cell), **facts)
    return Remark(phrase, {square(cell): Role.FOCUS})


def act(board: Board, frame: Frame, gesture: Gesture) -> Step:
    """Draw a line for a click, and a cross for a right-click."""
    role = Role.CROSS if gesture.kind == "right-click" else Role.LINE
    return play.move(board, frame.marks, gesture.target, role)


def typed(board: Board, text: str) -> Gesture | None:
    """Read `2,3 n` as a line on the north side of (2,3), and `x 2,3 n` as a cross."""
    found = re.fullmatch(r"(x?)([^a-z]+)([a-z]+)", text.strip().lower())
    cell = read_cell(found[2]) if found else None
    if not (found and cell and board.holds(square(cell)) and found[3] in SIDES):
        return None
    return Gesture("right-click" if found[1] else "click", square(cell).moved(SIDES[found[3]]))


def hint(board: Board, frame: Frame) -> Steps[Remark]:
    """Give the next deduction, or point at a mistake."""
    return Remark(*(yield from play.hint(board, frame.marks)))


DEDUCE = Algorithm(
    "deduce",
    lambda board, _: deduce(board),
    judge,
    work=(*DEDUCTIONS, "withdraw"),
    notable=("corner", "suppose", "absurd", "contradiction", "search", "found"),
    counters=("corner", "withdraw"),
    legend=("line", "cross", "focus", "note", "supposed", "absurd", "inside"),
    twin=lambda board, _: solve(board),
    ask=ask,
)

HAND = Hand(
    play.begin,
    act,
    typed,
    hint,
    legend=("line", "cross", "met", "broken", "focus", "supposed"),
)
