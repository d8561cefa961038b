"""The graph beside Dijkstra's table: each vertex's distance, and where it is reached from."""

from collections.abc import Iterable, Iterator, Sequence

import parameter
from models.graph.graph import Vertex
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.phrase import Phrase
from models.steps import Frame, parent
from views.beside import Beside
from views.graph.board import GraphView
from views.graph.rows import PITCH, RowsView, label_of
from views.graph.scene import Focus
from views.shapes import Layer, Line, Polygon, Rect, Shape, Text

SHARE = 0.38  # Of the width, for the table.
FLAG_ROOM = 0.9
DISTANCE_WIDTH = 3.4
WIDEST_PARENT = 4.5  # The arrows of the graph show the parents where names are longer.


class GraphAndTable(Beside):
    """The graph on the left, and its table on the right."""

    def __init__(self, trip: Trip, area: Rect) -> None:
        left, right = area.part(0, 0, 1 - SHARE, 1), area.part(1 - SHARE, 0, 1, 1)
        super().__init__({left: GraphView(trip, left), right: TableView(trip, right)})

    def as_text(self, frame: Frame) -> list[str]:
        return self._views[0].as_text(frame)  # The distances are in it already.


class TableView(RowsView):
    """A vertex that has not been reached is infinitely far."""

    def __init__(self, model: Trip | Maze, area: Rect) -> None:
        super().__init__(model, area)
        name = max(3.0, self.name_width)
        self._widths = [name, DISTANCE_WIDTH] + [name] * (name <= WIDEST_PARENT)
        across = self.area.width / (FLAG_ROOM + sum(self._widths))
        down = self.area.height / (len(self.rank) + 1) / PITCH
        self.size = min(across, max(self.smallest, down))
        self.per_page = self.rows_that_fit(self.size * PITCH)

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        return ()  # The graph beside it has all its signs.

    def leader(self, focus: Focus) -> Vertex | None:
        return focus.edges[0][1] if len(focus.edges) == 1 else focus.vertex  # Its line changes.

    def page(self, vertices: Sequence[Vertex], frame: Frame, focus: Focus) -> Iterator[Shape]:
        size, area = self.size, self.area
        spare = area.height - (len(self.rank) + 1) * size * PITCH
        top = area.top + max(0.0, spare / 2)
        for cell, key in zip(self._cells(top), ("vertex", "distance", "parent"), strict=False):
            heading = Phrase(f"graph.column.{key}")
            yield Text(cell.centre, heading, size * 0.8, parameter.GREY, room=cell.width * 0.88)
        for number, vertex in enumerate(vertices, 1):
            name, distance, *origin = self._cells(top + number * size * PITCH)
            row = name._replace(width=sum(self._widths) * size)
            yield Line(row.corners[:2], parameter.PALE_GREY, 1, Layer.FILL)
            if vertex == focus.vertex:
                yield Polygon(row.corners, parameter.PALE_YELLOW, parameter.INK, 1, Layer.GROUND)
            yield from self.head(vertex, name, frame)
            known = label_of(vertex, frame)
            words, colour = ("∞", parameter.GREY) if known is None else (known, parameter.BLUE)
            yield Text(distance.centre, words, size, colour, bold=True, room=distance.width)
            if origin and (ends := frame.marks.get(parent(vertex))):
                yield Text(origin[0].centre, self.name(ends[0]), size, room=origin[0].width)

    def _cells(self, top: float) -> list[Rect]:
        cells, left = [], self.area.left + FLAG_ROOM * self.size
        for width in self._widths:
            cells.append(Rect(left, top, width * self.size, self.size * PITCH))
            left += width * self.size
        return cells
