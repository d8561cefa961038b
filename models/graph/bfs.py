"""Breadth-first search."""

from collections import deque

from models.graph.commentary import Visits
from models.graph.network import Found, Network, Node, path_to
from models.steps import Steps


def bfs(network: Network, start: Node, end: Node | None = None) -> Steps[Found]:
    """Visit nodes in order of distance, so the first path found has the fewest moves.

    With no end, visit all that the start reaches.
    Each node enters the queue once: the cost is O(nodes + edges).
    """
    queue = deque([start])
    parents = {start: None}  # A node is marked once it has a parent.
    order: list[Node] = []
    tell = Visits(queue)
    yield tell.started(start, parents=parents, order=order)
    while queue:
        node = queue.popleft()
        order.append(node)
        yield tell.taken(node)
        if node == end:
            return Found(path_to(end, parents), order)
        for other in network.neighbours(node):
            if other not in parents:
                parents[other] = node
                queue.append(other)
                yield tell.added(other)
        yield from tell.if_dead_end()
    return Found(None, order)
