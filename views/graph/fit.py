"""Fits a graph's edges, weights and labels between its vertices."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator

from models.graph.editing import Drawing, PlaceClicked
from models.graph.graph import Edge, Vertex
from models.graph.trip import Trip
from models.steps import BUSY, Steps
from views.graph.geometry import Shelves, Way, along, bounds, curve, hits
from views.graph.lettering import SHRINK, Lettering
from views.graph.names import FOOTER_HEIGHT
from views.graph.placement import Placement
from views.shapes import Point, Rect, around

MOST_CAREFUL_EDGES = 80  # Beyond it, only one size of letters is tried.
MOST_DODGED = 8  # In a larger graph, an edge with more vertices round it stays straight.
SHELVES = 24  # Across the area, at most.
BENDS = (0, 0.16, -0.16, 0.3, -0.3, 0.5, -0.5)
SHARES = tuple(sorted((n / 20 for n in range(2, 19)), key=lambda share: abs(share - 0.5)))
WEIGHT_GAP = 0.3  # Between two weights, in letters. Any less, and they read as one number.
HIDDEN = 1000  # The trouble of a weight that is left out: worse than any number of others.


class FittedPlacement(Placement):
    """Edges bend round the vertices in their way, and weights slide along to a free spot."""

    def __init__(self, trip: Trip, area: Rect, estimated: bool, size: Point | None) -> None:
        self._trip, self._graph, self._area = trip, trip.graph, area
        self._style = estimated, size
        self._lettering = Lettering(trip, area, estimated=estimated, vertex_size=size)
        self.size, self.is_round = self._lettering.largest, self._lettering.is_round
        self._weighted, self._edges = trip.graph.weighted, trip.graph.edges()
        self._careful = len(self._edges) <= MOST_CAREFUL_EDGES
        self._corners: dict[Vertex, list[Point]] = {}

    def prepare(self) -> Steps[None]:
        """Place everything. A page that is being edited keeps the scale that it began with."""
        yield from self._lettering.lay_out()
        if isinstance(self._trip, Drawing) and self._trip.original:
            before = FittedPlacement(self._trip.original, self._area, *self._style)
            yield from before.prepare()
            self._lettering.scales = before._lettering.scales
            yield from self._place_all(before.size)
        else:
            yield from self._fill_the_area()
        for vertex in self._boxes:
            self._corners[vertex] = self._free_corners(vertex)
            yield BUSY

    def _fill_the_area(self) -> Steps[None]:
        """Shrink the letters until the names are apart, then a little more if that clears all."""
        largest = yield from self._lettering.size_with_room()
        troubles: dict[float, int] = {}
        for tries in range(12 if self._careful else 1):
            size = largest * SHRINK**tries
            self._lettering.stretch(size)
            troubles[size] = yield from self._place_all(size)
            if min(troubles.values()) < (1 if tries < 4 else HIDDEN):
                break
        if (best := min(troubles, key=troubles.__getitem__)) != self.size:
            self._lettering.stretch(best)
            yield from self._place_all(best)

    def edges(self) -> list[Edge]:
        return self._edges

    def box(self, vertex: Vertex) -> Rect:
        return self._boxes[vertex]

    def name(self, vertex: Vertex) -> list[str]:
        return self._lettering.names[vertex]

    def way(self, one: Vertex, other: Vertex) -> Way:
        if (one, other) in self._ways:
            return self._ways[one, other]
        return (
            self._ways[other, one][::-1] if (other, one) in self._ways else super().way(one, other)
        )

    def weight(self, one: Vertex, other: Vertex) -> Rect | None:
        return self._tags.get((one, other))

    def footer(self, vertex: Vertex) -> Rect | None:
        if vertex not in self._lettering.estimates or self._is_dotted:
            return None
        box, height = self._boxes[vertex].inset(self.size * 0.2), self.size * FOOTER_HEIGHT
        return box._replace(top=box.top + box.height - height, height=height)

    def corner(self, vertex: Vertex, purpose: str) -> Point:
        return self._corners[vertex][("label", "turtle", "flag").index(purpose)]

    def vertex_at(self, point: Point) -> Vertex | None:
        near = [v for v, box in self._boxes.items() if box.inset(-self.size / 2).holds(point)]
        return min(near, key=lambda v: math.dist(self._boxes[v].centre, point), default=None)

    def spot_at(self, point: Point) -> PlaceClicked | None:
        if not self._area.holds(point):
            return None
        return PlaceClicked(self._lettering.place_at(point), self.edge_at(point))

    def _place_all(self, size: float) -> Steps[int]:
        """Place the vertices, edges and weights for one size of letters. Count the troubles."""
        self.size, self._is_dotted = size, self._lettering.is_dotted(size)
        self.is_round = self._lettering.is_round or self._is_dotted
        self._boxes = self._lettering.boxes(size)
        self._taken = Shelves(self._area.width / SHELVES + size, self._boxes.values())
        self._ways: dict[Edge, Way] = {}
        self._tags: dict[Edge, Rect] = {}
        self._weights = Shelves(self._area.width / SHELVES + size)
        trouble, shortest = 0, self.size * (1.1 + self._weighted)
        for one, other in self._edges:
            ways = self._loops(one) if one == other else self._bends(one, other)
            way, hidden = self._clearest(ways, one, other)
            self._ways[one, other] = way
            trouble += hidden + (len(way) == 2 and math.dist(*way) < shortest)
            yield BUSY
        yield from self._file_the_edges()
        for ends in self._edges if self._weighted and not self._is_dotted else ():
            trouble += 0 if self._place_weight(ends) else HIDDEN
            yield BUSY
        return trouble

    def _file_the_edges(self) -> Steps[None]:
        """Note where each edge goes. Nothing could keep clear of a large graph's long ones."""
        self._filed: dict[Rect, list[Way]] = defaultdict(list)
        self._lanes = Shelves(self._area.width / SHELVES + self.size)
        for way in self._ways.values():
            lane = bounds(way).inset(-1)
            if self._careful or lane.width + lane.height < self._area.width / 4:
                self._filed[lane].append(way)
                self._lanes.add(lane)
            yield BUSY

    def _crossing(self, area: Rect) -> Iterator[Way]:
        """Give the edges that pass through an area."""
        near = (way for lane in self._lanes.touching(area) for way in self._filed[lane])
        return (way for way in near if hits(way, [area]))

    def _clearest(self, ways: Iterator[Way], *ends: Vertex) -> tuple[Way, bool]:
        """Give the first way that passes under no other vertex; or else the first, and True."""
        first = next(ways)
        own = [self._boxes[vertex] for vertex in ends]

        def round_about(way: Way) -> list[Rect]:
            near = self._taken.touching(bounds(way).inset(-self.size * 0.15))
            return [box.inset(-self.size * 0.15) for box in near if box not in own]

        if self._is_dotted:
            return first, False
        others = round_about(first)
        if not hits(first, others) or (len(others) > MOST_DODGED and not self._careful):
            return first, False
        inside = (way for way in ways if all(map(self._area.holds, way)))
        clear = (way for way in inside if not hits(way, round_about(way)))
        return next(((way, False) for way in clear), (first, True))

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
        """Write a weight clear of names and weights, and if it can be, of other edges; or fail."""
        width, height = self._lettering.tag_width(*ends) * self.size, 1.1 * self.size
        spots = [along(self._ways[ends], share) for share in SHARES]
        left, right = self._area.left, self._area.left + self._area.width - width  # None is cut.
        tags = [
            Rect(max(left, min(x - width / 2, right)), y - height / 2, width, height)
            for x, y in spots
        ]
        clear = []
        for tag in tags:
            if not (self._taken.touching(tag) or self._weights.touching(tag)):
                clear.append(tag)
                if not any(way is not self._ways[ends] for way in self._crossing(tag)):
                    clear = [tag]
                    break
        if clear:
            self._tags[ends] = clear[0]
            self._taken.add(clear[0])
            self._weights.add(clear[0].inset(-self.size * WEIGHT_GAP))
        return bool(clear)

    def _free_corners(self, vertex: Vertex) -> list[Point]:
        """List the points round a vertex, those with the least near them first."""
        box = self._boxes[vertex].inset(-self.size * 0.12)
        if self.is_round:
            spots = list(box.corners[1:] + box.corners[:1])
        else:
            x = 0.45 * self.size / box.width
            y = 0.22 * self.size / box.height
            spots = [box.at(a, d) for d in (-y, 1 + y) for a in (1 - x, x, 0.5)]
        own = self._boxes[vertex]

        def clutter(spot: Point) -> float:
            area = around(spot, self.size * 0.75)
            covered = len(self._taken.touching(area) - {own})
            is_cut_off = not self._area.inset(self.size * 0.9).holds(spot)
            return 4 * covered + is_cut_off / 2 + len(list(self._crossing(area)))

        spots.sort(key=clutter)
        self._taken.add(around(spots[0], self.size * 0.75))  # For its label.
        return [spots[0], *sorted(spots[1:], key=clutter)]
