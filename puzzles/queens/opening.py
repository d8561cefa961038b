"""From a request to the size of a board, a list to check, or the sizes to compare."""

import re
from collections.abc import Sequence

from models.errors import PuzzleError
from models.queens.comparison import Comparison
from models.queens.settings import SETTINGS
from puzzles.puzzle import Opened, Opener
from puzzles.queens import CHECKING, PUZZLE
from puzzles.queens.algorithms import LARGEST_DRAWN
from puzzles.queens.compare import open_comparison
from puzzles.request import Request
from puzzles.typed import whole_number

DEFAULT_SIZE = "8"
SIZES = ("4", "5", "6", "8", "10", "12", "20")
LARGEST_UNWATCHED = 200
LARGEST_REPAIRED = 1_000_000

_ROW = r"-?(?:0|[1-9][0-9]{0,8})"  # No zero in front: 1,000 is no list.
_ROWS = rf"{_ROW}(?:(?:\s*[,;]\s*|\s+){_ROW})"


def read_list(text: str) -> tuple[int, ...] | None:
    """Read `2,0,3,1`, `2 0 3 1` or `[2, 0, 3, 1]`. Anything else, such as `8`, gives None."""
    if not re.fullmatch(rf"{_ROWS}+,?|\[\s*{_ROWS}*,?\s*\]|\(\s*{_ROWS}+,?\s*\)", text.strip()):
        return None
    return tuple(map(int, re.findall(_ROW, text)))


def open_board(request: Request) -> Opened[int] | Opened[Sequence[int]] | Opened[Comparison]:
    """Read the size of the board, a list to check, or the sizes to compare."""
    if "compare" in request.options:
        return open_comparison(request)
    if "only" in request.options:
        raise PuzzleError("queens.only-with-compare")
    text = DEFAULT_SIZE if request.source is None else request.source
    most = LARGEST_UNWATCHED if request.output == "json" else LARGEST_DRAWN
    if queens := read_list(text):
        whole_number(str(len(queens)), "N", 1, most)
        return Opened(CHECKING, queens, f"N = {len(queens)}")
    if re.search(r"[\[(,;]", text):
        raise PuzzleError("queens.not-a-list", text=text)
    names = {(request.algo or "").lower(), (request.vs or "repair").lower()}
    if request.output == "json" and names == {"repair"}:
        most = LARGEST_REPAIRED
    try:
        n = whole_number(text, "N", 1, most)
    except PuzzleError as error:
        if not text.strip().isdecimal() or not text.strip("0 "):
            raise
        raise PuzzleError("queens.too-large", cause=error.phrase, most=LARGEST_REPAIRED) from None
    return Opened(PUZZLE, n, f"N = {n}")


OPENER = Opener(open_board, PUZZLE, lambda: DEFAULT_SIZE, SETTINGS, sizes=SIZES)
