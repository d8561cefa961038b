"""A graph as its adjacency lists: each vertex, then its neighbours."""

from collections.abc import Iterator, Sequence

from models.graph.graph import Vertex
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.phrase import Phrase
from models.steps import Frame
from views.graph.names import width_of
from views.graph.rows import MARGIN, PITCH, RowsView
from views.graph.scene import Focus
from views.shapes import Rect, Shape, Text

GAP = 0.7
SAMPLE = 300  # The rows that are measured to choose the size of the letters.


class ListView(RowsView):
    """Rows go in two columns or more where that lets the letters be larger."""

    def __init__(self, model: Trip | Maze, area: Rect) -> None:
        super().__init__(model, area)
        scene, area, count = self.scene, self.area, len(self.rank)
        widest = max(sum(self._widths(vertex).values()) for vertex in scene.vertices[:SAMPLE])
        self._row_width = MARGIN + self.name_width + GAP + widest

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
        area, size = self.area, self.size
        width, height = min(area.width / self._columns, self._row_width * size), size * PITCH
        left = area.centre[0] - width * self._columns / 2
        for number, vertex in enumerate(vertices):
            column, line = divmod(number, self._rows)
            row = Rect(left + column * width, area.top + line * height, width, height)
            yield from self.head(vertex, row, frame, focus)
            x = row.left + (MARGIN + self.name_width + GAP) * size
            yield Text((x - GAP * size / 2, row.centre[1]), ":", size, bold=True)
            widths = self._widths(vertex)
            for other in _fitting(widths, (row.left + width - x) / size + 0.01, focus):
                box = Rect(x, row.top, widths.get(other, 1) * size, height)
                if other is None:
                    yield Text(box.centre, "…", size)
                else:
                    yield from self.entry((vertex, other), box, frame, focus)
                    yield from self._words(vertex, other, box)
                x += box.width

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
    """Cut the ends off a row until it fits, but never the step's own entry. None is a gap."""
    others: list[Vertex | None] = list(widths)
    own = next((others.index(other) for _, other in focus.edges if other in widths), 0)
    first, last, length = 0, len(others), sum(widths.values())
    while last - first > 1 and length + (first > 0) + (last < len(others)) > room:
        if last - 1 > own:
            last -= 1
            length -= widths[others[last]]
        else:
            length -= widths[others[first]]
            first += 1
    return [None] * (first > 0) + others[first:last] + [None] * (last < len(others))
