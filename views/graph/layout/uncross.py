"""Takes the crossings out of a small layout, by simulated annealing.

Springs give a good shape, but never carry a vertex over an edge. Here one vertex at a time jumps
at random. It stays if the picture is better, and sometimes if it is worse, while that is `heat`.
"""

from collections.abc import Sequence
from random import Random

from models.steps import BUSY, Steps
from views.graph.layout.springs import Pair, crossings

EFFORT = 240  # Attempts, times the number of edges. It is counted, never timed.
SWEEPS = 40
HOT, COLD = 2.0, 0.1
CROSSING, CLEARANCE = 5.0, 0.45  # The price of a crossing, and the room round an edge.


def uncrossed(
    layouts: Sequence[list[complex]], edges: Sequence[Pair]
) -> Steps[list[list[complex]]]:
    """Give a layout that has fewer crossings than the first, if there is hope of one."""
    count, least = len(layouts[0]), crossings(layouts[0], edges)
    if not 0 < least <= count or len(edges) > 3 * count - 6:  # No planar graph has more edges.
        return []
    chance, found = Random(0), []  # The picture must be the same on every run.
    for attempt in range(EFFORT // len(edges)):
        points = list(layouts[attempt % len(layouts)])
        yield from _anneal(points, edges, chance, HOT, COLD, 1)
        if (left := crossings(points, edges)) < least:
            found, least = [points], left
        if least == 0:
            break
    for points in found:
        yield from _anneal(points, edges, chance, COLD / 5, COLD / 50, 0.2)
    return found


def _anneal(
    points: list[complex],
    edges: Sequence[Pair],
    chance: Random,
    hot: float,
    cold: float,
    reach: float,
) -> Steps[None]:
    """Let each vertex try a few spots, again and again, as the heat falls."""
    for sweep in range(SWEEPS):
        heat = hot * (cold / hot) ** (sweep / SWEEPS)
        for vertex in range(len(points)):
            others = points[:vertex] + points[vertex + 1 :]
            near = [points[a + b - vertex] for a, b in edges if vertex in (a, b)]
            lines = [(points[a], points[b]) for a, b in edges if vertex not in (a, b)]
            cost = _cost(points[vertex], others, near, lines)
            for origin in (points[vertex], chance.choice(near or others)):
                spot = origin + reach * complex(chance.gauss(0, 0.7), chance.gauss(0, 0.7))
                if (new := _cost(spot, others, near, lines)) < cost + heat * chance.expovariate(1):
                    points[vertex], cost = spot, new
            yield BUSY


def _cost(
    spot: complex, others: list[complex], near: list[complex], lines: list[tuple[complex, complex]]
) -> float:
    """Score a spot for a vertex, given the `others`, its neighbours, and the edges not its own."""
    cost = sum(0.3 / abs(spot - other) ** 2 for other in others)
    cost += sum(0.25 * abs(spot - end) ** 2 for end in near)
    cost += sum(_crowding(other, spot, end) for end in near for other in others if other != end)
    for a, b in lines:
        cost += _crowding(spot, a, b)
        here = (spot - a) / (b - a)
        for end in near:
            there = (end - a) / (b - a)
            if here.imag * there.imag < 0 and end != b:
                x = here.real + (there - here).real * here.imag / (here - there).imag
                cost += CROSSING * (0 < x < 1)
    return cost


def _crowding(point: complex, a: complex, b: complex) -> float:
    """Charge for a point that is close beside the edge from a to b."""
    seen = (point - a) / (b - a)  # As if the edge went from 0 to 1.
    if 0 < seen.real < 1 and (gap := abs(seen.imag * abs(b - a))) < CLEARANCE:
        return 4 * (1 - gap / CLEARANCE) ** 2
    return 0
