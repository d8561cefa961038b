"""The priority queue of a best-first search, and the Steps that show it to the class."""

from bisect import bisect_left, insort
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar

from models.graph.network import Node
from models.phrase import Phrase
from models.steps import Role, Step, label, parent


@dataclass(frozen=True, order=True)
class Estimate:
    """The score of A*. Scores compare by f, then by h: a tie goes to the node nearer the end."""

    f: float
    h: float
    g: float

    def __float__(self) -> float:
        return float(self.f)

    def __str__(self) -> str:
        return f"{self.g}+{self.h}={self.f}"


Score = TypeVar("Score", float, Estimate)


class Frontier(Generic[Score]):
    """Waiting nodes, lowest score first. Of equal scores, the first to come is the first out.

    A heap would do, but a sorted list can be shown to the class as it stands.
    """

    def __init__(self) -> None:
        self.scores: dict[Node, Score] = {}  # Of every node that has ever waited.
        self._line: list[tuple[Score, int, Node]] = []
        self._places: dict[Node, tuple[Score, int, Node]] = {}
        self._tickets = count()

    def __len__(self) -> int:
        return len(self._line)

    def __iter__(self) -> Iterator[Phrase]:
        return (Phrase("search.entry", node=node, number=score) for score, _, node in self._line)

    def offer(self, node: Node, score: Score) -> bool:
        """Add a new node, or lower the score of a waiting one. Tell whether either happened."""
        if node in self._places and score < self.scores[node]:
            del self._line[bisect_left(self._line, self._places[node])]
        elif node in self.scores:
            return False
        self.scores[node] = score
        self._places[node] = (score, next(self._tickets), node)
        insort(self._line, self._places[node])
        return True

    def take(self) -> Node:
        """Remove the node with the lowest score, and give it."""
        _, _, node = self._line.pop(0)
        del self._places[node]
        return node


class Distances:
    """A live view of each node's distance. The panel writes its entries as `node: number`."""

    def __init__(self, g: Mapping[Node, float]) -> None:
        self.g = g

    def __len__(self) -> int:
        return len(self.g)

    def __iter__(self) -> Iterator[Phrase]:
        return (Phrase("search.entry", node=node, number=g) for node, g in self.g.items())


class Commentary(Generic[Score]):
    """Makes the Steps of a best-first search, and remembers what they need to say."""

    def __init__(self, frontier: Frontier[Score], g: Mapping[Node, float]) -> None:
        self._frontier: Frontier[Score] = frontier
        self._distances = Distances(g)
        self._shown: dict[Node, Score] = {}
        self._has_added = False

    def started(self, start: Node) -> Step:
        """Show the start waiting."""
        score = self._show(start)
        marks = {start: Role.FRONTIER, label(start): score}
        return self._with_panel(Step("start", marks, at=start, score=score))

    def taken(self, node: Node) -> Step:
        """Show a node leaving the frontier."""
        self._has_added = False
        return self._with_panel(Step("take", {node: Role.DONE}, at=node, score=self._shown[node]))

    def reached(self, other: Node, node: Node) -> Step:
        """Show a neighbour that is new, or whose score is better through this node."""
        self._has_added = True
        old, new = self._shown.get(other), self._show(other)
        marks = {other: Role.FRONTIER, parent(other): (node, other), label(other): new}
        key = "add" if old is None else "improve"
        return self._with_panel(Step(key, marks, at=node, other=other, score=new, old=old))

    def if_dead_end(self, node: Node) -> list[Step]:
        """Say so if the node that was taken led to nothing."""
        return [] if self._has_added else [Step("dead-end", at=node)]

    def _show(self, node: Node) -> Score:
        self._shown[node] = self._frontier.scores[node]
        return self._shown[node]

    def _with_panel(self, step: Step) -> Step:
        step.facts.update(frontier=self._frontier, distances=self._distances)
        return step
