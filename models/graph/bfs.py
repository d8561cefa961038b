"""Breadth-first search."""

from collections import deque

from models.graph.network import Found, Network, Node, path_to
from models.steps import Role, Step, Steps, label, parent


def bfs(network: Network, start: Node, end: Node | None = None) -> Steps[Found]:
    """Visit nodes in order of distance, so the first path found has the fewest moves.

    With no end, visit all that the start reaches.
    Each node enters the queue once: the cost is O(nodes + edges).
    """
    queue = deque([start])
    parents = {start: None}
    order = []
    yield Step("start", {start: Role.FRONTIER}, at=start, queue=queue)
    while queue:
        node = queue.popleft()
        order.append(node)
        yield Step("take", {node: Role.DONE, label(node): len(order)}, at=node, queue=queue)
        if node == end:
            return Found(path_to(end, parents), order)
        new = [other for other in network.neighbours(node) if other not in parents]
        for other in new:
            parents[other] = node
            queue.append(other)
            marks = {other: Role.FRONTIER, parent(other): (node, other)}
            yield Step("add", marks, at=node, other=other, queue=queue)
        if not new:
            yield Step("dead-end", at=node)
    return Found(None, order)
