"""Best-first search. Dijkstra, A* and greedy differ only in how they score a node.

`g` is the cost from the start to a node, and `h` a guess of the cost from there to the end.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from models.graph.frontier import Frontier, Table
from models.graph.network import Found, Network, Node, path_to, plus
from models.steps import Role, Step, Steps, label, parent

Guess = Callable[[Node], float]


def dijkstra(network: Network, start: Node, end: Node | None = None) -> Steps[Found]:
    """Take the node that is cheapest to reach, so the path found is a cheapest one."""
    return best_first(network, start, end, lambda node, g: g)


def greedy(network: Network, start: Node, end: Node, h: Guess) -> Steps[Found]:
    """Take the node that looks nearest to the end. It is often quick, and easily fooled."""
    return best_first(network, start, end, lambda node, g: h(node))


def astar(network: Network, start: Node, end: Node, h: Guess) -> Steps[Found]:
    """Take the lowest f = g + h. If no move costs less than it lowers h, the path is cheapest."""
    return best_first(network, start, end, lambda node, g: Estimate(g + h(node), h(node), g))


def best_first(
    network: Network, start: Node, end: Node | None, score: Callable[[Node, float], Any]
) -> Steps[Found]:
    """Always take the waiting node with the lowest score. With no end, take all that is reached.

    Each node is taken once, and each edge costs O(log nodes) comparisons at most.
    """
    g: dict[Node, float] = {start: 0}
    scores, parents, order = {start: score(start, 0)}, {start: None}, []
    frontier = Frontier()
    frontier.put(start, scores[start])
    shown: dict[str, Any] = {"frontier": frontier, "distances": Table(g)}
    marks = {start: Role.FRONTIER, label(start): scores[start]}
    yield Step("start", marks, at=start, score=scores[start], **shown)
    while frontier:
        node = frontier.take()
        order.append(node)
        yield Step("take", {node: Role.DONE}, at=node, score=scores[node], **shown)
        if node == end:
            return Found(path_to(end, parents), order)
        stuck = True
        for other in network.neighbours(node):
            cost = plus(g[node], network.cost(node, other))
            old, new = scores.get(other), score(other, cost)
            if old is None or (other in frontier and new < old):
                g[other], scores[other], parents[other], stuck = cost, new, node, False
                frontier.put(other, new)
                marks = {other: Role.FRONTIER, parent(other): (node, other), label(other): new}
                key = "add" if old is None else "improve"
                yield Step(key, marks, at=node, other=other, score=new, old=old, **shown)
        if stuck:
            yield Step("dead-end", at=node)
    return Found(None, order)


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
