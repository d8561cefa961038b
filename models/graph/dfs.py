"""Depth-first search, in the ways that textbooks write it. They visit in different orders."""

from models.graph.commentary import Descent, Visits
from models.graph.network import Found, Network, Node, path_to
from models.steps import Stack, Steps

GO_BACK = object()
"""What there is left to try from a node, once all its neighbours have been tried."""


def dfs(network: Network, start: Node, end: Node | None = None) -> Steps[Found]:
    """Go as deep as possible, and back out of dead ends. The path found may be long.

    The stack is the path so far. It is also the pile of calls of the recursive search, without
    Python's limit on their depth. With no end, visit all that the start reaches.
    Each node is entered once: the cost is O(nodes + edges).
    """
    stack, order, visited = Stack([start]), [start], {start}
    to_try = [GO_BACK, *reversed(network.neighbours(start))]
    tell = Descent(stack, order)
    yield tell.started(start)
    while stack and stack[-1] != end:
        node = to_try.pop()
        if node is GO_BACK:
            yield tell.left(stack.pop())
        elif node not in visited:
            visited.add(node)
            order.append(node)
            stack.append(node)
            to_try.append(GO_BACK)
            to_try += reversed(network.neighbours(node))
            yield tell.entered(node)
    return Found(list(stack) or None, order)


def mark_on_push(network: Network, start: Node, end: Node | None = None) -> Steps[Found]:
    """Do as breadth-first search does, with a stack for its queue. Each node is pushed once."""
    stack = Stack([start])
    parents = {start: None}  # A node is marked once it has a parent.
    order: list[Node] = []
    tell = Visits(stack)
    yield tell.started(start, order=order)
    while stack:
        node = stack.pop()
        order.append(node)
        yield tell.taken(node)
        if node == end:
            return Found(path_to(end, parents), order)
        for other in network.neighbours(node):
            if other not in parents:
                parents[other] = node
                stack.append(other)
                yield tell.added(other)
        yield from tell.if_dead_end()
    return Found(None, order)


def mark_on_pop(network: Network, start: Node, end: Node | None = None) -> Steps[Found]:
    """Push every neighbour that is not visited, and skip the repeats as they come off."""
    stack = Stack([start])
    parents = {start: None}
    visited: dict[Node, None] = {}  # A set that keeps its order.
    tell = Visits(stack)
    yield tell.started(start, order=visited)
    while stack:
        node = stack.pop()
        if node in visited:
            yield tell.skipped(node)
            continue
        visited[node] = None
        yield tell.taken(node)
        if node == end:
            return Found(path_to(end, parents), list(visited))
        for other in network.neighbours(node):
            if other not in visited:
                parents[other] = node  # The last push is the one that comes off first.
                stack.append(other)
                yield tell.added(other)
        yield from tell.if_dead_end()
    return Found(None, list(visited))
