"""Vertices as a user points at them: by typing a name, or with a click."""

import unicodedata

from models.cells import read_cell
from models.errors import PuzzleError
from models.graph.files.fields import folded
from models.graph.graph import Graph, Vertex, name_of
from models.graph.trip import Trip
from models.letters import alphabetical
from models.phrase import Phrase, Sample
from models.steps import Frame, Item, Role
from puzzles.puzzle import Remark
from puzzles.searches import maze_convention

MOST_NAMED = 6
MOST_LETTERS_LISTED = 300  # Three lines of a worksheet.


def find_vertex(graph: Graph, text: str, origin: int = 1) -> Vertex | None:
    """Give the vertex with this name. `2,3` is the cell `(2,3)`, and all apostrophes are one."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    spellings: list[Vertex] = [name, name.replace("'", "\u2019"), name.replace("\u2019", "'")]
    if cell := read_cell(name, origin):
        spellings += [cell, name_of(cell), str(cell)]
    return next((spelling for spelling in spellings if spelling in graph), None)


def chosen_vertex(graph: Graph, option: str, text: str) -> Vertex:
    """Read `--from` or `--to`, or refuse it and suggest the nearest name."""
    from difflib import get_close_matches

    if (vertex := find_vertex(graph, text)) is not None:
        return vertex
    names = {folded(name_of(vertex)): name_of(vertex) for vertex in graph.vertices()}
    typed = folded(text)
    near = [name for name in names if typed and typed in name]  # `Nord` for `Gare du Nord`.
    near = near or get_close_matches(typed, names, 1) or list(names)
    nearest = get_close_matches(typed, sorted(near, key=len)[:1000], 1, 0)[0]
    raise PuzzleError("graph.unknown-vertex", option=option, text=text, name=names[nearest])


def read_vertex(trip: Trip, text: str) -> Vertex | None:
    """Read a pupil's answer, in which capitals and accents do not count."""
    if (vertex := find_vertex(trip.graph, text, trip.origin)) is not None:
        return vertex
    alike = [other for other in trip.graph.vertices() if folded(name_of(other)) == folded(text)]
    return alike[0] if len(alike) == 1 else None


def inspect(trip: Trip, frame: Frame, vertex: Item) -> Remark:
    """Show where one can go from a vertex."""
    if vertex not in trip.graph:
        return Remark(Phrase("graph.is-a-wall", cell=vertex))
    others = trip.graph.neighbours(vertex)
    key = "graph.leads-to" if others else "graph.leads-nowhere"
    named = Sample(len(others), tuple(others[:MOST_NAMED]))
    lit = {**dict.fromkeys(others, Role.GOOD), vertex: Role.FOCUS}
    return Remark(Phrase(key, vertex=vertex, others=named, count=len(others)), lit)


def convention(trip: Trip) -> Phrase:
    """Tell what a picture may not show: the order of the neighbours, and any estimates."""
    if trip.maze:
        return maze_convention(trip.maze)
    if not trip.estimates or trip.end is None:
        return _order(trip)
    each = tuple(Phrase("graph.estimate", vertex=v, h=h) for v, h in trip.estimates.items())
    return Phrase("graph.with-estimates", order=_order(trip), end=trip.end, estimates=each)


def _order(trip: Trip) -> Phrase:
    named = ([name_of(v) for v in trip.graph.neighbours(each)] for each in trip.graph.vertices())
    if all(names == sorted(names, key=alphabetical) for names in named):
        return Phrase("graph.alphabetically")
    lists = " \u00b7 ".join(str(trip.graph).splitlines())
    if len(lists) > MOST_LETTERS_LISTED:
        return Phrase("graph.in-file-order")
    return Phrase("graph.in-this-order", lists=lists)
