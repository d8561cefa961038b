"""What the lists and the matrix share: a row for each vertex, a page at a time."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import parameter
from models.graph.frontier import Estimate
from models.graph.graph import Edge, Vertex
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.phrase import Phrase
from models.steps import Frame, Item, Role, edge, label, parent, route
from views.graph.names import short_name, width_of
from views.graph.scene import Focus, Subject
from views.graph.signs import GLOW, LEGEND_ROUTES, LOOKS, ROUTE_COLOURS, role_shapes
from views.shapes import Layer, Point, Polygon, Rect, Shape, Text, cross
from views.signs import LEGEND_LABELS, LEGEND_ROLES, end_sign
from views.view import View

MOST_LETTERS = 22
PITCH = 1.55  # The height of a row, in letters.
MARGIN = 2.9  # Left of the names, for each vertex's label and for the end's flag.


class RowsView(View):
    """Shows the page that holds the current vertex. It all depends on the step: all is overlay.

    A subclass sets `size`, the height of its letters, and `per_page`, and draws `page`.
    """

    size: float
    per_page: int

    def __init__(self, model: Trip | Maze, area: Rect) -> None:
        self.scene = scene = Subject(model)
        self.area = area.inset(max(4.0, min(area.width, area.height) / 70))
        self.rank = {vertex: number for number, vertex in enumerate(scene.vertices)}
        longest = scene.vertices[-1:] if scene.maze else scene.vertices
        self.name_width = max(width_of(self.name(vertex)) for vertex in longest) + 0.6
        self.smallest = max(13.0, self.area.width / 46, self.area.height / 36)
        self._targets: dict[Rect, Vertex] = {}  # What a click means on the page last drawn.

    def page(self, vertices: Sequence[Vertex], frame: Frame, focus: Focus) -> Iterable[Shape]:
        """Give the shapes of the rows of these vertices."""
        raise NotImplementedError

    def overlay(self, frame: Frame) -> Iterator[Shape]:
        focus, everything = self.scene.focus(frame), self.scene.vertices
        leader = focus.edges[0][0] if focus.edges else focus.vertex  # Its row has the step's edge.
        number = self.rank.get(leader, self.rank.get(self.scene.start, 0))
        first = max(0, min(number - number % self.per_page, len(everything) - self.per_page))
        vertices = everything[first : first + self.per_page]
        self._targets = {}
        self._routes = {
            ends: ROUTE_COLOURS[name]
            for name in ("best", "answer")
            for ends in pairwise(frame.marks.get(route(name), ()))
        }
        yield from self.page(vertices, frame, focus._replace(vertex=leader))
        if len(vertices) < len(everything):
            last, total = first + len(vertices), len(everything)
            words = Phrase("graph.rows", first=first + 1, last=last, total=total)
            at = self.area.centre[0], self.area.top + self.area.height - self.smallest / 2
            yield Text(at, words, self.smallest, parameter.GREY, room=self.area.width)

    def item_at(self, point: Point, mode: str) -> Item:
        return next((vertex for box, vertex in self._targets.items() if box.holds(point)), None)

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        box, width = area.inset(area.width * 0.1), area.width * 0.14
        if name == "now":
            return [Polygon(box.corners, GLOW)]
        if name in ("end", "path") and self.scene.end is None:
            return []
        if name in LEGEND_LABELS:
            return [Text(area.centre, 1, area.width * 0.8, parameter.BLUE, bold=True)]
        if name in LEGEND_ROUTES:
            return [Polygon(box.corners, "", LEGEND_ROUTES[name], width)]
        if name == "tree":
            return [Polygon(box.corners, "", parameter.BLUE, width / 2)]
        if name == "rejected":
            return cross(box, parameter.RED, width / 2)
        if name == "end":
            return end_sign(area)
        return role_shapes(box, False, LEGEND_ROLES.get(name), area.width * 0.05)

    def as_text(self, frame: Frame) -> list[str]:
        return self.scene.as_text(frame, {})

    def name(self, vertex: Vertex) -> str:
        """Give a vertex's name on one line."""
        return short_name(self.scene.written(vertex), MOST_LETTERS)

    def rows_that_fit(self, above: float) -> int:
        """Count the rows that fit under a heading this high, above the line that names them."""
        rows = (self.area.height - above) / (self.size * PITCH) + 1e-6
        if rows < len(self.rank):
            rows -= self.smallest * 1.3 / (self.size * PITCH)
        return max(1, min(int(rows), len(self.rank)))

    def head(self, vertex: Vertex, row: Rect, frame: Frame, focus: Focus) -> Iterator[Shape]:
        """Give the start of a row: the vertex's label, then its name in the colours of its role."""
        size = self.size
        box = row._replace(left=row.left + MARGIN * size, width=self.name_width * size)
        self._targets[box] = vertex
        if vertex == focus.vertex:
            yield Polygon(row.corners, parameter.PALE_YELLOW, parameter.INK, 1, Layer.GROUND)
        if (value := frame.marks.get(label(vertex))) is not None:
            at = row.left + size, row.centre[1]
            tag = value.f if isinstance(value, Estimate) else value
            yield Text(at, tag, size, parameter.BLUE, bold=True, room=size * 1.9)
        inner, pen = box.inset(self.size * 0.09), max(1.0, self.size * 0.06)
        for role in (frame.marks.get(vertex), frame.lit.get(vertex)):
            yield from role_shapes(inner if role in LOOKS else inner.inset(pen), False, role, pen)
        yield Text(box.centre, self.name(vertex), self.size, bold=True, room=inner.width)
        if vertex == self.scene.end:
            yield from end_sign(Rect(box.left - self.size, box.top, self.size * 1.1, box.height))

    def entry(self, ends: Edge, box: Rect, frame: Frame, focus: Focus) -> Iterator[Shape]:
        """Give the ground of an edge's entry: glowing if it is the step's, framed if on a path."""
        self._targets[box] = ends[1]
        inner = box.inset(self.size * 0.1).corners
        glows = ends in focus.edges or (not self.scene.directed and ends[::-1] in focus.edges)
        yield Polygon(inner, GLOW if glows else parameter.BUTTON, layer=Layer.WALL)
        ways = [ends] if self.scene.directed else [ends, ends[::-1]]
        roles = {marks.get(edge(*way)) for way in ways for marks in (frame.marks, frame.lit)}
        if Role.DEAD_END in roles:
            yield from cross(box.inset(self.size * 0.2), parameter.RED, self.size * 0.08)
        if Role.BAD in roles:
            yield Polygon(inner, "", parameter.RED, self.size * 0.2, Layer.PIECE)
        elif ends in self._routes:
            yield Polygon(inner, "", self._routes[ends], self.size * 0.2, Layer.PIECE)
        elif Role.LINE in roles or frame.marks.get(parent(ends[1])) == ends:
            yield Polygon(inner, "", parameter.BLUE, self.size * 0.1, Layer.PIECE)
