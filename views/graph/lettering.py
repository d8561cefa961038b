"""Where a graph's vertices stand in an area, and how large their names can be."""

import math
from collections.abc import Mapping

import parameter
from models.graph.graph import Vertex
from models.graph.trip import Trip
from models.steps import BUSY, Steps
from models.values.bandwidth import Bandwidth
from views.graph.geometry import Scale, are_apart, stretched
from views.graph.layout import lay_out
from views.graph.names import box_size, name_lines, width_of
from views.graph.placement import WEIGHT_SIZE
from views.shapes import Point, Rect, around

SHRINK = 0.94
SMALLEST = 5  # Letters vanish before this, but the vertices must still be seen.
WIDEST_DISC = 2.6
DOT = 0.7  # The radius of a vertex that is too small for its name, in letters.

# Letters stop growing, so that zooming in makes room. A crowd needs that sooner.
LARGEST, LARGEST_IN_A_CROWD, CROWD = 44, 24, 50
READABLE = 13


class Lettering:
    """Stretches the layout over the area. Only the stretching depends on the area."""

    def __init__(
        self, trip: Trip, area: Rect, *, estimated: bool = False, vertex_size: Point | None = None
    ) -> None:
        self._trip, self._area, self._vertex_size = trip, area, vertex_size
        self.names = {vertex: name_lines(vertex) for vertex in trip.graph.vertices()}
        self.estimates = trip.estimates if estimated else {}
        self._sizes = self._sizes_with(self.estimates)
        self.is_round = self._are_round(self.estimates)
        self._is_a_crowd = len(self.names) > CROWD
        limit = LARGEST_IN_A_CROWD if self._is_a_crowd else LARGEST
        self.largest = min(limit, max(SMALLEST, math.sqrt(area.width * area.height) / 21.3))
        self.points: dict[Vertex, complex] = {}
        self.scales = Scale(0, 1), Scale(0, 1)

    def lay_out(self) -> Steps[None]:
        """Find the `points`. They leave room for estimates, so all searches have one picture."""
        graph = self._trip.graph
        widths = [self.tag_width(*ends) for ends in graph.edges()] if graph.weighted else []
        tag = (min(5, max(widths)), 1.1) if widths else None
        self.points = yield from lay_out(graph, self._sizes_with(self._trip.estimates), tag)

    def tag_width(self, one: Vertex, other: Vertex) -> float:
        """Give the width of an edge's weight, in letters."""
        cost = self._trip.graph.cost(one, other)
        text = f"{cost:,.5g} ({cost.text})" if isinstance(cost, Bandwidth) else f"{cost:,.12g}"
        return WEIGHT_SIZE * width_of(text) + 0.3

    def size_with_room(self) -> Steps[float]:
        """Shrink the letters until the names are apart. A crowd lets a few touch, to be read."""
        size, excused = self.largest, len(self.names) // CROWD * self._is_a_crowd
        margin = 0.5 if self._is_a_crowd else 0.25
        while size > SMALLEST:
            self.stretch(size)
            boxes = self._named_boxes(size).values()
            if are_apart([box.inset(-size * margin) for box in boxes], excused * (size < READABLE)):
                break
            size *= SHRINK
            yield BUSY
        return size

    def is_dotted(self, size: float) -> bool:
        """Tell whether a crowd is too small to be read, and shows its shape with dots instead."""
        return self._is_a_crowd and size * WEIGHT_SIZE < parameter.SMALLEST_TEXT

    def stretch(self, size: float) -> None:
        """Set the `scales` so that the vertices just fill the area, with letters of one size."""
        graph, points = self._trip.graph, self.points.values()
        looped = any(graph.has_edge(vertex, vertex) for vertex in self.names)
        area = self._area.inset(size * (2.6 if looped else 1.3))
        widths, heights = ([each[n] * size for each in self._sizes.values()] for n in (0, 1))
        self.scales = (
            stretched([point.real for point in points], widths, area.left, area.width),
            stretched([point.imag for point in points], heights, area.top, area.height),
        )

    def boxes(self, size: float) -> dict[Vertex, Rect]:
        """Give the area of each vertex."""
        boxes = self._named_boxes(size)
        if self.is_dotted(size):
            return {vertex: around(box.centre, size * DOT) for vertex, box in boxes.items()}
        return boxes

    def place_at(self, point: Point) -> Point:
        """Give the place, as a file writes it, that is drawn at a point: to within half a pixel."""
        x, y = (
            round(scale.value(pixel), max(0, math.ceil(math.log10(scale.unit))))
            for scale, pixel in zip(self.scales, point, strict=True)
        )
        return x + 0.0, 0.0 - y  # Neither is then -0.0.

    def _named_boxes(self, size: float) -> dict[Vertex, Rect]:
        """A vertex that was dropped at the very side of the area is kept whole."""
        (across, down), area, boxes = self.scales, self._area, {}
        for vertex, point in self.points.items():
            width, height = (length * size for length in self._sizes[vertex])
            left = min(across.pixel(point.real) - width / 2, area.left + area.width - width)
            top = min(down.pixel(point.imag) - height / 2, area.top + area.height - height)
            boxes[vertex] = Rect(max(left, area.left), max(top, area.top), width, height)
        return boxes

    def _are_round(self, estimates: Mapping[Vertex, float]) -> bool:
        narrow = (box_size(lines)[0] <= WIDEST_DISC for lines in self.names.values())
        return not (estimates or self._vertex_size) and all(narrow)

    def _sizes_with(self, estimates: Mapping[Vertex, float]) -> dict[Vertex, Point]:
        """Give the width and the height of each vertex, in letters. Discs are all of one size."""
        sizes = {
            vertex: self._vertex_size or box_size(lines, estimates.get(vertex))
            for vertex, lines in self.names.items()
        }
        widest = max((width for width, _ in sizes.values()), default=0)
        return dict.fromkeys(sizes, (widest, widest)) if self._are_round(estimates) else sizes


def places_of(trip: Trip) -> Steps[dict[Vertex, Point]]:
    """Give the place of each vertex in the picture, as a file would write it."""
    if all(vertex in trip.graph.places for vertex in trip.graph.vertices()):
        return dict(trip.graph.places)
    lettering = Lettering(trip, Rect(0, 0, 1, 1))
    yield from lettering.lay_out()
    return {v: (round(at.real, 2), 0 - round(at.imag, 2)) for v, at in lettering.points.items()}
