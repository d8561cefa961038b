"""A graph on adjacency lists."""

from collections.abc import Hashable

Vertex = Hashable


class Graph:
    """Vertices joined by edges. Both keep the order in which they were added."""

    def __init__(self, adjacent: dict[Vertex, dict[Vertex, float]] | None = None) -> None:
        self._adjacent = adjacent or {}

    def add_vertex(self, vertex: Vertex) -> None:
        """Add a vertex. One that is already there keeps its edges."""
        self._adjacent.setdefault(vertex, {})

    def add_edge(self, one: Vertex, other: Vertex, weight: float = 1) -> None:
        """Join two vertices, adding them if need be."""
        self._adjacent.setdefault(one, {})[other] = weight
        self._adjacent.setdefault(other, {})[one] = weight

    def vertices(self) -> list[Vertex]:
        """List the vertices."""
        return list(self._adjacent)

    def neighbours(self, vertex: Vertex) -> list[Vertex]:
        """List the vertices one edge away."""
        return list(self._adjacent[vertex])

    def cost(self, one: Vertex, other: Vertex) -> float:
        """Give the weight of an edge."""
        return self._adjacent[one][other]

    def edges(self) -> list[tuple[Vertex, Vertex]]:
        """List each edge once."""
        rank = {vertex: number for number, vertex in enumerate(self._adjacent)}
        pairs = ((one, other) for one in rank for other in self._adjacent[one])
        return [(one, other) for one, other in pairs if rank[one] <= rank[other]]
