"""An adjacency matrix: a square of entries, with or without names above and at the left."""

import math
import re
from functools import lru_cache

from models.graph.files.cells import SplitLine, SplitText
from models.graph.files.draft import Draft
from models.graph.files.fields import (
    HEADING_UNIT,
    TypedLine,
    is_number,
    plain,
    read_name,
    read_weight,
)
from models.graph.files.headers import names_columns
from models.graph.files.weights import NINES, take_matrix

_BLANK = re.compile(r"(?i)[-\u2013\u2014/\u00b7.,]?|none|x|(?P<infinite>\+?inf(ini(ty)?)?|\u221e)")
_NO_EDGE = re.compile(rf"{_BLANK.pattern}|0*[.,]?0+(e\+00)?|0+[.,]|-1|{NINES.pattern}")
_TITLE = re.compile(r"(?i)\b(matri|graph|adjacen|distance|table|ex[ae]mple|exerci)")
_MOST_NOTES = 30


def read_matrix(table: SplitText, draft: Draft) -> None:
    """Read a matrix. It is certain if its diagonal is empty, or if it has names on both sides."""
    above, body, below = _parts(table)
    size, first = len(body), body[0][0]
    heading = [cell for _, cells in above[-1:] for cell in cells if cell]
    top, side = _names(heading, body)
    rows = [cells[1:] if side else cells for _, cells in body]
    is_square = all(len(row) >= size and not any(row[size:]) for row in rows)
    if all(row[size - 1 : size] == [""] and all(row[: size - 1]) for row in rows):
        rows, is_square = [row[: size - 1] for row in rows], False  # Each ends with a separator.
    is_hollow = is_square and all(_NO_EDGE.fullmatch(plain(rows[n][n])) for n in range(size))
    has_decimals = is_square and any(re.search("[.,][0-9]", cells[0]) for _, cells in body)
    may_be_edges = not (is_hollow or has_decimals or any(any(cells[3:]) for _, cells in body))
    if (may_be_edges or names_columns(heading)) and not (draft.layout or (top and side)):
        raise table.top.error("misfit")
    is_two_edges = is_square and size == 2 and not (top or side) and rows[0][1] != rows[1][0]
    lacks_rows = len(heading) >= len(rows[0]) > size
    draft.is_certain = bool(top and side) or (is_hollow and not is_two_edges) or lacks_rows
    widths = list(map(len, rows))
    usual = size if size in widths and (draft.is_certain or widths[0] > 3) else widths[0]
    for (line, _), width in zip(body, widths, strict=True):
        if width != usual and not is_square:
            raise line.error("uneven-rows", count=width, usual=usual)
    if unit := HEADING_UNIT.search(plain("".join(heading[: len(heading) - size]))):
        rows = [[re.sub("(?<=[1-9])0*$", rf"\g<0>{unit[0]}", cell) for cell in row] for row in rows]
    weights = [_weights(row[:size], line) for (line, _), row in zip(body, rows, strict=True)]
    if not is_square:
        raise first.error("not-square", count=len(rows[0]), size=size)
    if any({"x", "X"} & {*row} for row in rows) and not any(map(any, weights)):
        raise first.error("crosses")
    named = above.pop()[0] if top else first
    side = [read_name(name, line) for name, (line, _) in zip(side, body, strict=False)]
    names = [read_name(name, named) for name in top] or side or list(map(str, range(size)))
    by_name = dict(zip(side or names, weights, strict=True))
    if len(by_name) < size or by_name.keys() != set(names):
        raise named.error("odd-names")
    take_matrix([by_name[name] for name in names], names, first, draft)
    if not side and table.separator == " " and re.search("[a-z]{3}", " ".join(top)):
        draft.note("names-above", named)
    for line, cells in above + below:
        if {*cells} - {str(size), ""}:  # Or else it only gives the size.
            draft.pass_over(line, is_title=line < first)


def _parts(table: SplitText) -> tuple[list[SplitLine], list[SplitLine], list[SplitLine]]:
    """Give the rows above the entries, the rows of entries, and the rows below."""
    rows = table.grid
    if all(len(cells) == 1 for _, cells in rows):  # `0110` is four entries.
        rows = [(line, [*cell] if re.fullmatch("[01]+", cell) else [cell]) for line, [cell] in rows]
    if not rows or len(table.rows) > max(len(cells) for _, cells in rows) + _MOST_NOTES:
        raise table.top.error("misfit")
    full = [row for row in rows if row[1][1:] and all(map(_is_entry, row[1][1:]))]
    # Where no edge is an empty cell, a vertex that leads nowhere has a row of them.
    has_gaps = any(any(cells[1:]) and "" in cells[:2] for _, cells in full)
    top = full[0][1] if full else [""]
    if not (has_gaps and len(full) - _is_numbering(top) == len(top) - (not _is_entry(top[0]))):
        rows = [row for row in rows if any(row[1])]
        named = {cell for _, cells in rows for cell in cells[1:] if cell}
        full = [row for row in full if _is_row(row[1]) or row[1][0] in named]
    if not full:
        raise table.top.error("misfit")
    first, end, last = rows.index(full[0]), rows.index(full[-1]) + 1, full[-1][1]
    if end - first < sum(map(_is_entry, filter(None, last))):  # The first or last row has a slip.
        for n, (_, cells) in enumerate(rows):
            if len(cells) == len(last) and any(map(is_number, cells)):
                first, end = min(first, n), max(end, n + 1)
    if _is_heading(rows[first][1], [cells for _, cells in rows[first + 1 : end]]):
        first += 1
    if end - first < 2:
        raise table.top.error("misfit")
    return rows[:first], rows[first:end], rows[end:]


def _is_row(cells: list[str]) -> bool:
    """Tell a row from a title, such as `Exercise 3` or `Roads;;;`."""
    return any(cells[1:]) and (len(cells) > 2 or _is_entry(cells[0]))


def _is_heading(cells: list[str], below: list[list[str]]) -> bool:
    """Tell whether a first row of numbers names the columns, or gives the size."""
    size, filled = len(below), list(filter(None, cells))
    if size > 1 and filled[-size:] == [row[0] for row in below] and not is_number(cells[0]):
        return _is_numbering(filled[-size:]) or [cells[0]] != below[0][1:2]  # Or it is symmetric.
    is_numbering = _is_numbering(cells) and len(cells) == size >= len(below[0]) - 1
    return size > 2 and (is_numbering or (len(filled) < 3 and {cells[0], *filled} == {str(size)}))


def _names(heading: list[str], body: list[SplitLine]) -> tuple[list[str], list[str]]:
    """Give the names above and those at the left. Numbers there must count the rows, or agree."""
    size, side = len(body), [cells[0] for _, cells in body]
    top = heading[1:] if len(heading) == size + 1 else heading  # Without its corner.
    is_named = set(side) == set(top) or (_is_numbering(side) and size > 2)
    has_room = any(len(cells) > size for _, cells in body)
    if has_room and (is_named or not all(map(_is_entry, side[:2]))):
        return top if len(top) == size and {*map(plain, top)} & {*map(plain, side)} else [], side
    return heading if len(heading) == size and not _TITLE.search(" ".join(top)) else [], []


def _weights(cells: list[str], line: TypedLine) -> list[float | None]:
    """Read a row's entries. None is no edge."""
    known: dict[str, float | None] = dict.fromkeys(cells)
    for cell in known:
        if not (blank := _BLANK.fullmatch(plain(cell))):
            known[cell] = read_weight(cell, line, decimal_comma=";" in line.text)
        elif blank["infinite"]:
            known[cell] = math.inf
    return [known[cell] for cell in cells]


@lru_cache(maxsize=4096)
def _is_entry(cell: str) -> bool:
    return is_number(cell) or bool(_BLANK.fullmatch(plain(cell)))


def _is_numbering(cells: list[str]) -> bool:
    return any({*map(plain, cells)} == set(map(str, range(n, n + len(cells)))) for n in (0, 1))
