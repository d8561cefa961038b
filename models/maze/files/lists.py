"""Numbers as a list of lists, in the way of Python, JSON or Java, on any number of lines.

maze = [[2, 1, 3],  # A comment.
        [0, 0, 0]]
"""

import re
from bisect import bisect
from collections.abc import Callable
from itertools import accumulate

from models.errors import Place
from models.maze.files.family import NUMBERS
from models.maze.files.grid import Grid, Strip, check_size, codes_of, unknown_character
from models.maze.files.numbers import grid_of_numbers
from models.maze.files.parts import check_sizes, title_in
from models.maze.maze import MazeFormatError
from models.rows import Row

_OPENING = re.compile(rb"[\[({](?=\s*[\[({]\s*['\"]?[0-9SBADP])")
_ROW = re.compile(rb"[\[({]([^\[\](){}]*)")
_BETWEEN = re.compile(rb"[\s,]*")
_NEXT_ROW = re.compile(rb"[ \t,]*([\[({])")
_NEXT_MAZE = re.compile(rb"(\[)\s*\[\s*[0-3]\s*,\s*[0-3]\s*,")
_SIZES = re.compile(r"\s*[0-9]{1,9}([ ,;xX]+[0-9]{1,9})?\s*")
_CODE = re.compile(r"import |from |\w+ *=")
_COMMENT = re.compile(r"#|//")
_CLOSING = (b"]", b")", b"}")


class _Source:
    """A file's lines as one run of bytes without comments, and where its list of lists opens."""

    def __init__(self, lines: list[Row]) -> None:
        parts = [codes_of(_COMMENT.split(line.text, maxsplit=1)[0]) for line in lines]
        self._lines = lines
        self._starts = [0, *accumulate(len(part) + 1 for part in parts)]
        self.codes = b"\n".join(parts)
        found = _OPENING.search(self.codes)
        self.opening = found.end() if found else None
        self.above = lines[: self.rank(found.start())] if found else []
        self.sizes = [line for line in self.above if _SIZES.fullmatch(line.text)]
        self.above = [line for line in self.above if not _SIZES.fullmatch(line.text)]
        if any("[" not in line.text for line in _rows_in(self.above)):
            self.opening = None  # The list is only a note under a maze.

    def rank(self, index: int) -> int:
        """Count the lines before the one that holds a byte."""
        return bisect(self._starts, index) - 1

    def place(self, index: int) -> Place:
        """Point at a byte."""
        rank = self.rank(index)
        return self._lines[rank].place(index - self._starts[rank])

    def title(self) -> str:
        """Give the first words above the list that are not code."""
        return title_in([line for line in self.above if not _CODE.match(line.text)])


def title_of_lists(lines: list[Row]) -> str | None:
    """Give the title, or None if the maze is not written as a list of lists."""
    source = _Source(lines)
    return None if source.opening is None else source.title()


def read_lists(lines: list[Row]) -> tuple[str, Grid] | None:
    """Give the title and the grid, or None if the maze is not written as a list of lists."""
    source = _Source(lines)
    if source.opening is None:
        return None
    strips, end = _rows(source.codes, source.opening, source.place)
    if more := _NEXT_ROW.match(source.codes, end + 1) or _NEXT_MAZE.search(source.codes, end):
        raise MazeFormatError("mazefile.after-list", source.place(more.start(1)))
    if strays := _rows_in(source.above + lines[source.rank(end) + 1 :]):
        raise MazeFormatError("mazefile.after-list", strays[0].place(0))
    grid = grid_of_numbers(strips)
    check_sizes(source.sizes, grid)
    return source.title(), grid


def _rows_in(lines: list[Row]) -> list[Row]:
    """Keep the lines that are rows of numbers."""
    return [line for line in lines if NUMBERS.count(line.text) and not NUMBERS.strays(line.text)]


def _rows(codes: bytes, index: int, place: Callable[[int], Place]) -> tuple[list[Strip], int]:
    """Cut out the inner lists, from an index on. Give the index of the last bracket too."""

    def strip_at(first: int, last: int) -> Strip:
        return Strip(codes[first:last], lambda x: place(first + x))

    strips: list[Strip] = []
    while True:
        gap = _BETWEEN.match(codes, index)
        assert gap
        index = gap.end()
        if codes[index : index + 1] in _CLOSING:
            return strips, index
        row = _ROW.match(codes, index)
        if not row and index < len(codes):
            raise unknown_character(place(index), "numbers")
        if not row or codes[row.end() : row.end() + 1] not in _CLOSING:
            raise MazeFormatError("mazefile.open-list", place(row.end() if row else index))
        strips.append(strip_at(*row.span(1)))
        check_size(1, len(strips), place(index))
        index = row.end() + 1
