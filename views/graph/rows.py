"""What the list, the matrix and the table share: a row for each vertex, a page at a time."""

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
from views.signs import LEGEND_ROLES, end_sign
from views.view import View

MOST_LETTERS = 22
PITCH = 1.55  # The height of a row, in letters.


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

    def leader(self, focus: Focus) -> Vertex | None:
        """Give the vertex whose row is followed: the one whose list holds the step's edge."""
        return focus.edges[0][0] if focus.edges else focus.vertex

    def overlay(self, frame: Frame) -> Iterator[Shape]:
        focus, everything = self.scene.focus(frame), self.scene.vertices
        leader = self.leader(focus)
        number = self.rank.get(leader, self.rank.get(self.scene.start, 0))
        first = max(0, min(number - number % self.per_page, len(everything) - self.per_page))
        vertices = everything[first : first + self.per_page]
        self._targets = {}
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
        if name == "path" and self.scene.end is None:
            return []
        if name in LEGEND_ROUTES:
            return [Polygon(box.corners, "", LEGEND_ROUTES[name], width)]
        if name == "tree":
            return [Polygon(box.corners, "", parameter.BLUE, width / 2)]
        if name == "rejected":
            return cross(box, parameter.RED, width / 2)
        if name == "end" and self.scene.end is not None:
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

    def head(self, vertex: Vertex, box: Rect, frame: Frame, words: str = "") -> Iterator[Shape]:
        """Give the start of a row: the vertex's name, in the colours of its role."""
        self._targets[box] = vertex
        inner, pen = box.inset(self.size * 0.09), max(1.0, self.size * 0.06)
        for role in (frame.marks.get(vertex), frame.lit.get(vertex)):
            yield from role_shapes(inner if role in LOOKS else inner.inset(pen), False, role, pen)
        yield Text(box.centre, words or self.name(vertex), self.size, bold=True, room=inner.width)
        if vertex == self.scene.end:
            yield from end_sign(Rect(box.left - self.size, box.top, self.size * 1.1, box.height))

    def entry(
        self, ends: Edge, box: Rect, frame: Frame, focus: Focus, routes: dict[Edge, str]
    ) -> Iterator[Shape]:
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
        elif ends in routes:
            yield Polygon(inner, "", routes[ends], self.size * 0.2, Layer.PIECE)
        elif Role.LINE in roles or frame.marks.get(parent(ends[1])) == ends:
            yield Polygon(inner, "", parameter.BLUE, self.size * 0.1, Layer.PIECE)


def routes_of(frame: Frame) -> dict[Edge, str]:
    """Give the colour of each edge that is on the best path so far, or on the answer."""
    return {
        ends: ROUTE_COLOURS[name]
        for name in ("best", "answer")
        for ends in pairwise(frame.marks.get(route(name), ()))
    }


def label_of(vertex: Vertex, frame: Frame) -> float | str | None:
    """Give what is written on a vertex, ready for a Text, or None."""
    value = frame.marks.get(label(vertex))
    return value.f if isinstance(value, Estimate) else value
