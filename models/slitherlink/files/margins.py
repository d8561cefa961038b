"""Lines next to a grid, or inside it, that could be taken for what they are not."""

import re
from itertools import pairwise

from models.errors import PuzzleError
from models.phrase import Phrase
from models.rows import Row
from models.slitherlink.board import Board
from models.slitherlink.files.layouts import CLUES, NONE, SEPARATORS, fields_of

_RULER = re.compile(r" *[-_\u2013\u2014]{3,} *")
_SIZE = re.compile(r" *(\d{1,9}) ?[xX\u00d7] ?(\d{1,9}) *", re.ASCII)


def is_size(row: Row) -> bool:
    """Tell whether a line is a heading such as `7x5`."""
    return bool(_SIZE.fullmatch(row.text))


def check_heading(row: Row, board: Board) -> None:
    """Refuse a heading such as `7x5` that fits the grid neither way round."""
    if sorted(map(int, re.findall(r"\d+", row.text))) != sorted((board.width, board.height)):
        facts = {"rows": board.height, "columns": board.width}
        raise PuzzleError("slitherlink_file.heading", row.place(), **facts)


def rulers(grid: list[Row]) -> list[Row]:
    """List the lines of dashes at the top or bottom of a grid that is written with dots."""
    ends = [row for row in (grid[0], grid[-1]) if _RULER.fullmatch(row.text)]
    signs = set("".join(row.text for row in grid if row not in ends))
    return ends if signs & set(NONE) == {"."} else []


def without_rulers(grid: list[Row]) -> list[Row]:
    """Drop the rulers that are too long or too short to be rows."""
    ends = rulers(grid)
    widths = {_squares_in(row.text) for row in grid if row not in ends}
    return [row for row in grid if row not in ends or _squares_in(row.text) in widths]


def gaps(grid: list[Row], board: Board) -> tuple[Phrase, ...]:
    """Tell of an empty line among the rows, and refuse it if it seems to part two puzzles."""
    cuts = [n for n, (above, row) in enumerate(pairwise(grid), 1) if row.line > above.line + 1]
    if len(cuts) in (0, len(grid) - 1):  # A gap after every row is only wide spacing.
        return ()
    gap = Row(grid[cuts[0] - 1].line + 1, "")
    if all(stop - start >= board.width for start, stop in pairwise([0, *cuts, len(grid)])):
        raise PuzzleError("slitherlink_file.two-grids", gap.place())
    return (Phrase("slitherlink_file.gap", line=gap.line),)


def with_spoilt_rows(grid: list[Row], lines: list[Row]) -> list[Row]:
    """Take back a first or last row that passed for a title or a note, so that it is refused."""
    above, below = lines[: grid[0].line - 1][-1:], lines[grid[-1].line :][:1]
    return [
        *(row for row in above if _is_spoilt_row(row.text, grid[0].text)),
        *grid,
        *(row for row in below if _is_spoilt_row(row.text, grid[-1].text)),
    ]


def _is_spoilt_row(words: str, row: str) -> bool:
    """Tell a row with a word in it, such as `3,n/a,2`, from a title next to a good `row`."""
    if re.search(f"[{SEPARATORS}]", row):
        cells, like = (fields_of(Row(0, text)) for text in (words, row))
        return len(cells) >= len(like) and (
            all(sign in CLUES + NONE for sign, _ in cells[: len(like) - 1])
            or (len(cells) == len(like) and any(sign for sign, _ in cells[1:]))
        )
    start = words.strip()[: len(row.strip())]
    if _outline(start) == _outline(row.strip()) and not _RULER.fullmatch(start):
        return True  # A whole row, with a remark after it.
    if len(words.split()) != len(row.split()):
        return False
    if len(row.split()) > 1:
        return 2 * sum(word in CLUES + NONE for word in words.split()) >= len(row.split())
    signs = _squares_in(words)
    return signs >= 2 and len(row.strip()) in (signs + 1, len(words.strip()))


def _squares_in(text: str) -> int:
    return sum(sign in CLUES + NONE for sign in text)


def _outline(text: str) -> str:
    return "".join("." if sign in CLUES + NONE else sign for sign in text)
