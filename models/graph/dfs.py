"""Depth-first search."""

from models.graph.network import Found, Network, Node
from models.steps import Role, Stack, Step, Steps, label, parent


def dfs(network: Network, start: Node, end: Node | None = None) -> Steps[Found]:
    """Go as deep as possible, and back out of dead ends. The path found may be long.

    The stack is the path so far, and does what recursion would do. With no end, visit all
    that the start reaches. Each node is entered once: the cost is O(nodes + edges).
    """
    stack = Stack([start])
    order = [start]
    untried = {start: iter(network.neighbours(start))}  # For each visited node.
    yield Step("start", {start: Role.BRANCH, label(start): 1}, at=start, stack=stack)
    while stack:
        node = stack[-1]
        if node == end:
            return Found(list(stack), order)
        new = next((other for other in untried[node] if other not in untried), None)
        if new is not None:
            stack.append(new)
            order.append(new)
            untried[new] = iter(network.neighbours(new))
            yield _entered(new, node, stack, order)
        else:
            stack.pop()
            yield _left(node, stack, order)
    return Found(None, order)


def _entered(new: Node, origin: Node, stack: Stack[Node], order: list[Node]) -> Step:
    marks = {new: Role.BRANCH, parent(new): (origin, new), label(new): len(order)}
    return Step("enter", marks, at=new, other=origin, stack=stack)


def _left(node: Node, stack: Stack[Node], order: list[Node]) -> Step:
    if not stack:
        return Step("exhausted", {node: Role.DONE}, at=node, other=node, stack=stack)
    key = "dead-end" if node == order[-1] else "back"
    return Step(key, {node: Role.DONE}, at=stack[-1], other=node, stack=stack)
