"""The file that puzz.link saves: `pzprv3`, `slither`, rows, columns, then the numbers.

The lines that a player has drawn come next, and are not read. A `/` may end each line.
"""

import re

from models.errors import PuzzleError
from models.rows import Row
from models.slitherlink.board import Board
from models.slitherlink.files.layouts import read_table


def read_saved(lines: list[Row]) -> tuple[Board, int, int] | None:
    """Give the puzzle and the numbers of its first and last lines, if the file is of this kind."""
    head = next(
        (row for row in lines if re.match(r"\s*pzprv3[.0-9]*\s*(/|$)", row.text, re.I)), None
    )
    if head is None:
        return None
    fields = [  # Each keeps its column.
        Row(row.line, " " * found.start() + found[0])
        for row in lines[head.line - 1 :]
        for found in re.finditer(r"[^/\s][^/]*", row.text)
    ]
    words = [row.text.strip().lower() for row in fields]
    if words[1:2] not in (["slither"], ["slitherlink"]):
        raise PuzzleError("slitherlink_file.other-puzzle", fields[:2][-1].place())
    if not re.fullmatch("[0-9]{1,9} [0-9]{1,9}", " ".join(words[2:4])):
        raise PuzzleError("slitherlink_file.saved-size", fields[:3][-1].place())
    height, width = int(words[2]), int(words[3])
    if words[4:] and words[4].isalpha():
        raise PuzzleError("slitherlink_file.variant", fields[4].place(), sign=words[4][:20])
    board = read_table(fields[4 : 4 + height], (fields[2], width, height))
    drawn = [row for row in fields[3:] if re.fullmatch(r"[-.0-9\s]+", row.text)]
    worded = [row.line for row in fields[4 + height :] if row not in drawn]
    return board, head.line, worded[0] - 1 if worded else drawn[-1].line
