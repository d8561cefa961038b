"""A small, fixed interface to write course exercises against. It needs no window.

    >>> from maze import MazeGame
    >>> game = MazeGame.fromString("B#E\\n   ")
    >>> list(game.getSolution())
    [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)]

Squares are (x, y) here, counted from 0 with x the column. Everywhere else in Turtle Puzzles they
are (row, column), counted from 1.
"""

# The names in mixedCase are those that the exercises use.
# ruff: noqa: N802

from models.cells import Cell
from models.maze.maze import BLOCK, FLOOR, LARGEST_SIDE, Maze, MazeError, MazeFormatError
from models.maze.shortest import shortest
from models.phrase import Phrase
from models.rows import Row, split_rows
from models.textfile import plain_signs

__all__ = ["MazeError", "MazeGame", "MazePath"]

Position = tuple[int, int]

_GROUND = bytes.maketrans(b"#X ._BE", bytes([BLOCK] * 2 + [FLOOR] * 5))
_KNOWN = dict.fromkeys(b"#X ._BE")


class _SpokenError(MazeError):
    """An error that prints as an English sentence, since no window will word it."""

    def __str__(self) -> str:
        from lang import Voice

        sentence = Voice("en").show(self.phrase)
        return sentence[0].upper() + sentence[1:]


class BadMazeError(_SpokenError, MazeFormatError):
    """The text is not a maze."""


class NoPathError(_SpokenError):
    """The end cannot be reached."""


class MazePath(tuple[Position, ...]):
    """The squares from the start to the end, which can be gone through as often as wanted."""

    def length(self) -> int:
        """Count the squares, with both ends."""
        return len(self)

    def __repr__(self) -> str:
        return f"MazePath({list(self)})"


class MazeGame:
    """A maze of blocks. Make one with `MazeGame.fromString`."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze  # The same, for the rest of Turtle Puzzles.

    @classmethod
    def fromString(cls, text: str) -> "MazeGame":
        """Read a maze: `#` or `X` is a wall, `B` the start and `E` the end.

        Empty lines are ignored. Columns are kept as typed, and a short row ends in floor.
        Nothing is guessed: any other text raises MazeError.
        """
        rows = _rows_of(text)
        width = max(len(row.text) for row in rows)
        signs = "".join(row.text.ljust(width) for row in rows)
        start, end = _only("B", signs, rows), _only("E", signs, rows)
        return cls(Maze(width, len(rows), signs.encode().translate(_GROUND), start, end))

    def getSize(self) -> tuple[int, int]:
        """Give (width, height)."""
        return self.maze.width, self.maze.height

    def getStart(self) -> Position:
        """Give the (x, y) of B."""
        return _square(self.maze.start)

    def getEnd(self) -> Position:
        """Give the (x, y) of E."""
        return _square(self.maze.end)

    def isFree(self, x: int, y: int) -> bool:
        """Tell whether a square is floor: False for a wall, and outside the maze."""
        return self.maze.is_floor((y + 1, x + 1))

    def getSolution(self) -> MazePath:
        """Give a shortest path. Raise MazeError if there is none."""
        path = shortest(self.maze)
        if path is None:
            raise NoPathError("mazefile.no-path")
        return MazePath(map(_square, path))


def _square(cell: Cell) -> Position:
    return cell[1] - 1, cell[0] - 1


def _rows_of(text: str) -> list[Row]:
    """Give the lines that are not empty, once their size and their characters are checked."""
    rows: list[Row] = []
    width = 0
    for row in split_rows(plain_signs(text)):
        rows.append(row)
        width = max(width, len(row.text))
        if width * len(rows) > LARGEST_SIDE**2:
            raise BadMazeError("mazefile.too-big", row.place(), most=str(LARGEST_SIDE))
        if strays := row.text.translate(_KNOWN):
            place, advice = row.place(row.text.index(strays[0])), Phrase("mazefile.use-module")
            letter = repr(strays[0])[1:-1]
            raise BadMazeError("mazefile.unknown-character", place, letter=letter, advice=advice)
    if not rows:
        raise BadMazeError("mazefile.empty-text")
    return rows


def _only(letter: str, signs: str, rows: list[Row]) -> Cell:
    """Find the one cell that holds a letter, among the signs of all the rows."""
    width, first = len(signs) // len(rows), signs.find(letter)
    if first < 0:
        raise BadMazeError("mazefile.no-mark", letter=letter)
    if signs.count(letter) > 1:
        y, x = divmod(signs.index(letter, first + 1), width)
        raise BadMazeError("mazefile.second-mark", rows[y].place(x), letter=letter)
    return first // width + 1, first % width + 1
