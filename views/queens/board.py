"""The chessboard, its queens, and the list that stands for them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from typing import Any

import parameter
from models.graph.network import Node
from models.queens.board import Square, attackers, queen, standing
from models.queens.moves import COLUMN, COUNTS, UNSHADED
from models.steps import Frame, Item, Role, kind_of, label
from views.grid import Grid, runs
from views.shapes import Disc, Layer, Line, Point, Polygon, Rect, Shape, Text, cross
from views.signs import lit_square, stroke_swatch
from views.view import View

CROWN = (
    (0.24, 0.82), (0.28, 0.68), (0.14, 0.32), (0.37, 0.52), (0.5, 0.2),
    (0.63, 0.52), (0.86, 0.32), (0.72, 0.68), (0.76, 0.82),
)  # fmt: skip
PEARLS = CROWN[2:7:2]
FINE = 18
"""Squares with a shorter side than this have no room for a cross, or for their list entry."""
LARGEST_TEXT_BOARD = 200


class QueensView(View):
    """Rows and columns are numbered from 0, as in the list under the board."""

    def __init__(self, n: int, area: Rect) -> None:
        self.n = n
        self.grid = Grid(n, n, area.part(0, 0, 0.97, 0.91), first=0)
        side = self.grid.side
        self._list_lines = 2 if side < FINE else 1  # Entries take turns, to be twice as wide.
        wanted = max(9.0, side * 0.62 * self._list_lines)
        self._list_size = min(wanted, area.height * 0.07 / self._list_lines)
        self.turtle_size = max(12.0, min(side * 0.56, area.height / 16))

    def board(self) -> Iterator[Shape]:
        yield from self.grid.numbers()
        ruling = parameter.PALE_GREY if self.grid.side < FINE else parameter.GREY
        yield from self.grid.lines(ruling, Layer.WALL, traced=True)
        for square in product(range(self.n), range(self.n)):
            if sum(square) % 2:
                corners = self.grid.square(square).corners
                yield Polygon(corners, parameter.BUTTON, layer=Layer.GROUND)
        size, middle = self._list_size * self._list_lines, (self._list_lines - 1) / 2
        gap = size * 0.25 / self.grid.side
        yield Text(self._in_list(-gap, middle), "[", size)
        yield Text(self._in_list(self.n + gap, middle), "]", size)

    def mark(self, item: Any, value: Any) -> Iterable[Shape]:
        grid, kind = self.grid, kind_of(item)
        if kind == "queen":
            at = self._in_list(item[1] + 0.5, item[1] % self._list_lines)
            entry = Text(at, str(value), self._list_size, bold=True)
            return [*_crown(grid.square((value, item[1]))), entry]
        if kind == "label":
            return [_number(grid.square(item[1]), value)]
        if kind == "clash":
            ends = (grid.centre(item[1]), grid.centre(item[2]))
            radius = grid.side * 0.46
            rings = [Disc(end, radius, "", parameter.RED, self._pen(0.05)) for end in ends]
            return [Line(ends, parameter.RED, self._pen(0.12), Layer.PATH), *rings]
        if kind == "route" and len(value) > 1:
            points = tuple(map(grid.centre, value))
            return [Line(points, parameter.SKY, grid.side * 0.07, Layer.WALL, traced=True)]
        if item == COLUMN:
            strip = Rect(*grid.corner(0, value), grid.side, grid.area.height)
            return [Polygon(strip.corners, "", parameter.BLUE, self._pen(0.08), Layer.TOP)]
        return () if kind else lit_square(grid.square(item), value)

    def overlay(self, frame: Frame) -> Iterator[Shape]:
        if UNSHADED in frame.lit:
            return
        placed = standing(frame.marks, self.n)
        counts = self._counts(frame, placed)
        shaded = self._attacked(placed) | {square for square in counts if counts[square]}
        for column in range(self.n):
            for top, end in runs((row, column) in shaded for row in range(self.n)):
                side = self.grid.side
                strip = Rect(*self.grid.corner(top, column), side, side * (end - top))
                yield Polygon(strip.corners, parameter.PALE_RED)
        for square in shaded if self.grid.side >= FINE else ():
            if square not in counts and label(square) not in frame.marks:
                yield from _cross(self.grid.square(square))
        for square, count in counts.items():
            yield _number(self.grid.square(square), count)
        for one, other in _conflicts(placed):
            ends = (self.grid.centre(one), self.grid.centre(other))
            yield Line(ends, parameter.RED, self._pen(0.04), Layer.LINK)
        if at := frame.step.facts.get("at"):
            yield _here(self.grid.square(at))

    def locate(self, item: Node) -> Point | None:
        x, y = self.grid.square(item).at(1, 1)  # No crown, cross or number reaches a corner,
        beyond = max(0.0, self.turtle_size * 0.45 - self.grid.side * 0.26)  # but on a fine board.
        return x + beyond, y + beyond

    def item_at(self, point: Point, mode: str) -> Item:
        return self.grid.cell_at(point)

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        tint = Polygon(area.corners, parameter.PALE_RED)
        swatches: dict[str, list[Shape]] = {
            "queen": _crown(area),
            "here": [_here(area)],
            "safe": lit_square(area, Role.GOOD),
            "attacked": [tint, *_cross(area)],
            "threats": [tint, _number(area, 2)],
            "clash": stroke_swatch(area, parameter.RED),
            "order": stroke_swatch(area, parameter.SKY),
        }
        return swatches.get(name, [])

    def as_text(self, frame: Frame) -> list[str]:
        numbers, width = range(self.n), len(str(self.n - 1))
        entries = [str(frame.marks.get(queen(column), "_")) for column in numbers]
        as_list = f"[{', '.join(entries)}]"
        if self.n > LARGEST_TEXT_BOARD:
            return [as_list]
        placed = standing(frame.marks, self.n)
        signs = dict.fromkeys(() if UNSHADED in frame.lit else self._attacked(placed), "x")
        signs |= {item[1]: str(n) for item, n in frame.marks.items() if kind_of(item) == "label"}
        signs |= {square: str(n) for square, n in self._counts(frame, placed).items()}
        signs |= dict.fromkeys(placed, "Q")
        rows = [["", *map(str, numbers)]]
        rows += [[str(row), *(signs.get((row, c), ".") for c in numbers)] for row in numbers]
        return [*(" ".join(sign.rjust(width) for sign in row) for row in rows), as_list]

    def _pen(self, share: float) -> float:
        return max(2.0, self.grid.side * share)

    def _in_list(self, column: float, line: float) -> Point:
        x, y = self.grid.corner(self.n, column)
        return x, y + self._list_size * (0.9 + line)

    def _attacked(self, placed: list[Square]) -> set[Square]:
        """Give the empty squares under attack. On a full board that is all of them, so none."""
        if len(placed) == self.n:
            return set()
        taken = {line for square in placed for line in _lines(square)}
        squares = product(range(self.n), range(self.n))
        return {square for square in squares if not taken.isdisjoint(_lines(square))} - {*placed}

    def _counts(self, frame: Frame, placed: list[Square]) -> dict[Square, int]:
        """Count the threats on the empty squares of the column that has just been weighed."""
        column = frame.lit.get(COUNTS)
        if column is None:
            return {}
        others = [square for square in placed if square[1] != column]
        squares = [(row, column) for row in range(self.n) if (row, column) not in placed]
        return {square: len(attackers(others, square)) for square in squares}


class BoardOnTheLeft(QueensView):
    """`right` is the room on the right, and `below` is what the board leaves under its list."""

    def __init__(self, n: int, area: Rect, *, centred: bool) -> None:
        width = area.width * 0.53
        height = min(area.height * (1 if centred else 0.7), width * 1.1)
        top = area.top + (area.height - height) / 2 if centred else area.top
        super().__init__(n, Rect(area.left, top, width, height))
        margin = min(area.width, area.height) * 0.015
        self.right = area.part(0.53, 0, 1, 1).inset(margin)
        self.below = Rect(area.left, top + height, width, area.height - height).inset(margin)


def _lines(square: Square) -> tuple[tuple[str, int], ...]:
    row, column = square
    return ("-", row), ("|", column), ("/", row + column), ("\\", row - column)


def _conflicts(placed: list[Square]) -> list[tuple[Square, Square]]:
    """Pair each queen with the next one on each of her lines."""
    on_line = defaultdict(list)
    for square in placed:
        for line in _lines(square):
            on_line[line].append(square)
    return [pair for squares in on_line.values() for pair in pairwise(squares)]


def _crown(area: Rect) -> list[Shape]:
    area = area.inset(-area.width * 0.15) if area.width < FINE else area
    body = Polygon(tuple(area.at(*point) for point in CROWN), parameter.INK, layer=Layer.PIECE)
    return [body, *(Disc(area.at(*point), area.width * 0.06, parameter.INK) for point in PEARLS)]


def _here(area: Rect) -> Shape:
    return Polygon(area.corners, "", parameter.BLUE, max(2.0, area.width * 0.06), Layer.LINK)


def _cross(area: Rect) -> list[Shape]:
    return cross(area.inset(area.width * 0.38), parameter.RED, max(1.6, area.width * 0.035))


def _number(area: Rect, count: int) -> Shape:
    return Text(area.centre, str(count), max(area.width * 0.55, min(area.width, 16)), bold=True)
