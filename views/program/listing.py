"""A pupil's source in fixed-width type: coloured, numbered, and scrolled to the lit line."""

import io
import keyword
import tokenize
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

import parameter
from models.program.moment import Source
from views.shapes import Layer, Polygon, Rect, Shape, Text

COLOURS = {
    "STRING": parameter.GREEN,
    "FSTRING_MIDDLE": parameter.GREEN,
    "NUMBER": parameter.RED,
    "COMMENT": parameter.GREY,
}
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
            text, colours = self._lines[row.line - 1], self._colours.get(row.line, {})
            inks = {c: colours.get(c, parameter.INK) for c in range(row.start, row.stop)}
            inks |= {column: "" for column in inks if text[column] == " "}
            for ink, run in groupby(inks, inks.get):  # Each word in its place, whatever the font.
                first, *rest = run
                if ink:
                    left = x + (row.indent + first - row.start) * font.width
                    yield font.text(left, y, text[first : first + len(rest) + 1], ink)
            if row.is_cut:
                yield font.text(area.left, y, "…", parameter.GREY)

    def _top(self, line: int) -> int:
        """Choose the first row. The page keeps still in a function, or a loop, that fits."""
        page, row = max(1, int(self._area.height / self._font.height)), self._first_row.get(line, 0)
        top = max(0, row - row % max(1, page // 2) - page // 4)
        for first, last in self._source.outline.blocks(line):
            start = self._first_row.get(first, 0)
            rows = sum(1 for each in self._rows[start : start + page + 1] if each.line <= last)
            if rows <= page:
                top = start - (page - rows) // 2
                break
        return max(0, min(top, len(self._rows) - page))


def ground(area: Rect) -> Shape:
    """Give the pale ground of a part of the panel."""
    return Polygon(area.corners, parameter.BACKGROUND, layer=Layer.GROUND)


def _wrapped(line: int, text: str, room: int) -> Iterator[_Row]:
    start, indent = 0, 0
    for number in range(1, MOST_ROWS + 1):
        if start >= len(text):
            return
        stop = start + room - indent
        if stop < len(text) and (space := text.rfind(" ", stop - room // 3, stop + 1)) > 0:
            stop = space + 1
        yield _Row(
            line, indent, start, min(stop, len(text)), number == MOST_ROWS and stop < len(text)
        )
        start, indent = stop, min(room // 2, len(text) - len(text.lstrip()) + 6)


def _colours(text: str) -> dict[int, dict[int, str]]:
    """Give the colour of each letter that has one, by line and column."""
    colours: dict[int, dict[int, str]] = {}
    with suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(io.StringIO(text[:MOST_COLOURED]).readline):
            is_keyword = token.type == tokenize.NAME and keyword.iskeyword(token.string)
            colour = parameter.BLUE if is_keyword else COLOURS.get(tokenize.tok_name[token.type])
            line, column = token.start
            for part in token.string.split("\n") if colour else ():
                letters = dict.fromkeys(range(column, column + len(part)), colour or "")
                colours.setdefault(line, {}).update(letters)
                line, column = line + 1, 0
    return colours
