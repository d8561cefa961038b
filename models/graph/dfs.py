"""Depth-first search, in the ways that textbooks write it. They visit in different orders."""

from itertools import filterfalse

from models.graph.bfs import added, taken
from models.graph.network import Found, Network, Node, path_to
from models.steps import BUSY, Role, Stack, Step, Steps, label, parent


def dfs(
    network: Network, start: Node, end: Node | None = None, *, watched: bool = True
) -> Steps[Found]:
    """Go as deep as possible, and back out of dead ends. The path found may be long.

    The stack is the path so far. It is also the pile of calls of the recursive search, without
    Python's limit on their depth. With no end, visit all that the start reaches.
    Each node is entered once: the cost is O(nodes + edges).
    """
    stack, order, visited = Stack([start]), [start], {start}
    untried = [None, *reversed(network.neighbours(start))]  # A None is where a node's list ends.
    yield Step("start", {start: Role.BRANCH, label(start): 1}, at=start, stack=stack, order=order)
    while stack:
        node = stack[-1]
        if node == end:
            return Found(list(stack), order)
        new = untried.pop()
        if new is None:
            stack.pop()
            yield _left(node, stack, order) if watched else BUSY
        elif new not in visited:
            visited.add(new)
            order.append(new)
            stack.append(new)
            untried.append(None)
            untried += filterfalse(visited.__contains__, reversed(network.neighbours(new)))
            yield _entered(new, node, stack, order) if watched else BUSY
    return Found(None, order)


def mark_on_push(
    network: Network, start: Node, end: Node | None = None, *, watched: bool = True
) -> Steps[Found]:
    """Do as breadth-first search does, with a stack for its queue. Each node is pushed once."""
    stack = Stack([start])
    parents = {start: None}  # A node is marked once it has a parent.
    order: list[Node] = []
    yield Step("start", {start: Role.FRONTIER}, at=start, stack=stack, order=order)
    while stack:
        node = stack.pop()
        order.append(node)
        yield taken(node, len(order), stack) if watched else BUSY
        if node == end:
            return Found(path_to(end, parents), order)
        new = [other for other in network.neighbours(node) if other not in parents]
        for other in new:
            parents[other] = node
            stack.append(other)
            if watched:
                yield added(other, node, stack)
        if watched and not new:
            yield Step("dead-end", at=node)
    return Found(None, order)


def mark_on_pop(
    network: Network, start: Node, end: Node | None = None, *, watched: bool = True
) -> Steps[Found]:
    """Push every neighbour that is not visited, and skip the repeats as they come off."""
    stack = Stack([start])
    parents = {start: None}
    visited: dict[Node, None] = {}  # A set that keeps its order.
    yield Step("start", {start: Role.FRONTIER}, at=start, stack=stack, order=visited)
    while stack:
        node = stack.pop()
        if node in visited:
            yield Step("skip", lit={node: Role.BAD}, repeat=node, stack=stack) if watched else BUSY
            continue
        visited[node] = None
        yield taken(node, len(visited), stack) if watched else BUSY
        if node == end:
            return Found(path_to(end, parents), list(visited))
        new = [other for other in network.neighbours(node) if other not in visited]
        for other in new:
            parents[other] = node  # The last push is the one that comes off first.
            stack.append(other)
            if watched:
                yield added(other, node, stack)
        if watched and not new:
            yield Step("dead-end", at=node)
    return Found(None, list(visited))


def _entered(new: Node, origin: Node, stack: Stack[Node], order: list[Node]) -> Step:
    marks = {new: Role.BRANCH, parent(new): (origin, new), label(new): len(order)}
    return Step("enter", marks, at=new, other=origin, stack=stack)


def _left(node: Node, stack: Stack[Node], order: list[Node]) -> Step:
    if not stack:
        return Step("exhausted", {node: Role.DONE}, at=node, other=node, stack=stack)
    key = "dead-end" if node == order[-1] else "back"
    return Step(key, {node: Role.DONE}, at=stack[-1], other=node, stack=stack)
