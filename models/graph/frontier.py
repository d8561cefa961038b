"""The priority queue of a best-first search."""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Generic, TypeVar

from models.graph.network import Node
from models.phrase import Fact, Phrase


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

    Nodes of one score wait in one line, and a heap holds the scores that have a line.
    """

    def __init__(self, name: Callable[[Node], Fact] = lambda node: node) -> None:
        self.scores: dict[Node, Score] = {}  # Of every node that has ever waited.
        self._lines: dict[Score, OrderedDict[Node, None]] = {}
        self._heap: list[Score] = []
        self._size = 0
        self._name = name  # How the panel writes a node.

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Phrase]:
        """Read the heap in order without emptying it: the next is a child of one already read."""
        heap = self._heap
        candidates = [(heap[0], 0)] if self._size else []
        while candidates:
            score, place = heappop(candidates)
            for node in self._lines[score]:
                yield Phrase("search.entry", node=self._name(node), number=score)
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
