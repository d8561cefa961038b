"""Every router's table at once: a row for each router, and a column for each destination."""

from collections.abc import Callable

from models.graph.graph import Vertex
from models.graph.rounds import ROUND, hop_to, with_distances
from models.graph.trip import Trip
from models.phrase import Phrase
from models.steps import Frame, Role, Steps
from views.graph.table import INFINITY, column, distance_width, nodes_of
from views.table import Column, Rows, TableLayout, TableRow


def routers(search: Callable[[Trip, Vertex], Steps[object]], turn: str, trip: Trip) -> TableLayout:
    """Every router runs the `search` in step. `turn` is the key of the step that begins a turn."""
    vertices, name = nodes_of(trip)

    def history(router: Vertex) -> list[dict[Vertex, object]]:
        """Give a router's table before the first turn, and after each."""
        tables: list[dict[Vertex, object]] = [dict.fromkeys(vertices, INFINITY)]
        for step in with_distances(search(trip, router)):
            if step.key == turn:
                tables.append(dict(tables[-1]))
            elif route := step.marks.get(hop_to(step.facts.get("other"))):
                tables[-1][step.facts["other"]] = Phrase("search.hop", hop=route[0], cost=route[1])
        if len(tables) > len(vertices) and tables[-1] != tables[-2]:  # It is a negative cycle.
            tables[-1] = dict.fromkeys(vertices, "?")
        return tables

    histories = {router: history(router) for router in vertices}

    def rows(frame: Frame) -> Rows:
        now = frame.marks.get(ROUND) or sum(frame.marks.get(v) is Role.DONE for v in vertices)
        is_over = "solution" in frame.step.facts or frame.step.key == "no-solution"

        def row(index: int) -> TableRow:
            router = vertices[index]
            table = histories[router][: None if is_over else max(1, now)][-1]
            return router, *(table | {router: "\u2013"}).values()

        return Rows(len(vertices), row, (vertices.index(trip.start), 0))

    width = distance_width(trip) + name + 2.3
    columns = [Column(Phrase("search.column.to", node=vertex), width) for vertex in vertices]
    return TableLayout([column("router", max(4.0, name + 1)), *columns], len(vertices), rows)
