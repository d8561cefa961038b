"""What a pupil's call gave back, and the question that it answers."""

import heapq
import math
import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from models.cells import DIRECTIONS, beside
from models.graph.network import Node, plus
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.values.answers import WithChanges, frozen
from models.values.plain import DOCUMENTED, FLOOR, Form, PlainPuzzle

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


def search_of(model: Maze | Trip, call: str | None = None, form: Form = DOCUMENTED) -> Search:
    """Give a maze or a graph as a call, or `solve`, knows it."""
    plain = PlainPuzzle(model, call, form)
    start, end = plain.theirs(model.start), plain.theirs(model.end)
    if "grid" in plain.names:
        grid = plain.grid()
        return Search(_squares(grid), start, end, (range(len(grid)), range(len(grid[0]))))
    if not (isinstance(model, Maze) and plain.has_cells):
        return Search(plain.weights(), start, end)
    (top, left), (bottom, right) = map(plain.theirs, ((1, 1), (model.height, model.width)))
    return Search(plain.weights(), start, end, (range(top, bottom + 1), range(left, right + 1)))


def _squares(grid: list[list[int]]) -> dict[Node, dict[Node, float]]:
    """Join the open squares of a grid, which is all that its pupil knows of the maze."""
    floor = {(r, c) for r, row in enumerate(grid) for c, kind in enumerate(row) if kind == FLOOR}
    return {
        square: {other: 1 for way in DIRECTIONS if (other := beside(square, way)) in floor}
        for square in sorted(floor)
    }


def is_nothing(value: object) -> bool:
    """Tell whether a value says that there is no solution."""
    if isinstance(value, str):
        return not value or bool(_DENIAL.search(value))
    return value is None or value is False or value in ([], -1, math.inf)


def wordings(text: str) -> list[str]:
    """Give a text as it is; with no article, as "I visit B" does not visit I; with no heading."""
    plain = re.sub(r"\b[IA] (?=[a-z])", "", text)
    return list(dict.fromkeys([text, plain, text.split(":", 1)[-1]]))
