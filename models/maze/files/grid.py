"""What every reader gives: a maze's cells and marks, before its start and end are chosen.

Rows are handled as bytes, one for each character, so that millions of cells are checked and
converted by `translate` and not by a loop.
"""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from models.cells import Cell
from models.errors import Place
from models.maze.files.alphabet import FLOORS, GAP, LETTERS, WALLS
from models.maze.maze import BLOCK, FLOOR, LARGEST_SIDE, MUD, Maze, MazeFormatError
from models.phrase import Phrase

MOST_MARKS = 10_000


class Strip(NamedTuple):
    """A row as bytes, and the way from the index of a byte to its place in the file."""

    codes: bytes
    place: Callable[[int], Place]

    def size(self) -> int:
        """Count the cells."""
        return len(self.codes) - self.codes.count(GAP)

    def place_of(self, column: int) -> Place:
        """Point at a cell, counted from 1, or just past the last one."""
        cells = (found.start() for found in re.finditer(rb"[^\0]", self.codes))
        return self.place(next(islice(cells, column - 1, None), len(self.codes.rstrip(GAP))))


class Mark(NamedTuple):
    """A letter or digit that may stand for the start or the end."""

    letter: str
    cell: Cell


@dataclass(frozen=True)
class MazeGrid:
    """The cells of a file. `place_of` finds a cell in the text; `guesses` are for the user."""

    family: str
    width: int
    height: int
    ground: bytes
    marks: list[Mark]
    place_of: Callable[[Cell], Place]
    walls: bytes | None = None
    guesses: tuple[Phrase, ...] = ()
    named: tuple[tuple[Cell, Place], ...] = ()  # The start and the end, if a header gives them.
    other_way: Mapping[str, str] = field(default_factory=dict)  # A wall and a floor that may swap.

    def maze(self, start: Cell = (1, 1), end: Cell = (1, 1)) -> Maze:
        """Make the maze that goes from one cell to another."""
        return Maze(self.width, self.height, self.ground, start, end, self.walls)


def first_reading(readers: Sequence[Callable[[], MazeGrid]]) -> MazeGrid:
    """Give the grid of the first reader that accepts a text, or the error that is furthest in."""
    errors = []
    for read in readers:
        try:
            return read()
        except MazeFormatError as error:
            errors.append(error)
    raise max(errors, key=lambda e: ("most" in e.cause.facts, e.place and e.place[::2]))


def walls_of(rows: Sequence[bytes]) -> bytes:
    """Give the kind of wall that the rows use most."""
    codes = b"".join(rows)
    return max(WALLS, key=lambda kind: sum(codes.count(code) for code in kind if code in codes))


def masked(codes: bytes, spacing: bytes) -> bytes:
    """Turn the characters that only stand between cells into GAPs."""
    return codes.translate(bytes.maketrans(spacing, GAP * len(spacing)))


def check_size(width: int, height: int, place: Place) -> None:
    """Refuse a maze that is over the limit."""
    if max(width, height) > LARGEST_SIDE:
        raise MazeFormatError("mazefile.too-big", place, most=str(LARGEST_SIDE))


def unknown_character(place: Place, family: str) -> MazeFormatError:
    """Make the error for the character at a place."""
    letter = place.text[(place.column or 1) - 1 :][:1]
    if letter == "\t":
        return MazeFormatError("mazefile.tab", place)
    advice = Phrase("mazefile.or-name-it", advice=Phrase(f"mazefile.use-{family}"))
    return MazeFormatError("mazefile.unknown-character", place, letter=letter, advice=advice)


def check_characters(strips: Sequence[Strip], known: bytes, family: str) -> None:
    """Refuse the first character that is not a known one."""
    for strip in strips:
        if strays := strip.codes.translate(None, known + GAP):
            raise unknown_character(strip.place(strip.codes.index(strays[0])), family)


def check_widths(strips: Sequence[Strip], width: int) -> None:
    """Refuse the first row that has too few cells, or too many."""
    for strip in strips:
        if (size := strip.size()) != width:
            place = strip.place_of(min(size, width) + 1)
            raise MazeFormatError("mazefile.uneven", place, found=size, width=width)


def find_marks(codes: bytes, letters: bytes) -> list[int]:
    """Give the indexes of marks, in order. It stops at one more than MOST_MARKS of a kind."""
    present = (letter for letter in letters if letter in codes)
    searches = (re.finditer(re.escape(bytes([letter])), codes) for letter in present)
    return sorted(found.start() for search in searches for found in islice(search, MOST_MARKS + 1))


def grid_of(
    family: str,
    strips: Sequence[Strip],
    walls: bytes = b"",
    floors: bytes = FLOORS,
    letters: bytes = LETTERS,
) -> MazeGrid:
    """Check rows that have a character for each cell, and put them together."""
    walls = walls or walls_of([strip.codes for strip in strips])
    sizes = [strip.size() for strip in strips]
    check_size(max(sizes), len(strips), strips[sizes.index(max(sizes))].place(0))
    check_characters(strips, walls + floors + letters, family)
    width = Counter(sizes).most_common(1)[0][0]
    check_widths(strips, width)
    cells = b"".join(strip.codes.translate(None, GAP) for strip in strips)
    marks = [
        Mark(chr(cells[index]), (index // width + 1, index % width + 1))
        for index in find_marks(cells, letters)
    ]

    def place_of(cell: Cell) -> Place:
        return strips[cell[0] - 1].place_of(cell[1])

    ground = bytes(
        BLOCK if code in walls else MUD if code in b"~" else FLOOR for code in range(256)
    )
    return MazeGrid(family, width, len(strips), cells.translate(ground), marks, place_of)
