"""The solver that a class watches: its row, its result and its question."""

from models.phrase import Phrase
from models.slitherlink.board import Board
from models.slitherlink.codes import loopy_id, puzz_link
from models.slitherlink.deduce import deduce
from models.slitherlink.loop import Inside, borders, shading
from models.slitherlink.marks import DIFFERENCE, DRAFT, QUESTION, SHADE
from models.slitherlink.solve import Verdict, solve
from models.steps import Frame, Item, Mark, Role, Step, route
from puzzles.puzzle import Algorithm
from puzzles.question import Question
from puzzles.run import Fields, Result, Run, Status, gave_up

DEDUCTIONS = ("square", "point", "loop", "corner")


def fields_of(board: Board, solutions: tuple[Inside, ...], level: str) -> Fields:
    """Give what `--json` says of a puzzle."""
    inside = shading(solutions[0], board.width, board.height) if solutions else None
    return {"clues": board.rows(), "inside": inside, "solutions": len(solutions), "level": level}


def sharing(board: Board) -> tuple[Phrase, ...]:
    """Give the lines that open a puzzle in other programs."""
    return (
        Phrase("slitherlink.share-loopy", code=loopy_id(board)),
        Phrase("slitherlink.share-link", code=puzz_link(board)),
    )


def judge(board: Board, run: Run[Verdict]) -> Result:
    """State that there is no solution, one, or several, and have the turtle trace the first."""
    if run.out_of_time:
        return gave_up(clues=board.rows())
    solutions, level = run.answer
    fields, notes = fields_of(board, solutions, level), sharing(board)
    if not solutions:
        step = Step("no-solution", {DRAFT: None}, at=None)
        return Result(Status.NO_SOLUTION, fields, step, notes=notes)
    marks: dict[Item, Mark] = dict.fromkeys([DRAFT, *board.spots("edge")])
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
    answer, slip = step.marks[edges[0]].value, Phrase(f"quiz.loop.{step.key}")
    lit[QUESTION] = edges[0]
    return Question(phrase, [answer], ("line", "cross"), lit, otherwise=slip)


DEDUCE = Algorithm[Board](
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
