"""A Slitherlink grid: its numbers, the miner's ground, and what is drawn on its edges."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

import parameter
from models.cells import Cell
from models.graph.network import Node
from models.slitherlink.board import DIAGONALS, Board, LoopPlan, Spot, midway, spot
from models.slitherlink.loop import Inside, borders, is_on_loop
from models.slitherlink.marks import QUESTION
from models.steps import Frame, Item, Role, kind_of, route
from views.grid import Grid, runs
from views.shapes import Disc, Layer, Point, Polygon, Rect, Shape, Text
from views.signs import lit_square
from views.slitherlink import signs
from views.slitherlink.text import as_text
from views.view import View

GHOST_DEPTH = 0.5  # How much of the ghost row and column is shown, as a share of a square.
MARGIN = 0.24  # The room for a ringed cross or a question mark on the border.


class BoardView(View):
    """The turtle keeps to the points, and is small enough to hide no number."""

    def __init__(self, board: Board, area: Rect) -> None:
        self.puzzle, self.is_plan = board, isinstance(board, LoopPlan)
        self.margin = margin = GHOST_DEPTH if self.is_plan else MARGIN
        side = Grid(board.width, board.height, area).side
        side /= 1 + 2 * margin / min(board.width, board.height)
        self.grid = Grid(board.width, board.height, area.inset(margin * side))
        self.side = self.grid.side
        self.turtle_size = self.side * 0.42

    def board(self) -> Iterator[Shape]:
        grid, shift = self.grid, self.margin * self.side
        for number in grid.numbers():
            if isinstance(number, Text):
                x, y = number.at
                yield number._replace(at=(x - shift, y) if number.anchor == "e" else (x, y - shift))
        yield from grid.lines(parameter.PALE_GREY, Layer.WALL, traced=True)
        if self.is_plan:
            yield Polygon(grid.area.corners, parameter.PALE_ORANGE, layer=Layer.GROUND)
        for point in self.puzzle.spots("point") if self.side >= 10 else ():
            yield Disc(self._at(point), max(1.5, round(self.side * 0.055)), parameter.INK)
        for cell, clue in self.puzzle.clues.items():
            yield signs.number(grid.square(cell), clue)

    def mark(self, item: Any, value: Any) -> Iterable[Shape]:
        match kind_of(item):
            case "edge":
                return signs.edge(self._at(item.ends[0]), self._at(item.ends[1]), value)
            case "square":
                return signs.square(self.grid.square(item.cell), value)
            case "point":
                return signs.point(self._at(item), self.side, value)
            case "corner":
                return signs.note(self.grid.square(item[1].cell), DIAGONALS[item[2]], value)
            case "label":
                return [signs.number(self.grid.square(item[1]), value)]
            case "removed":
                return signs.removed(self.grid.square(item[1]), value)
            case "kept":
                return signs.kept(self.grid.square(item[1]))
            case "ring":
                return signs.neighbour(self._within_reach(item[1]), self.side, is_dug=value)
            case "question":
                return signs.question(self._at(value), self.side)
            case "route":
                return [signs.loop(self._through(value), self.side)]
            case "glow":
                return [signs.glow(self._through(value), self.side)]
            case "missed":
                return [signs.pencil(self._through(item[1]), self.side, parameter.RED)]
            case "shade":
                return self._fill(value, parameter.PALE_BLUE, Layer.GROUND)
            case "draft":
                return [signs.pencil(self._through(walk), self.side) for walk in borders(value)]
            case "difference":
                return self._difference(*value)
            case "" if value == Role.DUG:
                return [Polygon(self.grid.square(item).corners, parameter.PAPER)]
            case "":
                return lit_square(self.grid.square(item), value)
        return ()

    def overlay(self, frame: Frame) -> Iterator[Shape]:
        """Dot the squares that may be dug, unless that would answer a question."""
        if self.is_plan and route() not in frame.marks and QUESTION not in frame.lit:
            for item in frame.marks:
                if item[0] == "diggable":
                    yield signs.diggable(self.grid.square(item[1]))

    def locate(self, item: Node) -> Point | None:
        return self._at(item) if kind_of(item) else self.grid.centre(item)

    def item_at(self, point: Point, mode: str) -> Item:
        if mode != "play":
            return self.grid.cell_at(point)
        left, top, _, _ = self.grid.area
        x, y = 2 * (point[0] - left) / self.side, 2 * (point[1] - top) / self.side
        level = spot(2 * round(y / 2), 2 * int(x // 2) + 1)
        upright = spot(2 * int(y // 2) + 1, 2 * round(x / 2))
        distance, edge = min((abs(y - level.y), level), (abs(x - upright.x), upright))
        return edge if distance < 0.7 and self.puzzle.holds(edge) else None

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        return signs.swatch(name, area)

    def as_text(self, frame: Frame) -> list[str]:
        return as_text(self.puzzle, frame)

    def _at(self, place: Spot) -> Point:
        return self.grid.corner(place.y / 2, place.x / 2)

    def _through(self, points: Iterable[Spot]) -> tuple[Point, ...]:
        return tuple(map(self._at, points))

    def _within_reach(self, cell: Cell) -> Rect:
        """Give a square's area; beyond the border, only the part that there is room for."""
        area, room = self.grid.square(cell), self.grid.area.inset(-GHOST_DEPTH * self.side)
        left, top = max(area.left, room.left), max(area.top, room.top)
        right, bottom = map(min, area.at(1, 1), room.at(1, 1))
        return Rect(left, top, right - left, bottom - top)

    def _fill(self, cells: Inside, colour: str, layer: Layer) -> Iterator[Shape]:
        for row in range(1, self.puzzle.height + 1):
            for start, stop in runs((row, n + 1) in cells for n in range(self.puzzle.width)):
                area = Rect(
                    *self.grid.corner(row - 1, start), (stop - start) * self.side, self.side
                )
                yield Polygon(area.corners, colour, layer=layer)

    def _difference(self, first: Inside, second: Inside) -> Iterator[Shape]:
        """Light the squares that two solutions disagree on, and pencil in the second's way."""
        yield from self._fill(first ^ second, parameter.PALE_YELLOW, Layer.FILL)
        for walk in borders(first ^ second):
            for one, other in pairwise(walk):
                if is_on_loop(midway(one, other), second):
                    yield signs.pencil(self._through((one, other)), self.side)
