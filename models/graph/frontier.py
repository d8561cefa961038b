"""The priority queue of a best-first search."""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Any, Generic, TypeVar

from models.graph.network import Node, Rank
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


def _entry(node: Node, score: float | Estimate) -> Fact:
    return Phrase("search.entry", node=node, number=score)


class Frontier(Generic[Score]):
    """Waiting nodes, lowest score first. A tie goes by `rank`, or else to the first that came.

    Ties are common: such nodes wait in one line, and the heap holds only the keys of the lines.
    """

    def __init__(
        self, rank: Rank | None = None, entry: Callable[[Node, Score], Fact] = _entry
    ) -> None:
        self.scores: dict[Node, Score] = {}  # Of every node that has ever waited.
        self._lines: dict[Any, OrderedDict[Node, None]] = {}
        self._heap: list[Any] = []
        self._size = 0
        self._rank = rank
        self._entry: Callable[[Node, Score], Fact] = entry  # How the panel writes a node.

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Fact]:
        """Read the heap in order without emptying it: the next is a child of one already read."""
        heap = self._heap
        candidates = [(heap[0], 0)] if self._size else []
        while candidates:
            key, place = heappop(candidates)
            for node in self._lines[key]:
                yield self._entry(node, self.scores[node])
            for child in range(2 * place + 1, min(2 * place + 3, len(heap))):
                heappush(candidates, (heap[child], child))

    def offer(self, node: Node, score: Score) -> bool:
        """Let a node wait, if it is new or this score is lower. Tell whether it was so."""
        if (old := self.scores.get(node)) is not None:
            if not score < old:
                return False
            self.withdraw(node)
        key = (score, self._rank(node)) if self._rank else score
        if key not in self._lines:
            self._lines[key] = OrderedDict()
            heappush(self._heap, key)
        self.scores[node], self._lines[key][node] = score, None
        self._size += 1
        return True

    def withdraw(self, node: Node) -> None:
        """Remove a node that has been offered, if it is still waiting."""
        key = (self.scores[node], self._rank(node)) if self._rank else self.scores[node]
        if node in self._lines.get(key, ()):
            del self._lines[key][node]
            self._size -= 1

    def take(self) -> Node:
        """Remove the node with the lowest score, and give it."""
        while not (line := self._lines[self._heap[0]]):
            del self._lines[heappop(self._heap)]
        self._size -= 1
        return line.popitem(last=False)[0]
