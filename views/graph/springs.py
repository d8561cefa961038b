"""A rough layout: springs pull each pair of vertices to their distance in the graph.

Vertices are numbered from 0. Points are complex numbers, which add, scale and turn with plain
arithmetic.
"""

import cmath
from collections.abc import Mapping, Sequence
from itertools import pairwise
from random import Random

from models.steps import BUSY, Steps

Neighbours = Sequence[Sequence[int]]

ROUNDS = 20
SAMPLE = 36  # In a round, a vertex is tied to its neighbours, and to this many others.
CURL = 0.9  # Long springs are a little short, so that a long chain bends to fit the sheet.


def spread(
    neighbours: Neighbours, pinned: Mapping[int, complex], chance: Random
) -> Steps[list[complex]]:
    """From random points, set one spring right at a time, more gently in each round."""
    count, hops = len(neighbours), (yield from _hops(neighbours))
    points = [cmath.rect(1, cmath.tau * chance.random()) for _ in range(count)]
    if pinned:  # Bring them to the scale at which an edge is about 1 long.
        scale = sum(hops[a][b] for a, b in pairwise(pinned))
        scale /= sum(abs(a - b) for a, b in pairwise(pinned.values()))
        middle = sum(pinned.values()) / len(pinned)
        for vertex, place in pinned.items():
            points[vertex] = (place - middle) * scale
    free = [0 if vertex in pinned else 0.5 for vertex in range(count)]
    strongest = (max(map(max, hops)) ** CURL or 1) ** 2
    for turn in range(ROUNDS):
        strength = strongest * (0.1 / strongest) ** (turn / (ROUNDS - 1))
        for a in chance.sample(range(count), count):
            for b in [*chance.sample(range(count), min(count, SAMPLE)), *neighbours[a]]:
                if gap := points[a] - points[b]:
                    length = hops[a][b] ** CURL
                    pull = gap * (1 - length / abs(gap)) * min(1, strength / length**2)
                    points[a] -= pull * free[a]
                    points[b] += pull * free[b]
            yield BUSY
    return points if pinned else _levelled(points)


def _hops(neighbours: Neighbours) -> Steps[list[list[float]]]:
    """Give the number of edges between each two vertices. Separate pieces keep a little apart."""
    rows = []
    for start in range(len(neighbours)):
        row, queue = {start: 0}, [start]
        for vertex in queue:
            new = [other for other in neighbours[vertex] if other not in row]
            row |= dict.fromkeys(new, row[vertex] + 1)
            queue += new
        rows.append(row)
        yield BUSY
    apart = 1 + max(max(row.values()) for row in rows) / 2
    return [[row.get(other, apart) for other in range(len(rows))] for row in rows]


def _levelled(points: Sequence[complex]) -> list[complex]:
    """Turn a picture so that it lies flat, with the first vertex towards the top left."""
    middle = sum(points) / len(points)
    slant = cmath.phase(sum((point - middle) ** 2 for point in points)) / 2
    turned = [(point - middle) * cmath.rect(1, -slant) for point in points]
    across, down = (-1 if part > 0 else 1 for part in (turned[0].real, turned[0].imag))
    return [complex(point.real * across, point.imag * down) for point in turned]
