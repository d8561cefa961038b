"""A second layout for a large graph: vertices push each other away, and step off the edges.

Lengths are in spacings: two vertices are far enough apart at 1. So a vertex can only be too near
those in the nine unit squares round it, and a round costs O(vertices + edges).
"""

import math
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from itertools import product

from models.steps import BUSY, Steps
from views.graph.layout.springs import Pair

ROUNDS = 36
PULLING_ROUNDS = 27  # In the others, only being apart matters.
SLACK = 1.6  # An edge that is longer pulls on its ends,
PULL = 0.07  # this hard, or less where there are more edges than vertices.
LONGEST_AVOIDED = 4  # Nothing could keep off the long edges of a dense graph.
KERB = 0.4  # How far a vertex keeps from an edge.


def jostle(
    points: list[complex], edges: Sequence[Pair], pinned: Container[int], sheet: complex
) -> Steps[list[complex]]:
    """Move some points apart, between 0 and the far corner of the `sheet`."""
    points, strength = list(points), PULL / max(1, len(edges) / len(points))

    def nudge(vertex: int, by: complex) -> None:
        if vertex not in pinned:
            points[vertex] += by

    for turn in range(ROUNDS):
        for a, b in edges if turn < PULLING_ROUNDS else ():
            gap = points[b] - points[a]
            if abs(gap) > SLACK:
                pull = gap / abs(gap) * min(1, abs(gap) - SLACK) * strength
                nudge(a, pull)
                nudge(b, -pull)
        yield BUSY
        squares = _Squares(points)
        for a, b in edges if turn % 3 == 1 and turn < ROUNDS - 4 else ():
            for vertex, step in _off_the_edge(points, a, b, squares):
                nudge(vertex, step)
                nudge(a, -step / 2)
                nudge(b, -step / 2)
            yield BUSY
        for a, point in enumerate(points):
            for b in squares.near(point, point, 1):
                gap = points[b] - points[a] or 1j**b / 100  # Twins part in some direction.
                if a < b and abs(gap) < 1:
                    push = (gap / abs(gap) - gap) * 0.6
                    nudge(a, -push)
                    nudge(b, push)
            yield BUSY
        points = [
            complex(min(max(at.real, 0), sheet.real), min(max(at.imag, 0), sheet.imag))
            for at in points
        ]
    return points


class _Squares:
    """The vertices in each unit square."""

    def __init__(self, points: Sequence[complex]) -> None:
        self._held: dict[tuple[int, ...], list[int]] = defaultdict(list)
        for vertex, point in enumerate(points):
            self._held[math.floor(point.real), math.floor(point.imag)].append(vertex)

    def near(self, one: complex, other: complex, reach: float) -> list[int]:
        """List at least the vertices within reach of the rectangle between two points."""
        spans = (
            range(math.floor(min(ends) - reach), math.floor(max(ends) + reach) + 1)
            for ends in ((one.real, other.real), (one.imag, other.imag))
        )
        return [vertex for square in product(*spans) for vertex in self._held.get(square, ())]


def _off_the_edge(
    points: Sequence[complex], a: int, b: int, squares: _Squares
) -> Iterator[tuple[int, complex]]:
    """Give each vertex that stands on an edge, with a step away from it."""
    start, way = points[a], points[b] - points[a]
    length = abs(way)
    if 0 < length < LONGEST_AVOIDED:
        for vertex in squares.near(start, start + way, KERB):
            seen = (points[vertex] - start) / way  # Along the edge, and across it.
            aside = seen.imag * length
            if 0 < seen.real < 1 and abs(aside) < KERB and vertex not in (a, b):
                yield vertex, 1j * way / length * (math.copysign(KERB, aside) - aside) * 0.6
