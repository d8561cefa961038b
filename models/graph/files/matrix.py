"""Adjacency matrices as text or CSV, with or without names above or at the left."""

import math
import re
from typing import NamedTuple

from models.graph.files.draft import NINES, Draft
from models.graph.files.fields import (
    GraphFormatError,
    TypedLine,
    is_number,
    plain,
    read_name,
    read_weight,
)
from models.graph.files.tables import names_columns

Row = tuple[TypedLine, list[str]]

_NO_EDGE = re.compile(
    r"(0*[.,]?0+|0+[.,])|(-1)|(\+?(?:inf(?:ini(?:ty)?)?|\u221e))|([-\u2013\u2014/\u00b7.,]?|none|x)",
    re.I,
)
_BLANKS = (0, -1, math.inf, None)  # What each group of the pattern stands for.
_TITLE = re.compile(r"(?i)\b(matri|graph|adjacen|distance|table|ex[ae]mple|exerci)")
_MOST_OTHER_LINES = 30


class Table(NamedTuple):
    """The rows of numbers without their names, and the names above and at the left, if any."""

    rows: list[Row]
    top: Row | None
    side: list[str]


def read_matrix(text: str, lines: list[TypedLine], draft: Draft) -> bool:
    """Read a text's lines if they are a matrix."""
    widest = max((len(line.typed) for line in lines[:_MOST_OTHER_LINES]), default=0)
    if len(lines) > widest + _MOST_OTHER_LINES or draft.layout not in (None, "matrix"):
        return False
    lines = [
        line for line in lines if not re.fullmatch(r"[-+|=: ]*", line.text) or "--" not in line.text
    ]
    faults, tries = [], [(separator, lines) for separator in (";", "|", "\t", ",", " ", "")]
    blank = [
        TypedLine(n, row, row.strip())
        for n, row in enumerate(text.split("\n"), 1)
        if re.fullmatch("[,;\t]+", row)
    ]
    if blank and (gap := re.search(r"(?m)^([,;\t])+[0-9]", text)):
        # Where no edge is an empty cell, a vertex that leads nowhere is a row of them.
        tries.insert(0, (gap[1], sorted(lines + blank)))
    for separator, rows in tries:
        if sum(separator in line.typed for line in rows) < 2:
            continue
        table = _find_table([(line, _cells(line, separator)) for line in rows])
        try:
            if table and _is_matrix(table, draft):
                _read(table, lines, draft)
                return True
        except GraphFormatError as fault:
            faults.append(fault)
    if faults:
        raise faults[0]
    return False


def _cells(line: TypedLine, separator: str) -> list[str]:
    text = re.sub(r"[][{}]", " ", line.text).strip()
    if ":" in text:  # A list, an edge or a title.
        return [text]
    if not separator:
        return list(text) if re.fullmatch("[01]+", text) else [text]
    if separator == " ":
        return text.replace("|", " ").split() or [""]
    if separator == "\t":  # Its empty cells at both ends count.
        ends = re.split("[^\t]", line.typed)
        text = ends[0] + text + ends[-1] if text else line.typed
    cells = [cell.strip() for cell in text.split(separator)]
    return cells[1:-1] if separator == "|" and re.fullmatch(r"\|.*\|", text) else cells


def _find_table(rows: list[Row]) -> Table | None:
    """Take the rows that are mostly numbers, and set their names apart."""
    spellings = {cell for _, cells in rows for cell in cells}
    entries = {cell for cell in spellings if is_number(cell) or _NO_EDGE.fullmatch(plain(cell))}
    inside = [
        n
        for n, (_, cells) in enumerate(rows)
        if 3 * sum(map(entries.__contains__, cells[1:])) >= 2 * len(cells[1:]) > 0
        if any(cells[1:]) or any(any(above[1:]) for _, above in rows[:n])  # Not a title.
    ]
    if len(inside) < 2:
        return None
    first, end = inside[0], inside[-1] + 1
    if end - first > 3 and _heads_columns(rows[first][1], rows[first + 1 : end]):
        first += 1
    body, size = rows[first:end], end - first
    side = [cells[0] for _, cells in body]
    line, heading = rows[first - 1] if first else (body[0][0], [])
    heading = list(filter(None, heading))
    is_numbered = _is_numbering(side) and size > 2 and all(len(c) > size for _, c in body)
    if 2 * sum(name in entries for name in side) < size or is_numbered or side == heading[-size:]:
        heading = heading[1:] if len(heading) == size + 1 else heading  # Its corner.
        is_top = len(heading) == size and any(plain(n) in map(plain, side) for n in heading)
        body = [(each, cells[1:]) for each, cells in body]
    else:
        is_top, side = len(heading) == size and not _TITLE.search(line.text), []
    if not is_top and names_columns(heading):
        return None
    return Table(body, (line, heading) if is_top else None, side)


def _heads_columns(cells: list[str], below: list[Row]) -> bool:
    """Tell whether a first row of numbers gives the table's size, or numbers its columns."""
    size, filled = len(below), list(filter(None, cells))
    if len(filled) <= 2 and set(filled) == {str(size)} and cells[0]:
        return True
    corner, top = cells[:-size], cells[-size:]
    if len(cells) == size + 1 and top == [row[0] for _, row in below]:  # Or it is just symmetric.
        is_odd = corner != below[0][1][1:2] or (corner == [""] and _is_numbering(top))
        return len(set(top)) == size and is_odd
    return (
        len(filled) == size and _is_numbering(filled) and len(below[0][1]) <= size + 1 > len(cells)
    )


def _is_numbering(cells: list[str]) -> bool:
    return any(set(cells) == set(map(str, range(n, n + len(cells)))) for n in (0, 1))


def _is_matrix(table: Table, draft: Draft) -> bool:
    """Tell a matrix, even with a slip in it, from rows of two names and a weight."""
    rows = [cells for _, cells in table.rows]
    size = len(rows)
    width = sorted(len("\n".join(row).rstrip().split("\n")) for row in rows)[size // 2]
    is_square = all(len(row) >= size and not any(row[size:]) for row in rows)
    if draft.layout or (table.top and table.side and (is_square or size > 2)):
        return True
    if table.top and names_columns(table.top[1]):
        return False
    diagonal = [plain(row[n]) for n, row in enumerate(rows)] if is_square else ["1"]
    is_hollow = all(_NO_EDGE.fullmatch(cell) or NINES.fullmatch(cell) for cell in diagonal)
    line, is_bare = table.rows[0][0], not (table.top or table.side)
    if is_hollow and is_bare and size == 2 and rows[0][1] != rows[1][0]:
        raise draft.doubt("as", ("matrix", "graph"), "matrix-or-edges", line)
    if is_square and is_bare and not is_hollow and all(set(row) <= set("0123") for row in rows):
        if size > 3:
            raise draft.doubt("as", ("maze", "matrix"), "maze-or-graph", line)
        if size == 3 and any(row[0] == row[1] for row in rows):  # As an edge, it would be a loop.
            raise draft.doubt("as", ("maze", "matrix", "graph"), "maze-or-graph", line)
    if size + bool(table.side) <= 3:
        has_decimals = is_square and any(re.search("[.,][0-9]", row[0]) for row in rows)
        return is_hollow or (has_decimals and size == 3)
    return is_hollow or (width + bool(table.side) > 3 and (is_square or abs(width - size) <= 2))


def _read(table: Table, lines: list[TypedLine], draft: Draft) -> None:
    size, rows = len(table.rows), []
    known: dict[str, float | None] = {}
    for line, cells in table.rows:
        if len(cells) < size or any(cells[size:]):
            raise line.error("not-square", count=len(cells), size=size)
        for cell in (cell for cell in cells if cell not in known):
            if blank := _NO_EDGE.fullmatch(plain(cell)):
                known[cell] = _BLANKS[(blank.lastindex or 0) - 1]
            else:
                known[cell] = read_weight(cell, line, decimal_comma=";" in line.text)
        rows.append([known[cell] for cell in cells[:size]])
    crosses = [line for line, cells in table.rows if {"x", "X"} & {*cells}]
    if crosses and not any(weight and weight < math.inf for weight in known.values()):
        raise crosses[0].error("crosses")
    first, last = (table.top or table.rows[0])[0], table.rows[-1][0]
    side = [read_name(name, row[0]) for name, row in zip(table.side, table.rows, strict=False)]
    top = [read_name(name, first) for name in table.top[1]] if table.top else side
    top = top or list(map(str, range(size)))
    if len(set(top)) < size or set(side or top) != set(top):
        raise first.error("odd-names")
    ranks = [(side or top).index(name) for name in top]
    draft.take_matrix([rows[rank] for rank in ranks], top, table.rows[0][0])
    if table.top and not side and " ".join(top) == first.text and re.search("[a-z]{3}", first.text):
        draft.note("names-above", first)
    for line in lines:
        is_size = set(re.split(r"[,;\s]+", line.text)) <= {str(size), ""}
        if line.number > last.number or (line.number < first.number and not is_size):
            draft.pass_over(line, is_title=line.number < first.number)
