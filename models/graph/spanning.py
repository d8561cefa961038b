"""Minimum spanning trees: the lightest set of edges that joins all the vertices."""

from models.graph.frontier import Frontier
from models.graph.graph import Edge, Graph, GraphError, Vertex
from models.graph.growth import Growth
from models.graph.network import Rank
from models.phrase import Phrase
from models.steps import Steps


def weight_of(graph: Graph, one: Vertex, other: Vertex) -> float:
    """Give an edge's weight. In a maze, it is that of the dearer way: into the mud."""
    return max(graph.cost(one, other), graph.cost(other, one))


def prim(graph: Graph, start: Vertex, rank: Rank | None = None) -> Steps[list[Edge]]:
    """Grow one tree from the start, always by the lightest edge that leaves it.

    Only such edges wait, so none is ever rejected. The cost is O(edges x log edges).
    """
    tree: list[Edge] = []
    reached: set[Vertex] = set()
    waiting = _no_edges_yet(graph, rank and (lambda ends: (rank(ends[1]), rank(ends[0]))))

    def reach(vertex: Vertex) -> None:
        for other in graph.neighbours(vertex):
            if other in reached:
                waiting.withdraw((other, vertex))
            elif other != vertex:
                waiting.offer((vertex, other), weight_of(graph, vertex, other))
        reached.add(vertex)

    tell = Growth(graph, waiting, reached)
    reach(start)
    yield tell.started_at(start)
    while waiting:
        one, other = waiting.take()
        tree.append((one, other))
        reach(other)
        yield tell.kept(one, other, hung=other)
    return tree


def kruskal(graph: Graph, rank: Rank | None = None) -> Steps[list[Edge]]:
    """Go through the edges, lightest first, and keep each one that joins two separate trees.

    The smaller tree moves into the larger, so the cost is O(edges x log edges).
    """
    tree: list[Edge] = []
    piece = {vertex: [vertex] for vertex in graph.vertices()}  # The vertices of each one's tree.
    waiting = _no_edges_yet(graph, rank and (lambda ends: tuple(sorted(map(rank, ends)))))
    for ends in graph.edges():
        waiting.offer(ends, weight_of(graph, *ends))
    tell = Growth(graph, waiting)
    yield tell.opening(length=0)
    while waiting and len(tree) < len(graph) - 1:
        one, other = waiting.take()
        if piece[one] is piece[other]:
            yield tell.rejected(one, other)
        else:
            tree.append((one, other))
            small, large = (one, other) if len(piece[one]) < len(piece[other]) else (other, one)
            for vertex in piece[small]:
                piece[large].append(vertex)
                piece[vertex] = piece[large]
            yield tell.kept(one, other, hung=small)
    return tree


def _no_edges_yet(graph: Graph, rank: Rank | None) -> Frontier[float]:
    """Give an empty queue for a graph's edges, lightest first. Arrows are refused."""
    if graph.directed:
        raise GraphError("graph.tree.directed")
    return Frontier[float](rank, lambda ends, w: Phrase("search.edge", ends=ends, weight=w))
