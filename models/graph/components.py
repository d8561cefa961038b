"""Connected components: the separate pieces of a graph."""

from models.graph.bfs import bfs
from models.graph.graph import Graph, Vertex
from models.steps import BUSY, Role, Step, Steps, label


def components(graph: Graph) -> Steps[list[list[Vertex]]]:
    """Search from each vertex that has no number yet, and give one number to all that is reached.

    The arrows of a directed graph are ignored. The cost is O(vertices + edges).
    """
    if graph.directed:
        graph = yield from _without_arrows(graph)
    pieces: list[list[Vertex]] = []
    numbered = set()
    for root in graph.vertices():
        if root in numbered:
            continue
        pieces.append([])
        number = len(pieces)
        for step in bfs(graph, root):
            if step.key == "take":
                vertex = step.facts["at"]
                pieces[-1].append(vertex)
                numbered.add(vertex)
                step.marks = {vertex: Role.DONE, label(vertex): number}
            if step.key != "dead-end":
                yield Step(step.key, step.marks, number=number, **step.facts)
        whole = dict.fromkeys(pieces[-1], Role.GOOD)
        yield Step("complete", lit=whole, number=number, size=len(whole))
    return pieces


def _without_arrows(graph: Graph) -> Steps[Graph]:
    plain = Graph()
    for vertex in graph.vertices():
        plain.add_vertex(vertex)
    for one, other in graph.edges():
        plain.add_edge(one, other)
        yield BUSY
    return plain
