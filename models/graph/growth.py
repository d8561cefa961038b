"""The Steps of Prim's and Kruskal's algorithms."""

from collections import defaultdict, deque
from collections.abc import Collection
from itertools import pairwise

from models.graph.frontier import Frontier
from models.graph.graph import Graph, Vertex
from models.graph.network import path_to, plus
from models.steps import BUSY, Commentary, Marks, Role, Step, edge, parent, route


class Growth(Commentary):
    """Tells of trees that grow. Each hangs from a root, so that a cycle is quick to find.

    Where there is one tree, of the vertices `reached`, the edges that leave it are shown waiting.
    """

    def __init__(
        self, graph: Graph, waiting: Frontier[float], reached: Collection[Vertex] = ()
    ) -> None:
        super().__init__(edges=waiting)
        self._graph, self._reached = graph, reached
        self._weights = waiting.scores
        self._parents: dict[Vertex, Vertex | None] = defaultdict(lambda: None)
        self._length: float = 0

    def started_at(self, start: Vertex) -> Step:
        """Show a tree of one vertex, and the edges that leave it."""
        return self.opening({start: Role.DONE, **self._leaving(start)}, at=start, length=0)

    def kept(self, one: Vertex, other: Vertex, *, hung: Vertex) -> Step:
        """Show an edge being kept. The tree at its end `hung` now hangs from it."""
        if self.is_hushed:
            return BUSY
        ends, above = (one, other), one if hung == other else other
        links = list(pairwise([above, *reversed(path_to(hung, self._parents))]))
        self._parents.update((child, new) for new, child in links)
        tree = {parent(link[1]): link for link in links}
        marks = {**tree, **self._leaving(hung), one: Role.DONE, other: Role.DONE}
        self._length = plus(self._length, self._weights[ends])
        facts = {"ends": ends, "weight": self._weights[ends], "length": self._length}
        return self.step("keep", marks, at=hung, other=above, **facts)

    def rejected(self, one: Vertex, other: Vertex) -> Step:
        """Show the cycle that an edge would close: itself, and the tree's path between its ends."""
        if self.is_hushed:
            return BUSY
        up, down = deque(path_to(one, self._parents)), deque(path_to(other, self._parents))
        while up and down and up[0] == down[0]:
            fork = up.popleft()
            down.popleft()
        ends, link = (one, other), edge(one, other)
        lit = {link: Role.BAD, route("cycle"): (*reversed(up), fork, *down, one)}
        facts = {"at": one, "other": other, "ends": ends, "weight": self._weights[ends]}
        return self.step("reject", {link: Role.DEAD_END}, lit=lit, **facts)

    def _leaving(self, new: Vertex) -> Marks:
        """Mark the edges of a vertex that has joined the tree: those into it wait no longer."""
        others = self._graph.neighbours(new) if self._reached else ()
        inside = {edge(other, new): None for other in others if other in self._reached}
        return inside | {edge(new, o): Role.FRONTIER for o in others if o not in self._reached}
