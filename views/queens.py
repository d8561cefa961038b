"""The chessboard, its queens, and the list that stands for them."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any

import parameter
from models.queens.board import Square, attacks, queen
from models.steps import Frame, Item, kind_of
from views.grid import Grid
from views.shapes import Disc, Layer, Point, Polygon, Rect, Shape, Text, cross
from views.view import View

CROWN = (
    (0.24, 0.82), (0.28, 0.68), (0.14, 0.32), (0.37, 0.52), (0.5, 0.2),
    (0.63, 0.52), (0.86, 0.32), (0.72, 0.68), (0.76, 0.82),
)  # fmt: skip
PEARLS = CROWN[2:7:2]


def view(n: int, area: Rect) -> View:
    """Picture a board of n by n squares."""
    return QueensView(n, area)


class QueensView(View):
    """Rows and columns are numbered from 0, as in the list under the board."""

    def __init__(self, n: int, area: Rect) -> None:
        self.n = n
        self.grid = Grid(n, n, area.part(0, 0, 1, 0.92), first=0)
        self.list_size = min(area.height * 0.06, self.grid.side * 0.7)
        self.turtle_size = max(14.0, self.grid.side * parameter.TURTLE_SIZE)

    def board(self) -> Iterator[Shape]:
        yield from self.grid.numbers()
        yield from self.grid.lines(parameter.INK, Layer.WALL, traced=True)
        for square in product(range(self.n), range(self.n)):
            if sum(square) % 2:
                corners = self.grid.square(square).corners
                yield Polygon(corners, parameter.BUTTON, layer=Layer.GROUND)
        for column, bracket in ((-0.15, "["), (self.n + 0.15, "]")):
            yield Text(self._in_list(column), bracket, self.list_size)

    def mark(self, item: Any, value: Any) -> Iterable[Shape]:
        if kind_of(item) != "queen":
            return ()
        entry = Text(self._in_list(item[1] + 0.5), str(value), self.list_size, bold=True)
        return [*_crown(self.grid.square((value, item[1]))), entry]

    def overlay(self, frame: Frame) -> Iterator[Shape]:
        for square in self._attacked(frame):
            yield from _attack(self.grid.square(square))

    def locate(self, item: Any) -> Point | None:
        return self.grid.square(item).at(0.85, 0.85)

    def item_at(self, point: Point, mode: str) -> Item:
        return self.grid.cell_at(point)

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        return _crown(area) if name == "queen" else _attack(area)

    def as_text(self, frame: Frame) -> list[str]:
        signs = dict.fromkeys(self._attacked(frame), "x") | dict.fromkeys(self._queens(frame), "Q")
        numbers = range(self.n)
        return [" ".join(signs.get((row, column), ".") for column in numbers) for row in numbers]

    def _in_list(self, column: float) -> Point:
        x, y = self.grid.corner(self.n, column)
        return x, y + self.list_size * 0.85

    def _queens(self, frame: Frame) -> list[Square]:
        rows = ((frame.marks.get(queen(column)), column) for column in range(self.n))
        return [(row, column) for row, column in rows if row is not None]

    def _attacked(self, frame: Frame) -> list[Square]:
        queens = self._queens(frame)
        squares = product(range(self.n), range(len(queens), self.n))
        return [square for square in squares if any(attacks(other, square) for other in queens)]


def _crown(area: Rect) -> list[Shape]:
    body = Polygon(tuple(area.at(*point) for point in CROWN), parameter.INK, layer=Layer.PIECE)
    return [body, *(Disc(area.at(*point), area.width * 0.06, parameter.INK) for point in PEARLS)]


def _attack(area: Rect) -> list[Shape]:
    sign = cross(area.inset(area.width * 0.38), parameter.RED, max(1.0, area.width * 0.04))
    return [Polygon(area.corners, parameter.PALE_RED), *sign]
