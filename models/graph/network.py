"""What the searches need of a maze or a graph, and what they give back."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

Node = Any
"""A cell of a maze or a vertex of a graph."""


class Network(Protocol):
    """Anything with neighbours and costs."""

    def neighbours(self, node: Node, /) -> Sequence[Node]:
        """List the nodes one move away, always in the same order."""

    def cost(self, node: Node, neighbour: Node, /) -> float:
        """Give the cost of one move."""


class Found(NamedTuple):
    """The end of a search: the path if there is one, and the nodes in the order visited."""

    path: list[Node] | None
    order: list[Node]


def path_to(node: Node, parents: Mapping[Node, Node | None]) -> list[Node]:
    """Follow the parents back to the start, and give that path start first."""
    path = [node]
    while parents[path[-1]] is not None:
        path.append(parents[path[-1]])
    return path[::-1]
