"""A topological order: one in which every arrow points forwards."""

from collections import Counter

from models.graph.frontier import Frontier
from models.graph.graph import Graph, GraphError, Vertex
from models.graph.network import Rank
from models.steps import Role, Step, Steps, edge, label


def topological(graph: Graph, rank: Rank | None = None) -> Steps[list[Vertex]]:
    """Take a vertex that nothing points to, remove its arrows, and go on until there is none.

    Any vertices that are left out lie on a cycle, or behind one. The cost is O(vertices + edges).
    """
    if not graph.directed:
        raise GraphError("graph.topological.undirected")
    order: list[Vertex] = []
    arrows_to = Counter(other for _, other in graph.edges())
    free = Frontier[float](rank, lambda vertex, _: vertex)
    for vertex in graph.vertices():
        if not arrows_to[vertex]:
            free.offer(vertex, 0)
    counts = {label(vertex): arrows_to[vertex] for vertex in graph.vertices()}
    yield Step("start", counts | dict.fromkeys(free, Role.FRONTIER), queue=free, order=order)
    while free:
        vertex = free.take()
        order.append(vertex)
        taken = {vertex: Role.DONE, label(vertex): None}
        yield Step("take", taken, at=vertex, place=len(order), queue=free, order=order)
        for other in graph.neighbours(vertex):
            arrows_to[other] -= 1
            marks = {edge(vertex, other): Role.DEAD_END, label(other): arrows_to[other]}
            if arrows_to[other]:
                yield Step("remove", marks, at=vertex, other=other, left=arrows_to[other])
            else:
                free.offer(other, 0)
                marks[other] = Role.FRONTIER
                yield Step("add", marks, at=vertex, other=other, queue=free)
    return order
