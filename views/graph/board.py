"""A graph as named vertices and edges."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import parameter
from models.graph.frontier import Estimate
from models.graph.network import Node
from models.graph.trip import Trip
from models.maze.maze import MUD, Maze
from models.phrase import Phrase
from models.steps import Frame, Item, Role, edge, kind_of
from models.values.bandwidth import Bandwidth
from views.graph import signs
from views.graph.geometry import Way, shortened
from views.graph.names import LINE_HEIGHT
from views.graph.placement import WEIGHT_SIZE, MazePlacement, Placement
from views.graph.scene import Subject
from views.graph.signs import GLOW, LEGEND_EDGES, LEGEND_ROUTES, ROUTE_COLOURS, outline, role_shapes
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
from views.signs import LEGEND_LABELS, LEGEND_ROLES, end_sign, stroke_swatch
from views.view import View

LABEL_SIZE = 0.8
ARROW_SIZE = 0.85
ROOM_FOR_TERMS = 16  # With smaller labels, g+h would only be clutter between a maze's vertices.


class GraphView(View):
    """Vertices take the colour of their role, and the step's vertex and edge glow.

    The search's tree is in bold edges: an arrowhead only ever means that an edge goes one way.
    """

    def __init__(
        self,
        model: Trip | Maze,
        area: Rect,
        *,
        estimated: bool = False,
        vertex_size: Point | None = None,
    ) -> None:
        scene = Subject(model)
        layout = _placement(model, area, estimated, vertex_size)
        self.scene, self._layout, self._work = scene, layout, self._prepare(layout)
        self._estimated = estimated
        self._size_the_turtle()
        self._chosen = getattr(model, "chosen", ())  # On a page that is being edited.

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
        if scene.start is not None:
            yield signs.start_ring(layout.box(scene.start), layout.is_round, self.pen)
        if scene.end is not None:
            size = max(8.0, layout.size * 0.8)
            yield from end_sign(around(self._beyond(scene.end, "flag", size * 0.5), size))

    def mark(self, item: Any, value: Any) -> Iterable[Shape]:
        kind, layout, has = kind_of(item), self.layout, self.scene.has
        if kind == "route":
            return self._route(item[1], [vertex for vertex in value if has(vertex)])
        if kind == "parent" and not layout.is_fine and all(map(has, value)):
            return signs.edge_shapes(self._shaft(*value), Role.LINE, self.pen)
        if kind == "edge" and self.scene.has_edge(*item[1:]):
            return signs.edge_shapes(self._shaft(*item[1:]), value, self.pen)
        if kind == "label" and has(item[1]):
            return self._label(item[1], value)
        if kind or not has(item):
            return ()
        return role_shapes(layout.box(item), layout.is_round, value, self.pen)

    def overlay(self, frame: Frame) -> Iterator[Shape]:
        layout, (vertex, edges) = self.layout, self.scene.focus(frame)
        if self._chosen:
            vertex, edges = (None, (self._chosen,)) if self._chosen[1:] else (self._chosen[0], ())
        if vertex is not None:
            halo = layout.box(vertex).inset(-max(3.0, layout.size * 0.5))
            yield outline(halo, layout.is_round, GLOW, "", 1, Layer.FILL)
        for one, other in edges:
            yield Line(layout.way(one, other), GLOW, self.pen * 9, Layer.FILL)

    def locate(self, item: Node) -> Point | None:
        if not self.scene.has(item):
            return None
        gap = max(self.turtle_size * 0.3, self.turtle_size / 2 - self.layout.size * 0.4)
        return self._beyond(item, "turtle", gap)

    def item_at(self, point: Point, mode: str) -> Item:
        vertex = self.layout.vertex_at(point)
        if vertex is None and mode == "predict" and (ends := self.layout.edge_at(point)):
            return edge(*ends)
        return self.layout.spot_at(point) if vertex is None and mode == "edit" else vertex

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        scene, pen = self.scene, area.width * 0.05
        if name == "start" and scene.start is not None:
            inner = area.inset(area.width * 0.25)
            return [signs.start_ring(inner, True, pen), outline(inner, True, "", parameter.INK, 1)]
        if name == "end":
            return [] if scene.end is None else end_sign(area)
        if name in ("best", "closes"):
            colour = ROUTE_COLOURS["best" if name == "best" else "cycle"]
            return signs.tube((area.at(0.25, 0.5), area.at(0.75, 0.5)), colour, pen * 11)
        if name in LEGEND_ROUTES:
            colour = ROUTE_COLOURS[LEGEND_ROUTES[name]]
            return [] if name == "path" and scene.end is None else stroke_swatch(area, colour)
        if name in LEGEND_EDGES and not self._layout.is_fine:
            way = area.at(0.1, 0.5), area.at(0.85, 0.5)
            plain = Line(way, parameter.GREY, pen * 1.4)
            return [plain, *signs.edge_shapes(way, LEGEND_EDGES[name], pen * 1.4)]
        if name == "estimate" and scene.estimates:
            return [Text(area.centre, "h", area.width * 0.8, parameter.BLUE, bold=True)]
        if name == "mud" and scene.maze and scene.weighted:
            return [Polygon(area.corners, parameter.PALE_BROWN)]
        if name in LEGEND_LABELS:
            return (
                signs.badge(area.centre, 1, max(8, area.width * 0.62)) if self._is_legible else []
            )
        if name == "now":
            return [Disc(area.centre, area.width * 0.45, GLOW)]
        return role_shapes(area.inset(area.width * 0.1), True, LEGEND_ROLES.get(name), pen)

    def as_text(self, frame: Frame) -> list[str]:
        return self.scene.as_text(frame, estimated=self._estimated)

    def _prepare(self, layout: Placement) -> Iterator[object]:
        yield from layout.prepare()
        self._size_the_turtle()

    def _beyond(self, vertex: Node, purpose: str, gap: float) -> Point:
        """Give a point a little way out from one of a vertex's corners, clear of its name."""
        corner, middle = self.layout.corner(vertex, purpose), self.layout.box(vertex).centre
        return towards(middle, corner, math.dist(middle, corner) + gap)

    def _size_the_turtle(self) -> None:
        self.turtle_size = max(16.0, self._layout.size * (1.4 if self.scene.maze else 1.2))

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
        if strip := layout.footer(vertex):
            y -= strip.height / 2 - layout.size * 0.05
            yield from signs.footer(strip, Phrase("board.h", h=self.scene.estimates[vertex]))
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
            yield arrowhead(tail, way[-1], layout.size * ARROW_SIZE, parameter.INK, Layer.PIECE)
        if tag := layout.weight(one, other):
            yield Polygon(tag.corners, parameter.PAPER, layer=Layer.PIECE)
            cost = self.scene.graph.cost(one, other)
            weight = cost.phrase if isinstance(cost, Bandwidth) else cost
            yield Text(tag.centre, weight, layout.size * WEIGHT_SIZE, bold=True, room=tag.width)

    def _shaft(self, one: Node, other: Node) -> Way:
        """Give an edge without its arrowhead, which a bold stroke would blunt."""
        way, head = self.layout.way(one, other), self.layout.size * ARROW_SIZE
        if not self.scene.directed:
            return way
        return shortened(way if self.scene.has_edge(one, other) else way[::-1], head)

    def _label(self, vertex: Node, value: Estimate | float | str) -> list[Shape]:
        """Give a vertex's label. That of A* is f, with g+h below it, as in the maze."""
        size, at = self.layout.size * LABEL_SIZE, self.layout.corner(vertex, "label")
        if not isinstance(value, Estimate):
            return signs.badge(at, value, size)
        terms, strip = Phrase("board.g-and-h", g=value.g, h=value.h), self.layout.footer(vertex)
        badge = signs.badge(at, value.f, size)
        if strip:
            return [*signs.footer(strip, terms), *badge]
        if self.scene.maze and size >= ROOM_FOR_TERMS:
            return [Text((at[0], at[1] + size * 3.2), terms, size * 0.8, parameter.BLUE), *badge]
        return badge

    def _route(self, name: str, vertices: Sequence[Node]) -> list[Shape]:
        """Give one stroke through the vertices. Any but the answer lies under the search."""
        if len(vertices) < 2:
            return []
        points, colour = self.layout.route(vertices), ROUTE_COLOURS.get(name, parameter.ORANGE)
        if name == "answer":
            layer = Layer.PATH if self._is_legible else Layer.TEXT  # Small vertices would hide it.
            return [
                Line(
                    points,
                    colour,
                    max(2.0 if self.scene.maze else 6.0, self.layout.size * 0.52),
                    layer,
                    traced=True,
                )
            ]
        return signs.tube(points, colour, max(3.0, self.layout.size * 1.1))


def _placement(model: Trip | Maze, area: Rect, estimated: bool, size: Point | None) -> Placement:
    if isinstance(model, Maze):
        return MazePlacement(model, area)
    if model.maze:
        return MazePlacement(model.maze, area)
    from views.graph.fit import FittedPlacement  # Not for a maze, to keep the launch quick.

    return FittedPlacement(model, area, estimated, size)
