"""What a pupil's call gave back, and the question that it answers."""

import heapq
import math
import re
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from models.graph.network import Node, plus
from models.values.answers import WithChanges, frozen

FAR = 999
"""Pupils write infinity as 999, 10**9 and the like: from here up, beyond every real distance."""

_DENIAL = re.compile(r"(?i)\b(no|not|none|unreachable|aucune?|pas|impossible|introuvable)\b|n't")


class Answer(NamedTuple):
    """What a call returned, with every sequence as a list, and what it printed."""

    value: object
    printed: str = ""
    changed: object = None  # The values that it was given, if it left them otherwise.

    @classmethod
    def of(cls, value: object, printed: str) -> "Answer":
        """Take what has come back from a room."""
        if isinstance(value, WithChanges):
            return cls(value.value, printed, value.given)
        return cls(value, printed)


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

    def named_in(self, text: str) -> list[Node]:
        """Pick the vertices out of a text, whatever words and signs stand between them."""
        if isinstance(self.start, tuple):
            cells = re.findall(r"\b([0-9]{1,9})[,; ]+([0-9]{1,9})\b", text)
            return [(int(row), int(column)) for row, column in cells]
        names = {str(vertex): vertex for vertex in self.weights}
        choices = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        is_run_together = not re.sub(choices, "", text.strip())  # With end="".
        pattern = choices if is_run_together else rf"(?<!\w)(?:{choices})(?!\w)"
        return [names[name] for name in re.findall(pattern, text)]

    def way_to(self, vertex: Node) -> list[Node]:
        """Give a cheapest path to a vertex that the start reaches."""
        path, costs = [vertex], self.distances
        while path[0] != self.start:
            before = (v for v in takewhile(path[0].__ne__, costs) if path[0] in self.weights[v])
            path.insert(0, min(before, key=lambda v: costs[v] + self.weights[v][path[0]]))
        return path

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
    if isinstance(value, str):
        return not value or bool(_DENIAL.search(value))
    return value is None or value is False or value in ([], -1, math.inf)
