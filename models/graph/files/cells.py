"""Splits the lines of a plain text into cells, at one separator."""

import csv
import re
from collections.abc import Iterator

from models.graph.files.fields import ARROW, BRACKETED, TypedLine, hidden, quoted, revealed

SplitLine = tuple[TypedLine, list[str]]

ARROWS, DASHES = "--", " - "
BROKEN, CHAIN = "\0odd-quote", "\0chain"  # The one cell of a line that cannot be split, and why.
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


class SplitText:
    """The `rows` that hold something, without the empty cells that a spreadsheet adds at their end.

    `grid` has all of a sheet's cells. `placed` has a row for the name in each `A @ 3,4`.
    """

    def __init__(self, lines: list[TypedLine], separator: str, placed: list[SplitLine]) -> None:
        self.separator, self.placed = separator, placed
        self.is_sheet = separator not in (ARROWS, DASHES, ":")
        if self.is_sheet:
            self.grid = list(_by_csv(lines, separator))
            self.rows = [(line, _trimmed(cells)) for line, cells in self.grid if any(cells)]
        else:
            self.grid, self.rows = [], list(_by_signs(lines, _LINKS.get(separator)))
        self.top = self.rows[0][0] if self.rows else TypedLine(1, "")


def _by_csv(lines: list[TypedLine], separator: str) -> Iterator[SplitLine]:
    """Split as a spreadsheet does. A cell keeps its quotes, as they let a name hold any sign."""
    texts = [_for_csv(line.text, separator) + "\n" for line in lines]
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)
    while (done := reader.line_num) < len(lines):
        try:
            cells = next(reader)
        except csv.Error:
            cells = [BROKEN]
        whole = "".join(texts[done : reader.line_num])  # A cell may hold a line break.
        if '"' in whole:
            cells = [hidden(quoted(c)) if c.strip() and quoted(c) in whole else c for c in cells]
        yield lines[done], list(map(str.strip, cells))


def _for_csv(text: str, separator: str) -> str:
    """Hide what is no separator, and trim what only lines the cells up. `csv` reads the quotes."""
    if separator != "\t":
        text = text.replace("\t", " ").strip()
    if separator == "," and text.count(" ") > 1 and _SPACED.fullmatch(text):
        return text.replace(",", ";")  # It is one cell, and no name.
    if separator == "|":
        return text.removeprefix("|").removesuffix("|")
    if '"' in text and separator != " ":
        return hidden(revealed(text.replace(f'" {separator}', f'"{separator}')), BRACKETED)
    return text


def _by_signs(lines: list[TypedLine], link: re.Pattern[str] | None) -> Iterator[SplitLine]:
    """Split `A -- B : 7` into its names and any weight, or `A: B C` into a name and a list."""
    for line in lines:
        if text := line.text.rstrip(",; \t"):
            cells = link.split(text) if link else [text]
            if len(cells) > 2:
                cells = [CHAIN]
            elif len(cells) == 2 or not link:
                cells += cells.pop().split(":", 1)
            yield line, list(map(str.strip, cells))


def _trimmed(cells: list[str]) -> list[str]:
    while not cells[-1]:
        cells = cells[:-1]
    return cells
