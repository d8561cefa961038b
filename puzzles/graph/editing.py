"""What the mouse and the keyboard do to a graph in edit mode.

| Gesture                      | Does                                                   |
|------------------------------|--------------------------------------------------------|
| click an empty spot          | adds a vertex with the next free name, and chooses it  |
| click a vertex or an edge    | chooses it                                             |
| drag a vertex to another     | joins them, and chooses the edge                       |
| drag a vertex anywhere else  | moves it                                               |
| right-click                  | removes a vertex or an edge                            |
| "type", with a text          | names the chosen vertex, or weighs the chosen edge     |
| "remove", "start", "end"     | act on what is chosen; "end" again drops the end       |
| "done"                       | chooses nothing                                        |
| a setting, with its value    | applies it to the graph as it stands                   |
"""

from dataclasses import replace
from random import Random

from models.errors import PuzzleError
from models.graph import editing
from models.graph.editing import Drawing, PlaceClicked
from models.graph.files.fields import TypedLine, lines_of, read_name, read_weight
from models.graph.graph import Vertex
from models.graph.settings import VERTEX_ORDERS
from models.graph.trip import Trip
from models.phrase import Phrase
from models.steps import Step, Steps, answer_of
from puzzles.graph.clicks import chosen_vertex
from puzzles.graph.pictures import is_dense, suited
from puzzles.graph.sizes import DRAWN, summary_of
from puzzles.puzzle import Algorithm, EmptyPage, Gesture, Opened, Puzzle, Remark
from puzzles.run import Result, Status
from puzzles.searches import GRAPH
from puzzles.typed import one_of
from views.graph.lettering import places_of

SETTINGS = ("from", "to", "order", "style", "ties")


def gestures(trip: Trip) -> tuple[str, ...]:
    """List the gestures that apply now, besides the mouse's."""
    chosen = trip.chosen if isinstance(trip, Drawing) else ()
    on_chosen = [(), ("type", "start", "end", "remove"), ("type", "remove")][len(chosen)]
    return ("done",) if trip.maze else (*on_chosen, "done", *SETTINGS)


def edit(opened: Opened[Trip], gesture: Gesture) -> Opened[Trip] | Remark:
    """Make the change that a gesture asks for, or say why not."""
    trip = opened.model
    if trip.maze:
        return Remark(Phrase("graph_editing.is-a-maze"))
    if not (isinstance(trip, Drawing) and trip.original):
        trip = editing.pinned(trip, answer_of(places_of(trip)))
        if is_dense(opened.model) and isinstance(opened.puzzle, Puzzle):  # Now it is a drawing.
            opened = replace(opened, puzzle=suited(opened.puzzle, trip))
    page, order = editing.in_order(trip, "file"), trip.order
    try:
        if gesture.kind == "order":
            order = one_of(gesture.target or "file", VERTEX_ORDERS, "value", option="order")
        elif gesture.kind in ("style", "ties"):
            opened = replace(opened, settings={**opened.settings, gesture.kind: gesture.target})
            page = replace(page, ties=opened.settings["ties"])
        else:
            page = _changed(page, gesture)
        DRAWN.check(len(page.graph), len(page.graph.edges()))
    except PuzzleError as error:
        return Remark(error.cause)
    return showing(opened, editing.in_order(page, order))


def showing(opened: Opened[Trip], page: Drawing) -> Opened[Trip]:
    """Put a page in place of an open graph, and say what can be done next."""
    ends = {"from": page.start, "to": page.end}
    names = {key: "" if vertex is None else page.name(vertex) for key, vertex in ends.items()}
    settings = {**opened.settings, **names, "order": page.order}
    opened = replace(opened, model=page, summary=_advice(page), notes=(), settings=settings)
    real = opened.puzzle.real if isinstance(opened.puzzle, EmptyPage) else opened.puzzle
    assert isinstance(real, Puzzle), "a plan is not edited"
    return replace(opened, puzzle=real if page.graph else _at_rest(real))


def _advice(page: Drawing) -> Phrase:
    match page.chosen:
        case (vertex,):
            return Phrase("graph_editing.vertex", vertex=vertex)
        case (one, other):
            return Phrase("graph_editing.edge", one=one, other=other)
    return summary_of(page)


def _at_rest(real: Puzzle[Trip]) -> EmptyPage[Trip]:
    """Let the algorithms wait, under their own names, until there is a vertex to start from."""

    def wait(trip: Trip, chance: Random) -> Steps[None]:
        yield from ()

    result = Result(Status.NO_SOLUTION, {}, Step("ready"))
    rows = tuple(
        Algorithm(row.name, wait, lambda *_: result, words=("graph_editing.empty", *row.words))
        for row in real.algorithms
    )
    return EmptyPage(
        rows, (GRAPH,), convention=real.convention, edit=edit, gestures=gestures, real=real
    )


def _changed(page: Drawing, gesture: Gesture) -> Drawing:
    kind, target, origin = gesture.kind, gesture.target, gesture.origin
    if kind == "right-click":
        return _removed(replace(page, chosen=_under(target)))
    if kind == "click":
        return _clicked(page, target)
    if kind == "drag":
        return _dragged(page, origin, target)
    if kind == "type":
        return _typed(page, target)
    if kind == "done":
        return replace(page, chosen=())
    if kind in ("from", "to"):
        return _with_end(page, kind, target)
    if kind == "remove":
        return _removed(page)
    if len(page.chosen) != 1:
        raise PuzzleError("graph_editing.choose-a-vertex")
    [vertex] = page.chosen
    if kind == "start":
        return editing.choose_start(page, vertex)
    return editing.choose_end(page, None if vertex == page.end else vertex)


def _with_end(page: Drawing, setting: str, name: str | None) -> Drawing:
    """Give "from" or "to" a typed name. With none, it goes back to what it is by default."""
    if not page.graph:
        raise PuzzleError("graph_editing.empty.ready")
    vertex = chosen_vertex(page.graph, setting, name) if name else None
    if setting == "to":
        return editing.choose_end(page, vertex)
    if vertex is None:
        return replace(page, start=page.graph.vertices()[0], start_chosen=False)
    return editing.choose_start(page, vertex)


def _under(target: Vertex | PlaceClicked) -> tuple[Vertex, ...]:
    """Give the vertex that the mouse is on, or the ends of the edge, or nothing."""
    return (target.edge or ()) if isinstance(target, PlaceClicked) else (target,)


def _clicked(page: Drawing, target: Vertex | PlaceClicked) -> Drawing:
    if isinstance(target, PlaceClicked) and not target.edge:
        name = editing.free_name(page.graph)
        return replace(editing.add_vertex(page, name, target.place), chosen=(name,))
    return replace(page, chosen=_under(target))


def _dragged(
    page: Drawing, origin: Vertex | PlaceClicked, target: Vertex | PlaceClicked
) -> Drawing:
    if isinstance(origin, PlaceClicked) and not isinstance(target, PlaceClicked):
        raise PuzzleError("graph_editing.drag-from-a-vertex")
    if isinstance(origin, PlaceClicked):  # A hand that slips during a click.
        return _clicked(page, origin)
    if isinstance(target, PlaceClicked):
        return replace(editing.move_vertex(page, origin, target.place), chosen=(origin,))
    return replace(editing.add_edge(page, origin, target), chosen=(origin, target))


def _removed(page: Drawing) -> Drawing:
    match page.chosen:
        case (vertex,):
            return replace(editing.remove_vertex(page, vertex), chosen=())
        case (one, other):
            return replace(editing.remove_edge(page, one, other), chosen=())
    raise PuzzleError("graph_editing.choose-something")


def _typed(page: Drawing, text: str) -> Drawing:
    """Read a name or a weight as a file would be read, so that the saved file gives it back."""
    match page.chosen:
        case (vertex,):
            quoted = '"' + " ".join(text.split()).replace('"', '""') + '"'
            [line] = lines_of(quoted)
            name = read_name(line.text, line)
            return replace(editing.rename_vertex(page, vertex, name), chosen=(name,))
        case (one, other):
            return editing.set_weight(page, one, other, read_weight(text, TypedLine(1, text, text)))
    raise PuzzleError("graph_editing.choose-something")
