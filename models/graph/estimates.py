"""What A* and greedy search need of a trip: an end, and a guess h of the cost to reach it."""

from models.graph.best_first import Guess, dijkstra, moves_to
from models.graph.graph import Graph, GraphError, Vertex
from models.graph.mazes import is_cell
from models.graph.trip import Trip
from models.steps import answer_of, hush


def usual_end(trip: Trip) -> Vertex | None:
    """Give the end that was chosen, or else a maze's, or the one vertex whose estimate is 0."""
    if trip.end is not None:
        return trip.end
    ends = [trip.maze.end] if trip.maze else [v for v, h in trip.estimates.items() if h == 0]
    return ends[0] if len(ends) == 1 else None


def needed_end(trip: Trip) -> Vertex:
    """Give a trip's end, to an algorithm that cannot do without."""
    if trip.end is None:
        raise GraphError("graph.needs-end")
    return trip.end


def guess_for(trip: Trip) -> Guess:
    """Give h: the usual distance in a maze, or else the file's. The end's may be left out."""
    if not trip.maze and not trip.estimates:
        raise GraphError("graph.no-estimates", name=trip.start)
    end = needed_end(trip)
    if trip.maze and is_cell(end):
        return moves_to(end)
    estimates = {end: 0, **trip.estimates}
    for vertex in trip.graph.vertices():
        if vertex not in estimates:
            raise GraphError("graph.no-estimate", name=vertex)
    return estimates.__getitem__


def too_high(trip: Trip) -> dict[Vertex, float]:
    """Give the vertices whose estimate is more than their true cost to the end, with that cost."""
    if not trip.estimates or trip.graph.negative_edge():
        return {}
    backwards = Graph(directed=trip.graph.directed)
    backwards.add_vertex(trip.end)
    backwards.add_new_edges((b, a, trip.graph.cost(a, b)) for a, b in trip.graph.edges())
    search = dijkstra(backwards, trip.end)
    costs = hush(next(search)).facts["g"]
    answer_of(search)
    return {v: costs[v] for v, h in trip.estimates.items() if v in costs and h > costs[v]}
