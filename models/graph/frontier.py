"""The priority queue of a best-first search, and the Steps that show it to the class."""

from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from heapq import heappop, heappush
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


def _entry(node: Node, score: float | Estimate) -> Phrase:
    return Phrase("search.entry", node=node, number=score)


class Frontier(Generic[Score]):
    """Waiting nodes, lowest score first. Of equal scores, the first to come is the first out.

    Nodes of one score wait in one line, and a heap holds the scores that have a line.
    """

    def __init__(self, entry: Callable[[Node, Score], Phrase] = _entry) -> None:
        self.scores: dict[Node, Score] = {}  # Of every node that has ever waited.
        self._lines: dict[Score, OrderedDict[Node, None]] = {}
        self._heap: list[Score] = []
        self._size = 0
        self._entry: Callable[[Node, Score], Phrase] = entry

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Phrase]:
        """Read the heap in order without emptying it: the next is a child of one already read."""
        heap = self._heap
        candidates = [(heap[0], 0)] if self._size else []
        while candidates:
            score, place = heappop(candidates)
            yield from (self._entry(node, score) for node in self._lines[score])
            for child in range(2 * place + 1, min(2 * place + 3, len(heap))):
                heappush(candidates, (heap[child], child))

    def offer(self, node: Node, score: Score) -> bool:
        """Let a node wait, if it is new or this score is lower. Tell whether it was so."""
        if (old := self.scores.get(node)) is not None:
            if not score < old:
                return False
            if node in self._lines.get(old, ()):
                del self._lines[old][node]
                self._size -= 1
        if score not in self._lines:
            self._lines[score] = OrderedDict()
            heappush(self._heap, score)
        self.scores[node], self._lines[score][node] = score, None
        self._size += 1
        return True

    def take(self) -> Node:
        """Remove the node with the lowest score, and give it."""
        while not (line := self._lines[self._heap[0]]):
            del self._lines[heappop(self._heap)]
        self._size -= 1
        return line.popitem(last=False)[0]


class Distances:
    """A live view of each node's distance. The panel writes its entries as `node: number`."""

    def __init__(self, g: Mapping[Node, float]) -> None:
        self.g = g

    def __len__(self) -> int:
        return len(self.g)

    def __iter__(self) -> Iterator[Phrase]:
        return (_entry(node, g) for node, g in self.g.items())


class Commentary(Generic[Score]):
    """Makes the Steps of a best-first search, and remembers what they need to say."""

    def __init__(self, frontier: Frontier[Score], g: Mapping[Node, float]) -> None:
        self._frontier: Frontier[Score] = frontier
        self._distances = Distances(g)
        self._shown: dict[Node, Score] = {}
        self._taken: set[Node] = set()
        self._has_added = False

    def started(self, start: Node, parents: Mapping[Node, Node], order: list[Node]) -> Step:
        """Show the start waiting. The parents and the order are for whoever judges the run."""
        score = self._show(start)
        marks = {start: Role.FRONTIER, label(start): score}
        step = Step("start", marks, at=start, score=score, parents=parents, order=order)
        return self._with_panel(step)

    def taken(self, node: Node) -> Step:
        """Show a node leaving the frontier."""
        self._has_added = False
        self._taken.add(node)
        return self._with_panel(Step("take", {node: Role.DONE}, at=node, score=self._shown[node]))

    def reached(self, other: Node, node: Node) -> Step:
        """Show a neighbour that is new, or whose score is better through this node."""
        self._has_added = True
        old, new = self._shown.get(other), self._show(other)
        marks = {other: Role.FRONTIER, parent(other): (node, other), label(other): new}
        key = "add" if old is None else "reopen" if other in self._taken else "improve"
        self._taken.discard(other)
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
