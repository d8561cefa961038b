"""What a pupil's call gave back, and the question that it answers."""

import heapq
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from models.graph.network import Node, plus
from models.plain import frozen

LONGEST_TEXT = 70


@dataclass(frozen=True)
class Other:
    """A value that is no number, text, sequence or dict, such as a set."""

    text: str

    def __repr__(self) -> str:
        return self.text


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

    def holds(self, value: object) -> bool:
        """Tell whether a value is one of the vertices."""
        return frozen(value) in self.weights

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


def as_typed(value: object) -> str:
    """Write the beginning of a value as Python does."""
    text = repr(value)
    return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…"
