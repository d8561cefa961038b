"""What every reader gives: a maze's cells and marks, before its start and end are chosen.

Rows are handled as bytes, one for each character, so that millions of cells are checked and
converted by `translate` and not by a loop.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from models.cells import Cell
from models.errors import Place
from models.maze.files.alphabet import FLOORS, GAP, LETTERS, WALLS
from models.maze.maze import BLOCK, FLOOR, LARGEST_SIDE, MUD, Maze, MazeFormatError
from models.phrase import Phrase

MOST_MARKS = 10_000
MarkedCells = dict[str, list[Cell]]
"""The letters or digits that may stand for the start or the end, in order, each with its cells."""


class Strip(NamedTuple):
    """A row as bytes, and the way from the index of a byte to its place in the file."""

    codes: bytes
    place: Callable[[int], Place]

    def line(self) -> int:
        """Give the number of its line."""
        return self.place(0).line

    def size(self) -> int:
        """Count the cells."""
        return len(self.codes) - self.codes.count(GAP)

    def place_of(self, column: int) -> Place:
        """Point at a cell, counted from 1, or just past the last one."""
        cells = (found.start() for found in re.finditer(rb"[^\0]", self.codes))
        return self.place(next(islice(cells, column - 1, None), len(self.codes.rstrip(GAP))))

    def without(self, spacing: bytes) -> "Strip":
        """Turn the characters that only stand between cells into GAPs."""
        return Strip(self.codes.translate(bytes.maketrans(spacing, GAP * len(spacing))), self.place)

    def unknown(self, index: int, family: str) -> MazeFormatError:
        """Make the error for a character that has no meaning."""
        place = self.place(index)
        letter = place.text[(place.column or 1) - 1 :][:1]
        if letter == "\t":
            return MazeFormatError("mazefile.tab", place)
        letter = letter if letter.isprintable() else f"U+{ord(letter):04X}"
        advice = Phrase("mazefile.or-name-it", advice=Phrase(f"mazefile.use-{family}"))
        return MazeFormatError("mazefile.unknown-character", place, letter=letter, advice=advice)


class End(NamedTuple):
    """A start or an end: the cells that it could be, and what in the file says so."""

    cells: list[Cell]
    source: str = "given"  # Or "mark", "dot", "corner" or "opening".
    letter: str = ""
    place: Place | None = None

    def name(self, cell: Cell) -> Phrase:
        """Say what was taken, such as "B (1,1)" or "opening (1,2)"."""
        return Phrase(f"mazefile.at-{self.source}", letter=self.letter, cell=cell)


class MazeGrid(NamedTuple):
    """The cells of a file. `place_of` finds a cell in the text; `guesses` are for the user."""

    family: str
    maze: Maze  # Its start and end mean nothing yet.
    marks: MarkedCells
    place_of: Callable[[Cell], Place]
    guesses: tuple[Phrase, ...] = ()
    named: Sequence[End | None] = (None, None)  # The start and the end, if a header gives them.


def commonest(numbers: Iterable[int]) -> int:
    """Give the number that most lines agree on, so that the odd line is blamed and not the rest."""
    return Counter(numbers).most_common(1)[0][0]


def walls_of(strips: Sequence[Strip]) -> bytes:
    """Give the kind of wall that the rows use most. Any other kind will be refused."""
    codes = b"".join(strip.codes for strip in strips)
    return max(WALLS, key=lambda kind: sum(codes.count(code) for code in kind if code in codes))


def check_size(width: int, height: int, place: Place) -> None:
    """Refuse a maze that is over the limit."""
    if max(width, height) > LARGEST_SIDE:
        raise MazeFormatError("mazefile.too-big", place, most=str(LARGEST_SIDE))


def marks_in(cells: bytes, width: int, letters: bytes) -> MarkedCells:
    """Find the marks among a grid's cells. It stops at one more than MOST_MARKS of a kind."""
    marks = {}
    for code in sorted((code for code in letters if code in cells), key=cells.index):
        found = islice(re.finditer(re.escape(bytes([code])), cells), MOST_MARKS + 1)
        marks[chr(code)] = [(one.start() // width + 1, one.start() % width + 1) for one in found]
    return marks


def grid_of(
    family: str,
    strips: Sequence[Strip],
    walls: bytes = b"",
    floors: bytes = FLOORS,
    letters: bytes = LETTERS,
) -> MazeGrid:
    """Check rows that have a character for each cell, and put them together."""
    walls = walls or walls_of(strips)
    sizes = [strip.size() for strip in strips]
    check_size(max(sizes), len(strips), strips[sizes.index(max(sizes))].place(0))
    for strip in strips:
        if strays := strip.codes.translate(None, walls + floors + letters + GAP):
            raise strip.unknown(strip.codes.index(strays[0]), family)
    width = commonest(sizes)
    for strip, size in zip(strips, sizes, strict=True):
        if size != width:
            place = strip.place_of(min(size, width) + 1)
            raise MazeFormatError("mazefile.uneven", place, found=size, width=width)
    cells = b"".join(strip.codes.translate(None, GAP) for strip in strips)
    marks = marks_in(cells, width, letters)
    kinds = dict.fromkeys(walls, BLOCK) | {ord("~"): MUD}
    ground = cells.translate(bytes(kinds.get(code, FLOOR) for code in range(256)))
    maze = Maze(width, len(strips), ground, (1, 1), (1, 1))
    return MazeGrid(family, maze, marks, lambda cell: strips[cell[0] - 1].place_of(cell[1]))
