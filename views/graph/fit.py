"""Fits a graph's layout into an area, with the largest letters that leave everything clear."""

import cmath
import math
from collections.abc import Iterator, Mapping

from models.graph.graph import Edge, Graph, Vertex
from models.graph.layout import lay_out
from models.steps import BUSY, Steps
from views.graph.geometry import Way, along, are_apart, curve, hits, overlap, stretched
from views.graph.names import FOOTER_HEIGHT, box_size, name_lines, width_of
from views.graph.placement import WEIGHT_SIZE, Placement
from views.shapes import Point, Rect, around

SHRINK = 0.94
SMALLEST = 5  # Letters vanish before this, but the vertices must still be seen.
MOST_CAREFUL_EDGES = 80  # Beyond it, edges are straight and weights stay in the middle.
BENDS = (0, 0.16, -0.16, 0.3, -0.3, 0.5, -0.5)
SHARES = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8)


class FittedPlacement(Placement):
    """Edges bend round the vertices in their way, and weights slide along to a free spot."""

    def __init__(self, graph: Graph, area: Rect, estimates: Mapping[Vertex, float]) -> None:
        self._graph, self._area = graph, area
        self._names = {vertex: name_lines(vertex) for vertex in graph.vertices()}
        sizes = {
            vertex: box_size(lines, estimates.get(vertex)) for vertex, lines in self._names.items()
        }
        self._estimates = estimates
        widest = max(width for width, _ in sizes.values())
        self.is_round = widest <= 2.6 and not estimates
        self._sizes = dict.fromkeys(sizes, (widest, widest)) if self.is_round else sizes
        self._weighted, self._edges = graph.weighted, graph.edges()
        self._careful = len(self._edges) <= MOST_CAREFUL_EDGES
        self._corners: dict[Vertex, list[Point]] = {}
        self.size = max(SMALLEST, min(area.width, area.height) / 19)

    def prepare(self) -> Steps[None]:
        """Shrink the letters until the names are apart, then a little more if that clears all."""
        widths = [self._tag_width(*ends) for ends in self._edges if self._weighted]
        tag = (min(5, max(widths)), 1.1) if widths else None
        self._points = yield from lay_out(self._graph, self._sizes, tag)
        while not self._place_vertices() and self.size > SMALLEST:
            self.size *= SHRINK
            yield BUSY
        troubles: dict[float, int] = {}
        for size in [self.size * SHRINK**n for n in range(5 if self._careful else 1)]:
            troubles[size] = yield from self._place_all(size)
            if not troubles[size]:
                break
        if (best := min(troubles, key=troubles.__getitem__)) != self.size:
            yield from self._place_all(best)

    def edges(self) -> list[Edge]:
        return self._edges

    def box(self, vertex: Vertex) -> Rect:
        return self._boxes[vertex]

    def name(self, vertex: Vertex) -> list[str]:
        return self._names[vertex]

    def way(self, one: Vertex, other: Vertex) -> Way:
        if (one, other) in self._ways:
            return self._ways[one, other]
        return (
            self._ways[other, one][::-1] if (other, one) in self._ways else super().way(one, other)
        )

    def weight(self, one: Vertex, other: Vertex) -> Rect | None:
        return self._tags.get((one, other))

    def footer(self, vertex: Vertex) -> Rect | None:
        if vertex not in self._estimates:
            return None
        box, height = self._boxes[vertex].inset(self.size * 0.2), self.size * FOOTER_HEIGHT
        return box._replace(top=box.top + box.height - height, height=height)

    def corner(self, vertex: Vertex, purpose: str) -> Point:
        if vertex not in self._corners:
            self._corners[vertex] = self._free_corners(vertex)
        return self._corners[vertex][("label", "turtle", "flag").index(purpose)]

    def vertex_at(self, point: Point) -> Vertex | None:
        near = [v for v, box in self._boxes.items() if box.inset(-self.size / 2).holds(point)]
        return min(near, key=lambda v: math.dist(self._boxes[v].centre, point), default=None)

    def _place_vertices(self) -> bool:
        """Stretch the layout over the area, and tell whether there is room between the names."""
        size = self.size
        looped = any(one == other for one, other in self._edges)
        area = self._area.inset(size * (2.6 if looped else 1.15))
        points, sizes = (
            self._points.values(),
            [(w * size, h * size) for w, h in self._sizes.values()],
        )
        xs = stretched([p.real for p in points], [w for w, _ in sizes], area.left, area.width)
        ys = stretched([p.imag for p in points], [h for _, h in sizes], area.top, area.height)
        self._boxes = {
            vertex: Rect(x - w / 2, y - h / 2, w, h)
            for vertex, x, y, (w, h) in zip(self._points, xs, ys, sizes, strict=True)
        }
        return are_apart([box.inset(-size * 0.25) for box in self._boxes.values()])

    def _place_all(self, size: float) -> Steps[int]:
        """Place the vertices, edges and weights for one size of letters. Count the troubles."""
        self.size = size
        self._place_vertices()
        self._ways: dict[Edge, Way] = {}
        self._tags: dict[Edge, Rect] = {}
        trouble, shortest = 0, self.size * (1.1 + self._weighted)
        for one, other in self._edges:
            ways = self._loops(one) if one == other else self._bends(one, other)
            way, hidden = self._clearest(ways, one, other)
            self._ways[one, other] = way
            trouble += hidden + (len(way) == 2 and math.dist(*way) < shortest)
            yield BUSY
        for ends in self._edges if self._weighted else ():
            trouble += self._place_weight(ends)
            yield BUSY
        return trouble

    def _clearest(self, ways: Iterator[Way], *ends: Vertex) -> tuple[Way, bool]:
        """Give the first way that passes under no other vertex; or else the first, and True."""
        first = next(ways)
        if not self._careful:
            return first, False
        others = [box.inset(-self.size * 0.15) for v, box in self._boxes.items() if v not in ends]
        if not hits(first, others):
            return first, False
        inside = (way for way in ways if all(map(self._area.holds, way)))
        return next(((way, False) for way in inside if not hits(way, others)), (first, True))

    def _bends(self, one: Vertex, other: Vertex) -> Iterator[Way]:
        """Offer the straight way, then ever wider curves. Two opposite arrows each keep right."""
        first, last = self._boxes[one], self._boxes[other]
        a, b = complex(*first.centre), complex(*last.centre)
        opposed = self._graph.directed and self._graph.has_edge(other, one)
        least = min(0.45, 2.6 * self.size / (abs(b - a) or 1))
        for bend in (least, least + 0.2, least + 0.4) if opposed else BENDS:
            pull = (a + b) / 2 + (b - a) * 1j * bend
            ends = self.rim(first, (pull.real, pull.imag)), self.rim(last, (pull.real, pull.imag))
            tail, tip = complex(*ends[0]), complex(*ends[1])
            yield curve(tail, (tail + 2 * pull) / 3, (tip + 2 * pull) / 3, tip) if bend else ends

    def _loops(self, vertex: Vertex) -> Iterator[Way]:
        """Offer a loop on each side of a vertex, those away from its neighbours first."""
        box = self._boxes[vertex]
        centre = complex(*box.centre)
        others = [b if a == vertex else a for a, b in self._edges if a != b and vertex in (a, b)]
        angles = [cmath.phase(complex(*self._boxes[other].centre) - centre) for other in others]
        for way in sorted(
            (-1j, 1j, 1, -1),
            key=lambda way: max((math.cos(cmath.phase(way) - a) for a in angles), default=0),
        ):
            rim = centre + way * (box.width if way.real else box.height) / 2
            out, side = way * self.size, way * 1j * self.size
            foot = rim - out * 0.12 * self.is_round
            top = rim + out * 2.2
            yield curve(foot - side / 2, top - side * 1.5, top + side * 1.5, foot + side / 2)

    def _place_weight(self, ends: Edge) -> bool:
        """Write a weight clear of names and weights, and of other edges if it can be."""
        width, height = self._tag_width(*ends) * self.size, 1.1 * self.size
        spots = [along(self._ways[ends], share) for share in SHARES[: None if self._careful else 1]]
        tags = [Rect(x - width / 2, y - height / 2, width, height) for x, y in spots]
        taken = [*self._boxes.values(), *self._tags.values()] if self._careful else []
        others = [way for pair, way in self._ways.items() if pair != ends] if taken else []
        clear = []
        for tag in tags:
            if not any(overlap(tag, box) for box in taken):
                clear.append(tag)
                if not any(hits(way, [tag]) for way in others):
                    clear = [tag]
                    break
        self._tags[ends] = (clear or tags)[0]
        return not clear

    def _tag_width(self, one: Vertex, other: Vertex) -> float:
        return WEIGHT_SIZE * width_of(f"{self._graph.cost(one, other):,.12g}") + 0.3

    def _free_corners(self, vertex: Vertex) -> list[Point]:
        """List the points round a vertex, those with the least near them first."""
        box = self._boxes[vertex].inset(-self.size * 0.12)
        if self.is_round:
            spots = list(box.corners[1:] + box.corners[:1])
        else:
            x = 0.45 * self.size / box.width
            y = 0.22 * self.size / box.height
            spots = [box.at(a, d) for d in (-y, 1 + y) for a in (1 - x, x, 0.5)]
        if not self._careful:
            return spots
        taken = [*self._tags.values(), *(b for v, b in self._boxes.items() if v != vertex)]
        labels = [around(spots[0], self.size * 0.75) for spots in self._corners.values()]

        def clutter(spot: Point) -> int:
            area = around(spot, self.size * 0.75)
            covered = sum(overlap(area, other) for other in taken + labels)
            return 4 * covered + sum(hits(way, [area]) for way in self._ways.values())

        return sorted(spots, key=clutter)
