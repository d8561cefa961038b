"""Where the vertices of a graph stand, unless its file says so.

Springs give the graph its shape, and annealing then clears it up. Vertices are numbered from 0, and
points are complex numbers, which add, scale and turn with plain arithmetic.

The effort is counted, never timed, and the chance is seeded: a graph always has the same picture.
"""

import cmath
import math
from itertools import pairwise
from random import Random

from models.graph.graph import Graph, Vertex
from models.steps import BUSY, Steps, answer_of
from views.graph.annealing import IN_SIGHT, Arrangement, Neighbours
from views.graph.names import box_size, name_lines

SHAPE = 1.26  # The board is this much wider than it is high.
ROOM = 1.6  # What each vertex gets of the sheet, in square spacings.
ROUNDS = 20
SAMPLE = 36  # In a round, a vertex is tied to its neighbours, and to this many others.
CURL = 0.9  # Long springs are a little short, so that a long chain bends to fit the sheet.
EFFORT = 450  # Attempts, times the number of vertices and edges.
HEATS = [8 * 0.87**sweep for sweep in range(30)]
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
    height = math.sqrt((count + 5) * ROOM / shape)
    corner = complex(height * shape, height)
    attempts = EFFORT // (count + sum(map(len, neighbours)) // 2)
    found: dict[int, list[complex]] = {}  # By their crossings.
    for attempt in range(max(1, attempts)):
        rough = yield from spread(neighbours, pinned, chance)
        is_even = count > 12 and not pinned
        xs = _along_a_side([point.real for point in rough], corner.real, is_even)
        ys = _along_a_side([point.imag for point in rough], corner.imag, is_even)
        sheet = Arrangement(list(map(complex, xs, ys)), corner, neighbours, pinned)
        yield from sheet.push_apart()
        if attempt and count <= IN_SIGHT and sheet.crossings():
            yield from sheet.anneal(HEATS, chance)
        yield from sheet.anneal([0] * min(COLD_SWEEPS, MOST_COLD_MOVES // count), chance)
        if attempts <= 1 or sheet.is_tangle or not (left := sheet.crossings()):
            return sheet.points
        found.setdefault(left, sheet.points)
    return found[min(found)]


def spread(
    neighbours: Neighbours, pinned: dict[int, complex], chance: Random
) -> Steps[list[complex]]:
    """Pull each pair of vertices to their distance in the graph, more gently in each round."""
    count, hops = len(neighbours), []
    for vertex in range(count):
        hops.append(_hops_from(vertex, neighbours))
        yield BUSY
    farthest = max(1, *(max(row.values()) for row in hops))
    apart = 1 + farthest / 2  # Between two separate pieces.
    points = [cmath.rect(1, cmath.tau * chance.random()) for _ in range(count)]
    if pinned:  # Bring them to the scale at which an edge is about 1 long.
        scale = sum(hops[a].get(b, apart) for a, b in pairwise(pinned))
        scale /= sum(abs(a - b) for a, b in pairwise(pinned.values()))
        middle = sum(pinned.values()) / len(pinned)
        for vertex, place in pinned.items():
            points[vertex] = (place - middle) * scale
    free = [0 if vertex in pinned else 0.5 for vertex in range(count)]
    strongest = farthest ** (2 * CURL)
    for turn in range(ROUNDS):
        strength = strongest * (0.1 / strongest) ** (turn / (ROUNDS - 1))
        for a in chance.sample(range(count), count):
            others = [*chance.sample(range(count), min(count, SAMPLE)), *neighbours[a]]
            if count > SAMPLE and neighbours[a]:  # A sample misses most of those two edges away.
                others += neighbours[chance.choice(neighbours[a])][: SAMPLE // 4]
            for b in others:
                if gap := points[a] - points[b]:
                    length = hops[a].get(b, apart) ** CURL
                    pull = gap * (1 - length / abs(gap)) * min(1, strength / length**2)
                    points[a] -= pull * free[a]
                    points[b] += pull * free[b]
            yield BUSY
    return points if pinned else _levelled(points)


def _hops_from(start: int, neighbours: Neighbours) -> dict[int, float]:
    """Give the number of edges to each vertex that can be reached."""
    hops: dict[int, float] = {start: 0}
    queue = [start]
    for vertex in queue:
        new = [other for other in neighbours[vertex] if other not in hops]
        hops |= dict.fromkeys(new, hops[vertex] + 1)
        queue += new
    return hops


def _levelled(points: list[complex]) -> list[complex]:
    """Turn a picture so that it lies flat, with the first vertex towards the top left."""
    middle = sum(points) / len(points)
    slant = cmath.phase(sum((point - middle) ** 2 for point in points)) / 2
    turned = [(point - middle) * cmath.rect(1, -slant) for point in points]
    across, down = (-1 if part > 0 else 1 for part in (turned[0].real, turned[0].imag))
    return [complex(point.real * across, point.imag * down) for point in turned]


def _along_a_side(values: list[float], side: float, is_even: bool) -> list[float]:
    """Stretch coordinates over one side of the sheet. If `is_even`, thin out the crowded parts."""
    low, span = min(values), max(values) - min(values)
    shares = [(value - low) / span if span > 1e-6 else 0.5 for value in values]
    if is_even:
        rank = {share: n / (len(shares) - 1) for n, share in enumerate(sorted(shares))}
        shares = [(share + rank[share]) / 2 for share in shares]
    return [share * side for share in shares]
