"""In the child: the maze, the graph or the board that `solve` is given, and what comes back."""

from collections.abc import Iterable, Mapping, Set
from numbers import Integral, Real
from typing import Any

from models.cells import is_pair
from tracer.reporter import LONGEST_TEXT, Reporter

Node = Any
"""A cell or a vertex, or whatever a pupil passes for one."""

LARGEST = 10**300  # A larger whole number could not be compared with a float.


class GivenGraph:
    """The `graph` that a pupil's function is given."""

    def __init__(self, reporter: Reporter, network: Any, ends: list[Node], origin: int) -> None:
        self._reporter, self._network, self._origin = reporter, network, origin
        self.start, self.end = (self._moved(end, origin - 1) for end in ends)

    def neighbours(self, node: Node) -> list[Node]:
        """List where one can go from a cell or a vertex."""
        others = self._around(node)
        self._reporter.call("neighbours", node=portable(node), others=others)
        return others

    def cost(self, node: Node, neighbour: Node) -> float:
        """Give the cost of one move."""
        if _hashable(neighbour) not in self._around(node):
            self._reporter.end("bad-move", text=f"{node!r}, {neighbour!r}"[:LONGEST_TEXT])
        cost: float = self._network.cost(self._ours(node), self._ours(neighbour))
        return cost

    def _around(self, node: Node) -> list[Node]:
        if not self._holds(self._ours(portable(node))):
            self._reporter.end("bad-node", text=repr(node)[:LONGEST_TEXT], origin=self._origin)
        others = self._network.neighbours(self._ours(node))
        return [self._moved(other, self._origin - 1) for other in others]

    def _ours(self, node: Node) -> Node:
        return self._moved(_hashable(node), 1 - self._origin)

    def _moved(self, node: Node, shift: int) -> Node:
        return (node[0] + shift, node[1] + shift) if shift and is_pair(portable(node)) else node

    def _holds(self, node: Node) -> bool:
        try:
            self._network.neighbours(node)
        except (KeyError, TypeError):
            return False
        return True


class GivenMaze(GivenGraph):
    """The `maze` that a pupil's function is given."""

    def _holds(self, node: Node) -> bool:
        return is_pair(node) and bool(self._network.contains(node))


def _hashable(node: Node) -> Node:
    return tuple(node) if isinstance(node, list) else node


class Chessboard:
    """The `board` that a pupil's function is given."""

    def __init__(self, reporter: Reporter, n: int) -> None:
        self.n = n
        self._reporter, self._numbers = reporter, range(n)

    def place(self, column: int, row: int) -> None:
        """Put a column's queen on a row."""
        self._reporter.call("place", column=self._checked(column), row=self._checked(row))

    def remove(self, column: int) -> None:
        """Lift a column's queen."""
        self._reporter.call("remove", column=self._checked(column))

    def _checked(self, number: int) -> int:
        if type(portable(number)) is not int or number not in self._numbers:
            self._reporter.end("bad-square", text=repr(number)[:LONGEST_TEXT])
        return int(number)


def portable(value: object, depth: int = 4) -> object:
    """Turn an answer into what JSON can hold: any sequence is a list, and a dict is its pairs."""
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, int | Integral):
        return max(-LARGEST, min(int(value), LARGEST))
    if isinstance(value, Real):
        return float(value)
    if depth and isinstance(value, Mapping):
        return {"pairs": [[portable(k, 1), portable(v, depth - 1)] for k, v in value.items()]}
    is_unordered = isinstance(value, Set) and not isinstance(value, type({}.keys()))
    if depth and isinstance(value, Iterable) and not is_unordered:
        return [portable(item, depth - 1) for item in value]
    return {"other": repr(value)[:LONGEST_TEXT]}
