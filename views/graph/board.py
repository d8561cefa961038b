"""A graph as named vertices and edges."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import parameter
from models.graph.frontier import Estimate
from models.graph.graph import Edge
from models.graph.network import Node
from models.graph.trip import Trip
from models.maze.maze import MUD, Maze
from models.phrase import Phrase
from models.steps import Frame, Item, Role, edge, kind_of
from models.values.bandwidth import Bandwidth
from views.graph import signs
from views.graph.fit import fit
from views.graph.geometry import shortened
from views.graph.lettering import Lettering
from views.graph.names import FOOTER_HEIGHT, LINE_HEIGHT, WEIGHT_SIZE
from views.graph.placement import MazePlacement, Placement
from views.graph.scene import Subject
from views.graph.signs import GLOW, LEGEND_EDGES, LEGEND_ROUTES, ROUTE_COLOURS, outline, role_shapes
from views.shapes import Disc, Layer, Line, Point, Polygon, Rect, Shape, Text, around, arrowhead
from views.signs import LEGEND_LABELS, LEGEND_ROLES, end_sign, stroke_swatch
from views.view import View

LABEL_SIZE = 0.8
ARROW_SIZE = 0.85
ROOM_FOR_TERMS = 16  # With smaller labels, g+h would only be clutter between a maze's vertices.


class GraphView(View):
    """Vertices take the colour of their role, and the step's vertex and edge glow.

    The search's tree is in bold edges: an arrowhead only ever means that an edge goes one way.
    """

    vertex_size: Point | None = None  # In letters, if a vertex holds more than its name.

    def __init__(self, model: Trip | Maze, area: Rect, *, estimated: bool = False) -> None:
        self.scene = scene = Subject(model)
        self._estimates = scene.estimates if estimated else {}
        self._work = self._place(area)
        next(self._work, None)  # The legend needs a size of letters at once.

    @property
    def layout(self) -> Placement:
        """The layout, finished now if nobody has prepared it."""
        for _ in self._work:
            pass
        return self._layout

    def prepare(self) -> Iterable[object]:
        return self._work

    def board(self) -> Iterator[Shape]:
        scene, layout = self.scene, self.layout
        yield from layout.scenery()
        if not layout.is_fine:
            for vertex in scene.vertices:
                yield from self.vertex_shapes(vertex)
            for one, other in layout.edges():
                yield from self.edge_shapes(one, other)
        if scene.start is not None:
            yield signs.start_ring(layout.box(scene.start), layout.is_round, self.pen)
        if scene.end is not None:
            size = max(8.0, layout.size * 0.8)
            yield from end_sign(around(layout.beyond(scene.end, "flag", size * 0.5), size))

    def mark(self, item: Any, value: Any) -> Iterable[Shape]:
        kind, layout, has = kind_of(item), self.layout, self.scene.has
        if kind == "route":
            return self._route(item[1], [vertex for vertex in value if has(vertex)])
        if kind == "parent" and not layout.is_fine and all(map(has, value)):
            return self._over_edge(value, Role.LINE)
        if kind == "edge" and self.scene.has_edge(*item[1:]):
            return self._over_edge(item[1:], value)
        if kind == "label" and has(item[1]):
            return self._label(item[1], value)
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
        gap = max(self.turtle_size * 0.3, self.turtle_size / 2 - self.layout.size * 0.4)
        return self.layout.beyond(item, "turtle", gap)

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
        if name in ("end", "path") and scene.end is None:
            return []
        if name == "end":
            return end_sign(area)
        if name in ("best", "closes"):
            colour = ROUTE_COLOURS["best" if name == "best" else "cycle"]
            return signs.tube((area.at(0.25, 0.5), area.at(0.75, 0.5)), colour, pen * 11)
        if name in LEGEND_ROUTES:
            return stroke_swatch(area, LEGEND_ROUTES[name])
        if name in LEGEND_EDGES and not self._layout.is_fine:
            way = area.at(0.1, 0.5), area.at(0.85, 0.5)
            plain = Line(way, parameter.GREY, pen * 1.4)
            return [plain, *signs.edge_shapes(way, LEGEND_EDGES[name], pen * 1.4)]
        if name == "estimate" and scene.estimates:
            return [Text(area.centre, "h", area.width * 0.8, parameter.BLUE, bold=True)]
        if name == "mud" and scene.maze and scene.weighted:
            return [Polygon(area.corners, parameter.PALE_BROWN)]
        if name in LEGEND_LABELS and self._is_legible:
            return signs.badge(area.centre, 1, max(8, area.width * 0.62))
        if name == "now":
            return [Disc(area.centre, area.width * 0.45, GLOW)]
        return role_shapes(area.inset(area.width * 0.1), True, LEGEND_ROLES.get(name), pen)

    def as_text(self, frame: Frame) -> list[str]:
        return self.scene.as_text(frame, self._estimates)

    def vertex_shapes(self, vertex: Node) -> Iterator[Shape]:
        """Give a vertex, with its name and any estimate."""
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
        if strip := self._footer(vertex):
            y -= strip.height / 2 - layout.size * 0.05
            yield from signs.footer(strip, Phrase("board.h", h=self._estimates[vertex]))
        for number, words in enumerate(lines):
            down = (number - (len(lines) - 1) / 2) * layout.size * LINE_HEIGHT
            yield Text((x, y + down), words, layout.size, room=box.width - layout.size * 0.3)

    def edge_shapes(self, one: Node, other: Node) -> Iterator[Shape]:
        """Give an edge, with any arrowhead and weight."""
        size, way = self.layout.size, self.layout.way(one, other)
        yield Line(way, parameter.GREY, self.pen, traced=True)
        if self.scene.directed:
            tail = way[max(0, len(way) - 3)]
            yield arrowhead(tail, way[-1], size * ARROW_SIZE, parameter.INK, Layer.PIECE)
        if tag := self.layout.weight(one, other):
            yield Polygon(tag.corners, parameter.PAPER, layer=Layer.PIECE)
            cost = self.scene.graph.cost(one, other)
            weight = cost.phrase if isinstance(cost, Bandwidth) else cost
            yield Text(tag.centre, weight, size * WEIGHT_SIZE, bold=True, room=tag.width)

    def _place(self, area: Rect) -> Iterator[object]:
        """Work the layout out. A page that is being edited keeps the scale that it began with."""
        if self.scene.maze:
            self._use(MazePlacement(self.scene.maze, area))
            return
        lettering = Lettering(self.scene.graph, area, self._estimates, self.vertex_size)
        self._use(Placement(lettering.largest))
        yield None
        before = None
        if original := self.scene.original:
            estimates = original.estimates if self._estimates else {}
            before = yield from fit(Lettering(original.graph, area, estimates, self.vertex_size))
        self._use((yield from fit(lettering, before)))

    def _use(self, layout: Placement) -> None:
        self._layout, self.pen = layout, max(1.0, layout.size * 0.1)  # The width of a plain edge.
        self._is_legible = layout.size * LABEL_SIZE >= parameter.SMALLEST_TEXT
        self.turtle_size = max(16.0, layout.size * (1.4 if self.scene.maze else 1.2))

    def _footer(self, vertex: Node) -> Rect | None:
        """Give where the estimate of a vertex is written, if it is."""
        if vertex not in self._estimates or self.layout.is_dotted:
            return None
        box, height = (
            self.layout.box(vertex).inset(self.layout.size * 0.2),
            self.layout.size * FOOTER_HEIGHT,
        )
        return box._replace(top=box.top + box.height - height, height=height)

    def _over_edge(self, ends: Edge, role: Role) -> list[Shape]:
        """Draw a role over an edge, short of its arrowhead, which a bold stroke would blunt."""
        way, head = self.layout.way(*ends), self.layout.size * ARROW_SIZE
        if self.scene.directed:
            way = shortened(way if self.scene.has_edge(*ends) else way[::-1], head)
        return signs.edge_shapes(way, role, self.pen)

    def _label(self, vertex: Node, value: Estimate | float | str) -> list[Shape]:
        """Give a vertex's label. That of A* is f, with g+h below it, as in the maze."""
        size, at = self.layout.size * LABEL_SIZE, self.layout.corner(vertex, "label")
        if not isinstance(value, Estimate):
            return signs.badge(at, value, size)
        terms, badge = Phrase("board.g-and-h", g=value.g, h=value.h), signs.badge(at, value.f, size)
        if strip := self._footer(vertex):
            return [*signs.footer(strip, terms), *badge]
        if self.scene.maze and size >= ROOM_FOR_TERMS:
            return [Text((at[0], at[1] + size * 3.2), terms, size * 0.8, parameter.BLUE), *badge]
        return badge

    def _route(self, name: str, vertices: Sequence[Node]) -> list[Shape]:
        """Give one stroke through the vertices. Any but the answer lies under the search."""
        if len(vertices) < 2:
            return []
        points, colour = self.layout.route(vertices), ROUTE_COLOURS.get(name, parameter.ORANGE)
        if name != "answer":
            return signs.tube(points, colour, max(3.0, self.layout.size * 1.1))
        layer = Layer.PATH if self._is_legible else Layer.TEXT  # Small vertices would hide it.
        width = max(2.0 if self.scene.maze else 6.0, self.layout.size * 0.52)
        return [Line(points, colour, width, layer, traced=True)]
