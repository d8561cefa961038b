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


class Field(NamedTuple):
    """What is written for one square, and where in its line. It may be empty in a spreadsheet."""

    sign: str
    start: int


Table = list[tuple[Row, list[Field]]]


def read_table(rows: list[Row], header: tuple[Row, int, int] | None = None) -> Board:
    """Read rows in which a space is never a square. A header gives its line, width and height."""
    if header:
        check_size(header[1], header[2], header[0])
    parted = any(re.search(r"[,;]|\S *\t\s*\S", row.text) for row in rows)
    table = [(row, fields_of(row) if parted else _signs(row)) for row in rows]
    for row, fields in table:
        for sign, start in fields:
            _check(sign, row, start)
    has_marks = any(sign in NONE for _, fields in table for sign, _ in fields if sign)
    if parted:
        table = _trimmed(table, header, has_marks)
    else:
        table = [(row, fields) for row, fields in table if fields]
        _check_spaces(table, has_marks, is_sized=bool(header))
    width = header[1] if header else len(table[0][1])
    for row, fields in table:
        if len(fields) != width:
            key = "slitherlink_file.header-columns" if header else "slitherlink_file.row-length"
            place = row.place(fields[width].start if len(fields) > width else None)
            raise PuzzleError(key, place, found=len(fields), wanted=width)
    if header and len(table) != header[2]:
        facts = {"found": len(table), "wanted": header[2]}
        raise PuzzleError("slitherlink_file.header-rows", header[0].place(), **facts)
    check_size(width, len(table), table[0][0])
    signs = [sign or "." for _, fields in table for sign, _ in fields]
    return board_of(width, len(table), "".join(signs))


def read_spaced(lines: list[Row], header: Row, width: int, height: int) -> Board:
    """Read the lines under a header, where a space is a square and editors cut the last ones."""
    check_size(width, height, header)
    rows = [row for row in lines if row.text]
    if any(row.text.strip() for row in rows[height:]) or len(rows) < height:
        rows = lines  # An empty line is then a row with no number.
        if len(rows) > height and not rows[0].text:  # Or is the first one only a gap?
            raise PuzzleError("slitherlink_file.empty-line", rows[0].place())
    written = max((n for n, row in enumerate(rows, 1) if row.text.strip()), default=0)
    if written > height or len(rows) < height:
        facts = {"found": written if written > height else len(rows), "wanted": height}
        raise PuzzleError("slitherlink_file.header-rows", header.place(), **facts)
    for row in rows:
        if (found := len(row.text.rstrip())) > width:
            facts = {"found": found, "wanted": width}
            raise PuzzleError("slitherlink_file.header-columns", row.place(width), **facts)
        for sign, start in _signs(row):
            _check(sign, row, start)
    return board_of(width, height, "".join(row.text.rstrip().ljust(width) for row in rows))


def _signs(row: Row) -> list[Field]:
    return [Field(found[0], found.start()) for found in re.finditer(r'[^\s"]', row.text)]


def fields_of(row: Row) -> list[Field]:
    """Cut a row at its commas, semicolons or tabs."""
    fields, start = [], 0
    for text in re.split(f"[{SEPARATORS}]", row.text):
        sign = re.sub(r"(?<=^\d)\.0$", "", text.strip(' "'))  # Some tools write 3 as 3.0.
        fields.append(Field(sign, start + len(text) - len(text.lstrip(' "'))))
        start += len(text) + 1
    return fields


def _check(sign: str, row: Row, start: int) -> None:
    if len(sign) > 1 or sign not in CLUES + NONE:
        is_high = re.fullmatch(r"[5-9]|[1-9][0-9]+", sign)
        key = "slitherlink_file.too-high" if is_high else "slitherlink_file.character"
        raise PuzzleError(key, row.place(start), sign=sign[:20])


def _check_spaces(table: Table, has_marks: bool, *, is_sized: bool) -> None:
    """Refuse spaces that might be squares: they must part all the squares, or none."""
    for row, fields in table if not is_sized else ():
        words = row.text.replace('"', "").split()
        in_line = [start for _, start in fields] == [start for _, start in table[0][1]]
        is_uneven = len(fields) == len(table[0][1]) and not in_line and not has_marks
        if is_uneven or 1 < len(words) < len(fields):
            raise PuzzleError("slitherlink_file.spaces", row.place())


def _trimmed(table: Table, header: tuple[Row, int, int] | None, has_marks: bool) -> Table:
    """Drop a spreadsheet's empty margins, where it is sure that they are not squares."""
    filled = [(row, fields) for row, fields in table if any(sign for sign, _ in fields)]
    used = [i for _, fields in filled for i, (sign, _) in enumerate(fields) if sign]
    first, last = min(used, default=0), max(used, default=0)
    within = [(row, fields[first : last + 1]) for row, fields in filled]
    if has_marks and all(sign for _, fields in within for sign, _ in fields):
        return within  # Every square has its sign, so what is empty is only a margin.
    if header:
        _, width, height = header
        spare = table[height:] if all(line not in filled for line in table[height:]) else []
        rows = filled if len(filled) == height else table[: len(table) - len(spare)]
        return [(row, fields[: max(width, last + 1)]) for row, fields in rows]
    for row, fields in (table[0], table[-1]):
        if (row, fields) not in filled or first > 0 or last < len(fields) - 1:
            raise PuzzleError("slitherlink_file.margin", row.place())
    return table
