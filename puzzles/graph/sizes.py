"""How large a graph is, and how large it may be."""

from typing import NamedTuple

from models.errors import PuzzleError
from models.graph.files.edges import MOST_EDGES, MOST_VERTICES
from models.graph.trip import Trip
from models.phrase import Phrase
from puzzles.searches import sides_in_order


class Limit(NamedTuple):
    """The most that can be handled, and the key of the sentence that says so."""

    key: str
    vertices: int
    edges: int

    def check(self, vertices: int, edges: int) -> None:
        """Refuse a graph that is larger."""
        if vertices > self.vertices or edges > self.edges:
            raise PuzzleError(self.key, vertices=self.vertices, edges=self.edges)


DRAWN = Limit("graph.too-big-to-draw", 500, 1500)
DRAWN_SIDE = 101  # Of a maze, which needs no layout.
COMPUTED = Limit("graph.too-big", MOST_VERTICES, MOST_EDGES)


def summary_of(trip: Trip) -> Phrase:
    """Tell a graph's kind, its size, and the order of its neighbours."""
    sizes = {"vertices": len(trip.graph), "edges": len(trip.graph.edges())}
    if trip.maze:
        return Phrase("graphfile.of-maze", order=sides_in_order(trip.maze), **sizes)
    key = "graphfile.directed" if trip.graph.directed else "graphfile.undirected"
    return Phrase(key, order=Phrase(f"graphfile.order-{trip.order}"), **sizes)
