"""Splits the lines of a plain text into cells, at one separator."""

import csv
import re
from collections.abc import Iterator

from models.graph.files.fields import ARROW, BRACKETED, TypedLine, hidden, quoted, revealed

Row = tuple[TypedLine, list[str]]

ARROWS, DASHES = "--", " - "
DASH = re.compile(r" [-\u2013] |\u2014")  # What a word processor makes of `--`.
_LINKS = {ARROWS: ARROW, DASHES: DASH}
_SEPARATORS = (ARROWS, ";", "|", "\t", DASHES, ":", ",")  # The least likely to be in a name first.

_SPACED = re.compile(r"(([^ ,]+|-?[0-9]*,[0-9][^ ,]*)( +|$))+")  # Its commas are all decimal.


def separators_in(lines: list[TypedLine]) -> Iterator[str]:
    """Give each separator that these lines hold, and lastly the space."""
    text = "\n".join(line.text for line in lines)
    for separator in _SEPARATORS:
        if _LINKS[separator].search(text) if separator in _LINKS else separator in text:
            yield separator
    yield " "


class Table:
    """The `rows` that hold something, without the empty cells that a spreadsheet adds at their end.

    `grid` has all of a sheet's cells. `placed` has a row for the name in each `A @ 3,4`.
    """

    def __init__(self, lines: list[TypedLine], separator: str, placed: list[Row]) -> None:
        self.separator, self.placed = separator, placed
        self.is_sheet = separator not in (ARROWS, DASHES, ":")
        if self.is_sheet:
            self.grid = list(_by_csv(lines, separator))
            self.rows = [(line, _trimmed(cells)) for line, cells in self.grid if any(cells)]
        else:
            self.grid, self.rows = [], list(_by_signs(lines, _LINKS.get(separator)))
        self.top = self.rows[0][0] if self.rows else TypedLine(1, "")


def _by_csv(lines: list[TypedLine], separator: str) -> Iterator[Row]:
    """Split as a spreadsheet does. A cell keeps its quotes, as they let a name hold any sign."""
    texts = [_for_csv(line, separator) + "\n" for line in lines]
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)
    done = 0
    try:
        for cells in reader:
            whole = "".join(texts[done : reader.line_num])  # A cell may hold a line break.
            if '"' in whole:
                cells = [_requoted(cell) if quoted(cell) in whole else cell for cell in cells]
            yield lines[done], list(map(str.strip, cells))
            done = reader.line_num
    except csv.Error:
        raise lines[done].error("odd-quote") from None


def _for_csv(line: TypedLine, separator: str) -> str:
    """Hide what is no separator, and trim what only lines the cells up. `csv` reads the quotes."""
    text = line.text if separator == "\t" else line.text.replace("\t", " ").strip()
    if separator == "," and text.count(" ") > 1 and "," in text and _SPACED.fullmatch(text):
        raise line.error("misfit")
    if separator == "|":
        text = text.removeprefix("|").removesuffix("|")
    if '"' in text and separator != " ":
        text = hidden(revealed(text.replace(f'" {separator}', f'"{separator}')), BRACKETED)
    return text


def _requoted(cell: str) -> str:
    return hidden(quoted(cell)) if cell.strip() else ""


def _by_signs(lines: list[TypedLine], link: re.Pattern[str] | None) -> Iterator[Row]:
    """Split `A -- B : 7` into its names and any weight, or `A: B C` into a name and a list."""
    for line in lines:
        if text := line.text.rstrip(",; \t"):
            cells = link.split(text) if link else [text]
            if len(cells) > 2:
                raise line.error("chain")
            if len(cells) == 2 or not link:
                cells += cells.pop().split(":", 1)
            yield line, list(map(str.strip, cells))


def _trimmed(cells: list[str]) -> list[str]:
    while not cells[-1]:
        cells = cells[:-1]
    return cells
