"""Depth-first search."""

from models.graph.network import Found, Network, Node
from models.steps import Role, Step, Steps, label, parent


def dfs(network: Network, start: Node, end: Node | None = None) -> Steps[Found]:
    """Go as deep as possible, and back out of dead ends. The path found may be long.

    The stack is the path so far, and does what recursion would do. With no end, visit all
    that the start reaches. Each node is entered once: the cost is O(nodes + edges).
    """
    stack, order = [start], [start]
    untried = {start: iter(network.neighbours(start))}  # For each visited node.
    yield Step("start", {start: Role.BRANCH, label(start): 1}, at=start, stack=stack)
    while stack:
        node = stack[-1]
        if node == end:
            return Found(stack, order)
        new = next((other for other in untried[node] if other not in untried), None)
        if new is not None:
            untried[new] = iter(network.neighbours(new))
            stack.append(new)
            order.append(new)
            marks = {new: Role.BRANCH, parent(new): (node, new), label(new): len(order)}
            yield Step("enter", marks, at=new, other=node, stack=stack)
        else:
            stack.pop()
            key = "exhausted" if not stack else "dead-end" if node == order[-1] else "back"
            at = stack[-1] if stack else node
            yield Step(key, {node: Role.DONE}, at=at, other=node, stack=stack)
    return Found(None, order)
