"""Changes to a graph. Each gives a new trip, and leaves the old one as it was, for undoing.

What a change does not touch stays: the order of each vertex's neighbours, estimates and places.
"""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace
from itertools import count, product
from string import ascii_uppercase

from models.graph.graph import Edge, Graph, GraphError, Vertex
from models.graph.trip import Trip

Coordinates = tuple[float, float]


@dataclass(frozen=True)
class PlaceClicked:
    """A point where there is no vertex, in the graph's own coordinates, and any edge under it."""

    place: Coordinates
    edge: Edge | None = None


def empty_page(*, directed: bool = False) -> Trip:
    """Give a graph with no vertex yet, and so no start."""
    return pinned(Trip(Graph(directed=directed), None), {})


def pinned(trip: Trip, places: Mapping[Vertex, Coordinates]) -> Trip:
    """Begin to edit a trip, with each vertex at the place where it has been drawn."""
    page = _copy(in_order(trip, "file"))
    page.graph.places = {vertex: places[vertex] for vertex in page.graph.vertices()}
    return replace(in_order(page, trip.order), original=page)


def in_order(trip: Trip, order: str) -> Trip:
    """Put the lists in "alphabetical" order, or back in the "file"'s, where changes are made."""
    graph = trip.graph if trip.unsorted is None else trip.unsorted
    if order == "alphabetical":
        return replace(trip, graph=graph.alphabetical(), unsorted=graph, order=order)
    return replace(trip, graph=graph, unsorted=None, order=order)


def free_name(graph: Graph) -> str:
    """Give the first unused of A, B... Z, AA..., or the next number if all names are numbers."""
    names = [str(vertex) for vertex in graph.vertices()]
    if names and all(name.isdecimal() and len(name) < 10 for name in names):
        return str(max(map(int, names)) + 1)
    words = ("".join(word) for size in count(1) for word in product(ascii_uppercase, repeat=size))
    return next(name for name in words if name not in graph)


def put_vertex(page: Trip, vertex: Vertex, place: Coordinates) -> Trip:
    """Move a vertex, or add it. The first is the start. A file cannot have two at one place."""
    if any(at == place for other, at in page.graph.places.items() if other != vertex):
        raise GraphError("graph_editing.place-taken")
    page = _copy(page)
    page.graph.add_vertex(vertex)
    page.graph.places[vertex] = place
    return replace(page, start=vertex if page.start is None else page.start, chosen=(vertex,))


def rename_vertex(page: Trip, vertex: Vertex, name: Vertex) -> Trip:
    """Give a vertex another name."""
    if name != vertex and name in page.graph:
        raise GraphError("graph_editing.name-taken", name=name)
    names = {each: each for each in page.graph.vertices()} | {vertex: name}
    return replace(_copy(page, names), chosen=(name,))


def remove_vertex(page: Trip, vertex: Vertex) -> Trip:
    """Remove a vertex with its edges. If it was the start, the first vertex takes over."""
    names = {each: each for each in page.graph.vertices() if each != vertex}
    page = replace(_copy(page, names), chosen=())
    if page.start is None:
        return replace(page, start=next(iter(names), None), start_chosen=False)
    return page


def add_edge(page: Trip, one: Vertex, other: Vertex) -> Trip:
    """Join two vertices. Each becomes the other's last neighbour."""
    if page.graph.has_edge(one, other):
        raise GraphError("graph_editing.already-joined", one=one, other=other)
    return set_weight(page, one, other, 1)


def set_weight(page: Trip, one: Vertex, other: Vertex, weight: float) -> Trip:
    """Give an edge a weight."""
    page = _copy(page)
    page.graph.add_edge(one, other, weight)
    return replace(page, chosen=(one, other))


def remove_edge(page: Trip, one: Vertex, other: Vertex) -> Trip:
    """Remove an edge. In a directed graph, the one that comes back stays."""
    gone = [(one, other)] if page.graph.directed else [(one, other), (other, one)]
    return replace(_copy(page, without=gone), chosen=())


def _copy(
    page: Trip, names: Mapping[Vertex, Vertex] | None = None, without: Container[Edge] = ()
) -> Trip:
    """Copy a page `without` some edges. Given new `names`, only the vertices that have one stay."""
    old, graph = page.graph, Graph(directed=page.graph.directed)
    new = {vertex: vertex for vertex in old.vertices()} if names is None else names

    def stays(one: Vertex, other: Vertex) -> bool:
        return one in new and other in new and (one, other) not in without

    # No series of `add_edge` keeps both the order of the edges and that of every list.
    graph._edges = [(new[one], new[other]) for one, other in old.edges() if stays(one, other)]
    for one, name in new.items():
        graph._lists[name] = {
            new[o]: old.cost(one, o) for o in old.neighbours(one) if stays(one, o)
        }
    graph.places = {new[vertex]: place for vertex, place in old.places.items() if vertex in new}
    estimates = {new[vertex]: h for vertex, h in page.estimates.items() if vertex in new}
    start, end = new.get(page.start), new.get(page.end)
    return replace(page, graph=graph, estimates=estimates, start=start, end=end)
