"""What each algorithm came to: its fields for `--json`, and the step that states it."""

from collections.abc import Sequence
from functools import reduce

from models.graph.estimates import aimed, too_high
from models.graph.graph import Edge, Vertex
from models.graph.network import Found, Node, length_of, plus
from models.graph.simple_paths import Best
from models.graph.spanning import weight_of
from models.graph.trip import Trip
from models.phrase import Phrase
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
    step = _found(
        trip, "solved-weighted" if trip.graph.weighted and not weighed else "solved", path
    )
    fields |= {"path": _names(trip, path), "length": step.facts["length" if weighed else "moves"]}
    return Result(Status.SOLVED, fields, step)


def judge_bfs(trip: Trip, run: Run[Found], *, weighed: bool = False) -> Result:
    """State the path, and the first move towards each vertex that was visited."""
    result = judge_search(trip, run, weighed=weighed)
    if run.out_of_time:
        return result
    parents, start = run.facts["parents"], trip.start
    hops: dict[Node, Node] = {}
    for vertex in run.answer.order[1:]:  # Each comes after its parent.
        hops[vertex] = vertex if (above := parents[vertex]) == start else hops[above]
    if not isinstance(start, str):
        hops = {trip.name(vertex): trip.name(hop) for vertex, hop in hops.items()}
    return result._replace(fields={**result.fields, "next_hop": hops})


def judge_dijkstra(trip: Trip, run: Run[Found]) -> Result:
    """State the cheapest path, and the distance of each vertex that was settled."""
    result = judge_bfs(trip, run, weighed=True)
    if run.out_of_time:
        return result
    known, order = run.facts["g"], run.answer.order
    costs = (cost if type(cost) is int else _tidy(cost) for cost in map(known.get, order))
    distances = dict(zip(_names(trip, order), costs, strict=True))
    return result._replace(fields={**result.fields, "distances": distances})


def judge_greedy(trip: Trip, run: Run[Found]) -> Result:
    """State the path to the end that the search aimed at."""
    if run.out_of_time:  # Perhaps before its first step, which finds whether there is an end.
        return gave_up(**_sizes(trip))
    return judge_search(aimed(trip), run, weighed=True)


def judge_astar(trip: Trip, run: Run[Found]) -> Result:
    """State the path. It is sure to be a cheapest one only if no estimate is too high."""
    result = judge_greedy(trip, run)
    if result.status != Status.SOLVED or not (costs := too_high(aimed(trip))):
        return result
    vertex, step = next(iter(costs)), result.step
    step.key = "too-high"
    step.facts.update(vertex=vertex, h=trip.estimates[vertex], cost=costs[vertex])
    return result._replace(fields={**result.fields, "too_high": _names(trip, list(costs))})


def judge_tree(trip: Trip, run: Run[list[Edge]]) -> Result:
    """State the spanning tree and its weight, or that the graph is in pieces."""
    if run.out_of_time:
        return gave_up(**_sizes(trip))
    tree, total = run.answer, len(trip.graph)
    if len(tree) < total - 1:
        pieces, reached = total - len(tree), len(tree) + 1  # For Kruskal, and for Prim.
        step = Step("no-solution", pieces=pieces, start=trip.start, reached=reached, total=total)
        return Result(Status.NO_SOLUTION, _sizes(trip), step)
    length = _tidy(reduce(plus, (weight_of(trip.graph, *ends) for ends in tree), 0.0))
    answer = Phrase("search.tree-of-weight", weight=length)
    fields = {**_sizes(trip), "tree": [_names(trip, list(ends)) for ends in tree], "length": length}
    step = Step("solved", length=length, count=len(tree), answer=answer)
    return Result(Status.SOLVED, fields, step)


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
    """State the best of the simple paths; out of time, the best so far."""
    path = run.facts.get("best") if run.out_of_time else run.answer.path
    if path is None and run.out_of_time:
        return gave_up(**_sizes(trip))
    if path is None:
        return Result(Status.NO_SOLUTION, _sizes(trip), _no_path(trip))
    status = Status.GAVE_UP if run.out_of_time else Status.SOLVED
    step = _found(trip, "best-so-far" if run.out_of_time else "solved", path)
    step.marks = {**step.marks, route("best"): None}
    step.facts.update(first=path[0], measure=measure_of(trip), tried=run.facts.get("tried", 0))
    fields = {**_sizes(trip), "path": _names(trip, list(path)), "length": step.facts["length"]}
    return Result(status, fields, step)


def judge_all_paths(trip: Trip, run: Run[Best]) -> Result:
    """State the number of paths, and the cheapest."""
    result = judge_longest(trip if run.out_of_time else aimed(trip), run)
    return result._replace(fields={**result.fields, "paths": run.facts.get("tried", 0)})


def measure_of(trip: Trip) -> Phrase:
    """Name the total of a path: a weight, or a length where each edge counts 1."""
    return Phrase("graph.measure.weight" if trip.graph.weighted else "graph.measure.length")


def _found(trip: Trip, key: str, path: Sequence[Vertex]) -> Step:
    """Draw a path. Its `answer` names it for a race, by the one measure that suits this graph."""
    moves, length = len(path) - 1, _tidy(length_of(trip.graph, path))
    if trip.graph.weighted:
        answer = Phrase("search.path-of-weight", weight=length)
    else:
        answer = Phrase("search.path-of-edges", edges=moves)
    edges = Phrase("graph.arcs" if trip.graph.directed else "graph.edges", count=moves)
    step = Step(key, {route(): tuple(path)}, at=path[-1], answer=answer)
    step.facts.update(moves=moves, edges=edges, length=length)
    return step


def _no_path(trip: Trip) -> Step:
    return Step("no-solution", start=trip.start, end=trip.end)


def _sizes(trip: Trip) -> Fields:
    return {"vertices": len(trip.graph), "edges": len(trip.graph.edges())}


def _names(trip: Trip, vertices: Sequence[Node]) -> Sequence[str]:
    """Name some vertices. Those of a file are their own names, which saves a pass over them."""
    return vertices if isinstance(trip.start, str) else list(map(trip.name, vertices))


def _tidy(number: float) -> float:
    """Write 2.5 + 7.5 as 10, not 10.0."""
    return int(number) if number == int(number) else number
