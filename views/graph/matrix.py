"""A graph as its adjacency matrix: a row for where an edge starts, a column for where it ends."""

from collections.abc import Iterator, Sequence

import parameter
from models.graph.graph import Vertex
from models.graph.network import Node
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.steps import Frame
from views.graph.names import width_of
from views.graph.rows import MARGIN, PITCH, RowsView
from views.graph.scene import Focus
from views.shapes import Layer, Line, Rect, Shape, Text

WIDEST_HEADING = 2.6  # Columns of wider names are numbered instead.


class MatrixView(RowsView):
    """A large matrix shows some of its columns, always with those of the current row's edges."""

    _numbered = False

    def __init__(self, model: Trip | Maze, area: Rect) -> None:
        super().__init__(model, area)
        scene, area, count = self.scene, self.area, len(self.rank)
        self._numbered = not scene.maze and self.name_width > WIDEST_HEADING
        self.name_width += self._numbered * width_of(f"{count}.  ")
        last, edges = scene.vertices[-1], [] if scene.maze else scene.graph.edges()
        words = [*self._heading(last), *(f"{scene.graph.cost(*ends):,.12g}"[:6] for ends in edges)]
        plain = scene.maze or self._numbered
        self._cell = max(PITCH, max(map(width_of, words)) + 0.7, 0 if plain else self.name_width)
        self._above = PITCH * len(self._heading(last)) * 0.8
        across = area.width / (MARGIN + self.name_width + count * self._cell)
        down = area.height / (self._above + count * PITCH)
        self.size = max(self.smallest, min(across, down, min(area.width, area.height) / 14))
        self.per_page = self.rows_that_fit(self._above * self.size)
        room = area.width / self.size - MARGIN - self.name_width
        self._most_columns = max(1, min(count, int(room / self._cell + 1e-6)))

    def name(self, vertex: Vertex) -> str:
        name = super().name(vertex)
        return f"{self.rank[vertex] + 1}. {name}" if self._numbered else name

    def page(self, vertices: Sequence[Vertex], frame: Frame, focus: Focus) -> Iterator[Shape]:
        size, columns = self.size, self._columns(vertices, focus)
        head, width, height = (MARGIN + self.name_width) * size, self._cell * size, PITCH * size
        left = self.area.centre[0] - (head + width * len(columns)) / 2
        top = self.area.top + self._above * size
        no_edge = "·" if self.scene.weighted else "0"  # A weight may be 0.
        yield from self._headings(columns, Rect(left + head, top, width, height * len(vertices)))
        for line, vertex in enumerate(vertices):
            row = Rect(left, top + line * height, head + width * len(columns), height)
            yield from self.head(vertex, row, frame, focus)
            neighbours = set(self.scene.graph.neighbours(vertex))
            for column, other in enumerate(columns):
                box = Rect(left + head + column * width, row.top, width, height)
                if other in neighbours:
                    yield from self.entry((vertex, other), box, frame, focus)
                    weight = self.scene.graph.cost(vertex, other)
                    yield Text(box.centre, weight, size, bold=True, room=width * 0.9)
                else:
                    yield Text(box.centre, no_edge, size, parameter.GREY)

    def _columns(self, rows: Sequence[Vertex], focus: Focus) -> list[Vertex]:
        """Choose the columns: the step's edges, the row's others, then those nearest the page."""
        everything, most = self.scene.vertices, self._most_columns
        wanted = [other for _, other in focus.edges]
        wanted += [] if focus.vertex is None else self.scene.graph.neighbours(focus.vertex)
        middle = self.rank[rows[len(rows) // 2]]
        first = max(0, min(middle - most // 2, len(everything) - most))
        near = sorted(everything[first : first + most], key=lambda v: abs(self.rank[v] - middle))
        return sorted(list(dict.fromkeys(wanted + near))[:most], key=self.rank.__getitem__)

    def _headings(self, columns: Sequence[Vertex], first: Rect) -> Iterator[Shape]:
        """Name each column, and draw a broken line wherever some are left out."""
        size, ranks = self.size, [-1, *(self.rank[vertex] for vertex in columns), len(self.rank)]
        for number, vertex in enumerate(columns):
            x = first.left + (number + 0.5) * first.width
            for up, words in enumerate(self._heading(vertex)[::-1]):
                at = x, first.top - (up * 1.1 + 0.65) * size
                yield Text(at, words, size, bold=True, room=first.width * 0.95)
        for number in range(len(columns) + 1):
            x, is_cut = first.left + number * first.width, ranks[number + 1] > ranks[number] + 1
            ends = (x, first.top), (x, first.top + first.height)
            colour = parameter.INK if is_cut else parameter.PALE_GREY
            yield Line(ends, colour, 2 if is_cut else 1, Layer.FILL, dashed=is_cut)

    def _heading(self, vertex: Node) -> list[str]:
        """Give the lines over a column: a cell's row stands above its column."""
        if self.scene.maze:
            row, column = self.scene.written(vertex)
            return [f"{row},", str(column)]
        return [str(self.rank[vertex] + 1) if self._numbered else self.name(vertex)]
