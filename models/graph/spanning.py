"""Minimum spanning trees: the lightest set of edges that joins all the vertices."""

from collections import deque
from itertools import pairwise

from models.graph.frontier import Frontier
from models.graph.graph import Edge, Graph, GraphError, Vertex
from models.graph.network import path_to, plus
from models.phrase import Phrase
from models.steps import BUSY, NOTHING, Marks, Role, Step, Steps, edge, parent, route

Parents = dict[Vertex, Vertex | None]


def weight_of(graph: Graph, one: Vertex, other: Vertex) -> float:
    """Give an edge's weight. In a maze, it is that of the dearer way: into the mud."""
    return max(graph.cost(one, other), graph.cost(other, one))


def prim(graph: Graph, start: Vertex, *, watched: bool = True) -> Steps[list[Edge]]:
    """Grow one tree from the start, always by the lightest edge that leaves it.

    It spans only what the start reaches. The cost is O(edges x log edges).
    """
    _refuse_arrows(graph)
    tree: list[Edge] = []
    parents: Parents = {start: None}
    waiting = Frontier[float](_entry)
    length: float = 0

    def offer_edges(vertex: Vertex) -> Marks:
        new = [(vertex, other) for other in graph.neighbours(vertex) if other not in parents]
        for ends in new:
            waiting.offer(ends, weight_of(graph, *ends))
        return {edge(*ends): Role.FRONTIER for ends in new}

    marks = {start: Role.DONE, **offer_edges(start)}
    yield Step("start", marks, at=start, edges=waiting, length=length)
    while waiting and len(parents) < len(graph):
        one, other = waiting.take()
        weight = weight_of(graph, one, other)
        if other in parents:
            yield _rejected(one, other, weight, parents, waiting) if watched else BUSY
            continue
        tree.append((one, other))
        parents[other] = one
        length = plus(length, weight)
        offered = offer_edges(other)
        yield (
            _kept((one, other), [one, other], weight, length, waiting, offered) if watched else BUSY
        )
    return tree


def kruskal(graph: Graph, *, watched: bool = True) -> Steps[list[Edge]]:
    """Go through the edges, lightest first, and keep each one that joins two separate trees.

    The smaller tree moves into the larger, so the cost is O(edges x log edges).
    """
    _refuse_arrows(graph)
    tree: list[Edge] = []
    piece = {vertex: [vertex] for vertex in graph.vertices()}  # The vertices of each one's tree.
    parents: Parents = dict.fromkeys(piece)
    waiting = Frontier[float](_entry)
    length: float = 0
    for ends in graph.edges():
        waiting.offer(ends, weight_of(graph, *ends))
    yield Step("start", edges=waiting, length=length)
    while waiting and len(tree) < len(graph) - 1:
        one, other = waiting.take()
        weight = weight_of(graph, one, other)
        if piece[one] is piece[other]:
            yield _rejected(one, other, weight, parents, waiting) if watched else BUSY
            continue
        tree.append((one, other))
        length = plus(length, weight)
        large, small = sorted((one, other), key=lambda end: -len(piece[end]))
        piece[large] += piece[small]
        piece.update(dict.fromkeys(piece[small], piece[large]))
        way = [large, *reversed(path_to(small, parents))]  # The smaller now hangs from this edge.
        parents.update((child, above) for above, child in pairwise(way))
        yield _kept((one, other), way, weight, length, waiting) if watched else BUSY
    return tree


def _refuse_arrows(graph: Graph) -> None:
    if graph.directed:
        raise GraphError("graph.tree.directed")


def _entry(ends: Edge, weight: float) -> Phrase:
    return Phrase("search.entry", node=Phrase("search.edge", ends=ends), number=weight)


def _kept(
    ends: Edge,
    way: list[Vertex],
    weight: float,
    length: float,
    waiting: Frontier[float],
    offered: Marks = NOTHING,
) -> Step:
    """Show an edge being kept. It is the first of a way, down which each vertex is a parent."""
    hung = {parent(child): (above, child) for above, child in pairwise(way)}
    marks = {**hung, **offered, **dict.fromkeys(ends, Role.DONE), edge(*ends): None}
    step = Step("keep", marks, at=way[1], other=way[0])
    step.facts.update(ends=ends, weight=weight, length=length, edges=waiting)
    return step


def _rejected(
    one: Vertex, other: Vertex, weight: float, parents: Parents, waiting: Frontier[float]
) -> Step:
    """Show the cycle that an edge would close: the edge, and the tree's path between its ends."""
    up, down = deque(path_to(one, parents)), deque(path_to(other, parents))
    while up and down and up[0] == down[0]:
        fork = up.popleft()
        down.popleft()
    cycle, link = (*reversed(up), fork, *down, one), edge(one, other)
    step = Step("reject", {link: Role.DEAD_END}, lit={link: Role.BAD, route("cycle"): cycle})
    step.facts.update(at=one, other=other, ends=(one, other), weight=weight, edges=waiting)
    return step
