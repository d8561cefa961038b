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
from models.graph.editing import PlaceClicked
from models.graph.files.fields import TypedLine, lines_of, quoted, read_name, read_weight
from models.graph.graph import Vertex
from models.graph.settings import VERTEX_ORDERS
from models.graph.trip import Trip
from models.phrase import Phrase
from models.steps import Step, Steps
from puzzles.graph.clicks import chosen_vertex
from puzzles.graph.pictures import is_dense, suited
from puzzles.graph.sizes import DRAWN, summary_of
from puzzles.puzzle import Algorithm, EmptyPage, Gesture, Opened, Puzzle, Remark
from puzzles.run import Result, Status
from puzzles.searches import GRAPH
from puzzles.typed import one_of
from views.graph.layout import places_of

SETTINGS = ("from", "to", "order", "style", "ties")


def gestures(trip: Trip) -> tuple[str, ...]:
    """List the gestures that apply now, besides the mouse's."""
    on_chosen = [(), ("type", "start", "end", "remove"), ("type", "remove")][len(trip.chosen)]
    return ("done",) if trip.maze else (*on_chosen, "done", *SETTINGS)


def edit(opened: Opened[Trip], gesture: Gesture) -> Opened[Trip] | Remark:
    """Make the change that a gesture asks for, or say why not."""
    trip = opened.model
    if trip.maze:
        return Remark(Phrase("graph_editing.is-a-maze"))
    if not trip.original:
        trip = editing.pinned(trip, places_of(trip.graph))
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


def showing(opened: Opened[Trip], page: Trip) -> Opened[Trip]:
    """Put a page in place of an open graph, and say what can be done next."""
    ends = {"from": page.start, "to": page.end}
    names = {key: "" if vertex is None else page.name(vertex) for key, vertex in ends.items()}
    settings = {**opened.settings, **names, "order": page.order}
    opened = replace(opened, model=page, summary=_advice(page), notes=(), settings=settings)
    real = opened.puzzle.real if isinstance(opened.puzzle, EmptyPage) else opened.puzzle
    assert isinstance(real, Puzzle), "a plan is not edited"
    return replace(opened, puzzle=real if page.graph else _at_rest(real))


def _advice(page: Trip) -> Phrase:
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


def _changed(page: Trip, gesture: Gesture) -> Trip:
    match gesture:
        case Gesture("click", PlaceClicked(place, None)):
            return editing.put_vertex(page, editing.free_name(page.graph), place)
        case Gesture("click", target):
            return replace(page, chosen=_under(target))
        case Gesture("right-click", target):
            return _on_chosen(replace(page, chosen=_under(target)), "remove", "")
        case Gesture("drag", PlaceClicked(), PlaceClicked() as origin):  # A slip during a click.
            return _changed(page, Gesture("click", origin))
        case Gesture("drag", _, PlaceClicked()):
            raise PuzzleError("graph_editing.drag-from-a-vertex")
        case Gesture("drag", PlaceClicked(place), origin):
            return editing.put_vertex(page, origin, place)
        case Gesture("drag", target, origin):
            return editing.add_edge(page, origin, target)
        case Gesture("done"):
            return replace(page, chosen=())
        case Gesture("from" | "to" as setting, name):
            return _with_end(page, setting, name)
    return _on_chosen(page, gesture.kind, gesture.target)


def _under(target: Vertex | PlaceClicked) -> tuple[Vertex, ...]:
    """Give the vertex that the mouse is on, or the ends of the edge, or nothing."""
    return (target.edge or ()) if isinstance(target, PlaceClicked) else (target,)


def _on_chosen(page: Trip, action: str, text: str) -> Trip:
    """Act on what is chosen. Text is read as a file would be, so that saving gives it back."""
    match action, page.chosen:
        case "type", (vertex,):
            [line] = lines_of(quoted(" ".join(text.split())))
            return editing.rename_vertex(page, vertex, read_name(line.text, line))
        case "type", (one, other):
            return editing.set_weight(page, one, other, read_weight(text, TypedLine(1, text, text)))
        case "remove", (vertex,):
            return editing.remove_vertex(page, vertex)
        case "remove", (one, other):
            return editing.remove_edge(page, one, other)
        case "start", (vertex,):
            return replace(page, start=vertex, start_chosen=True)
        case "end", (vertex,):
            return replace(page, end=None if vertex == page.end else vertex)
        case "start" | "end", _:
            raise PuzzleError("graph_editing.choose-a-vertex")
    raise PuzzleError("graph_editing.choose-something")


def _with_end(page: Trip, setting: str, name: str | None) -> Trip:
    """Give "from" or "to" a typed name. With none, it goes back to what it is by default."""
    if not page.graph:
        raise PuzzleError("graph_editing.empty.ready")
    vertex = chosen_vertex(page.graph, setting, name) if name else None
    if setting == "to":
        return replace(page, end=vertex)
    start = page.graph.vertices()[0] if vertex is None else vertex
    return replace(page, start=start, start_chosen=vertex is not None)
