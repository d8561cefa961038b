"""Walking a graph by hand."""

from dataclasses import replace

from models.graph.bellman_ford import bellman_ford
from models.graph.estimates import usual_end
from models.graph.graph import Vertex
from models.graph.network import path_to, plus, unseen
from models.graph.trip import Trip
from models.phrase import Phrase
from models.steps import Frame, Marks, Role, Step, Steps, answer_of, edge, route
from puzzles.graph.clicks import read_vertex
from puzzles.puzzle import Gesture, Hand, Remark


def with_a_goal(trip: Trip) -> Trip:
    """Give a walk its end: the one that was chosen, or the usual one, or else the farthest."""
    if (end := usual_end(trip)) is None:
        distances = answer_of(bellman_ford(trip.graph, trip.start)).distances
        end = max(reversed(distances), key=lambda vertex: (vertex != trip.start, distances[vertex]))
    return replace(trip, end=end)


def begin(trip: Trip) -> Step:
    """Stand on the start."""
    return _arrive(trip, "ready", {}, trip.start, 0)


def act(trip: Trip, frame: Frame, gesture: Gesture) -> Step | Remark:
    """Follow an edge to a neighbour."""
    here, there = frame.at, gesture.target
    if there not in trip.graph.neighbours(here):
        others = dict.fromkeys(trip.graph.neighbours(here), Role.GOOD)
        key = "walk.no-edge" if others else "walk.stuck"
        return Remark(Phrase(key, at=here), {**others, here: Role.FOCUS})
    cost = plus(frame.step.facts["cost"], trip.graph.cost(here, there))
    return _arrive(trip, "move", {edge(here, there): Role.LINE}, there, cost)


def _arrive(trip: Trip, key: str, marks: Marks, at: Vertex, cost: float) -> Step:
    """Mark a vertex. On the end, compare the walk with a cheapest path."""
    step = Step(key, {**marks, at: Role.DONE}, at=at, end=trip.end, cost=cost)
    if at == trip.end:
        distances, parents, cycle = answer_of(bellman_ford(trip.graph, trip.start))
        step.key, verdict = "won", Phrase("walk.no-cheapest" if cycle else "walk.perfect")
        if not cycle and distances[at] < cost:
            path = tuple(path_to(at, parents))
            step.marks = {**step.marks, route(): path}
            verdict = Phrase("walk.dearer", best=distances[at])
        step.facts["verdict"] = verdict
    return step


def typed(trip: Trip, text: str) -> Gesture | None:
    """Read the name of a vertex."""
    vertex = read_vertex(trip, text)
    return None if vertex is None else Gesture("click", vertex)


def hint(trip: Trip, frame: Frame) -> Steps[Remark]:
    """Show the first move of a cheapest way from here, or say that there is none."""
    distances, parents, cycle = yield from unseen(bellman_ford(trip.graph, frame.at))
    if cycle or trip.end not in distances:
        return Remark(Phrase("walk.no-cheapest" if cycle else "walk.no-way"))
    there = path_to(trip.end, parents)[1]
    return Remark(Phrase("walk.hint", there=there, cost=distances[trip.end]), {there: Role.GOOD})


HAND = Hand(
    begin,
    act,
    typed,
    hint,
    task=with_a_goal,
    panel=("at", "cost"),
    legend=("start", "end", "mud", "now", "done", "tree", "path"),
    words=("walk",),
)
