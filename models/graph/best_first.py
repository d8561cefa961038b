"""Best-first search. Dijkstra, A* and greedy differ only in how they score a node.

`g` is the cost from the start to a node, and `h` a guess of the cost from there to the end.
"""

from collections.abc import Callable
from math import inf

from models.cells import Cell
from models.graph.commentary import Scores
from models.graph.frontier import Estimate, Frontier, Score
from models.graph.network import Found, Network, Node, Rank, path_to, plus
from models.steps import Steps

Guess = Callable[[Node], float]


def moves_to(end: Cell) -> Guess:
    """Guess the cost from a cell to the end: the moves it would take with no walls."""
    return lambda cell: abs(cell[0] - end[0]) + abs(cell[1] - end[1])


def dijkstra(
    network: Network, start: Node, end: Node | None = None, rank: Rank | None = None
) -> Steps[Found]:
    """Take the node that is cheapest to reach, so the path found is a cheapest one."""
    return best_first(network, start, end, lambda node, g: g, rank)


def greedy(
    network: Network, start: Node, end: Node, h: Guess, rank: Rank | None = None
) -> Steps[Found]:
    """Take the node that looks nearest to the end. It is often quick, and easily fooled."""
    return best_first(network, start, end, lambda node, g: h(node), rank)


def astar(
    network: Network,
    start: Node,
    end: Node,
    h: Guess,
    rank: Rank | None = None,
    reopens: bool = True,
) -> Steps[Found]:
    """Take the lowest f = g + h. If h is never too high, the path found is a cheapest one."""

    def score(node: Node, g: float) -> Estimate:
        return Estimate(plus(g, h(node)), h(node), g)

    return best_first(network, start, end, score, rank, reopens)


def best_first(
    network: Network,
    start: Node,
    end: Node | None,
    score: Callable[[Node, float], Score],
    rank: Rank | None,
    reopens: bool = False,
) -> Steps[Found]:
    """Always take the waiting node with the lowest score. With no end, take all that is reached.

    Each edge costs O(log nodes). A node is taken once, unless the search `reopens` it when its
    score falls after that: in A*, where a move costs less than it lowers h.
    """
    g: dict[Node, float] = {start: 0}
    parents = {start: None}
    order: list[Node] = []
    settled: set[Node] = set()
    frontier = Frontier[Score](rank)
    frontier.offer(start, score(start, 0))
    tell = Scores(frontier)
    yield tell.started(start, end=end, g=g, parents=parents, order=order)
    while frontier:
        node = frontier.take()
        order.append(node)
        yield tell.taken(node)
        if node == end:
            return Found(path_to(end, parents), order)
        if not reopens:
            settled.add(node)
        so_far = g[node]
        for other in network.neighbours(node):
            if other in settled:
                continue
            cost = plus(so_far, network.cost(node, other))
            if cost < g.get(other, inf) and frontier.offer(other, score(other, cost)):
                g[other] = cost
                parents[other] = node
                yield tell.reached(other)
        yield from tell.if_dead_end()
    return Found(None, order)
