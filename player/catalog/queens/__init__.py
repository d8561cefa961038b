"""N queens in the catalog."""

from models.errors import PuzzleError
from models.phrase import Phrase
from player.arguments import whole_number
from player.catalog.queens.clicks import HAND, inspect, read_square
from player.catalog.queens.compare import RANGE, open_comparison
from player.catalog.queens.methods import LARGEST_DRAWN, METHODS, largest_unwatched
from player.catalog.rows import Option, Puzzle, Subject
from player.request import Request

DEFAULT_SIZE = "8"


def open_board(request: Request) -> Subject:
    """Read the size of the board, or the sizes to compare."""
    if "compare" in request.options:
        return open_comparison(request)
    text = DEFAULT_SIZE if request.source is None else request.source
    names = [request.algo, *filter(None, [request.vs])]
    unwatched = min(map(largest_unwatched, names))
    try:
        n = whole_number(text, "N", 1, unwatched if request.output == "json" else LARGEST_DRAWN)
    except PuzzleError as error:
        if text.strip().isdecimal() and text.strip("0 "):  # It is only too large.
            most = largest_unwatched("repair")
            raise PuzzleError("queens.too-large", cause=error.phrase, most=most) from None
        raise
    return Subject(n, f"N = {n}", ("queens",))


PUZZLE = Puzzle(
    "queens",
    open_board,
    algorithms=METHODS,
    default=lambda: DEFAULT_SIZE,
    options=(Option("compare", shorthand=RANGE),),
    sizes=("4", "5", "6", "8", "10", "12", "20"),
    read_item=read_square,
    inspect=inspect,
    convention=lambda _: Phrase("queens.convention"),
    hand=HAND,
)
