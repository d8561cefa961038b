"""In the child: the maze, the graph or the board that `solve` is given, and what comes back."""

import re
from collections.abc import ItemsView, Iterable, KeysView, Mapping, Set
from functools import partial
from numbers import Integral, Real
from typing import Any

from models.cells import is_pair
from tracer.reporter import LONGEST_TEXT, Reporter

GivenNode = Any
"""A cell or a vertex, or whatever a pupil passes for one."""
LARGEST = 10**300  # A larger whole number could not be compared with a float.


class GivenGraph:
    """The `graph` that a pupil's function is given."""

    def __init__(
        self, reporter: Reporter, network: Any, ends: list[GivenNode], origin: int
    ) -> None:
        self._reporter, self._network, self._origin = reporter, network, origin
        self.start, self.end = (self._moved(end, origin - 1) for end in ends)

    def neighbours(self, node: GivenNode) -> list[GivenNode]:
        """List where one can go from a cell or a vertex."""
        others = self._around(node)
        self._reporter.call("neighbours", node=portable(node), others=others)
        return others

    def cost(self, node: GivenNode, neighbour: GivenNode) -> float:
        """Give the cost of one move."""
        if _hashable(neighbour) not in self._around(node):
            self._reporter.end("bad-move", text=f"{node!r}, {neighbour!r}"[:LONGEST_TEXT])
        cost: float = self._network.cost(self._ours(node), self._ours(neighbour))
        return cost

    def _around(self, node: GivenNode) -> list[GivenNode]:
        if not self._holds(self._ours(portable(node))):
            self._reporter.end("bad-node", text=repr(node)[:LONGEST_TEXT], origin=self._origin)
        others = self._network.neighbours(self._ours(node))
        return [self._moved(other, self._origin - 1) for other in others]

    def _ours(self, node: GivenNode) -> GivenNode:
        return self._moved(_hashable(node), 1 - self._origin)

    def _moved(self, node: GivenNode, shift: int) -> GivenNode:
        return (node[0] + shift, node[1] + shift) if shift and is_pair(portable(node)) else node

    def _holds(self, node: GivenNode) -> bool:
        try:
            self._network.neighbours(node)
        except (KeyError, TypeError):
            return False
        return True


class GivenMaze(GivenGraph):
    """The `maze` that a pupil's function is given."""

    def _holds(self, node: GivenNode) -> bool:
        return is_pair(node) and bool(self._network.contains(node))


def _hashable(node: GivenNode) -> GivenNode:
    return tuple(node) if isinstance(node, list) else node


class Chessboard:
    """The `board` that a pupil's function is given."""

    def __init__(self, reporter: Reporter, n: int) -> None:
        self.n, self._reporter, self._numbers = n, reporter, range(n)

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


def portable(value: object, depth: int = 7, *, is_exact: bool = False) -> object:
    """Turn an answer into what JSON can hold: any sequence is a list, and a dict is its pairs.

    If it `is_exact`, tuples and sets keep their kind.
    """
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, int | Integral):
        return max(-LARGEST, min(int(value), LARGEST))
    if isinstance(value, Real):
        return float(value)
    inner = partial(portable, depth=depth - 1, is_exact=is_exact)
    if depth and isinstance(value, Mapping):
        return {"pairs": [[inner(key), inner(item)] for key, item in value.items()]}
    is_set = isinstance(value, Set) and not isinstance(value, KeysView | ItemsView)
    if depth and isinstance(value, Iterable) and (is_exact or not is_set):
        items = list(map(inner, value))
        if is_exact and (is_set or isinstance(value, tuple)):
            return {"set" if is_set else "tuple": items}
        return items
    return {"other": re.sub(" at 0x[0-9a-fA-F]+", "", repr(value))[:LONGEST_TEXT]}
