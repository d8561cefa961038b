"""Every router's table at once: a row for each router, and a column for each destination."""

from collections.abc import Callable
from math import inf

from models.graph.graph import Vertex
from models.graph.rounds import ROUND
from models.graph.routing import routes_of
from models.graph.trip import Trip
from models.phrase import Phrase
from models.steps import Frame, Role, Steps
from views.graph.table import INFINITY, column, distance_width, nodes_of
from views.table import Column, Row, Rows, TableLayout


def routers(search: Callable[[Trip, Vertex], Steps[object]], turn: str, trip: Trip) -> TableLayout:
    """Every router runs the `search` in step. `turn` is the key of the step that begins a turn."""
    vertices, name = nodes_of(trip)
    routes = {router: routes_of(search(trip, router), router, turn) for router in vertices}

    def rows(frame: Frame) -> Rows:
        now = frame.marks.get(ROUND) or sum(frame.marks.get(v) is Role.DONE for v in vertices)
        if "solution" in frame.step.facts or frame.step.key == "no-solution":
            now = inf

        def row(index: int) -> Row:
            router = vertices[index]
            cells: dict[Vertex, object] = dict.fromkeys(vertices, INFINITY)
            for destination, hop, cost, learnt in routes[router]:
                if learnt < now:
                    cells[destination] = Phrase("search.hop", cost=cost, hop=hop)
            if routes[router] and len(vertices) <= routes[router][-1].turn < now:
                cells = dict.fromkeys(vertices, "?")  # Only a negative cycle lasts that long.
            return router, *(cells | {router: "\u2013"}).values()

        return Rows(len(vertices), row, (vertices.index(trip.start), 0))

    width = distance_width(trip) + name + 2.3
    columns = [Column(Phrase("search.column.to", node=vertex), width) for vertex in vertices]
    return TableLayout([column("router", max(4.0, name + 1)), *columns], len(vertices), rows)
