"""Best-first search. Dijkstra, A* and greedy differ only in how they score a node.

`g` is the cost from the start to a node, and `h` a guess of the cost from there to the end.
"""

from collections.abc import Callable
from math import inf

from models.cells import Cell
from models.graph.commentary import Scores
from models.graph.frontier import Estimate, Frontier, Score
from models.graph.network import Found, Network, Node, path_to, plus
from models.steps import Steps

Guess = Callable[[Node], float]


def moves_to(end: Cell) -> Guess:
    """Guess the cost from a cell to the end: the moves it would take with no walls."""
    return lambda cell: abs(cell[0] - end[0]) + abs(cell[1] - end[1])


def dijkstra(network: Network, start: Node, end: Node | None = None) -> Steps[Found]:
    """Take the node that is cheapest to reach, so the path found is a cheapest one."""
    return best_first(network, start, end, lambda node, g: g)


def greedy(network: Network, start: Node, end: Node, h: Guess) -> Steps[Found]:
    """Take the node that looks nearest to the end. It is often quick, and easily fooled."""
    return best_first(network, start, end, lambda node, g: h(node))


def astar(network: Network, start: Node, end: Node, h: Guess) -> Steps[Found]:
    """Take the lowest f = g + h. If h is never too high, the path found is a cheapest one."""
    return best_first(network, start, end, lambda node, g: Estimate(plus(g, h(node)), h(node), g))


def best_first(
    network: Network, start: Node, end: Node | None, score: Callable[[Node, float], Score]
) -> Steps[Found]:
    """Always take the waiting node with the lowest score. With no end, take all that is reached.

    Each edge costs O(log nodes). A node is taken once, unless its score falls after that: in A*,
    where a move costs less than it lowers h.
    """
    g: dict[Node, float] = {start: 0}
    parents = {start: None}
    order: list[Node] = []
    frontier = Frontier[Score]()
    frontier.offer(start, score(start, 0))
    tell = Scores(frontier)
    yield tell.started(start, end=end, g=g, parents=parents, order=order)
    while frontier:
        node = frontier.take()
        order.append(node)
        yield tell.taken(node)
        if node == end:
            return Found(path_to(end, parents), order)
        so_far = g[node]
        for other in network.neighbours(node):
            known = g.get(other, inf)
            if known <= so_far:
                continue  # No move costs less than 0.
            cost = plus(so_far, network.cost(node, other))
            if cost < known and frontier.offer(other, score(other, cost)):
                g[other] = cost
                parents[other] = node
                yield tell.reached(other)
        yield from tell.if_dead_end()
    return Found(None, order)
