"""A pupil's source in fixed-width type: coloured, numbered, and scrolled to the lit line."""

import io
import keyword
import re
import tokenize
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

import parameter
from models.program.moment import Source
from models.program.outline import Function, Loop
from views.shapes import Polygon, Rect, Shape, Text

COLOURS = {
    "KEYWORD": parameter.BLUE,
    "STRING": parameter.GREEN,
    "FSTRING_MIDDLE": parameter.GREEN,
    "NUMBER": parameter.RED,
    "COMMENT": parameter.GREY,
}
WORD = re.compile("[^ ]+")
MOST_ROWS = 4  # Of one long line.
MOST_COLOURED = 200_000  # Letters in a file.


class Type(NamedTuple):
    """A size of fixed-width type."""

    size: int

    @classmethod
    def near(cls, size: float) -> "Type":
        """Choose a size whose letters are whole pixels wide, or nearly: a screen rounds them."""
        return cls(max(n for n in range(10, max(10, round(size)) + 1) if n % 5 in (0, 2)))

    @property
    def width(self) -> float:
        """That of one letter."""
        return self.size * 0.6

    @property
    def height(self) -> float:
        """That of one row."""
        return round(self.size * 1.22)

    def text(self, x: float, y: float, words: str, colour: str = parameter.INK) -> Text:
        """Write some words in the row whose top is at `y`."""
        shown = "".join(letter if letter.isprintable() else " " for letter in words)
        return Text((x, y + self.height / 2), shown, self.size, colour, anchor="w", code=True)


class _Row(NamedTuple):
    line: int
    indent: int
    start: int
    stop: int
    is_cut: bool  # Whether its line goes on unseen.


class Listing:
    """One file in one area. Blank lines are left out, and long ones go on to another row."""

    def __init__(self, source: Source, area: Rect, font: Type) -> None:
        self._source, self._area, self._font = source, area, font
        self._lines = source.text.expandtabs(4).split("\n")
        self._colours = _colours("\n".join(self._lines))
        self._margin = len(str(len(self._lines))) + 1
        room = max(12, int(area.width / font.width) - self._margin)
        self._rows = [
            row for n, text in enumerate(self._lines, 1) for row in _wrapped(n, text.rstrip(), room)
        ]
        self._first_row = {row.line: n for n, row in reversed(list(enumerate(self._rows)))}

    def shapes(self, line: int, glow: str) -> Iterator[Shape]:
        """Give the page that has a line, with that line's statement lit."""
        area, font, outline = self._area, self._font, self._source.outline
        top, lit = self._top(line), outline.at(line).line
        for n, row in enumerate(self._rows[top : top + int(area.height / font.height)]):
            y, x = area.top + n * font.height, area.left + self._margin * font.width
            if outline.at(row.line).line == lit:
                yield Polygon(Rect(area.left, y, area.width, font.height).corners, glow)
            if row.start == 0:
                cell = self._source.cells.get(row.line)
                number = str((cell.line or "") if cell else row.line).rjust(self._margin - 1)
                yield font.text(area.left, y, number, parameter.GREY)._replace(bold=row.line == lit)
            text = self._lines[row.line - 1]
            for word in WORD.finditer(text, row.start, row.stop):  # In place, whatever the font.
                inks = {c: self._colours.get((row.line, c)) for c in range(*word.span())}
                for ink, (first, *rest) in groupby(inks, inks.get):
                    left = x + (row.indent + first - row.start) * font.width
                    letters = text[first : first + len(rest) + 1]
                    yield font.text(left, y, letters, ink or parameter.INK)
            if row.is_cut:
                yield font.text(area.left, y, "…", parameter.GREY)

    def _top(self, line: int) -> int:
        """Choose the first row. The page keeps still in a function, or a loop, that fits."""
        page, row = max(1, int(self._area.height / self._font.height)), self._first_row.get(line, 0)
        top = max(0, row - row % max(1, page // 2) - page // 4)
        for block in self._source.outline.at(line).blocks:
            start, last = self._first_row.get(block.lineno, 0), block.end_lineno or 0
            rows = sum(1 for each in self._rows[start : start + page + 1] if each.line <= last)
            if rows <= page and isinstance(block, Function | Loop):
                top = start - (page - rows) // 2
                break
        return max(0, min(top, len(self._rows) - page))


def _wrapped(line: int, text: str, room: int) -> Iterator[_Row]:
    start, indent = 0, 0
    for number in range(1, MOST_ROWS + 1):
        if start >= len(text):
            return
        stop = start + room - indent
        if stop < len(text) and (space := text.rfind(" ", stop - room // 3, stop + 1)) > 0:
            stop = space + 1
        yield _Row(line, indent, start, stop, is_cut=number == MOST_ROWS and stop < len(text))
        start, indent = stop, min(room // 2, len(text) - len(text.lstrip()) + 6)


def _colours(text: str) -> dict[tuple[int, int], str]:
    """Give the colour of each letter that has one, by line and column."""
    colours: dict[tuple[int, int], str] = {}
    with suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(io.StringIO(text[:MOST_COLOURED]).readline):
            kind = "KEYWORD" if keyword.iskeyword(token.string) else tokenize.tok_name[token.type]
            line, column = token.start
            for letter in token.string if kind in COLOURS else ():
                colours[line, column] = COLOURS[kind]
                line, column = (line + 1, 0) if letter == "\n" else (line, column + 1)
    return colours
