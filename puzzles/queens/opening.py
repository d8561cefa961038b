"""From a request to the size of a board, a list to check, or the sizes to compare."""

import re

from models.errors import PuzzleError
from models.queens.checking import read_list
from models.queens.comparison import Comparison
from models.queens.settings import SETTINGS
from puzzles.puzzle import Opened, Opener
from puzzles.queens import PUZZLE
from puzzles.queens.algorithms import LARGEST_DRAWN, largest_unwatched
from puzzles.queens.checking import CHECKING, Queens
from puzzles.queens.compare import open_comparison
from puzzles.request import Request
from puzzles.typed import whole_number

DEFAULT_SIZE = "8"
SIZES = ("4", "5", "6", "8", "10", "12", "20")


def open_board(request: Request) -> Opened[int] | Opened[Queens] | Opened[Comparison]:
    """Read the size of the board, a list to check, or the sizes to compare."""
    if "compare" in request.options:
        return open_comparison(request)
    if "only" in request.options:
        raise PuzzleError("queens.only-with-compare")
    text = DEFAULT_SIZE if request.source is None else request.source
    if queens := read_list(text):
        most = largest_unwatched(None) if request.output == "json" else LARGEST_DRAWN
        whole_number(str(len(queens)), "N", 1, most)
        return Opened(CHECKING, queens, f"N = {len(queens)}")
    if re.search(r"[\[(,;]", text):
        raise PuzzleError("queens.not-a-list", text=text)
    names = [request.algo, *filter(None, [request.vs])]
    unwatched = min(map(largest_unwatched, names))
    try:
        n = whole_number(text, "N", 1, unwatched if request.output == "json" else LARGEST_DRAWN)
    except PuzzleError as error:
        if text.strip().isdecimal() and text.strip("0 "):  # It is only too large.
            most = largest_unwatched("repair")
            raise PuzzleError("queens.too-large", cause=error.phrase, most=most) from None
        raise
    return Opened(PUZZLE, n, f"N = {n}")


OPENER = Opener(open_board, PUZZLE, lambda: DEFAULT_SIZE, SETTINGS, sizes=SIZES)
