"""A grid laid out in one flat list, for the fast engine.

Each Spot has an index. Points and squares are *nodes*, and hold a mask (see `patterns.py`). A
node's neighbours are the four nodes diagonally next to it. Beyond the border the mask is 0,
which nothing can narrow, so the engine never has to ask where the border is.
"""

from functools import lru_cache

from models.cells import Cell
from models.slitherlink.board import DIAGONALS, Spot, spot
from models.slitherlink.fast.patterns import ANYTHING, AT_POINT, SIDES, WITH_EDGE, across, settled

EAST_SIDE, SOUTH_SIDE = 1, 2

FlatEdge = tuple[int, int]
"""An edge, as the index of its top or left point and the side that it leaves by."""

Effect = tuple[int, tuple[tuple[int, int], ...]]
"""What a mask means: its sure lines as a pattern, then (offset, mask allowed) for neighbours."""


class Lattice:
    """What all grids of one size have in common."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.stride = stride = 2 * width + 3
        self.reach = (-2 * stride, 2, 2 * stride, -2)  # To the next point, by each side.
        self.blank = [0] * (stride * (2 * height + 3))
        self.onward = self.blank.copy()  # At each point, its east and south edges as a pattern.
        self.points: list[int] = []
        self.edges: list[FlatEdge] = []
        for row in range(height + 1):
            for column in range(width + 1):
                self._add_point(row, column)
        self.squares = [p + stride + 1 for p in self.points if self.onward[p] == 0b0110]
        for node in self.squares:
            self.blank[node] = ANYTHING
        self.effects: dict[bool, list[Effect | None]] = {
            counting: [None] * (ANYTHING + 1) for counting in (False, True)
        }

    def _add_point(self, row: int, column: int) -> None:
        point = (2 * row + 1) * self.stride + 2 * column + 1
        self.points.append(point)
        self.blank[point] = AT_POINT
        for side, exists in enumerate((row, column < self.width, row < self.height, column)):
            if not exists:
                self.blank[point] &= WITH_EDGE[side][False]
            elif side in (EAST_SIDE, SOUTH_SIDE):
                self.onward[point] |= 1 << side
                self.edges.append((point, side))

    def effect(self, mask: int, counting: bool) -> Effect:
        """Work out what a mask means, and keep it in `effects` for the next time."""
        lines = sum(1 << side for side in SIDES if settled(mask)[side])
        limits = [
            (down * self.stride + right, allowed)
            for corner, (down, right) in enumerate(DIAGONALS)
            if (allowed := across(mask, corner, counting=counting)) != ANYTHING
        ]
        found = self.effects[counting][mask] = (lines, tuple(limits))
        return found

    def node(self, cell: Cell) -> int:
        """Give the index of a square."""
        return 2 * (cell[0] * self.stride + cell[1])

    def corners(self, node: int) -> list[int]:
        """Give the four points of a square."""
        return [node + down * self.stride + right for down, right in DIAGONALS]

    def edge(self, place: Spot) -> FlatEdge:
        """Give the edge at a Spot."""
        _, y, x = place.ends[0]
        return (y + 1) * self.stride + x + 1, SOUTH_SIDE if place.y % 2 else EAST_SIDE

    def spot(self, edge: FlatEdge) -> Spot:
        """Give the Spot of an edge."""
        y, x = divmod(edge[0] + self.reach[edge[1]] // 2, self.stride)
        return spot(y - 1, x - 1)


@lru_cache(maxsize=4)
def lattice_for(width: int, height: int) -> Lattice:
    """Give the Lattice of a size. A run of puzzles shares one."""
    return Lattice(width, height)
