"""The priority queue of a best-first search, and how the panel lists nodes with their scores."""

from bisect import bisect_left, insort
from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from models.graph.network import Node
from models.phrase import Phrase


class Table:
    """A live view of a number for each node. The panel writes its entries as `node: number`."""

    def __init__(self, numbers: Mapping[Node, Any]) -> None:
        self.numbers = numbers

    def __len__(self) -> int:
        return len(self.numbers)

    def __contains__(self, node: Node) -> bool:
        return node in self.numbers

    def __iter__(self) -> Iterator[Phrase]:
        return (_entry(node, number) for node, number in self.numbers.items())


class Frontier:
    """Waiting nodes, lowest score first. Of equal scores, the first to come is the first out.

    A heap would do, but a sorted list can be shown to the class as it stands.
    """

    def __init__(self) -> None:
        self._line: list[tuple[Any, int, Node]] = []
        self._places: dict[Node, tuple[Any, int, Node]] = {}
        self._tickets = count()

    def __len__(self) -> int:
        return len(self._line)

    def __contains__(self, node: Node) -> bool:
        return node in self._places

    def __iter__(self) -> Iterator[Phrase]:
        return (_entry(node, score) for score, _, node in self._line)

    def put(self, node: Node, score: Any) -> None:
        """Add a node, or move it to the place of its new score."""
        if node in self._places:
            del self._line[bisect_left(self._line, self._places[node])]
        self._places[node] = (score, next(self._tickets), node)
        insort(self._line, self._places[node])

    def take(self) -> Node:
        """Remove the node with the lowest score, and give it."""
        _, _, node = self._line.pop(0)
        del self._places[node]
        return node


def _entry(node: Node, number: Any) -> Phrase:
    return Phrase("search.entry", node=node, number=number)
