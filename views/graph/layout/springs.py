"""A first layout: springs pull each pair of vertices to their distance in the graph.

Points are complex numbers, which add, scale and turn with plain arithmetic.
"""

import cmath
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from random import Random
from statistics import median

from models.steps import BUSY, Steps

Pair = tuple[int, int]
"""An edge, between two vertices that are numbered from 0."""

ROUNDS = 20
MOST_SPRINGS = 1500  # With more pairs than this, each round takes a sample:
SAMPLE = 36  # so many other vertices for each.
MOST_TRIES = 8
CURL = 0.9  # Long springs are a little short, so that a long chain bends to fit the sheet.


def spread(
    count: int, edges: Sequence[Pair], pinned: Mapping[int, complex]
) -> Steps[list[list[complex]]]:
    """Give a few layouts in which an edge is about 1 long, the least crossed first."""
    hops = yield from _hops(count, edges)
    some = list(pinned)[:SAMPLE]
    ratios = [hops[a][b] / abs(pinned[a] - pinned[b]) for a, b in combinations(some, 2)]
    fixed = {vertex: point * median(ratios or [1]) for vertex, point in pinned.items()}
    chance = Random(0)  # The picture must be the same on every run.
    effort = 1 + math.comb(count, 2) + len(edges) ** 2 // 20
    tries = max(1, min(MOST_TRIES, 3 * MOST_SPRINGS // effort))
    layouts = []
    for _ in range(tries):
        layouts.append((yield from _relax(hops, edges, fixed, chance)))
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
    neighbours = _neighbours(count, edges)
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
    table = []
    for row in rows:
        table.append([row.get(other, apart) for other in range(count)])
        yield BUSY
    return table


def _relax(
    hops: list[list[float]], edges: Sequence[Pair], fixed: Mapping[int, complex], chance: Random
) -> Steps[list[complex]]:
    """From random points, set one spring right at a time, more gently in each round."""
    count = len(hops)
    middle = sum(fixed.values()) / (len(fixed) or 1)
    points = [
        fixed.get(vertex, middle + cmath.rect(1, cmath.tau * chance.random()))
        for vertex in range(count)
    ]
    free = [0.0 if vertex in fixed else 0.5 for vertex in range(count)]
    strongest = (max(map(max, hops)) ** CURL or 1) ** 2
    for turn, batches in enumerate(_rounds(count, edges, chance)):
        strength = strongest * (0.1 / strongest) ** (turn / (ROUNDS - 1))
        for batch in batches:
            for a, b in batch:
                gap, length = points[a] - points[b] or 1e-6, hops[a][b] ** CURL
                pull = gap * (1 - length / abs(gap)) * min(1.0, strength / (length * length))
                points[a] -= pull * free[a]
                points[b] += pull * free[b]
            yield BUSY
    return points


def _rounds(count: int, edges: Sequence[Pair], chance: Random) -> Iterator[Iterable[list[Pair]]]:
    """Give the springs of each round, in batches that are quick to do."""
    if math.comb(count, 2) <= MOST_SPRINGS:
        pairs = sorted(combinations(range(count), 2), key=lambda _: chance.random())
        return ([pairs[:: -1 if turn % 2 else 1]] for turn in range(ROUNDS))
    neighbours = _neighbours(count, edges)

    def springs_of(a: int) -> list[Pair]:
        """Tie a vertex to a few far away, which set the shape, and to those near it."""
        second = [far for near in neighbours[a] for far in neighbours[near]]
        others = chance.choices(range(count), k=SAMPLE)
        others += chance.sample(second, min(len(second), SAMPLE // 4)) + neighbours[a]
        return [(a, b) for b in others if b != a]

    return (map(springs_of, chance.sample(range(count), count)) for _ in range(ROUNDS))


def _neighbours(count: int, edges: Sequence[Pair]) -> list[list[int]]:
    neighbours: list[list[int]] = [[] for _ in range(count)]
    for a, b in edges:
        neighbours[a].append(b)
        neighbours[b].append(a)
    return neighbours
