"""Where the vertices of a graph stand, unless its file says so.

The effort is counted, never timed, and the chance is seeded: a graph always has the same picture.
"""

import math
from random import Random

from models.graph.graph import Graph, Vertex
from models.steps import Steps, answer_of
from views.graph.annealing import IN_SIGHT, Sheet
from views.graph.names import box_size, name_lines
from views.graph.springs import Neighbours, spread

SHAPE = 1.26  # The board is this much wider than it is high.
ROOM = 1.6  # What each vertex gets of the sheet, in square spacings.
EFFORT = 450  # Attempts, times the number of vertices and edges.
HEATS = [3 * 0.89**sweep for sweep in range(30)]
COLD_SWEEPS, MOST_COLD_MOVES = 20, 4000
MOST_KNOWN = 20

_known: dict[str, list[complex]] = {}  # So that a resize does not lay the graph out again.


def lay_out(graph: Graph) -> Steps[dict[Vertex, complex]]:
    """Give each vertex a point, with y going down."""
    vertices = graph.vertices()
    places = {vertex: complex(x, -y) for vertex, (x, y) in graph.places.items()}
    if all(vertex in places for vertex in vertices):
        return {vertex: places[vertex] for vertex in vertices}
    number = {vertex: n for n, vertex in enumerate(vertices)}
    neighbours: list[list[int]] = [[] for _ in vertices]
    for one, other in graph.edges():
        if one != other and number[other] not in neighbours[number[one]]:
            neighbours[number[one]].append(number[other])
            neighbours[number[other]].append(number[one])
    pinned = {number[vertex]: places[vertex] for vertex in vertices if vertex in places}
    widths, heights = zip(*(box_size(name_lines(vertex)) for vertex in vertices), strict=True)
    across, down = max(widths) + 1.4, max(2, *heights) + 1.1  # A spacing, in letters.
    question = repr((neighbours, pinned, across, down))
    if question not in _known:
        if len(_known) >= MOST_KNOWN:
            _known.clear()
        _known[question] = yield from _arrange(neighbours, pinned, SHAPE * down / across)
    points = (complex(point.real * across, point.imag * down) for point in _known[question])
    return dict(zip(vertices, points, strict=True))


def places_of(graph: Graph) -> dict[Vertex, tuple[float, float]]:
    """Give the place of each vertex in the picture, as a file would write it."""
    if all(vertex in graph.places for vertex in graph.vertices()):
        return dict(graph.places)
    points = answer_of(lay_out(graph))
    return {vertex: (round(at.real, 2), 0 - round(at.imag, 2)) for vertex, at in points.items()}


def _arrange(
    neighbours: Neighbours, pinned: dict[int, complex], shape: float
) -> Steps[list[complex]]:
    """Clear up one spring layout after another, until one has no crossing or effort runs out."""
    count, chance = len(neighbours), Random(0)
    pinned = pinned if len(pinned) > 1 else {}  # One place alone says nothing.
    height = math.sqrt((count + 3) * ROOM / shape)
    corner = complex(height * shape, height)
    attempts = EFFORT // (count + sum(map(len, neighbours)) // 2)
    found: dict[int, list[complex]] = {}  # By their crossings.
    for attempt in range(max(1, attempts)):
        rough = yield from spread(neighbours, pinned, chance)
        is_even = count > 12 and not pinned
        xs = _stretched([point.real for point in rough], corner.real, is_even)
        ys = _stretched([point.imag for point in rough], corner.imag, is_even)
        sheet = Sheet(list(map(complex, xs, ys)), corner, neighbours, pinned)
        yield from sheet.push_apart()
        if attempt and count <= IN_SIGHT and sheet.crossings():
            yield from sheet.anneal(HEATS, chance)
        yield from sheet.anneal([0] * min(COLD_SWEEPS, MOST_COLD_MOVES // count), chance)
        if attempts <= 1 or sheet.is_tangle or not (left := sheet.crossings()):
            return sheet.points
        found.setdefault(left, sheet.points)
    return found[min(found)]


def _stretched(values: list[float], side: float, is_even: bool) -> list[float]:
    """Stretch coordinates over one side of the sheet. If `is_even`, thin out the crowded parts."""
    low, span = min(values), max(values) - min(values)
    shares = [(value - low) / span if span > 1e-6 else 0.5 for value in values]
    if is_even:
        rank = {share: n / (len(shares) - 1) for n, share in enumerate(sorted(shares))}
        shares = [(share + rank[share]) / 2 for share in shares]
    return [share * side for share in shares]
