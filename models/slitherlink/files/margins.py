"""Finds the rows of a grid among the lines round it, which could be taken for what they are not."""

import re
from itertools import pairwise

from models.errors import PuzzleError
from models.phrase import Phrase
from models.rows import Row
from models.slitherlink.files.layouts import CLUES, NONE, SEPARATORS, fields_of

_RULER = re.compile(r" *[-_\u2013\u2014]{3,} *")
_SQUARE = re.compile(f"[{re.escape(CLUES + NONE)}]")


def rulers(grid: list[Row]) -> list[Row]:
    """List the lines of dashes at the top or bottom of a grid that is written with dots."""
    ends = [row for row in grid[:1] + grid[-1:] if _RULER.fullmatch(row.text)]
    signs = set("".join(row.text for row in grid if row not in ends))
    return ends if signs & set(NONE) == {"."} else []


def find_rows(lines: list[Row]) -> list[Row]:
    """Leave out the words above and below a grid, and rulers that are not as long as its rows."""
    rows = [row for row in lines if row.text.strip(" ")]
    found = [i for i, row in enumerate(rows) if row.text.strip() and not _is_words(row.text)]
    grid = rows[found[0] : found[-1] + 1] if found else []
    ends = rulers(grid)
    widths = {len(_SQUARE.findall(row.text)) for row in grid if row not in ends}
    return [row for row in grid if row not in ends or len(row.text.strip()) in widths]


def _is_words(text: str) -> bool:
    """Tell words from a row with a slip in it, which is kept for the reader to refuse."""
    return len(set(filter(str.isalpha, text))) > 1 and re.search(r"[^\W\d_]{3}", text) is not None


def is_spoilt_row(words: str, row: str) -> bool:
    """Tell a row with a word in it, such as `3,n/a,2`, from a title next to a good `row`."""
    if re.search(f"[{SEPARATORS}]", row):
        cells, size = [sign for sign, _ in fields_of(Row(0, words))], len(fields_of(Row(0, row)))
        is_remark = len(cells) >= size and all(sign in CLUES + NONE for sign in cells[: size - 1])
        return is_remark or (len(cells) == size and any(cells[1:]))
    start, parts = words.strip()[: len(row.strip())], words.split()
    if _SQUARE.sub(".", start) == _SQUARE.sub(".", row.strip()) and not _RULER.fullmatch(start):
        return True  # A whole row, with a remark after it.
    if len(parts) != len(row.split()):
        return False
    if len(parts) > 1:
        return 2 * sum(part in CLUES + NONE for part in parts) >= len(parts)
    signs = len(_SQUARE.findall(words))
    return signs >= 2 and len(row.strip()) in (signs + 1, len(words.strip()))


def gaps(grid: list[Row], width: int) -> tuple[Phrase, ...]:
    """Tell of an empty line among the rows, and refuse it if it seems to part two puzzles."""
    cuts = [n for n, (above, row) in enumerate(pairwise(grid), 1) if row.line > above.line + 1]
    if len(cuts) in (0, len(grid) - 1):  # A gap after every row is only wide spacing.
        return ()
    gap = Row(grid[cuts[0] - 1].line + 1, "")
    if all(stop - start >= width for start, stop in pairwise([0, *cuts, len(grid)])):
        raise PuzzleError("slitherlink_file.two-grids", gap.place())
    return (Phrase("slitherlink_file.gap", line=gap.line),)
