"""Fits a graph's edges, weights and labels between its vertices."""

import math
from collections import defaultdict
from collections.abc import Iterator

from models.graph.editing import PlaceClicked
from models.graph.graph import Edge, Vertex
from models.steps import BUSY, Steps
from views.graph.geometry import Shelves, Way, along, bounds, box_within, curve, hits
from views.graph.layout import lay_out
from views.graph.lettering import CROWD, SHRINK, Lettering, Scale
from views.graph.names import weight_width
from views.graph.placement import Placement
from views.shapes import Point, Rect, around

MOST_CAREFUL_EDGES = 120  # Beyond it, only one size of letters is tried.
MOST_DODGED = 20  # Nothing could keep clear of an edge with more vertices round it.
SHELVES = 24  # Across the area, at most.
DOT = 0.7  # The radius of a vertex that is too small for its name, in letters.
BENDS = (0, 0.16, -0.16, 0.3, -0.3, 0.5, -0.5, 0.08, -0.08, 0.23, -0.23, 0.4, -0.4)
SHARES = tuple(sorted((n / 20 for n in range(2, 19)), key=lambda share: abs(share - 0.5)))
WEIGHT_GAP = 0.3  # Between two weights, in letters. Any less, and they read as one number.
HIDDEN = 1000  # The trouble of a weight that is left out: worse than any number of others.


class Fitted(Placement):
    """Edges bend round the vertices in their way, and weights slide along to a free spot."""

    def __init__(self, lettering: Lettering, size: float, scales: tuple[Scale, Scale]) -> None:
        super().__init__(size)
        self._graph, self._area, self.scales = lettering.graph, lettering.area, scales
        self._boxes, self.is_dotted = lettering.boxes(size, scales), lettering.is_dotted(size)
        if self.is_dotted:
            self._boxes = {v: around(box.centre, size * DOT) for v, box in self._boxes.items()}
        self.is_round = lettering.is_round or self.is_dotted
        self._taken = Shelves(self._area.width / SHELVES + size, self._boxes.values())
        self._lanes = Shelves(self._area.width / SHELVES + size)  # The rectangles round edges,
        self._ways_in: dict[Rect, list[Way]] = defaultdict(list)  # and the edges of each.
        self.trouble = 0

    def place_edges(self) -> Steps[None]:
        """Place each edge, then each weight, and count the `trouble`."""
        edges, is_weighted = self._graph.edges(), self._graph.weighted
        for one, other in edges:
            way = self._ways[one, other] = self._clearest_way(one, other)
            self.trouble += len(way) == 2 and math.dist(*way) < self.size * (1.1 + is_weighted)
            yield BUSY
        for ends in edges if is_weighted and not self.is_dotted else ():
            self._place_weight(ends)
            yield BUSY

    def place_labels(self) -> Steps[None]:
        """Give the clearest points round each vertex to its label, the turtle and a flag."""
        for vertex, own in self._boxes.items():
            box = own.inset(-self.size * 0.12)
            x, y = 0.45 * self.size / box.width, 0.22 * self.size / box.height
            spots = [box.at(across, down) for down in (-y, 1 + y) for across in (1 - x, x, 0.5)]
            if self.is_round:
                spots = list(box.corners[1:] + box.corners[:1])
            spots.sort(key=lambda spot: self._clutter(spot, own))
            self._corners[vertex] = dict(zip(("label", "turtle", "flag"), spots, strict=False))
            self._taken.add(around(spots[0], self.size * 0.75))
            yield BUSY

    def spot_at(self, point: Point) -> PlaceClicked | None:
        x, y = (scale.value(pixel) for scale, pixel in zip(self.scales, point, strict=True))
        place = x + 0.0, 0.0 - y  # As a file writes it. Neither is then -0.0.
        return PlaceClicked(place, self.edge_at(point)) if self._area.holds(point) else None

    def _clearest_way(self, one: Vertex, other: Vertex) -> Way:
        """Give the first way that passes under no other vertex, or else the first of all."""
        ways = self._loops(one) if one == other else self._bends(one, other)
        way = next(ways)
        if self.is_dotted or len(self._taken.touching(bounds(way))) > MOST_DODGED:
            return way
        if self._passes_under(way, one, other):
            inside = (each for each in ways if all(map(self._area.holds, each)))
            clear = next(
                (each for each in inside if not self._passes_under(each, one, other)), None
            )
            self.trouble += clear is None
            way = clear or way
        lane = bounds(way).inset(-1)
        self._lanes.add(lane)
        self._ways_in[lane].append(way)
        return way

    def _passes_under(self, way: Way, *ends: Vertex) -> bool:
        """Tell whether an edge touches a vertex other than its own."""
        margin = self.size * 0.15
        near = self._taken.touching(bounds(way).inset(-margin)) - set(map(self.box, ends))
        return hits(way, [box.inset(-margin) for box in near])

    def _edges_in(self, area: Rect) -> Iterator[Way]:
        near = (way for lane in self._lanes.touching(area) for way in self._ways_in[lane])
        return (way for way in near if hits(way, [area]))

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
        box, centre = self._boxes[vertex], complex(*self._boxes[vertex].centre)
        joined = {end for ends in self._graph.edges() if vertex in ends for end in ends}
        gaps = [complex(*self._boxes[other].centre) - centre for other in joined]

        def nearness(side: complex) -> float:
            return max(((gap / abs(gap) / side).real for gap in gaps if gap), default=0)

        for side in sorted((-1j, 1j, 1, -1), key=nearness):
            rim = centre + side * (box.width if side.real else box.height) / 2
            out, aside = side * self.size, side * 1j * self.size
            foot, top = rim - out * 0.12 * self.is_round, rim + out * 2.2
            yield curve(foot - aside / 2, top - aside * 1.5, top + aside * 1.5, foot + aside / 2)

    def _place_weight(self, ends: Edge) -> None:
        """Write a weight clear of names and weights, and if it can be, of other edges."""
        way, width = self._ways[ends], weight_width(self._graph.cost(*ends)) * self.size
        best = None
        for share in SHARES:
            tag = box_within(self._area, along(way, share), width, 1.1 * self.size)
            if not self._taken.touching(tag):
                best = best or tag
                if all(other is way for other in self._edges_in(tag)):
                    best = tag
                    break
        if best:
            self._tags[ends] = best
            self._taken.add(best.inset(-self.size * WEIGHT_GAP))
        else:
            self.trouble += HIDDEN

    def _clutter(self, spot: Point, own: Rect) -> float:
        """Score what a label would cover, beside its `own` vertex."""
        area = around(spot, self.size * 0.75)
        covered = len(self._taken.touching(area) - {own})
        is_cut_off = not self._area.inset(self.size * 0.9).holds(spot)
        return 4 * covered + is_cut_off / 2 + len(list(self._edges_in(area)))


def fit(lettering: Lettering, like: Fitted | None = None) -> Steps[Fitted]:
    """Place everything: with the size and scales of another picture, if it is to be `like` one.

    Or else, shrink the letters until the names are apart, then a little more if that clears all.
    """
    lettering.points = yield from lay_out(lettering.graph)
    largest = like.size if like else (yield from lettering.size_with_room())
    is_small = len(lettering.graph) <= CROWD and len(lettering.graph.edges()) <= MOST_CAREFUL_EDGES
    tried: list[Fitted] = []
    for tries in range(12 if is_small and not like else 1):
        size = largest * SHRINK**tries
        tried.append(Fitted(lettering, size, like.scales if like else lettering.scales(size)))
        yield from tried[-1].place_edges()
        best = min(tried, key=lambda each: each.trouble)
        if best.trouble < (1 if tries < 4 else HIDDEN):
            break
    yield from best.place_labels()
    return best
