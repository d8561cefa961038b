"""N queens in the catalog."""

from models.queens.board import queen
from models.queens.tree import tree
from models.steps import Step
from player.arguments import whole_number
from player.catalog.rows import Algorithm, Outcome, Puzzle, Result, Status, Subject, gave_up
from player.request import Request

DEFAULT_SIZE = "8"
LARGEST = 40


def open_board(request: Request) -> Subject:
    """Read the size of the board."""
    n = whole_number(DEFAULT_SIZE if request.source is None else request.source, "N", 1, LARGEST)
    return Subject(n, f"N = {n}", ("queens",))


def judge(n: int, outcome: Outcome) -> Result:
    """State the board that was found, or that there is none."""
    if outcome.out_of_time:
        return gave_up(n=n)
    if outcome.answer is None:
        return Result(Status.NO_SOLUTION, {"n": n}, Step("no-solution", n=n))
    step = Step(
        "solved",
        {queen(c): row for c, row in enumerate(outcome.answer)},
        n=n,
        queens=outcome.answer,
    )
    return Result(Status.SOLVED, {"n": n, "queens": outcome.answer}, step)


PUZZLE = Puzzle(
    "queens",
    open_board,
    algorithms=(
        Algorithm(
            "tree",
            lambda n, _: tree(n),
            judge,
            work=("place",),
            notable=("dead-end",),
            counters=("lift",),
            legend=("queen", "attacked"),
        ),
    ),
    default=lambda: DEFAULT_SIZE,
    sizes=("4", "5", "6", "8", "10", "12", "20"),
)
