"""The maze: a grid of cells with solid blocks, or with thin walls between cells."""

from dataclasses import dataclass, field
from typing import NamedTuple

from models.cells import DIRECTIONS, EAST, NORTH, SOUTH, WEST, Cell, all_cells
from models.errors import PuzzleError

BLOCK, FLOOR, MUD = 0, 1, 5
"""Kinds of ground. The number is what it costs to enter; a block cannot be entered."""

LARGEST_SIDE = 2001
"""The most rows, and the most columns, that a file may hold."""

SIDE = {NORTH: 1, EAST: 2, SOUTH: 4, WEST: 8}
"""The bit that stands for a thin wall on each side of a cell."""


class MazeError(PuzzleError):
    """Anything that goes wrong with a maze."""


class MazeFormatError(MazeError):
    """A text that cannot be read as a maze."""


class ImpossibleMoveError(MazeError):
    """A move into a wall, out of the maze, or to a cell that is not next door."""


class CellFacts(NamedTuple):
    """What `Maze.cell` tells of a cell: where it is, and whether it can be entered."""

    position: Cell
    can_enter: bool


@dataclass(frozen=True)
class Maze:
    """A maze with its start and end.

    `ground` and `walls` hold one byte a cell in reading order, so that four million cells fit
    in memory. A byte of `walls` is the sum of the SIDEs that are closed; both cells beside a
    wall record it. A maze of blocks has no `walls`.
    """

    width: int
    height: int
    ground: bytes
    start: Cell
    end: Cell
    walls: bytes | None = None
    origin: int = field(default=1, compare=False)  # What the class counts cells from.
    order: tuple[Cell, ...] = field(default=DIRECTIONS, compare=False)  # Of the neighbours.

    def index(self, cell: Cell) -> int:
        """Give the place of a cell in `ground` and `walls`."""
        return (cell[0] - 1) * self.width + cell[1] - 1

    def contains(self, cell: Cell) -> bool:
        """Tell whether a cell is on the grid."""
        return 1 <= cell[0] <= self.height and 1 <= cell[1] <= self.width

    def is_floor(self, cell: Cell) -> bool:
        """Tell whether one can stand on a cell."""
        return self.contains(cell) and self.ground[self.index(cell)] != BLOCK

    def cell(self, row: int, column: int) -> CellFacts:
        """Tell a cell's position and whether it can be entered. None outside the grid can."""
        return CellFacts((row, column), self.is_floor((row, column)))

    def has_wall(self, cell: Cell, direction: Cell) -> bool:
        """Tell whether a thin wall closes one side of a cell."""
        return self.walls is not None and bool(self.walls[self.index(cell)] & SIDE[direction])

    def vertices(self) -> list[Cell]:
        """List the cells that one can stand on, in reading order."""
        return [cell for cell in all_cells(self.width, self.height) if self.is_floor(cell)]

    def neighbours(self, cell: Cell) -> list[Cell]:
        """List the cells one move away, in the maze's order."""
        if not self.is_floor(cell):
            return []
        # Every search calls this for every cell, so the four sides are written out.
        (row, column), index, width, ground = cell, self.index(cell), self.width, self.ground
        walls = self.walls[index] if self.walls else 0
        cells = []
        if row > 1 and ground[index - width] != BLOCK and not walls & SIDE[NORTH]:
            cells.append((row - 1, column))
        if column < width and ground[index + 1] != BLOCK and not walls & SIDE[EAST]:
            cells.append((row, column + 1))
        if row < self.height and ground[index + width] != BLOCK and not walls & SIDE[SOUTH]:
            cells.append((row + 1, column))
        if column > 1 and ground[index - 1] != BLOCK and not walls & SIDE[WEST]:
            cells.append((row, column - 1))
        if self.order != DIRECTIONS:
            cells.sort(key=lambda other: self.order.index((other[0] - row, other[1] - column)))
        return cells

    def passage(self, one: Cell, other: Cell) -> bool:
        """Tell whether two cells are side by side with no wall between them."""
        return other in self.neighbours(one)

    def cost(self, origin: Cell, cell: Cell) -> int:
        """Give the cost of a move, which depends only on the ground that is entered."""
        return self.ground[self.index(cell)]
