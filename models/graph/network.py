"""What the searches need of a maze or a graph, and what they give back."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple, Protocol

from models.steps import BUSY, Returned, Steps, hush

Node = Any
"""A cell of a maze or a vertex of a graph."""

Rank = Callable[[Node], Any]
"""Breaks a tie between nodes: the lowest goes first."""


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


def plus(length: float, cost: float) -> float:
    """Add a cost to a length as on paper, where 0.1 + 0.2 is exactly 0.3."""
    total = length + cost
    if not isinstance(total, float):
        return total
    if -math.inf < length * cost < 0:  # In 100.1 - 100, only the 15 digits of 100.1 are sure.
        return round(total, 14 - math.floor(math.log10(max(abs(length), abs(cost))))) + 0.0
    return float(f"{total:.15g}")


def length_of(network: Network, path: Sequence[Node]) -> float:
    """Add up the costs of the moves of a path."""
    length: float = 0
    for node, other in pairwise(path):
        length = plus(length, network.cost(node, other))
    return length


def unseen(steps: Steps[Returned]) -> Steps[Returned]:
    """Run an algorithm without showing its steps, and give its answer."""
    try:
        hush(next(steps))
        while True:
            for _ in range(500):
                next(steps)
            yield BUSY
    except StopIteration as stop:
        answer: Returned = stop.value
        return answer


def hushed(search: Steps[Returned]) -> Steps[Returned]:
    """Pass on a search's first step, which holds its state, and run the rest unseen."""
    yield hush(next(search))
    return (yield from unseen(search))
