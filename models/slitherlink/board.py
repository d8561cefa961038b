"""A grid with its numbers, and the squares, points and edges that it is made of."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from models.cells import DIRECTIONS, Cell
from models.phrase import Phrase

EASY, MEDIUM, HARD = LEVELS = ("easy", "medium", "hard")
SEARCH = "search"
"""The level of a puzzle that the rules of `hard` do not finish."""

LARGEST = 100
KINDS = ("point", "edge", "square")

DIAGONALS = ((-1, 1), (1, 1), (1, -1), (-1, -1))
"""The way through each corner. Corner k lies between the sides k and k + 1 of DIRECTIONS."""


class Spot(NamedTuple):
    """A "point", an "edge" or a "square", placed in half squares from the top left point."""

    kind: str
    y: int
    x: int

    def moved(self, direction: Cell, times: int = 1) -> "Spot":
        """Give the spot that is some half squares away."""
        return spot(self.y + times * direction[0], self.x + times * direction[1])

    @property
    def edges(self) -> list["Spot"]:
        """The four edges of a square or a point: north, east, south and west."""
        return [self.moved(direction) for direction in DIRECTIONS]

    @property
    def ends(self) -> tuple["Spot", "Spot"]:
        """The two points of an edge."""
        along = (self.y % 2, self.x % 2)
        return self.moved(along, -1), self.moved(along)

    @property
    def squares(self) -> tuple["Spot", "Spot"]:
        """The two squares that an edge parts. One may be beyond the border."""
        across = (self.x % 2, self.y % 2)
        return self.moved(across, -1), self.moved(across)

    @property
    def cell(self) -> Cell:
        """The row and column of a square."""
        return (self.y + 1) // 2, (self.x + 1) // 2

    @property
    def name(self) -> Cell | Phrase:
        """What a sentence calls it: an edge or a point is named after a square that it touches."""
        if self.kind == "square":
            return self.cell
        down = "" if self.y % 2 else "bottom" if self.y else "top"
        across = "" if self.x % 2 else "right" if self.x else "left"
        cell = max(1, self.cell[0]), max(1, self.cell[1])
        return Phrase("slitherlink_why." + f"{down}-{across}".strip("-"), cell=cell)


def spot(y: int, x: int) -> Spot:
    """Give what lies this many half squares below and to the right of the top left point."""
    return Spot(KINDS[y % 2 + x % 2], y, x)


def square(cell: Cell) -> Spot:
    """Give the square at a row and a column."""
    return spot(2 * cell[0] - 1, 2 * cell[1] - 1)


def midway(one: Spot, other: Spot) -> Spot:
    """Give the edge that joins two points, or that parts two squares."""
    return spot((one.y + other.y) // 2, (one.x + other.x) // 2)


@dataclass(frozen=True)
class Board:
    """A puzzle: the size of its grid, and the number of each square that has one."""

    width: int
    height: int
    clues: Mapping[Cell, int] = field(default_factory=dict)

    def holds(self, place: Spot) -> bool:
        """Tell whether a spot is on the grid."""
        return 0 <= place.y <= 2 * self.height and 0 <= place.x <= 2 * self.width

    def spots(self, *kinds: str) -> Iterator[Spot]:
        """Give the spots of some kinds, in reading order."""
        for y in range(2 * self.height + 1):
            for x in range(2 * self.width + 1):
                if (kind := KINDS[y % 2 + x % 2]) in kinds:
                    yield Spot(kind, y, x)

    def clue(self, place: Spot) -> int | None:
        """Give the number written on a spot, if there is one."""
        return self.clues.get(place.cell) if place.kind == "square" else None

    def rows(self) -> list[str]:
        """Give a string a row, with `.` for no number."""
        return [
            "".join(str(self.clues.get((row, column), ".")) for column in range(1, self.width + 1))
            for row in range(1, self.height + 1)
        ]


@dataclass(frozen=True)
class LoopPlan(Board):
    """A blank grid, with the level to make, or the rule that the miner must do without."""

    level: str = MEDIUM
    without: str | None = None
