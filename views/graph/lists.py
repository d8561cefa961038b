"""A graph as its adjacency lists: each vertex, then its neighbours."""

from collections.abc import Iterable, Iterator, Sequence

import parameter
from models.graph.graph import Vertex
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.phrase import Phrase
from models.steps import Frame
from views.graph.names import width_of
from views.graph.rows import PITCH, RowsView, label_of, routes_of
from views.graph.scene import Focus
from views.shapes import Layer, Polygon, Rect, Shape, Text
from views.signs import LEGEND_LABELS

LABEL_WIDTH = 3.0
GAP = 0.7
SAMPLE = 300  # The rows that are measured to choose the size of the letters.


class ListView(RowsView):
    """Rows go in two columns or more where that lets the letters be larger."""

    def __init__(self, model: Trip | Maze, area: Rect) -> None:
        super().__init__(model, area)
        scene = self.scene
        area, count = self.area, len(self.rank)
        widest = max(sum(self._widths(vertex).values()) for vertex in scene.vertices[:SAMPLE])
        self._row_width = LABEL_WIDTH + self.name_width + GAP + widest

        def size_in(columns: int) -> float:
            rows = -(-count // columns)
            return min(area.width / columns / self._row_width, area.height / rows / PITCH)

        largest = max(self.smallest, min(area.width, area.height) / 15)
        self._columns = max((1, 2, 3), key=lambda columns: min(size_in(columns), largest))
        self.size = min(size_in(self._columns), largest)
        if self.size < self.smallest:
            self.size = max(self.smallest, min(self.smallest * 1.3, area.width / self._row_width))
            self._columns = max(1, int(area.width / self.size / self._row_width))
        rows = min(-(-count // self._columns), int(area.height / self.size / PITCH + 1e-6))
        self._rows = rows if rows * self._columns >= count else self.rows_that_fit(0)
        self.per_page = self._rows * self._columns

    def page(self, vertices: Sequence[Vertex], frame: Frame, focus: Focus) -> Iterator[Shape]:
        area, size, routes = self.area, self.size, routes_of(frame)
        width, height = min(area.width / self._columns, self._row_width * size), size * PITCH
        left = area.centre[0] - width * self._columns / 2
        for number, vertex in enumerate(vertices):
            column, line = divmod(number, self._rows)
            row = Rect(left + column * width, area.top + line * height, width, height)
            x, y = row.left + LABEL_WIDTH * size, row.centre[1]
            if vertex == focus.vertex:
                yield Polygon(row.corners, parameter.PALE_YELLOW, parameter.INK, 1, Layer.GROUND)
            if (words := label_of(vertex, frame)) is not None:
                at = row.left + size, y
                yield Text(at, words, size, parameter.BLUE, bold=True, room=size * 1.9)
            yield from self.head(vertex, Rect(x, row.top, self.name_width * size, height), frame)
            x += (self.name_width + GAP) * size
            yield Text((x - GAP * size / 2, y), ":", size, bold=True)
            widths = self._widths(vertex)
            for other in _fitting(widths, (row.left + width - x) / size + 0.01, focus):
                box = Rect(x, row.top, widths.get(other, 1) * size, height)
                if other is None:
                    yield Text(box.centre, "…", size)
                else:
                    yield from self.entry((vertex, other), box, frame, focus, routes)
                    yield from self._words(vertex, other, box)
                x += box.width

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        if name in LEGEND_LABELS:
            return [Text(area.centre, 1, area.width * 0.8, parameter.BLUE, bold=True)]
        return super().swatch(name, area)

    def _words(self, vertex: Vertex, other: Vertex, box: Rect) -> Iterator[Shape]:
        name, size = self.name(other), self.size
        room = (width_of(name) + 0.3) * size
        yield Text((box.left + 0.15 * size + room / 2, box.centre[1]), name, size, room=room)
        if self.scene.weighted:
            at = box.left + box.width - 0.35 * size, box.centre[1]
            weight = Phrase("graph.weight", weight=self.scene.graph.cost(vertex, other))
            yield Text(at, weight, size * 0.85, bold=True, anchor="e")

    def _widths(self, vertex: Vertex) -> dict[Vertex, float]:
        """Measure the entry of each neighbour, in letters."""
        graph, widths = self.scene.graph, {}
        for other in graph.neighbours(vertex):
            weight = f"({graph.cost(vertex, other):,.12g})" if self.scene.weighted else ""
            widths[other] = width_of(self.name(other) + weight) + 0.6
        return widths


def _fitting(widths: dict[Vertex, float], room: float, focus: Focus) -> list[Vertex | None]:
    """Choose the entries of a row that is too long, keeping the step's own. None is a gap."""
    others: list[Vertex | None] = list(widths)
    if len(others) < 2 or sum(widths.values()) <= room:
        return others
    wanted = [other for _, other in focus.edges if other in widths]
    index = others.index(wanted[0]) if wanted else 0
    first, last, room = index, index + 1, room - 2 - widths[others[index]]
    while first and widths[others[first - 1]] <= room:
        first -= 1
        room -= widths[others[first]]
    while last < len(others) and widths[others[last]] <= room:
        room -= widths[others[last]]
        last += 1
    return [None] * (first > 0) + others[first:last] + [None] * (last < len(others))
