"""Where the vertices of a graph stand in its picture. Lengths are in heights of a letter."""

import cmath
import math
from collections.abc import Mapping, Sequence

from models.graph.graph import Graph, Vertex
from models.steps import Steps
from views.graph.layout.jostle import jostle
from views.graph.layout.springs import Pair, crossings, spread
from views.graph.layout.uncross import uncrossed
from views.graph.layout.untangle import MOST_TESTS, Dot, Pegboard

Size = tuple[float, float]

SHAPE = 1.26  # The pegboard is this much wider than it is high, as the board is.
DOT = 0.75
CROWDING = 0.27  # The share of the pegboard that names and weights may cover.
MOST_UNCROSSED = 26  # Vertices. Annealing a larger graph would keep the class waiting.
MOST_UNTANGLED = 70  # Vertices. The pegboard is too slow to help a larger graph.
ELBOW_ROOM = 1.7  # What each vertex of a larger graph gets of the sheet, in square spacings.
MOST_KNOWN = 20

_known: dict[object, list[complex]] = {}  # So that a resize does not lay the graph out again.


def lay_out(
    graph: Graph, sizes: Mapping[Vertex, Size], tag: Size | None
) -> Steps[dict[Vertex, complex]]:
    """Give each vertex a point, with y going down, leaving room for its name and for weights.

    `sizes` are those of the vertices, and `tag` that of a weight. The file's places are kept.
    """
    vertices = graph.vertices()
    pinned = {vertex: complex(x, -y) for vertex, (x, y) in graph.places.items()}
    if all(vertex in pinned for vertex in vertices):
        return {vertex: pinned[vertex] for vertex in vertices}
    number = {vertex: n for n, vertex in enumerate(vertices)}
    ends = ((number[one], number[other]) for one, other in graph.edges() if one != other)
    question = (
        tuple(sizes[vertex] for vertex in vertices),
        tuple(sorted({(min(pair), max(pair)) for pair in ends})),
        tuple((number[vertex], pinned[vertex]) for vertex in vertices if vertex in pinned),
        tag,
    )
    if question not in _known:
        arrange = _arrange if len(vertices) <= MOST_UNTANGLED else _arrange_many
        points = yield from arrange(*question)
        if len(_known) >= MOST_KNOWN:
            _known.clear()
        _known[question] = points
    return dict(zip(vertices, _known[question], strict=True))


def _arrange(
    sizes: tuple[Size, ...],
    edges: tuple[Pair, ...],
    pins: tuple[tuple[int, complex], ...],
    tag: Size | None,
) -> Steps[list[complex]]:
    """Untangle one spring layout after another, while there is trouble and effort to spare."""
    pinned = dict(pins) if len(pins) > 1 else {}  # One place alone says nothing.
    halves = [_half(size) for size in sizes]
    widest, tallest = (max(half[axis] for half in halves) for axis in (0, 1))
    covered = sum((width + 0.5) * (height + 0.5) for width, height in sizes)
    covered += len(edges) * (tag[0] * tag[1] if tag else 0.5)
    across = math.sqrt(covered / CROWDING * SHAPE) / DOT
    width = round(max(across, 2 * widest + 28))
    height = round(max(across / SHAPE, 2 * tallest + 22))
    results: dict[tuple[int, float], list[complex]] = {}  # By their crossings, then their trouble.
    tests = 0
    layouts = yield from spread(len(sizes), edges, pinned)
    is_small = len(sizes) <= MOST_UNCROSSED and not pinned
    if is_small:
        layouts[:0] = yield from uncrossed(layouts, edges)
    is_flat = is_small and not crossings(layouts[0], edges)
    for number, rough in enumerate(layouts):
        points = rough if pinned else _levelled(rough)
        even = not (pinned or is_flat) and number % 2 == 0
        xs = _fitted([point.real for point in points], widest * 0.7, width, even=even)
        ys = _fitted([point.imag for point in points], tallest, height, even=even)
        pegboard = Pegboard((width, height), halves, edges, tag and _half(tag), is_flat=is_flat)
        homes = [(round(x), round(y)) for x, y in zip(xs, ys, strict=True)]
        trouble = yield from pegboard.untangle(homes, pinned)
        spots = {**pegboard.spots, **{n: (xs[n], ys[n]) for n in pinned}}
        places = [DOT * complex(*spots[n]) for n in range(len(sizes))]
        results.setdefault((is_flat and crossings(places, edges), trouble), places)
        tests += pegboard.tests
        if (0, 0) in results or tests > MOST_TESTS:
            break
    return results[min(results)]


def _arrange_many(
    sizes: tuple[Size, ...],
    edges: tuple[Pair, ...],
    pins: tuple[tuple[int, complex], ...],
    tag: Size | None,
) -> Steps[list[complex]]:
    """Stretch a spring layout over a sheet, then let the crowded parts spread out."""
    pinned = dict(pins) if len(pins) > 1 else {}
    [rough, *_] = yield from spread(len(sizes), edges, pinned)
    points = rough if pinned else _levelled(rough)
    gap = tag or (1, 1)
    across, down = (max(size[axis] for size in sizes) + gap[axis] for axis in (0, 1))  # A spacing.
    width = math.sqrt(len(sizes) * ELBOW_ROOM * SHAPE * down / across)
    sheet = complex(width, len(sizes) * ELBOW_ROOM / width)
    xs = _fitted([point.real for point in points], 0, sheet.real + 1, even=not pinned)
    ys = _fitted([point.imag for point in points], 0, sheet.imag + 1, even=not pinned)
    points = yield from jostle(list(map(complex, xs, ys)), edges, pinned, sheet)
    return [complex(point.real * across, point.imag * down) for point in points]


def _half(size: Size) -> Dot:
    """Count the dots from the middle of a box to its side and to its top."""
    return max(1, math.ceil(size[0] / DOT / 2 - 0.6)), max(1, math.ceil(size[1] / DOT / 2 - 0.6))


def _levelled(points: Sequence[complex]) -> list[complex]:
    """Turn a picture so that it lies flat, with the first vertex towards the top left."""
    middle = sum(points) / len(points)
    slant = cmath.phase(sum((point - middle) ** 2 for point in points)) / 2
    turned = [(point - middle) * cmath.rect(1, -slant) for point in points]
    across, down = (-1 if part > 0 else 1 for part in (turned[0].real, turned[0].imag))
    return [complex(point.real * across, point.imag * down) for point in turned]


def _fitted(values: list[float], margin: float, side: float, *, even: bool) -> list[float]:
    """Stretch coordinates over one side of the pegboard. If `even`, thin out the crowded parts."""
    low, span = min(values), max(values) - min(values)
    shares = [(value - low) / span if span > 1e-6 else 0.5 for value in values]
    if even and len(values) > 12:
        rank = {share: n / (len(shares) - 1) for n, share in enumerate(sorted(shares))}
        shares = [(share + rank[share]) / 2 for share in shares]
    return [margin + share * (side - 1 - 2 * margin) for share in shares]
