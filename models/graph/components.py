"""Connected components: the separate pieces of a graph."""

from collections import deque
from functools import partial

from models.graph.commentary import arrival
from models.graph.graph import Graph, Vertex
from models.steps import Role, Step, Steps, label


def components(graph: Graph) -> Steps[list[list[Vertex]]]:
    """Search from each vertex that has no number yet, and give one number to all that is reached.

    The arrows of a directed graph are ignored. The cost is O(vertices + edges).
    """
    if graph.directed:
        arrows, graph = graph, Graph()
        graph.reorder(arrows.vertices())
        graph.add_new_edges((one, other, 1) for one, other in arrows.edges())
    pieces: list[list[Vertex]] = []
    seen: set[Vertex] = set()
    for root in graph.vertices():
        if root in seen:
            continue
        queue, piece, number = deque([root]), [], len(pieces) + 1
        tell = partial(Step, number=number, queue=queue)
        seen.add(root)
        yield tell("start", {root: Role.FRONTIER}, at=root)
        while queue:
            vertex = queue.popleft()
            piece.append(vertex)
            yield tell("take", {vertex: Role.DONE, label(vertex): number}, at=vertex)
            for other in graph.neighbours(vertex):
                if other not in seen:
                    seen.add(other)
                    queue.append(other)
                    yield tell("add", arrival(other, vertex), at=vertex, other=other)
        pieces.append(piece)
        yield Step("complete", lit=dict.fromkeys(piece, Role.GOOD), number=number, size=len(piece))
    return pieces
