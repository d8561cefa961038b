"""The tables that exams ask for of Prim's and Kruskal's algorithms."""

from functools import partial
from itertools import count

from models.graph.graph import Edge, Vertex, name_of
from models.graph.trip import Trip
from models.phrase import Boxed, Phrase, Struck
from models.steps import Frame, Item, edge
from views.graph.names import width_of
from views.graph.table import column, distance_width, logged, nodes_of, whole_log
from views.table import Column, Rows, TableLayout, TableRow

NO_EDGE = "\u2013"


def edges(trip: Trip, *, rejects: bool) -> TableLayout:
    """A row for each edge in turn, with the tree's weight so far or, if it `rejects`, a verdict."""
    vertices, name = nodes_of(trip)

    def row(entry: tuple[Edge, float, float | None]) -> TableRow:
        ends, weight, total = entry
        verdict = Phrase("search.rejected") if total is None else Boxed(Phrase("search.kept"))
        return Phrase("search.path", path=ends), weight, verdict if rejects else total

    number = max(3.8, distance_width(trip) + 1)
    last = column("verdict", 4.6) if rejects else column("total", number)
    columns = [column("edge", max(3.4, 2 * name + 1.8)), column("weight", number), last]
    height = min(len(trip.graph.edges()), len(vertices) + 2) if rejects else len(vertices) - 1
    return TableLayout(columns, height, partial(logged, row, 0))


def distance_table(trip: Trip) -> TableLayout:
    """Prim's algorithm on the table of weights.

    As a vertex joins the tree, its row is struck out and its column is numbered. The next edge is
    the least entry that is left in a numbered column.
    """
    graph, (vertices, name) = trip.graph, nodes_of(trip)

    def rows(frame: Frame) -> Rows:
        added = [ends for ends, *_ in whole_log(frame)]
        joined = {trip.start: None} if trip.start in frame.marks else {}
        joined_from = joined | {new: old for old, new in added}
        numbers = {vertex: number for number, vertex in enumerate(joined_from, 1)}

        def entry(vertex: Vertex, other: Vertex) -> object:
            weight = graph.cost(vertex, other) if graph.has_edge(vertex, other) else NO_EDGE
            if vertex not in joined_from:
                return weight
            return Boxed(weight) if joined_from[vertex] == other else Struck(weight)

        def row(index: int) -> TableRow:
            if not index:
                return Phrase("search.column.order"), *(numbers.get(v, "") for v in vertices)
            vertex = vertices[index - 1]
            return vertex, *(entry(vertex, other) for other in vertices)

        places = [vertices.index(end) + 1 for end in added[-1]] if added else None
        return Rows(len(vertices) + 1, row, (places[1], places[0]) if places else None)

    def item(row: int, place: int) -> Item:
        return edge(vertices[place - 1], vertices[row - 1]) if row and place else None

    headings = _abbreviated([name_of(vertex) for vertex in vertices])
    weights = (f"{graph.cost(*ends):,.12g}" for ends in graph.edges())
    width = max(map(width_of, [*headings, *weights])) * 1.15 + 0.8
    columns = [column("node", max(3.8, name + 0.8)), *(Column(each, width) for each in headings)]
    return TableLayout(columns, len(vertices) + 1, rows, item)


def _abbreviated(names: list[str]) -> list[str]:
    """Keep the first three letters of some names, or as many more as tell them apart."""
    cuts = ([name[:length] for name in names] for length in count(3))
    return next(cut for cut in cuts if len(set(cut)) == len(set(names)))
