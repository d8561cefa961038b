"""A program's own graph, maze or chessboard, as its variable holds it at one moment.

Each is a `Ground`, which also says where things go on it. `size` is the height of its letters,
and `ours` turns the program's vertices into those of the picture.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import compress, pairwise

import parameter
from models.cells import Cell
from models.graph.graph import name_of
from models.graph.network import Node
from models.program.boards import rows_of
from models.program.graphs import Reader, lists_of
from models.program.mazes import MazeBoard
from models.program.queens import QueensBoard
from models.program.values import items_in, written
from models.queens.board import queen
from models.steps import Frame, Step
from models.values.walls import FourWalls
from views.graph.board import GraphView
from views.graph.names import LINE_HEIGHT
from views.graph.signs import outline
from views.grid import Grid, runs
from views.queens.board import QueensView
from views.shapes import Disc, Layer, Line, Point, Polygon, Rect, Shape, Text, arrowhead

Ours = Callable[[Node], Node]


class GraphGround:
    """A graph, laid out at its largest. What its value lacks is drawn pale, or not at all."""

    is_graph = True

    def __init__(self, view: GraphView, ours: Ours, lists: Reader = lists_of) -> None:
        self._view, self._ours, self._lists = view, ours, lists
        self.size, self.is_round = view.layout.size, view.layout.is_round
        self.turtle_size = view.turtle_size

    def has(self, node: Node) -> bool:
        """Tell whether a vertex or a cell is on this board."""
        return self._view.scene.has(self._ours(node))

    def box(self, node: Node) -> Rect:
        """Give its area."""
        return self._view.layout.box(self._ours(node))

    def way(self, one: Node, other: Node) -> tuple[Point, ...]:
        """Give the points of a move from one to another."""
        return self._view.layout.way(self._ours(one), self._ours(other))

    def spot(self, node: Node, purpose: str) -> Point:
        """Give the point for a "label" or the "turtle"."""
        turtle = self._view.locate(self._ours(node)) if purpose == "turtle" else None
        return turtle or self._view.layout.corner(self._ours(node), purpose)

    def shapes(self, value: object) -> Iterator[Shape]:
        """Draw the board that a value is. With None, it is yet to be made."""
        layout, scene, lists = self._view.layout, self._view.scene, self._lists(value)
        size, pen = layout.size, max(1.0, layout.size * 0.1)
        present = {*lists, *(other for row in lists.values() for other in row)}
        for vertex in scene.vertices:
            is_there = vertex in present
            ink, rim = (parameter.INK,) * 2 if is_there else (parameter.GREY, parameter.PALE_GREY)
            box, lines = layout.box(vertex), layout.name(vertex)
            yield outline(box, layout.is_round, parameter.PAPER, rim, pen)
            for number, words in enumerate(lines):
                y = box.centre[1] + (number - (len(lines) - 1) / 2) * size * LINE_HEIGHT
                yield Text((box.centre[0], y), words, size, ink, room=box.width - size * 0.3)
        for ends in layout.edges():
            ways = [ends] if scene.directed else [ends, ends[::-1]]
            there = [(one, other) for one, other in ways if other in lists.get(one, ())]
            if not there:
                yield from [Line(layout.way(*ends), parameter.PALE_GREY, pen)] * (value is None)
                continue
            way = layout.way(*there[0])
            yield Line(way, parameter.GREY, pen)
            if scene.directed or len(there) == 1:
                tail = way[max(0, len(way) - 3)]
                yield arrowhead(tail, way[-1], size * 0.8, parameter.INK, Layer.TEXT)
            if tag := layout.weight(*ends):
                yield Polygon(tag.corners, parameter.PAPER, layer=Layer.PIECE)
                weight = lists[there[0][0]][there[0][1]]
                yield Text(tag.centre, weight, size * 0.95, bold=True, room=tag.width)

    def as_text(self, value: object) -> list[str]:
        """Write that board in plain characters."""
        lists = list(self._lists(value).items())[:60]
        return [f"{name_of(one)}: {', '.join(map(name_of, others))}" for one, others in lists]


class GridGround:
    """Square cells. It draws none itself, as on the teacher's maze."""

    is_graph = is_round = False

    def __init__(self, grid: Grid, ours: Ours) -> None:
        self._grid, self._ours = grid, ours
        self.size = min(grid.number_size * 1.6, grid.side * 0.42)
        self.turtle_size = max(14.0, grid.side * 0.42)

    def has(self, node: Node) -> bool:
        return self._ours(node) is not None

    def box(self, node: Node) -> Rect:
        return self._grid.square(self._ours(node))

    def way(self, one: Node, other: Node) -> tuple[Point, ...]:
        return self.box(one).centre, self.box(other).centre

    def spot(self, node: Node, purpose: str) -> Point:
        return self.box(node).at(0.72, 0.74) if purpose == "label" else self.box(node).centre

    def shapes(self, value: object) -> Iterable[Shape]:
        return ()

    def as_text(self, value: object) -> list[str]:
        return []


Ground = GraphGround | GridGround


class MazeGround(GridGround):
    """Walls are dark. Any value but the floor's is written, on a tint if it has changed."""

    def __init__(self, board: MazeBoard, area: Rect) -> None:
        grid = Grid(board.sizes["width"], board.sizes["height"], area, first=0)
        super().__init__(grid, lambda cell: cell[:: board.way])
        self._board = board

    def shapes(self, value: object) -> Iterator[Shape]:
        grid, board, rows = self._grid, self._board, rows_of(value)
        yield from grid.numbers()
        if grid.side >= 8:
            yield from grid.lines(parameter.PALE_GREY, Layer.WALL)
        if board.sides:
            yield from self._thin_walls(board.sides, items_in(value))
            return
        ink = parameter.INK if rows else parameter.PALE_GREY
        for r, (row, first) in enumerate(zip(rows or board.first, board.first, strict=False)):
            row = row[: grid.width]
            walls = [(a == board.wall, a == b) for a, b in zip(row, first, strict=False)]
            for was_one, fill in ((True, ink), (False, parameter.GREY)):  # It may be a mark.
                yield from self._strips(r, (w == (True, was_one) for w in walls), fill, Layer.WALL)
            is_new = (a != b and a != board.floor for a, b in zip(row, first, strict=False))
            yield from self._strips(r, is_new, parameter.PALE_PURPLE, Layer.GROUND)
            for c, sign in enumerate(row) if rows and grid.side >= 14 else ():
                if sign not in (board.wall, board.floor):
                    words = sign if isinstance(sign, str) else written(sign, 8)
                    at, size = grid.square((r, c)).at(0.24, 0.76), max(12.0, grid.side * 0.38)
                    if board.wall == board.floor or len(words) > 2 or grid.side < 30:
                        at = grid.centre((r, c))
                    yield Text(at, words, size, bold=True, room=grid.side * 0.9)

    def as_text(self, value: object) -> list[str]:
        wall, rows = self._board.wall, rows_of(value)[:100]
        signs = [["#" if sign == wall else str(sign) for sign in row] for row in rows]
        width = max((len(sign) for row in signs for sign in row), default=1)
        return [" ".join(sign.rjust(width) for sign in row) for row in signs]

    def _thin_walls(self, sides: FourWalls, rows: Sequence[object]) -> Iterator[Shape]:
        """Draw each wall just inside its cell, so that one which only a neighbour has is thin."""
        pen = max(1.0, self._grid.side * 0.05)
        for r, row in enumerate(rows):
            for c, cell in enumerate(items_in(row)):
                a, *rest = self.box((r, c)).inset(pen * 0.4).corners
                for ends in compress(pairwise((a, *rest[:: self._board.way], a)), sides.of(cell)):
                    yield Line(ends, parameter.INK, pen, Layer.LINK)

    def _strips(self, row: int, flags: Iterable[bool], fill: str, layer: Layer) -> Iterator[Shape]:
        side = self._grid.side
        for start, stop in runs(flags):
            area = Rect(*self._grid.corner(row, start), (stop - start) * side, side)
            yield Polygon(area.corners, fill, layer=layer)


class QueensGround(GridGround):
    """The app's own chessboard, with the squares under attack and the queens that clash."""

    def __init__(self, board: QueensBoard, area: Rect) -> None:
        self._board, self._view = board, QueensView(board.n, area)
        super().__init__(self._view.grid, lambda cell: cell)
        self.turtle_size = self._view.turtle_size * 0.8

    def shapes(self, value: object) -> Iterator[Shape]:
        board, view, squares = self._board, self._view, self._squares(value)
        entries = [board.square(*square) for square in squares]
        is_list = not rows_of(value)  # If so, it is written beside the board.
        yield from map(self._counted, view.grid.numbers())
        for shape in view.board():
            if not (isinstance(shape, Text) and (shape.axis or board.is_by_row or not is_list)):
                yield shape._replace(traced=False) if isinstance(shape, Line) else shape
        yield from map(self._turned, view.overlay(self._frame(entries)))
        for row, column in squares:
            *crown, _ = view.mark(queen(column), row)
            yield from crown
        for entry, place in entries if is_list else ():
            *_, number = view.mark(queen(place), entry)
            if isinstance(number, Text) and sum(other == place for _, other in entries) == 1:
                yield self._turned(number._replace(words=str(entry + board.origin)))

    def as_text(self, value: object) -> list[str]:
        lines = self._view.as_text(self._frame(self._squares(value)))
        return lines[:-1] if self._board.is_by_row else lines  # The last is the list, by column.

    def _counted(self, number: Shape) -> Shape:
        """Number a column or a row as the program does."""
        assert isinstance(number, Text), "a grid's numbers are texts"
        start = self._board.square(self._board.origin, self._board.first)[number.axis == "top"]
        return number._replace(words=str(int(str(number.words)) + start))

    def _turned(self, shape: Shape) -> Shape:
        """Exchange rows and columns, for a list that has a queen for each row."""
        shift = self._grid.area.left - self._grid.area.top
        if not self._board.is_by_row or isinstance(shape, Disc):
            return shape
        if isinstance(shape, Text):
            return shape._replace(at=(shape.at[1] + shift, shape.at[0] - shift))
        return shape._replace(points=tuple((y + shift, x - shift) for x, y in shape.points))

    def _squares(self, value: object) -> list[Cell]:
        return [square for square in self._board.queens(value) if self._board.cell(*square)]

    def _frame(self, squares: Sequence[Cell]) -> Frame:
        return Frame({queen(column): row for row, column in squares}, Step(""))
