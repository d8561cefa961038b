"""Square cells fitted into an area, with their row and column numbers."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import parameter
from models.cells import Cell
from views.shapes import Layer, Line, Point, Rect, Shape, Text

LARGEST_NUMBER = 28.0  # So that they stop growing when a board is zoomed.


class Grid:
    """The largest grid that fits. Rows and columns are numbered from `first`.

    With an `origin` of 0, the numbers that are written are one less.
    """

    def __init__(
        self, width: int, height: int, area: Rect, first: int = 1, *, origin: int = 1
    ) -> None:
        self.width, self.height, self.first = width, height, first
        self._shift = origin - 1
        self.number_size = min(LARGEST_NUMBER, max(16.0, min(area.width, area.height) / 26))
        beside = self.number_size * (0.6 * len(str(height)) + 0.8)
        above, spare = self.number_size * 1.6, self.number_size * 0.6
        across, down = area.width - beside - spare, area.height - above - spare
        side = max(0.1, min(across / width, down / height, parameter.LARGEST_CELL))
        self.side = float(int(side)) if side >= 12 else side  # Whole pixels keep lines even.
        left = round(area.left + beside + (across - self.side * width) / 2)
        top = round(area.top + above + (down - self.side * height) / 2)
        self.area = Rect(left, top, self.side * width, self.side * height)

    def corner(self, row: float, column: float) -> Point:
        """Give the point this many cells below and to the right of the top left corner."""
        return self.area.left + column * self.side, self.area.top + row * self.side

    def square(self, cell: Cell) -> Rect:
        """Give the area of a cell."""
        return Rect(*self.corner(cell[0] - self.first, cell[1] - self.first), self.side, self.side)

    def centre(self, cell: Cell) -> Point:
        """Give the middle of a cell."""
        return self.corner(cell[0] - self.first + 0.5, cell[1] - self.first + 0.5)

    def cell_at(self, point: Point) -> Cell | None:
        """Give the cell under a point, if there is one."""
        if not self.area.holds(point):
            return None
        row = min(int((point[1] - self.area.top) / self.side), self.height - 1)
        column = min(int((point[0] - self.area.left) / self.side), self.width - 1)
        return row + self.first, column + self.first

    def numbers(self) -> Iterator[Shape]:
        """Number the rows and columns: all of them, or every fifth or tenth on a fine grid."""
        size, grey = self.number_size, parameter.GREY
        needed = size * (0.6 * len(str(max(self.width, self.height))) + 0.25)
        every = next((n for n in (1, 2, 5, 10, 20, 50) if n * self.side >= needed), 100)
        for n in range(self.first, self.first + self.width):
            if (n + self._shift) % every == 0:
                at = (self.centre((0, n))[0], self.area.top - size * 0.85)
                yield Text(at, str(n + self._shift), size, grey, axis="top")
        for n in range(self.first, self.first + self.height):
            if (n + self._shift) % every == 0:
                at = (self.area.left - size * 0.5, self.centre((n, 0))[1])
                yield Text(at, str(n + self._shift), size, grey, anchor="e", axis="left")

    def lines(self, colour: str, layer: Layer, *, traced: bool = False) -> Iterator[Shape]:
        """Rule the grid, to and fro as a hand would."""
        ends = [(self.corner(n, 0), self.corner(n, self.width)) for n in range(self.height + 1)]
        ends += [(self.corner(0, n), self.corner(self.height, n)) for n in range(self.width + 1)]
        for number, points in enumerate(ends):
            yield Line(points[:: -1 if number % 2 else 1], colour, 1, layer, traced=traced)


def runs(flags: Iterable[object]) -> Iterator[tuple[int, int]]:
    """Give the start and the stop of each run of true flags, so that one stroke can draw it."""
    start = 0
    for is_set, group in groupby(flags, bool):
        stop = start + len(list(group))
        if is_set:
            yield start, stop
        start = stop
