"""A first layout: springs pull each pair of vertices to their distance in the graph.

Points are complex numbers, which add, scale and turn with plain arithmetic.
"""

import cmath
from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random
from statistics import median

from models.steps import BUSY, Steps

Pair = tuple[int, int]
"""An edge, between two vertices that are numbered from 0."""

ROUNDS = 20
MOST_SPRINGS = 1500  # In one round. A large graph takes a sample.
MOST_TRIES = 8
CURL = 0.9  # Long springs are a little short, so that a long chain bends to fit the sheet.


def spread(
    count: int, edges: Sequence[Pair], pinned: Mapping[int, complex]
) -> Steps[list[list[complex]]]:
    """Give a few layouts in which an edge is about 1 long, the least crossed first."""
    hops = yield from _hops(count, edges)
    springs = [(a, b, hops[a][b] ** CURL) for a, b in combinations(range(count), 2)]
    ratios = [hops[a][b] / abs(pinned[a] - pinned[b]) for a, b in combinations(pinned, 2)]
    fixed = {vertex: point * median(ratios or [1]) for vertex, point in pinned.items()}
    chance = Random(0)  # The picture must be the same on every run.
    tries = max(1, min(MOST_TRIES, 3 * MOST_SPRINGS // (1 + len(springs) + len(edges) ** 2 // 20)))
    layouts = []
    for _ in range(tries):
        layouts.append((yield from _relax(count, edges, springs, fixed, chance)))
    return sorted(layouts, key=lambda points: crossings(points, edges)) if tries > 1 else layouts


def crossings(points: Sequence[complex], edges: Sequence[Pair]) -> int:
    """Count the pairs of straight edges that cross."""

    def parts(a: complex, b: complex, c: complex, d: complex) -> bool:
        """Tell whether c and d are on opposite sides of the line through a and b."""
        along = (b - a).conjugate()
        return ((c - a) * along).imag * ((d - a) * along).imag < -1e-9

    lines = [(points[a], points[b]) for a, b in edges]
    return sum(parts(*one, *other) and parts(*other, *one) for one, other in combinations(lines, 2))


def _hops(count: int, edges: Sequence[Pair]) -> Steps[list[list[float]]]:
    """Give the number of edges between each two vertices. Separate pieces keep a little apart."""
    neighbours: list[set[int]] = [set() for _ in range(count)]
    for a, b in edges:
        neighbours[a].add(b)
        neighbours[b].add(a)
    rows = []
    for start in range(count):
        row: dict[int, float] = {}
        ring, distance = {start}, 0
        while ring:
            row.update(dict.fromkeys(ring, distance))
            ring = set().union(*(neighbours[vertex] for vertex in ring)) - row.keys()
            distance += 1
        rows.append(row)
        yield BUSY
    apart = 1 + max(max(row.values()) for row in rows) / 2
    return [[row.get(other, apart) for other in range(count)] for row in rows]


def _relax(
    count: int,
    edges: Sequence[Pair],
    springs: list[tuple[int, int, float]],
    fixed: Mapping[int, complex],
    chance: Random,
) -> Steps[list[complex]]:
    """From random points, set one spring right at a time, more gently in each round."""
    middle = sum(fixed.values()) / (len(fixed) or 1)
    points = [
        fixed.get(vertex, middle + cmath.rect(1, cmath.tau * chance.random()))
        for vertex in range(count)
    ]
    free = [0.0 if vertex in fixed else 0.5 for vertex in range(count)]
    strongest = max((length for _, _, length in springs), default=1) ** 2
    springs = sorted(springs, key=lambda _: chance.random())
    short = [(a, b, 1.0) for a, b in edges] if len(springs) > MOST_SPRINGS else []
    for turn in range(ROUNDS):
        strength = strongest * (0.1 / strongest) ** (turn / (ROUNDS - 1))
        cut = turn * MOST_SPRINGS % len(springs) if short else 0
        for a, b, length in springs[cut : cut + MOST_SPRINGS] + short:
            gap = points[a] - points[b] or 1e-6
            pull = gap * (1 - length / abs(gap)) * min(1.0, strength / (length * length))
            points[a] -= pull * free[a]
            points[b] += pull * free[b]
        springs.reverse()
        yield BUSY
    return points
