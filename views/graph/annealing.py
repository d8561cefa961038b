"""Clears a rough layout up, by simulated annealing.

One vertex at a time jumps at random. It stays if the picture is better, and sometimes if it is
worse, while there is `heat`. Lengths are in spacings: at 1, two names are clear of each other.
"""

import math
from collections.abc import Container, Iterable, Sequence
from heapq import nsmallest
from itertools import combinations
from random import Random

from models.steps import BUSY, Steps

Neighbours = Sequence[Sequence[int]]
Segment = tuple[complex, complex]

IN_SIGHT = 26  # A vertex heeds only so many others, the nearest, and the edges between them.
APART, KERB = 1.65, 0.65  # How far a vertex should keep from another, and from an edge.
TOO_NEAR, ON_AN_EDGE, CROSSING, TOO_LONG = 1.5, 10, 30, 0.1  # The price of each fault.
MANY, APART_IF_MANY = 100, 1.3  # Any further, and the branches of a large graph would zigzag.
GOOD_ENOUGH = 0.8  # Without heat, a vertex that costs less stays put: so a ring stays round.
PUSHES = 20


class Arrangement:
    """The `points` of a graph's vertices, on a sheet from 0 to a far `corner`."""

    def __init__(
        self, points: list[complex], corner: complex, neighbours: Neighbours, pinned: Container[int]
    ) -> None:
        self.points, self._corner = points, corner
        self._neighbours, self._pinned = neighbours, pinned
        self.is_tangle = sum(map(len, neighbours)) / 2 > 3 * len(points) - 6  # Edges must cross.

    def crossings(self) -> int:
        """Count the pairs of edges that cross."""
        return crossings(self._edges(range(len(self.points))))

    def push_apart(self) -> Steps[None]:
        """Thin out the crowded parts, which would take very many random jumps."""
        points = self.points
        for _ in range(PUSHES):
            for a, here in enumerate(points):
                for b in [b for b in range(a) if abs(here - points[b]) < 1]:
                    gap = points[a] - points[b] or 1j**a / 100  # Twins part in some direction.
                    push = (gap / abs(gap) - gap) * 0.6
                    self._put(a, points[a] + push)
                    self._put(b, points[b] - push)
                yield BUSY

    def anneal(self, heats: Iterable[float], chance: Random) -> Steps[None]:
        """Let every vertex try to move, once at each heat."""
        for heat in heats:
            for vertex in range(len(self.points)):
                self._move(vertex, heat, chance)
                yield BUSY

    def _move(self, vertex: int, heat: float, chance: Random) -> None:
        """Try a short jump, a long one, and one to a neighbour."""
        points, here = self.points, self.points[vertex]
        near = nsmallest(IN_SIGHT, range(len(points)), key=lambda n: abs(points[n] - here))
        sight = abs(points[near[-1]] - here) if len(near) < len(points) else math.inf
        near = [n for n in near if points[n] != here]
        others, edges = [points[n] for n in near], self._edges(near)
        apart = APART if len(points) <= MANY else APART_IF_MANY
        ends = [points[n] for n in self._neighbours[vertex] if n in near]

        def cost_at(spot: complex, limit: float) -> float:
            """Add up the faults of a spot, and stop counting past the `limit`."""
            gaps = [abs(spot - at) for at in others if abs(spot - at) < apart]
            cost = TOO_NEAR * sum((apart / gap) ** 4 - 1 for gap in gaps)
            tied = [] if self.is_tangle else ends  # A tangle is clearest when it is spread out.
            cost += TOO_LONG * sum((abs(spot - end) - apart) ** 2 for end in tied)
            for a, b in edges:
                if cost > limit:
                    return cost
                cost += _on_edge(spot, a, b)
                for end in tied:
                    cost += CROSSING * _cross(a, b, spot, end)
            return cost + sum(_on_edge(at, spot, end) for end in ends for at in others if at != end)

        cost = cost_at(here, math.inf)
        if not heat and cost < GOOD_ENOUGH:
            return
        for origin, reach in ((here, 0.2), (here, 0.7), (chance.choice(ends or [here]), 1)):
            spot = self._inside(origin + complex(chance.gauss(0, reach), chance.gauss(0, reach)))
            if spot not in points and abs(spot - here) < sight - 1:
                limit = cost + heat * chance.expovariate(1)
                if (new := cost_at(spot, limit)) < limit:
                    self._put(vertex, spot)
                    cost = new

    def _edges(self, among: Sequence[int]) -> list[Segment]:
        pairs = ((a, b) for a in among for b in self._neighbours[a] if a < b and b in among)
        return [(self.points[a], self.points[b]) for a, b in pairs]

    def _put(self, vertex: int, spot: complex) -> None:
        """Move a vertex, unless it is pinned or another has been pushed into that very corner."""
        if vertex not in self._pinned and self._inside(spot) not in self.points:
            self.points[vertex] = self._inside(spot)

    def _inside(self, point: complex) -> complex:
        right, bottom = self._corner.real, self._corner.imag
        return complex(min(max(point.real, 0), right), min(max(point.imag, 0), bottom))


def crossings(edges: Sequence[Segment]) -> int:
    """Count the pairs of straight edges that cross."""
    return sum(_cross(*one, *other) for one, other in combinations(edges, 2))


def _cross(a: complex, b: complex, c: complex, d: complex) -> bool:
    """Tell whether the edge from a to b crosses the edge from c to d."""
    c, d = (c - a) / (b - a), (d - a) / (b - a)  # As if the first went from 0 to 1.
    return c.imag * d.imag < -1e-9 and 0 < c.real + (d - c).real * c.imag / (c - d).imag < 1


def _on_edge(point: complex, a: complex, b: complex) -> float:
    """Charge for a point that is close beside the edge from a to b."""
    seen = (point - a) / (b - a)
    if 0 < seen.real < 1 and (gap := abs(seen.imag * abs(b - a))) < KERB:
        return ON_AN_EDGE * (1 - gap / KERB) ** 2
    return 0
