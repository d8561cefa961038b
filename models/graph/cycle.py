"""Looking for a cycle: a way back to where one began, using no edge twice."""

from models.graph.commentary import arrival
from models.graph.graph import Graph, Vertex
from models.steps import Role, Stack, Step, Steps, edge


def find_cycle(graph: Graph, start: Vertex) -> Steps[list[Vertex] | None]:
    """Search depth first from every vertex. An edge to a vertex on the stack closes a cycle.

    A vertex that has left the stack leads to no cycle. The cost is O(vertices + edges).
    """
    untried = {}  # The neighbours still to look at, for each visited vertex.
    finished = set()
    for root in [start, *graph.vertices()]:
        if root in untried:
            continue
        stack = Stack([root])
        untried[root] = iter(graph.neighbours(root))
        yield Step("start", {root: Role.BRANCH}, at=root, stack=stack)
        while stack:
            here = stack[-1]
            other = next(untried[here], None)
            if other is None:
                finished.add(stack.pop())
                at = stack[-1] if stack else here
                yield Step("back", {here: Role.DONE}, at=at, other=here, stack=stack)
            elif other not in untried:
                stack.append(other)
                untried[other] = iter(graph.neighbours(other))
                marks = arrival(other, here, Role.BRANCH)
                yield Step("enter", marks, at=other, other=here, stack=stack)
            elif other in finished:
                yield Step("finished", at=here, other=other)
            elif graph.directed or stack[-2:-1] != [other]:  # Not the edge that we came by.
                yield Step("close", {edge(here, other): Role.BAD}, at=here, other=other)
                return stack[stack.index(other) :]
    return None
