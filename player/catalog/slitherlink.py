"""Slitherlink in the catalog. This is where the miner is joined to the models."""

from mine import mine
from models.cells import SIZE, read_size
from models.errors import PuzzleError
from models.slitherlink.loop import Field, border, shading
from models.steps import Step, route
from player.catalog.rows import Algorithm, Option, Outcome, Puzzle, Result, Status, Subject, gave_up
from player.request import Request

DEFAULT_SIZE = "7x7"
SMALLEST, LARGEST = 3, 40


def open_field(request: Request) -> Subject:
    """Read the size of the grid to dig."""
    if request.source is not None:
        raise PuzzleError("error.not-a-size", text=request.source)
    width, height = read_size(request.options.get("new", DEFAULT_SIZE), SMALLEST, LARGEST)
    return Subject(Field(width, height), f"{width}x{height}", ("slitherlink",), maker="mine")


def judge(field: Field, outcome: Outcome) -> Result:
    """Trace the loop round what the miner left standing."""
    if outcome.out_of_time:
        return gave_up()
    loop = border(outcome.answer)
    step = Step("solved", {route(): loop}, at=None, length=len(loop) - 1)
    inside = shading(outcome.answer, field.width, field.height)
    return Result(Status.SOLVED, {"inside": inside}, step)


PUZZLE = Puzzle(
    "slitherlink",
    open_field,
    algorithms=(
        Algorithm(
            "mine",
            lambda field, chance: mine(field.width, field.height, chance),
            judge,
            work=("dig",),
            notable=("stuck",),
            panel=("left",),
            legend=("standing", "dug", "loop"),
            chance=True,
            makes=True,
        ),
    ),
    default=lambda: DEFAULT_SIZE,
    options=(Option("new", shorthand=SIZE),),
    sizes=("5x5", "7x7", "10x10", "20x15"),
)
