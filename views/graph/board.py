"""A graph as named vertices and edges."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import parameter
from models.graph.frontier import Estimate
from models.graph.network import Node
from models.graph.trip import Trip
from models.maze.maze import MUD, Maze
from models.steps import Frame, Item, kind_of
from views.graph.names import LINE_HEIGHT, width_of
from views.graph.placement import WEIGHT_SIZE, MazePlacement, Placement
from views.graph.scene import Scene
from views.graph.signs import GLOW, LEGEND_ROUTES, ROUTE_COLOURS, arrow, outline, role_shapes
from views.shapes import (
    Disc,
    Layer,
    Line,
    Point,
    Polygon,
    Rect,
    Shape,
    Text,
    around,
    arrowhead,
    towards,
)
from views.signs import LEGEND_LABELS, LEGEND_ROLES, LIT_COLOURS, end_sign, stroke_swatch
from views.view import View

LABEL_SIZE = 0.8


class GraphView(View):
    """Vertices take the colour of their role, and the step's vertex and edge glow."""

    def __init__(self, model: Trip | Maze, area: Rect) -> None:
        scene = Scene(model)
        layout = _placement(scene, area)
        self.scene, self._layout, self._work = scene, layout, layout.prepare()
        self.turtle_size = max(16.0, layout.size * (1.55 if scene.maze else 1.2))

    @property
    def layout(self) -> Placement:
        """The layout, finished now if nobody has prepared it."""
        for _ in self._work:
            pass
        return self._layout

    @property
    def pen(self) -> float:
        """The width of a plain edge."""
        return max(1.0, self.layout.size * 0.1)

    def prepare(self) -> Iterable[object]:
        return self._work

    def board(self) -> Iterator[Shape]:
        scene, layout = self.scene, self.layout
        yield from layout.scenery()
        if not layout.is_fine:
            for vertex in scene.vertices:
                yield from self._vertex(vertex)
            for one, other in layout.edges():
                yield from self._edge(one, other)
        yield _start_ring(layout.box(scene.start), layout.is_round, self.pen)
        if scene.end is not None:
            yield from end_sign(around(layout.corner(scene.end, "flag"), layout.size * 0.8))

    def mark(self, item: Any, value: Any) -> Iterable[Shape]:
        kind, layout, has = kind_of(item), self.layout, self.scene.has
        if kind == "route":
            return self._route(item[1], [vertex for vertex in value if has(vertex)])
        if kind == "parent" and not layout.is_fine and all(map(has, value)):
            if self.scene.directed:  # An arrow back to the parent would pass for an edge.
                return [Line(layout.way(*value), parameter.BLUE, self.pen * 2.5, Layer.LINK)]
            return arrow(layout.way(*value)[::-1], parameter.BLUE, self.pen * 2)
        if kind == "edge" and value in LIT_COLOURS and self.scene.has_edge(*item[1:]):
            way, colour = layout.way(*item[1:]), LIT_COLOURS[value]
            return [Line(way, colour, self.pen * 4, Layer.LINK)]
        if kind == "label" and has(item[1]):
            return self._label(layout.corner(item[1], "label"), value)
        if kind or not has(item):
            return ()
        return role_shapes(layout.box(item), layout.is_round, value, self.pen)

    def overlay(self, frame: Frame) -> Iterator[Shape]:
        layout, (vertex, edges) = self.layout, self.scene.focus(frame)
        if vertex is not None:
            halo = layout.box(vertex).inset(-max(3.0, layout.size * 0.5))
            yield outline(halo, layout.is_round, GLOW, "", 1, Layer.FILL)
        for one, other in edges:
            yield Line(layout.way(one, other), GLOW, self.pen * 9, Layer.FILL)

    def locate(self, item: Node) -> Point | None:
        if not self.scene.has(item):
            return None
        corner, middle = self.layout.corner(item, "turtle"), self.layout.box(item).centre
        clear_of_the_name = math.dist(middle, corner) + self.turtle_size * 0.2
        return towards(middle, corner, clear_of_the_name)

    def item_at(self, point: Point, mode: str) -> Item:
        return self.layout.vertex_at(point)

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        scene, pen = self.scene, area.width * 0.05
        if name == "start":
            inner = area.inset(area.width * 0.25)
            return [_start_ring(inner, True, pen), outline(inner, True, "", parameter.INK, 1)]
        if name == "end":
            return [] if scene.end is None else end_sign(area)
        if name == "best":
            return _tube((area.at(0.25, 0.5), area.at(0.75, 0.5)), ROUTE_COLOURS[name], pen * 11)
        if name in LEGEND_ROUTES:
            colour = ROUTE_COLOURS[LEGEND_ROUTES[name]]
            return [] if name == "path" and scene.end is None else stroke_swatch(area, colour)
        if name == "parent" and not scene.directed and not self._layout.is_fine:
            return arrow((area.at(1, 0.5), area.at(0, 0.5)), parameter.BLUE, area.width * 0.13)
        if name == "tree" and scene.directed:
            return stroke_swatch(area, parameter.BLUE)
        if name == "mud" and scene.maze and scene.weighted:
            return [Polygon(area.corners, parameter.PALE_BROWN)]
        if name in LEGEND_LABELS:
            return _badge(area.centre, 1, max(8, area.width * 0.62)) if self._is_legible else []
        if name == "now":
            return [Disc(area.centre, area.width * 0.45, GLOW)]
        return role_shapes(area.inset(area.width * 0.1), True, LEGEND_ROLES.get(name), pen)

    def as_text(self, frame: Frame) -> list[str]:
        return self.scene.as_text(frame)

    @property
    def _is_legible(self) -> bool:
        return self._layout.size * LABEL_SIZE >= parameter.SMALLEST_TEXT

    def _vertex(self, vertex: Node) -> Iterator[Shape]:
        layout, maze = self.layout, self.scene.maze
        box, lines = layout.box(vertex), layout.name(vertex)
        if maze and maze.cost(vertex, vertex) == MUD:
            mud = box.inset(-box.width * 0.25).corners
            yield Polygon(mud, parameter.PALE_BROWN, layer=Layer.GROUND)
        shape = outline(box, layout.is_round, parameter.PAPER, parameter.INK, self.pen)
        if isinstance(shape, Polygon):  # The turtle traces lines and discs.
            yield Line((*shape.points, shape.points[0]), width=self.pen, traced=True)
        yield shape._replace(traced=True) if isinstance(shape, Disc) else shape
        x, y = box.centre
        room = box.width - layout.size * 0.3
        for number, words in enumerate(lines):
            down = (number - (len(lines) - 1) / 2) * layout.size * LINE_HEIGHT
            yield Text((x, y + down), words, layout.size, room=room)

    def _edge(self, one: Node, other: Node) -> Iterator[Shape]:
        layout = self.layout
        way = layout.way(one, other)
        yield Line(way, parameter.GREY, self.pen, traced=True)
        if self.scene.directed:
            tail = way[max(0, len(way) - 3)]
            yield arrowhead(tail, way[-1], layout.size * 0.8, parameter.INK, Layer.PIECE)
        if tag := layout.weight(one, other):
            yield Polygon(tag.corners, parameter.PAPER, layer=Layer.PIECE)
            weight = self.scene.graph.cost(one, other)
            yield Text(tag.centre, weight, layout.size * WEIGHT_SIZE, bold=True, room=tag.width)

    def _label(self, at: Point, value: Estimate | float | str) -> list[Shape]:
        """Give a vertex's label. That of A* is f, with g+h below it, as in the maze."""
        size = self.layout.size * LABEL_SIZE
        if not isinstance(value, Estimate):
            return _badge(at, value, size)
        below, terms = (at[0], at[1] + size * 3.2), f"{value.g}+{value.h}"
        return [*_badge(at, value.f, size), Text(below, terms, size * 0.8, parameter.BLUE)]

    def _route(self, name: str, vertices: Sequence[Node]) -> list[Shape]:
        """Give one stroke through the vertices. Any but the answer lies under the search."""
        if len(vertices) < 2:
            return []
        points, colour = self.layout.route(vertices), ROUTE_COLOURS.get(name, parameter.ORANGE)
        if name == "answer":
            layer = Layer.PATH if self._is_legible else Layer.TEXT  # Small vertices would hide it.
            return [Line(points, colour, max(2.0, self.layout.size * 0.42), layer, traced=True)]
        return _tube(points, colour, max(3.0, self.layout.size * 0.9))


def _placement(scene: Scene, area: Rect) -> Placement:
    if scene.maze:
        return MazePlacement(scene.maze, area)
    from views.graph.fit import FittedPlacement  # Not for a maze, to keep the launch quick.

    return FittedPlacement(scene.graph, area)


def _tube(points: tuple[Point, ...], colour: str, width: float) -> list[Shape]:
    """Give a hollow stroke, inside which an edge and its arrow can still be seen."""
    return [
        Line(points, colour, width, Layer.GROUND),
        Line(points, parameter.PAPER, width * 0.55, Layer.GROUND),
    ]


def _start_ring(box: Rect, is_round: bool, pen: float) -> Shape:
    return outline(box.inset(-pen * 3), is_round, "", parameter.BLUE, max(2.0, pen * 1.7))


def _badge(at: Point, words: float | str, size: float) -> list[Shape]:
    """Give a label: white on a dark ground, so that it is never taken for a weight."""
    if size < parameter.SMALLEST_TEXT:
        return []
    width = size * min(4.0, max(1.3, width_of(str(words)) + 0.55))
    box = Rect(at[0] - width / 2, at[1] - size * 0.62, width, size * 1.24)
    shown = words if isinstance(words, int | float) else str(words)
    return [
        outline(box, False, parameter.BLUE, "", 1, Layer.TOP),
        Text(at, shown, size, parameter.PAPER, bold=True, room=width * 0.94, layer=Layer.TOP),
    ]
