"""A list that was typed in place of N: the class watches `is_valid` check it."""

from models.phrase import Phrase, listed
from models.queens.checking import check
from models.queens.moves import UNSHADED
from models.steps import Frame, Role, Step
from puzzles.puzzle import Algorithm, Puzzle
from puzzles.queens.clicks import inspect, read_square
from puzzles.question import YES_OR_NO, Question
from puzzles.run import Fields, Result, Run, Status, gave_up
from views.queens.board import QueensView
from views.view import Picture

Queens = tuple[int, ...]


def judge(queens: Queens, run: Run[Step | None]) -> Result:
    """State whether the list is a solution."""
    fields: Fields = {"n": len(queens), "queens": queens}
    if run.out_of_time:
        return gave_up(**fields)
    if run.answer:
        return Result(Status.WRONG, fields, run.answer)
    return Result(
        Status.SOLVED, fields, Step("solved", n=len(queens), solution=listed(queens, len(queens)))
    )


def ask(queens: Queens, frame: Frame, step: Step) -> Question | None:
    """Ask whether the next two queens attack each other."""
    if step.key not in ("pair", "clash"):
        return None
    one, other, answer = step.facts["one"], step.facts["at"], "yes" if step.key == "clash" else "no"
    lit = {one: Role.FOCUS, other: Role.FOCUS, UNSHADED: True}
    phrase = Phrase("queens.ask.pair", one=one, other=other)
    return Question(phrase, [answer], YES_OR_NO, lit, otherwise=Phrase("quiz.pair"))


IS_VALID = Algorithm[Queens](
    "is-valid",
    lambda queens, _: check(queens),
    judge,
    work=("pair", "clash"),
    notable=("clash",),
    legend=("queen", "safe", "clash"),
    ask=ask,
)

CHECKING = Puzzle[Queens](
    (IS_VALID,),
    views=(Picture("board", lambda queens, area: QueensView(len(queens), area)),),
    read_item=lambda queens, text: read_square(len(queens), text),
    inspect=lambda queens, frame, square: inspect(len(queens), frame, square),
    convention=lambda _: Phrase("queens.convention"),
)
