"""A maze laid out flat, for the searches that nobody watches.

A cell is one number here, its place in a grid that has a margin of blocks all round. So a move
is an addition, and never leaves the grid.
"""

from models.cells import Cell
from models.maze.maze import BLOCK, SIDE, Maze
from models.steps import BUSY, Steps

Answer = tuple[list[Cell] | None, int]
"""A path if there is one, and the number of cells that were visited."""

BATCH = 4096
"""How many cells are handled between one BUSY and the next."""

_UNSEEN, _NO_ENTRY = 0, 255
_TO_STATE = bytes(_NO_ENTRY if ground == BLOCK else _UNSEEN for ground in range(256))


class Flat:
    """One search's copy of a maze.

    The `state` of a cell is 0 while it can still be found, and then the SIDE bit of the move that
    reached it. `moves` gives what each of those bits adds to a cell's number.
    """

    def __init__(self, maze: Maze) -> None:
        self.stride = maze.width + 1
        self.ground = _with_margin(maze.ground, maze.width)
        self.walls = _with_margin(maze.walls or bytes(len(maze.ground)), maze.width)
        self.moves = {SIDE[way]: self.number(way) for way in maze.order}
        self.start = self.number(maze.start)
        self.state = self.ground.translate(_TO_STATE)
        self.state[self.start] = _NO_ENTRY

    def number(self, cell: Cell) -> int:
        """Give the number of a cell."""
        return cell[0] * self.stride + cell[1]

    def neighbours(self, here: int) -> list[int]:
        """List the cells one move away, so that any search can run on these numbers."""
        ground, walls = self.ground, self.walls[here]
        return [here + m for side, m in self.moves.items() if ground[here + m] and not walls & side]

    def cost(self, here: int, other: int) -> int:
        """Give the cost of a move."""
        return self.ground[other]

    def path_to(self, here: int) -> Steps[list[Cell]]:
        """Undo the moves that led to a cell, back to the start."""
        path = [divmod(here, self.stride)]
        while here != self.start:
            here -= self.moves[self.state[here]]
            path.append(divmod(here, self.stride))
            if len(path) % BATCH == 0:
                yield BUSY
        return path[::-1]


def _with_margin(cells: bytes, width: int) -> bytearray:
    """Put zeros round a grid. One column of them serves as both the left and the right side."""
    rows = (cells[first : first + width] for first in range(0, len(cells), width))
    return bytearray(1).join([bytes(width + 1), *rows, bytes(width + 1)])
