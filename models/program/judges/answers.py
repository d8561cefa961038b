"""What a pupil's call gave back, and the question that it answers."""

import heapq
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from models.graph.network import Node, plus
from models.values.answers import frozen


class Answer(NamedTuple):
    """What a call returned, with every sequence as a list, and what it printed."""

    value: object
    printed: str = ""


@dataclass(frozen=True)
class Search:
    """A graph or a maze in the names that the pupil's code uses, as `{vertex: {other: cost}}`."""

    weights: dict[Node, dict[Node, float]]
    start: Node
    end: Node = None
    frame: tuple[range, range] | None = None  # The rows and the columns of a maze.

    def holds(self, value: object) -> bool:
        """Tell whether a value is one of the vertices."""
        return frozen(value) in self.weights

    @cached_property
    def by_moves(self) -> "Search":
        """The same, where each move costs 1."""
        return replace(self, weights={v: dict.fromkeys(row, 1) for v, row in self.weights.items()})

    @cached_property
    def distances(self) -> dict[Node, float]:
        """The least cost from the start to each vertex that it reaches, nearest first."""
        found: dict[Node, float] = {}
        heap: list[tuple[float, Node]] = [(0, self.start)]
        while heap:
            distance, vertex = heapq.heappop(heap)
            if vertex not in found:
                found[vertex] = distance
                for other, cost in self.weights[vertex].items():
                    heapq.heappush(heap, (plus(distance, cost), other))
        return found


def is_nothing(value: object) -> bool:
    """Tell whether a value says that there is no solution."""
    return value is None or value is False or value == []
