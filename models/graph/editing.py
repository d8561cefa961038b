"""Changes to a graph. Each gives a new trip, and leaves the old one as it was, for undoing.

What a change does not touch stays: the order of each vertex's neighbours, estimates and places.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from itertools import count, product
from string import ascii_uppercase

from models.graph.graph import Edge, Graph, GraphError, Vertex
from models.graph.trip import Trip

Place = tuple[float, float]


@dataclass(frozen=True)
class PlaceClicked:
    """A point where there is no vertex, in the graph's own coordinates, and any edge under it."""

    place: Place
    edge: Edge | None = None


@dataclass(frozen=True)
class Drawing(Trip):
    """A trip, with what editing and saving need. With no vertex, the start is None.

    Once it is `pinned`, every vertex has a place, and its picture keeps the scale that suited the
    `original`. `chosen` is the vertex, or the two ends of the edge, that typing applies to.
    """

    original: Trip | None = field(default=None, compare=False)
    chosen: tuple[Vertex, ...] = field(default=(), compare=False)
    unsorted: Graph | None = field(default=None, compare=False)  # While `graph` is alphabetical.


def empty_page(*, directed: bool = False) -> Drawing:
    """Give a graph with no vertex yet."""
    return pinned(Trip(Graph(directed=directed), None), {})


def pinned(trip: Trip, places: Mapping[Vertex, Place]) -> Drawing:
    """Begin to edit a trip, with each vertex at the place where it has been drawn."""
    page = in_order(trip, "file")
    graph = _copy(page.graph)
    graph.places = {vertex: places[vertex] for vertex in graph.vertices()}
    page = in_order(replace(page, graph=graph), trip.order)
    return replace(page, original=page)


def in_order(trip: Trip, order: str) -> Drawing:
    """Put the lists in "alphabetical" order, or back in the "file"'s, where changes are made."""
    page = Drawing(**{each.name: getattr(trip, each.name) for each in fields(trip)})
    graph = page.graph if page.unsorted is None else page.unsorted
    if order == "alphabetical":
        return replace(page, graph=graph.alphabetical(), unsorted=graph, order=order)
    return replace(page, graph=graph, unsorted=None, order=order)


def free_name(graph: Graph) -> str:
    """Give the first unused of A, B... Z, AA..., or the next number if all names are numbers."""
    names = [str(vertex) for vertex in graph.vertices()]
    if names and all(name.isdecimal() and len(name) < 10 for name in names):
        return str(max(map(int, names)) + 1)
    return next(name for name in _letters() if name not in graph)


def add_vertex(page: Drawing, vertex: Vertex, place: Place) -> Drawing:
    """Add a vertex with no edge. The first one is the start."""
    _check_unused(page, vertex)
    graph = _copy(page.graph)
    graph.add_vertex(vertex)
    start = vertex if page.start is None else page.start
    return move_vertex(replace(page, graph=graph, start=start), vertex, place)


def rename_vertex(page: Drawing, vertex: Vertex, name: Vertex) -> Drawing:
    """Give a vertex another name."""
    if name != vertex:
        _check_unused(page, name)

    def new(other: Vertex) -> Vertex:
        return name if other == vertex else other

    estimates = {new(other): h for other, h in page.estimates.items()}
    page = replace(page, start=new(page.start), end=new(page.end), estimates=estimates)
    return replace(page, graph=_copy(page.graph, new))


def move_vertex(page: Drawing, vertex: Vertex, place: Place) -> Drawing:
    """Put a vertex at a place. A file cannot have two there."""
    if any(at == place for other, at in page.graph.places.items() if other != vertex):
        raise GraphError("graph_editing.place-taken")
    graph = _copy(page.graph)
    graph.places[vertex] = place
    return replace(page, graph=graph)


def remove_vertex(page: Drawing, vertex: Vertex) -> Drawing:
    """Remove a vertex with its edges. If it was the start, the first vertex takes over."""
    graph = _copy(page.graph, keeps=lambda *ends: vertex not in ends)
    estimates = {other: h for other, h in page.estimates.items() if other != vertex}
    page = replace(page, graph=graph, estimates=estimates)
    if page.start == vertex:
        page = replace(page, start=next(iter(graph.vertices()), None), start_chosen=False)
    return choose_end(page, None) if page.end == vertex else page


def add_edge(page: Drawing, one: Vertex, other: Vertex, weight: float = 1) -> Drawing:
    """Join two vertices. Each becomes the other's last neighbour."""
    if page.graph.has_edge(one, other):
        raise GraphError("graph_editing.already-joined", one=one, other=other)
    return set_weight(page, one, other, weight)


def set_weight(page: Drawing, one: Vertex, other: Vertex, weight: float) -> Drawing:
    """Give an edge a weight."""
    graph = _copy(page.graph)
    graph.add_edge(one, other, weight)
    return replace(page, graph=graph)


def remove_edge(page: Drawing, one: Vertex, other: Vertex) -> Drawing:
    """Remove an edge. In a directed graph, the one that comes back stays."""
    gone = [(one, other)] if page.graph.directed else [(one, other), (other, one)]
    return replace(page, graph=_copy(page.graph, keeps=lambda *ends: ends not in gone))


def choose_start(page: Drawing, vertex: Vertex) -> Drawing:
    """Start from a vertex."""
    return replace(page, start=vertex, start_chosen=True)


def choose_end(page: Drawing, vertex: Vertex | None) -> Drawing:
    """Stop at a vertex, or with None visit all that can be reached."""
    return replace(page, end=vertex)


def _check_unused(page: Drawing, name: Vertex) -> None:
    if name in page.graph:
        raise GraphError("graph_editing.name-taken", name=name)


def _letters() -> Iterator[str]:
    return ("".join(word) for size in count(1) for word in product(ascii_uppercase, repeat=size))


def _copy(
    graph: Graph,
    new: Callable[[Vertex], Vertex] = lambda vertex: vertex,
    keeps: Callable[[Vertex, Vertex | None], bool] = lambda one, other: True,
) -> Graph:
    """Copy a graph under `new` names. `keeps` is asked of each edge, and of (vertex, None)."""
    vertices = [vertex for vertex in graph.vertices() if keeps(vertex, None)]
    copy = Graph(directed=graph.directed)
    copy.places = {new(v): graph.places[v] for v in vertices if v in graph.places}
    # No series of `add_edge` keeps both the order of the edges and that of every list.
    copy._edges = [(new(one), new(other)) for one, other in graph.edges() if keeps(one, other)]
    copy._lists = {
        new(v): {new(o): graph.cost(v, o) for o in graph.neighbours(v) if keeps(v, o)}
        for v in vertices
    }
    return copy
