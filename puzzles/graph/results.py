"""What each algorithm came to: its fields for `--json`, and the step that states it."""

from collections.abc import Iterable, Sequence

from models.graph.graph import Vertex, name_of
from models.graph.network import Found, length_of
from models.graph.simple_paths import Best
from models.graph.trip import Trip
from models.steps import Step, route
from puzzles.run import Fields, Result, Run, Status, gave_up


def judge_search(trip: Trip, run: Run[Found], *, weighed: bool = False) -> Result:
    """State what a search reached, and its path. Its length counts edges, unless `weighed`."""
    if run.out_of_time:
        return gave_up(**_sizes(trip))
    path, order = run.answer
    fields = {**_sizes(trip), "order": _names(trip, order)}
    if trip.end is None:
        step = Step("explored", start=trip.start, reached=len(order), total=len(trip.graph))
        return Result(Status.SOLVED, fields, step)
    if path is None:
        return Result(Status.NO_SOLUTION, fields, _no_path(trip))
    edges, weight = len(path) - 1, _length(trip, path)
    key = "solved-weighted" if weight != edges and not weighed else "solved"
    step = Step(key, {route(): tuple(path)}, at=trip.end, edges=edges, length=weight)
    fields |= {"path": _names(trip, path), "length": weight if weighed else edges}
    return Result(Status.SOLVED, fields, step)


def judge_dijkstra(trip: Trip, run: Run[Found]) -> Result:
    """State the cheapest path, and the distance of each vertex that was settled."""
    result = judge_search(trip, run, weighed=True)
    if run.out_of_time:
        return result
    known = run.facts["distances"].g
    distances = {trip.name(vertex): _tidy(known[vertex]) for vertex in run.answer.order}
    return result._replace(fields={**result.fields, "distances": distances})


def judge_cycle(trip: Trip, run: Run[list[Vertex] | None]) -> Result:
    """Draw the cycle, or state that there is none."""
    if run.out_of_time:
        return gave_up(**_sizes(trip))
    if (cycle := run.answer) is None:
        return Result(Status.NO_SOLUTION, _sizes(trip), Step("no-solution"))
    step = Step("solved", {route(): (*cycle, cycle[0])}, at=cycle[0], size=len(cycle))
    return Result(Status.SOLVED, {**_sizes(trip), "cycle": _names(trip, cycle)}, step)


def judge_components(trip: Trip, run: Run[list[list[Vertex]]]) -> Result:
    """State how many pieces there are."""
    if run.out_of_time:
        return gave_up(**_sizes(trip))
    pieces = run.answer
    key = "connected" if len(pieces) == 1 else "solved"
    step = Step(key, count=len(pieces), largest=max(map(len, pieces)))
    return Result(
        Status.SOLVED,
        {**_sizes(trip), "components": [_names(trip, piece) for piece in pieces]},
        step,
    )


def judge_longest(trip: Trip, run: Run[Best]) -> Result:
    """State the longest path; out of time, the longest so far."""
    path = run.facts.get("best") if run.out_of_time else run.answer.path
    if path is None and run.out_of_time:
        return gave_up(**_sizes(trip))
    if path is None:
        return Result(Status.NO_SOLUTION, _sizes(trip), _no_path(trip))
    status = Status.GAVE_UP if run.out_of_time else Status.SOLVED
    length, tried = _length(trip, path), run.facts.get("tried", 0)
    marks = {route(): tuple(path), route("best"): None}
    key = "best-so-far" if run.out_of_time else "solved"
    step = Step(key, marks, at=path[-1], first=path[0], length=length, tried=tried)
    return Result(status, {**_sizes(trip), "path": _names(trip, path), "length": length}, step)


def _no_path(trip: Trip) -> Step:
    return Step("no-solution", start=trip.start, end=trip.end)


def _sizes(trip: Trip) -> Fields:
    return {"vertices": len(trip.graph), "edges": len(trip.graph.edges())}


def _names(trip: Trip, vertices: Iterable[Vertex]) -> list[str]:
    return list(map(trip.name if trip.origin != 1 else name_of, vertices))


def _length(trip: Trip, path: Sequence[Vertex]) -> float:
    return _tidy(length_of(trip.graph, path))


def _tidy(number: float) -> float:
    """Write 2.5 + 7.5 as 10, not 10.0."""
    return int(number) if number == int(number) else number
