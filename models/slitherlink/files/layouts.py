"""The ways in which the rows of a Slitherlink file can be cut into squares."""

import re
from typing import NamedTuple

from models.errors import PuzzleError
from models.rows import Row
from models.slitherlink.board import Board
from models.slitherlink.codes import board_of, check_size

CLUES = "01234"
NONE = ".-_\u2013\u2014\u2212\u00b7"  # With the dashes and the dot that word processors put in.
SEPARATORS = ",;\t"
_SAVED = re.compile(r"(?i)\s*pzprv3[.0-9]*\s*(/|$)")


class Heading(NamedTuple):
    """The line that gives the size of the grid."""

    row: Row
    height: int
    width: int


SplitGrid = list[tuple[Row, list[tuple[str, int]]]]
"""Each row, with what is written for each square, and where. In a spreadsheet it may be empty."""


def read_table(rows: list[Row], header: Heading | None = None) -> Board:
    """Read rows in which a space is never a square."""
    is_parted = any(re.search(r"[,;]|\S *\t\s*\S", row.text) for row in rows)
    table = _checked([(row, fields_of(row, is_parted=is_parted)) for row in rows], header)
    has_marks = any(sign in NONE for _, fields in table for sign, _ in fields if sign)
    if is_parted:
        return _board(_trimmed(table, header, has_marks), header)
    table = [(row, fields) for row, fields in table if fields]
    for row, fields in () if header else table:  # Spaces must part all the squares, or none.
        starts, usual = ([start for _, start in each] for each in (fields, table[0][1]))
        is_uneven = len(starts) == len(usual) and starts != usual and not has_marks
        if is_uneven or 1 < len(row.text.replace('"', "").split()) < len(fields):
            raise PuzzleError("slitherlink_file.spaces", row.place())
    return _board(table, header)


def read_spaced(lines: list[Row], header: Heading) -> Board:
    """Read the lines under a header, where a space is a square and editors cut the last ones."""
    check_size(header.width, header.height, header.row)
    rows = [row for row in lines if row.text]
    if any(row.text.strip() for row in rows[header.height :]) or len(rows) < header.height:
        rows = lines  # An empty line is then a row with no number.
        if len(rows) > header.height and not rows[0].text:  # Or is the first one only a gap?
            raise PuzzleError("slitherlink_file.empty-line", rows[0].place())
    written = max((n for n, row in enumerate(rows, 1) if row.text.strip()), default=0)
    table = []
    for row in rows[: max(written, header.height)]:
        signs = row.text.rstrip().ljust(header.width)
        table.append((row, [(sign.strip(), start) for start, sign in enumerate(signs)]))
    return _board(_checked(table, header), header)


def read_saved(lines: list[Row]) -> tuple[Board, range] | None:
    """Read what puzz.link saves: `pzprv3`, `slither`, rows, columns, then the numbers.

    A player's lines come next, and are not read. Give the numbers of all those lines too.
    """
    head = next((row for row in lines if _SAVED.match(row.text)), None)
    if head is None:
        return None
    fields = [  # A `/` may end a line. Each keeps its column.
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
    board = read_table(fields[4 : 4 + height], Heading(fields[2], height, width))
    drawn = [row for row in fields[3:] if re.fullmatch(r"[-.0-9\s]+", row.text)]
    worded = [row.line for row in fields[4 + height :] if row not in drawn]
    return board, range(head.line, worded[0] if worded else drawn[-1].line + 1)


def fields_of(row: Row, *, is_parted: bool = True) -> list[tuple[str, int]]:
    """Cut a row at its commas, semicolons or tabs; or if it is not parted, after each sign."""
    if not is_parted:
        return [(found[0], found.start()) for found in re.finditer(r'[^\s"]', row.text)]
    fields, start = [], 0
    for text in re.split(f"[{SEPARATORS}]", row.text):
        sign = re.sub(r"(?<=^\d)\.0$", "", text.strip(' "'))  # Some tools write 3 as 3.0.
        fields.append((sign, start + len(text) - len(text.lstrip(' "'))))
        start += len(text) + 1
    return fields


def _checked(table: SplitGrid, header: Heading | None) -> SplitGrid:
    """Refuse a header that is over the limit, and the first sign that is no square."""
    if header:
        check_size(header.width, header.height, header.row)
    for row, fields in table:
        for sign, start in fields:
            if len(sign) > 1 or sign not in CLUES + NONE:
                cause = "too-high" if re.fullmatch("[5-9]|[1-9][0-9]+", sign) else "character"
                raise PuzzleError(f"slitherlink_file.{cause}", row.place(start), sign=sign[:20])
    return table


def _trimmed(table: SplitGrid, header: Heading | None, has_marks: bool) -> SplitGrid:
    """Drop a spreadsheet's empty margins, where it is sure that they are not squares."""
    filled = [(row, fields) for row, fields in table if any(sign for sign, _ in fields)]
    used = [i for _, fields in filled for i, (sign, _) in enumerate(fields) if sign]
    first, last = min(used, default=0), max(used, default=0)
    within = [(row, fields[first : last + 1]) for row, fields in filled]
    if has_marks and all(sign for _, fields in within for sign, _ in fields):
        return within  # Every square has its sign, so what is empty is only a margin.
    if header:
        is_spare = all(line not in filled for line in table[header.height :])
        rows = table[: header.height] if is_spare else table
        rows = filled if len(filled) == header.height else rows
        return [(row, fields[: max(header.width, last + 1)]) for row, fields in rows]
    for row, fields in (table[0], table[-1]):
        if (row, fields) not in filled or first > 0 or last < len(fields) - 1:
            raise PuzzleError("slitherlink_file.margin", row.place())
    return table


def _board(table: SplitGrid, header: Heading | None) -> Board:
    """Put rows together, if they agree with each other and with the header."""
    width = header.width if header else len(table[0][1])
    for row, fields in table:
        if len(fields) != width:
            key = "slitherlink_file.header-columns" if header else "slitherlink_file.row-length"
            place = row.place(fields[width][1] if len(fields) > width else None)
            raise PuzzleError(key, place, found=len(fields), wanted=width)
    if header and len(table) != header.height:
        facts = {"found": len(table), "wanted": header.height}
        raise PuzzleError("slitherlink_file.header-rows", header.row.place(), **facts)
    check_size(width, len(table), table[0][0])
    signs = [sign or "." for _, fields in table for sign, _ in fields]
    return board_of(width, len(table), "".join(signs))
