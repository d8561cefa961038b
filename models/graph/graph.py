"""A graph on adjacency lists: each vertex keeps its neighbours, and the weight of each edge.

>>> graph = Graph()
>>> graph.add_edge("A", "B")
>>> graph.add_edge("A", "C")
>>> print(graph)
A: B C
B: A
C: A
"""

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import chain
from typing import TypeVar

from models.errors import PuzzleError
from models.letters import alphabetical
from models.values.bandwidth import Bandwidth

Vertex = Hashable
Edge = tuple[Vertex, Vertex]
Name = TypeVar("Name", bound=Vertex)


class GraphError(PuzzleError):
    """Something that a graph cannot hold."""


def name_of(vertex: Vertex) -> str:
    """Give a vertex's name: a cell is written `(2,3)`."""
    return str(vertex).replace(", ", ",") if isinstance(vertex, tuple) else str(vertex)


class Graph:
    """Vertices joined by edges. Both keep the order in which they were added.

    In a `directed` graph each edge goes one way. `places` may pin vertices in the picture, as
    (x, y) with y going up.
    """

    def __init__(self, *, directed: bool = False) -> None:
        self.directed = directed
        self.places: dict[Vertex, tuple[float, float]] = {}
        self._lists: dict[Vertex, dict[Vertex, float]] = {}
        self._edges: list[Edge] = []

    def add_vertex(self, vertex: Vertex) -> None:
        """Add a vertex. One that is already there keeps its edges."""
        self._lists.setdefault(vertex, {})

    def add_edge(self, one: Vertex, other: Vertex, weight: float = 1) -> None:
        """Join two vertices, adding them if need be. An edge added again takes the new weight."""
        if not -math.inf < weight < math.inf:
            raise GraphError("graph.bad-weight", weight=weight)
        self.add_new_edges([(one, other, weight)])
        self._lists[one][other] = weight
        if not self.directed:
            self._lists[other][one] = weight

    def add_new_edges(self, edges: Iterable[tuple[Vertex, Vertex, float]]) -> bool:
        """Add the edges that are new, and tell whether the others already had their weights."""
        lists, agree = self._lists, True
        for one, other, weight in edges:
            others, way_back = lists.setdefault(one, {}), lists.setdefault(other, {})
            if other in others:
                agree = agree and others[other] == weight
                continue
            self._edges.append((one, other))
            others[other] = weight
            if not self.directed:
                way_back[one] = weight
        return agree

    def reorder(self, vertices: Iterable[Vertex]) -> None:
        """Put these vertices first, in this order, adding any that is new."""
        self._lists = {vertex: {} for vertex in vertices} | self._lists

    def alphabetical(self) -> "Graph":
        """Give a copy with its vertices and all their neighbours in alphabetical order."""
        in_order = sorted(self._lists, key=lambda vertex: alphabetical(name_of(vertex)))
        rank = {vertex: n for n, vertex in enumerate(in_order)}
        lists = {
            one: dict(sorted(self._lists[one].items(), key=lambda item: rank[item[0]]))
            for one in rank
        }
        graph = Graph.from_lists(lists, directed=self.directed)
        graph.places = dict(self.places)
        return graph

    def vertices(self) -> list[Vertex]:
        """List the vertices."""
        return list(self._lists)

    def edges(self) -> list[Edge]:
        """List each edge once."""
        return list(self._edges)

    def neighbours(self, vertex: Vertex) -> list[Vertex]:
        """List the vertices that one edge leads to."""
        return list(self._lists[vertex])

    def has_edge(self, one: Vertex, other: Vertex) -> bool:
        """Tell whether an edge leads from one vertex to the other."""
        return one in self._lists and other in self._lists[one]

    def cost(self, one: Vertex, other: Vertex) -> float:
        """Give the weight of an edge."""
        return self._lists[one][other]

    def degree(self, vertex: Vertex) -> int:
        """Count the ends of edges at a vertex, so a loop counts twice; if directed, those out."""
        has_loop = self.has_edge(vertex, vertex) and not self.directed
        return len(self._lists[vertex]) + has_loop

    @property
    def weighted(self) -> bool:
        """Whether any edge weighs something other than 1, or has a bandwidth."""
        weights = (weight for others in self._lists.values() for weight in others.values())
        return any(weight != 1 or isinstance(weight, Bandwidth) for weight in weights)

    def negative_edge(self) -> Edge | None:
        """Give the first edge that weighs less than 0, if there is one."""
        if min(chain.from_iterable(map(dict.values, self._lists.values())), default=0) >= 0:
            return None  # This is the usual answer, and much quicker to find.
        lists = self._lists.items()
        return next((a, b) for a, row in lists for b, weight in row.items() if weight < 0)

    def to_matrix(self, no_edge: float | None = 0) -> list[list[float | None]]:
        """Give a row for each vertex, with the weight of its edge to each vertex in turn."""
        if any(no_edge in others.values() for others in self._lists.values()):
            raise GraphError("graph.weight-means-no-edge", weight=no_edge)
        return [[row.get(other, no_edge) for other in self._lists] for row in self._lists.values()]

    @classmethod
    def from_matrix(
        cls,
        matrix: Sequence[Sequence[float | None]],
        vertices: Sequence[Vertex] | None = None,
        *,
        directed: bool = False,
        no_edge: float | None = 0,
    ) -> "Graph":
        """Undo `to_matrix`. Vertices default to 0, 1, 2... A lopsided matrix is always directed."""
        names = range(len(matrix)) if vertices is None else vertices
        if {len(names), len(set(names)), *map(len, matrix)} != {len(matrix)}:
            raise GraphError("graph.matrix-not-square")
        lists = {
            one: {o: w for o, w in zip(names, row, strict=True) if w is not None and w != no_edge}
            for one, row in zip(names, matrix, strict=True)
        }
        lopsided = list(map(tuple, matrix)) != list(zip(*matrix, strict=True))
        return cls.from_lists(lists, directed=directed or lopsided)

    @classmethod
    def from_lists(
        cls, lists: Mapping[Name, Mapping[Name, float]], *, directed: bool = False
    ) -> "Graph":
        """Build a graph from `{vertex: {neighbour: weight}}`.

        Each vertex keeps the order and the weights of its own list, so an edge may cost more
        one way than the other, as a step into mud does.
        """
        graph = cls(directed=directed)
        graph._lists = {vertex: dict(others.items()) for vertex, others in lists.items()}
        done = set()
        for one, others in lists.items():
            for other, weight in others.items():
                if not -math.inf < weight < math.inf:
                    raise GraphError("graph.bad-weight", weight=weight)
                way_back = graph._lists.setdefault(other, {})
                if not directed:
                    way_back.setdefault(one, weight)
                if directed or other not in done or one not in lists[other]:
                    graph._edges.append((one, other))
            done.add(one)
        return graph

    def __contains__(self, vertex: Vertex) -> bool:
        return vertex in self._lists

    def __len__(self) -> int:
        return len(self._lists)

    def __eq__(self, other: object) -> bool:
        """Compare vertices, edges, weights and places, in any order."""
        if not isinstance(other, Graph):
            return NotImplemented
        same_kind = self.directed == other.directed
        return same_kind and self._lists == other._lists and self.places == other.places

    def __str__(self) -> str:
        """Write a line for each vertex, such as `A: B C`, or `A: B(7) C(2)` with weights."""
        form = "{}({})" if self.weighted else "{}"
        comma = ", " if any(" " in name_of(vertex) for vertex in self._lists) else " "
        lines = []
        for vertex, others in self._lists.items():
            listed = comma.join(form.format(name_of(o), weight) for o, weight in others.items())
            lines.append(f"{name_of(vertex)}: {listed}".rstrip())
        return "\n".join(lines)
