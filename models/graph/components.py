"""Connected components: the separate pieces of a graph."""

from collections import deque
from functools import partial

from models.graph.graph import Graph, Vertex
from models.steps import BUSY, Role, Step, Steps, label, parent


def components(graph: Graph) -> Steps[list[list[Vertex]]]:
    """Search from each vertex that has no number yet, and give one number to all that is reached.

    The arrows of a directed graph are ignored. The cost is O(vertices + edges).
    """
    if graph.directed:
        graph = yield from _without_arrows(graph)
    pieces: list[list[Vertex]] = []
    seen: set[Vertex] = set()
    for root in graph.vertices():
        if root not in seen:
            pieces.append((yield from _piece(graph, root, len(pieces) + 1, seen)))
    return pieces


def _piece(graph: Graph, root: Vertex, number: int, seen: set[Vertex]) -> Steps[list[Vertex]]:
    """Search breadth first, and write the piece's number on each vertex that is reached."""
    queue = deque([root])
    piece = []
    seen.add(root)
    tell = partial(Step, number=number, queue=queue)
    yield tell("start", {root: Role.FRONTIER}, at=root)
    while queue:
        vertex = queue.popleft()
        piece.append(vertex)
        yield tell("take", {vertex: Role.DONE, label(vertex): number}, at=vertex)
        for other in graph.neighbours(vertex):
            if other not in seen:
                seen.add(other)
                queue.append(other)
                marks = {other: Role.FRONTIER, parent(other): (vertex, other)}
                yield tell("add", marks, at=vertex, other=other)
    yield Step("complete", lit=dict.fromkeys(piece, Role.GOOD), number=number, size=len(piece))
    return piece


def _without_arrows(graph: Graph) -> Steps[Graph]:
    plain = Graph()
    for vertex in graph.vertices():
        plain.add_vertex(vertex)
    for one, other in graph.edges():
        plain.add_edge(one, other)
        yield BUSY
    return plain
