"""A second layout: each vertex moves to where it and its edges cover the least of the others.

The pegboard is a grid of dots, and a set of dots is one integer with a bit for each dot, row after
row. So `a & b` is where two shapes overlap, and a shift moves a shape: one test is one operation.
"""

import math
from collections.abc import Container, Sequence
from functools import reduce
from operator import or_

from models.steps import BUSY, Steps
from views.graph.layout.springs import Pair, crossings

Dot = tuple[int, int]

STRIDE = 2  # Vertices stand on every second dot.
RIM = 4  # Spare dots round the pegboard, so that no shape wraps round to the next row.
REACHES = (2, 3, 4, 6, 3, 9, 3, 6, 12, 4, 8, 3)
MOST_TESTS = 40_000  # The effort is counted, not timed, so the picture is always the same.
CLASH, HIDDEN, CROSSING = 400, 60, 15  # Two names that touch; something under a name; two edges.


class Pegboard:
    """Vertices as boxes of dots. `halves` and `tag` reach from a centre to a corner.

    `tag` is the box of a weight, in the middle of an edge, and None if there are no weights.
    A graph that `is_flat` can be drawn with no crossing, so no move may add one.
    """

    def __init__(
        self,
        size: Dot,
        halves: Sequence[Dot],
        edges: Sequence[Pair],
        tag: Dot | None,
        *,
        is_flat: bool,
    ) -> None:
        self.spots: dict[int, Dot] = {}
        self._size, self._halves, self._tag = size, halves, tag
        self._uncrossed = edges if is_flat else ()
        self._row = size[0] + 2 * RIM
        self._neighbours = [
            [a + b - vertex for a, b in edges if vertex in (a, b)] for vertex in range(len(halves))
        ]
        self._blocks: dict[Dot, int] = {}
        self._strokes: dict[Dot, int] = {}
        self._boxes: dict[int, int] = {}
        self._edges: dict[Pair, tuple[int, int]] = {}  # The ink of each edge and of its weight.
        self.tests = 0

    def untangle(self, homes: Sequence[Dot], pinned: Container[int]) -> Steps[float]:
        """Set each vertex down near its home, then move those in trouble further and further.

        Give the trouble that is left.
        """
        vertices = sorted(range(len(homes)), key=lambda vertex: vertex not in pinned)
        for vertex in vertices:
            self._put(vertex, self._free_spot(vertex, homes[vertex], vertex in pinned))
            yield BUSY
        for reach in REACHES:
            for vertex in vertices:
                if vertex not in pinned and self.tests < MOST_TESTS:
                    self._improve(vertex, homes[vertex], reach)
                    yield BUSY
        trouble = 0.0
        for vertex, spot in self.spots.items():
            trouble += self._trouble(vertex, spot, self._others(vertex), math.inf)
            yield BUSY
        return trouble

    def _free_spot(self, vertex: int, home: Dot, is_pinned: bool) -> Dot:
        """Find the nearest spot where a vertex touches no other."""
        boxes = reduce(or_, self._boxes.values(), 0)
        for reach in () if is_pinned else (2, 6, 30):
            for spot in self._spots_near(vertex, home, reach):
                if not self._box(vertex, spot, 1) & boxes:
                    return spot
        return self._spots_near(vertex, home, 0)[0]

    def _improve(self, vertex: int, home: Dot, reach: int) -> None:
        """Move a vertex to its best spot within reach."""
        here, others = self.spots[vertex], self._others(vertex)
        least = self._trouble(vertex, here, others, math.inf)
        if least == 0:
            return
        best, least = here, least + _drift(here, home)
        crossed = self._crossings(vertex, here)
        for spot in self._spots_near(vertex, here, reach):
            cost = _drift(spot, home)
            if cost < least:
                cost += self._trouble(vertex, spot, others, least - cost)
                if cost < least and self._crossings(vertex, spot) <= crossed:
                    best, least = spot, cost
        self._put(vertex, best)

    def _crossings(self, vertex: int, spot: Dot) -> int:
        """Count the crossings of a flat graph, with one vertex moved."""
        if not self._uncrossed:
            return 0
        spots = {**self.spots, vertex: spot}
        return crossings([complex(*spots[n]) for n in range(len(spots))], self._uncrossed)

    def _others(self, vertex: int) -> tuple[int, int, int]:
        """Give the dots of all the boxes, edges and weights that are not a vertex's own."""
        boxes = reduce(or_, (box for other, box in self._boxes.items() if other != vertex), 0)
        rest = [inks for ends, inks in self._edges.items() if vertex not in ends]
        lines, tags = (reduce(or_, (inks[kind] for inks in rest), 0) for kind in (0, 1))
        self.tests += len(rest) // 8
        return boxes, lines, tags

    def _trouble(
        self, vertex: int, spot: Dot, others: tuple[int, int, int], enough: float
    ) -> float:
        """Score what a vertex would cover from a spot. Stop counting once it is bad `enough`."""
        boxes, lines, tags = others
        box, halo = self._box(vertex, spot), self._box(vertex, spot, 1)
        self.tests += 1
        cost = _toll(halo & boxes, CLASH) + _toll(box & lines, HIDDEN) + _toll(box & tags, HIDDEN)
        for other in self._neighbours[vertex]:
            if cost >= enough:
                break
            self.tests += 1
            line, tag = self._edge(spot, self.spots[other], box | self._boxes[other])
            cost += _toll(line & boxes, HIDDEN) + _toll(line & lines, CROSSING)
            cost += HIDDEN * ((line & ~tag).bit_count() < 3)  # No room for an arrowhead.
            if tag:
                cost += _toll(tag & (boxes | box | tags), HIDDEN)
                cost += _toll(tag & lines | line & tags, CROSSING / 2)
            lines, tags = lines | line, tags | tag
        return cost

    def _put(self, vertex: int, spot: Dot) -> None:
        self.spots[vertex], self._boxes[vertex] = spot, self._box(vertex, spot)
        for other in self._neighbours[vertex]:
            if other in self.spots:
                ends = self._boxes[vertex] | self._boxes[other]
                pair = min(vertex, other), max(vertex, other)
                self._edges[pair] = self._edge(spot, self.spots[other], ends)

    def _spots_near(self, vertex: int, spot: Dot, reach: int) -> list[Dot]:
        """List the spots round one where the vertex fits on the pegboard, the nearest first."""
        ranges = []
        for at, half, side in zip(spot, self._halves[vertex], self._size, strict=True):
            allowed = range(half + half % STRIDE, side - half, STRIDE)
            middle = min(max(0, (at - allowed[0]) // STRIDE), len(allowed) - 1)
            ranges.append(allowed[max(0, middle - reach) : middle + reach + 1])
        spots = [(x, y) for x in ranges[0] for y in ranges[1]]
        return sorted(spots, key=lambda near: abs(near[0] - spot[0]) + abs(near[1] - spot[1]))

    def _box(self, vertex: int, spot: Dot, margin: int = 0) -> int:
        across, down = self._halves[vertex]
        return self._block(spot, (across + margin, down + margin))

    def _block(self, centre: Dot, half: Dot) -> int:
        """Give the dots of a rectangle."""
        if half not in self._blocks:
            row = (1 << 2 * half[0] + 1) - 1
            self._blocks[half] = sum(row << y * self._row for y in range(2 * half[1] + 1))
        return self._blocks[half] << self._bit(centre[0] - half[0], centre[1] - half[1])

    def _edge(self, one: Dot, other: Dot, ends: int) -> tuple[int, int]:
        """Give the dots of an edge outside its two ends, and those of its weight."""
        (x, y), (x2, y2) = (one, other) if one[1] <= other[1] else (other, one)
        way = x2 - x, y2 - y
        if way not in self._strokes:
            self._strokes[way] = self._stroke(*way)
        line = self._strokes[way] << self._bit(min(x, x2), y) & ~ends
        return line, self._block(((x + x2) // 2, (y + y2) // 2), self._tag) if self._tag else 0

    def _stroke(self, across: int, down: int) -> int:
        """Draw a line as a run of dots in each row. Runs overlap, so no line can slip through."""
        dots, left = 0, max(0, -across)
        for y in range(down + 1):
            shares = (max(0, y - 0.5) / down, min(down, y + 0.5) / down) if down else (0, 1)
            first, last = sorted(round(left + across * share) for share in shares)
            dots |= (1 << last - first + 1) - 1 << y * self._row + first
        return dots

    def _bit(self, x: int, y: int) -> int:
        return (y + RIM) * self._row + x + RIM


def _toll(overlap: int, price: float) -> float:
    """Charge for an overlap, and a little more for a large one."""
    return price * (1 + overlap.bit_count() / 8) if overlap else 0


def _drift(spot: Dot, home: Dot) -> float:
    return (abs(spot[0] - home[0]) + abs(spot[1] - home[1])) / 3
