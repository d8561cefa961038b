"""Breadth-first search."""

from collections import deque

from models.graph.network import Found, Network, Node, path_to
from models.steps import BUSY, Role, Stack, Step, Steps, label, parent


def bfs(
    network: Network, start: Node, end: Node | None = None, *, watched: bool = True
) -> Steps[Found]:
    """Visit nodes in order of distance, so the first path found has the fewest moves.

    With no end, visit all that the start reaches.
    Each node enters the queue once: the cost is O(nodes + edges).
    """
    queue = deque([start])
    parents = {start: None}  # A node is marked once it has a parent.
    order = []
    yield Step("start", {start: Role.FRONTIER}, at=start, queue=queue, parents=parents)
    while queue:
        node = queue.popleft()
        order.append(node)
        yield taken(node, len(order), queue) if watched else BUSY
        if node == end:
            return Found(path_to(end, parents), order)
        new = [other for other in network.neighbours(node) if other not in parents]
        for other in new:
            parents[other] = node
            queue.append(other)
            if watched:
                yield added(other, node, queue)
        if watched and not new:
            yield Step("dead-end", at=node)
    return Found(None, order)


def taken(node: Node, number: int, waiting: deque[Node] | Stack[Node]) -> Step:
    """Show a node leaving the queue or the stack, with the number of its visit."""
    return _beside(waiting, Step("take", {node: Role.DONE, label(node): number}, at=node))


def added(other: Node, node: Node, waiting: deque[Node] | Stack[Node]) -> Step:
    """Show a node's neighbour joining the queue or the stack."""
    marks = {other: Role.FRONTIER, parent(other): (node, other)}
    return _beside(waiting, Step("add", marks, at=node, other=other))


def _beside(waiting: deque[Node] | Stack[Node], step: Step) -> Step:
    step.facts["stack" if isinstance(waiting, Stack) else "queue"] = waiting
    return step
