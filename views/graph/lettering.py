"""Where a graph's vertices stand in an area, and how large their names can be."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import parameter
from models.graph.graph import Graph, Vertex
from models.steps import BUSY, Steps
from views.graph.geometry import Shelves, box_within
from views.graph.names import WEIGHT_SIZE, box_size, name_lines
from views.shapes import Point, Rect

SHRINK = 0.94
SMALLEST = 5  # Letters vanish before this, but the vertices must still be seen.
WIDEST_DISC = 2.6
BLANK_SPAN = 100  # The width of an empty page, in its own coordinates.

# Letters stop growing, so that zooming in makes room. A crowd needs that sooner.
LARGEST, LARGEST_IN_A_CROWD, CROWD = 44, 24, 50
READABLE = 13


class Scale(NamedTuple):
    """Turns one coordinate of a graph's layout into pixels: `origin + value * unit`."""

    origin: float
    unit: float

    def value(self, pixel: float) -> float:
        """Give the coordinate at a place on the screen, to within half a pixel."""
        return round((pixel - self.origin) / self.unit, max(0, math.ceil(math.log10(self.unit))))


class Lettering:
    """The room that each vertex takes, with its name and any estimate, or else as `vertex_size`."""

    def __init__(
        self, graph: Graph, area: Rect, estimates: Mapping[Vertex, float], vertex_size: Point | None
    ) -> None:
        self.graph, self.area = graph, area
        self.points: dict[Vertex, complex] = {}  # The layout, once it is known.
        sizes = {
            v: vertex_size or box_size(name_lines(v), estimates.get(v)) for v in graph.vertices()
        }
        widest = max((width for width, _ in sizes.values()), default=0)
        self.is_round = widest <= WIDEST_DISC and not (estimates or vertex_size)
        self._sizes = dict.fromkeys(sizes, (widest, widest)) if self.is_round else sizes
        self._is_a_crowd = len(graph) > CROWD
        limit = LARGEST_IN_A_CROWD if self._is_a_crowd else LARGEST
        self.largest = min(limit, max(SMALLEST, math.sqrt(area.width * area.height) / 21.3))

    def size_with_room(self) -> Steps[float]:
        """Shrink the letters until the names are apart. A crowd lets a few touch, to be read."""
        size, margin = self.largest, 0.5 if self._is_a_crowd else 0.25
        while size > SMALLEST:
            excused = len(self.graph) // CROWD if self._is_a_crowd and size < READABLE else 0
            taken, touching = Shelves(4 * size), 0
            for box in self.boxes(size, self.scales(size)).values():
                touching += bool(taken.touching(box.inset(-2 * size * margin)))
                taken.add(box)
            if touching <= excused:
                break
            size *= SHRINK
            yield BUSY
        return size

    def is_dotted(self, size: float) -> bool:
        """Tell whether a crowd is too small to be read, and shows its shape with dots instead."""
        return self._is_a_crowd and size * WEIGHT_SIZE < parameter.SMALLEST_TEXT

    def scales(self, size: float) -> tuple[Scale, Scale]:
        """Give the scales at which the vertices just fill the area, with letters of one size."""
        looped = any(self.graph.has_edge(vertex, vertex) for vertex in self.points)
        area, points = self.area.inset(size * (2.6 if looped else 1.3)), self.points.values()
        widths, heights = ([each[n] * size for each in self._sizes.values()] for n in (0, 1))
        return (
            _stretched([point.real for point in points], widths, area.left, area.width),
            _stretched([point.imag for point in points], heights, area.top, area.height),
        )

    def boxes(self, size: float, scales: tuple[Scale, Scale]) -> dict[Vertex, Rect]:
        """Give the area of each vertex. One that was dropped at the very side is kept whole."""
        (across, down), boxes = scales, {}
        for vertex, point in self.points.items():
            centre = across.origin + point.real * across.unit, down.origin + point.imag * down.unit
            width, height = self._sizes[vertex]
            boxes[vertex] = box_within(self.area, centre, width * size, height * size)
        return boxes


def _stretched(values: list[float], sizes: list[float], start: float, room: float) -> Scale:
    """Scale the middles of some boxes along one axis, so that the boxes just fill the room."""
    low, span = min(values, default=0), max(values, default=0) - min(values, default=0)
    if not span:  # They stand in the middle, and any scale would do.
        unit = max(1.0, room) / BLANK_SPAN
        return Scale(start + room / 2 - low * unit, unit)
    shares = [(value - low) / span for value in values]
    least = max(0.0, room - max(sizes))
    before = max(size / 2 - share * least for share, size in zip(shares, sizes, strict=True))
    after = max(size / 2 - (1 - share) * least for share, size in zip(shares, sizes, strict=True))
    unit = max(1.0, room - before - after) / span
    return Scale(start + before - low * unit, unit)
