"""What each algorithm came to: its fields for `--json`, and the step that states it."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from models.graph.bellman_ford import Reach
from models.graph.cycle import find_cycle
from models.graph.estimates import too_high
from models.graph.graph import Edge, Vertex
from models.graph.network import Found, Node, length_of, path_to, plus
from models.graph.simple_paths import Best
from models.graph.spanning import weight_of
from models.graph.trip import Trip
from models.phrase import Phrase, listed
from models.steps import Returned, Role, Step, answer_of, route
from puzzles.run import Fields, Json, Result, Run, Status, gave_up

Judge = Callable[[Trip, Run[Returned]], Result]


class Checked(NamedTuple):
    """What a best-first search found; and where a weight is negative, what Bellman-Ford finds."""

    found: Found
    truth: Reach | None


def _with_sizes(judge: Judge[Returned]) -> Judge[Returned]:
    """Begin a judge's fields with the size of the graph, and spare it the run with no answer."""

    def judge_any(trip: Trip, run: Run[Returned]) -> Result:
        result = gave_up() if run.out_of_time and "best" not in run.facts else judge(trip, run)
        sizes = {"vertices": len(trip.graph), "edges": len(trip.graph.edges())}
        return result._replace(fields={**sizes, **result.fields})

    return judge_any


@_with_sizes
def judge_search(trip: Trip, run: Run[Found]) -> Result:
    """State what a search reached, and its path. Breadth-first search also has next hops."""
    result = _searched(trip, run.answer)
    if "queue" not in run.facts:
        return result
    return _with(result, next_hop=_next_hops(trip, run.answer.order, run.facts["parents"]))


@_with_sizes
def judge_dijkstra(trip: Trip, run: Run[Checked]) -> Result:
    """State the cheapest path, and the distance of each vertex that was settled."""
    reach = Reach(run.facts["g"], run.facts["parents"])
    return _checked(trip, run, _with_distances(trip, run.answer.found, reach))


@_with_sizes
def judge_bellman_ford(trip: Trip, run: Run[Reach]) -> Result:
    """State what Dijkstra's algorithm would, or else the cycle that leaves no distance final."""
    distances, parents, cycle = run.answer
    if cycle:
        return _with_cycle(trip, Status.NO_SOLUTION, "negative-cycle", cycle)
    path = path_to(trip.end, parents) if trip.end in distances else None
    nearest_first = sorted(distances, key=distances.__getitem__)
    result = _with_distances(trip, Found(path, nearest_first), run.answer)
    result.step.marks = {**result.step.marks, **dict.fromkeys(distances, Role.DONE)}
    return result


@_with_sizes
def judge_greedy(trip: Trip, run: Run[Checked]) -> Result:
    """State the path, with its weight."""
    return _checked(trip, run, _searched(trip, run.answer.found, weighed=True))


@_with_sizes
def judge_astar(trip: Trip, run: Run[Checked]) -> Result:
    """State the path. It is sure to be a cheapest one only if no estimate is too high."""
    result = judge_greedy(trip, run)
    if result.status != Status.SOLVED or not (costs := too_high(trip)):
        return result
    vertex, step = next(iter(costs)), result.step
    step.key = "too-high"
    step.facts.update(vertex=vertex, h=trip.estimates[vertex], cost=costs[vertex])
    return _with(result, too_high=_names(trip, list(costs)))


@_with_sizes
def judge_tree(trip: Trip, run: Run[list[Edge]]) -> Result:
    """State the spanning tree and its weight, or that the graph is in pieces."""
    tree, total = run.answer, len(trip.graph)
    if len(tree) < total - 1:
        pieces, reached = total - len(tree), len(tree) + 1  # For Kruskal, and for Prim.
        step = Step("no-solution", pieces=pieces, start=trip.start, reached=reached, total=total)
        return Result(Status.NO_SOLUTION, {}, step)
    length = _tidy(reduce(plus, (weight_of(trip.graph, *ends) for ends in tree), 0.0))
    answer = Phrase("search.tree-of-weight", weight=length)
    fields: Fields = {"tree": [_names(trip, list(ends)) for ends in tree], "length": length}
    edges = listed((Phrase("search.path", path=ends) for ends in tree), len(tree))
    step = Step("solved" if tree else "alone", length=length, answer=answer, solution=edges)
    return Result(Status.SOLVED, fields, step)


@_with_sizes
def judge_cycle(trip: Trip, run: Run[list[Vertex] | None]) -> Result:
    """Draw the cycle, or state that there is none."""
    if (cycle := run.answer) is None:
        return Result(Status.NO_SOLUTION, {}, Step("no-solution"))
    return _with_cycle(trip, Status.SOLVED, "solved", cycle)


@_with_sizes
def judge_topological(trip: Trip, run: Run[list[Vertex]]) -> Result:
    """State the order, or draw a cycle that rules every order out."""
    order, graph = run.answer, trip.graph
    if len(order) < len(graph) and (cycle := answer_of(find_cycle(graph, graph.vertices()[0]))):
        return _with_cycle(trip, Status.NO_SOLUTION, "no-solution", cycle)
    step = Step("solved", at=None, solution=listed(order, len(order)))
    return Result(Status.SOLVED, {"order": _names(trip, order)}, step)


@_with_sizes
def judge_components(trip: Trip, run: Run[list[list[Vertex]]]) -> Result:
    """State the pieces."""
    pieces = run.answer
    key = "connected" if len(pieces) == 1 else "solved"
    sets = (Phrase("search.set", items=listed(piece, len(piece))) for piece in pieces)
    step = Step(key, count=len(pieces), solution=listed(sets, len(pieces)))
    names = [_names(trip, piece) for piece in pieces]
    return Result(Status.SOLVED, {"components": names}, step)


@_with_sizes
def judge_longest(trip: Trip, run: Run[Best]) -> Result:
    """State the best of the simple paths; out of time, the best so far."""
    path = run.facts["best"] if run.out_of_time else run.answer.path
    if path is None:
        return Result(Status.NO_SOLUTION, {}, Step("no-solution", start=trip.start, end=trip.end))
    status = Status.GAVE_UP if run.out_of_time else Status.SOLVED
    step = _found(trip, "best-so-far" if run.out_of_time else "solved", path)
    step.marks = {**step.marks, route("best"): None}
    step.facts.update(measure=measure_of(trip), tried=run.facts.get("tried", 0))
    fields = {"path": _names(trip, list(path)), "length": step.facts["length"]}
    return Result(status, fields, step)


def judge_all_paths(trip: Trip, run: Run[Best]) -> Result:
    """State the number of paths, and the cheapest."""
    return _with(judge_longest(trip, run), paths=run.facts.get("tried", 0))


def measure_of(trip: Trip) -> Phrase:
    """Name the total of a path: a weight, or a length where each edge counts 1."""
    return Phrase("graph.measure.weight" if trip.graph.weighted else "graph.measure.length")


def _searched(trip: Trip, found: Found, *, weighed: bool = False) -> Result:
    """State the order of the visits, or the path. Its length counts edges, unless `weighed`."""
    path, order = found
    fields = {"order": _names(trip, order)}
    if trip.end is None:
        step = Step("explored", start=trip.start, reached=len(order), total=len(trip.graph))
        step.facts["solution"] = listed(order, len(order))
        return Result(Status.SOLVED, fields, step)
    if path is None:
        step = Step("no-solution", start=trip.start, end=trip.end)
        return Result(Status.NO_SOLUTION, fields, step)
    key = "solved-weighted" if trip.graph.weighted and not weighed else "solved"
    step = _found(trip, key, path)
    fields |= {"path": _names(trip, path), "length": step.facts["length" if weighed else "moves"]}
    return Result(Status.SOLVED, fields, step)


def _with_distances(trip: Trip, found: Found, reach: Reach) -> Result:
    """State the distances too. With no end, a worksheet asks for the path to the last vertex."""
    result, order = _searched(trip, found, weighed=True), found.order
    known = map(reach.distances.__getitem__, order)
    costs = [cost if type(cost) is int else _tidy(cost) for cost in known]
    if trip.end is None:
        each = (Phrase("search.at", node=v, cost=n) for v, n in zip(order, costs, strict=True))
        reached = filter(reach.distances.__contains__, reversed(trip.graph.vertices()))
        goal = next((vertex for vertex in reached if vertex != trip.start), trip.start)
        way, length = tuple(path_to(goal, reach.parents)), reach.distances[goal]
        result.step.facts.update(solution=listed(each, len(order)), goal=goal, way=way, cost=length)
    distances = dict(zip(_names(trip, order), costs, strict=True))
    return _with(result, next_hop=_next_hops(trip, order, reach.parents), distances=distances)


def _next_hops(trip: Trip, order: Sequence[Node], parents: Mapping[Node, Node]) -> Fields:
    hops: dict[Node, Node] = {}
    for vertex in order:
        if (above := parents[vertex]) in hops:  # As it is, unless a weight is negative.
            hops[vertex] = hops[above]
        elif above is not None:
            way = path_to(vertex, parents)
            hops.update(dict.fromkeys(way[1:], way[1]))
    if isinstance(trip.start, str):
        return hops
    return {trip.name(vertex): trip.name(hop) for vertex, hop in hops.items()}


def _checked(trip: Trip, run: Run[Checked], result: Result) -> Result:
    """In a race on negative weights, show where a best-first search has gone wrong."""
    (found, truth), costs = run.answer, run.facts["g"]
    if truth and truth.cycle:
        step = _with_cycle(trip, Status.WRONG, "misled", truth.cycle).step
        step.facts["moral"] = Phrase("graph.misled-by-cycle", **step.facts)
        return result._replace(status=Status.WRONG, step=step)
    if not truth or result.status != Status.SOLVED:
        return result
    wrong = [vertex for vertex in found.order if costs[vertex] > truth.distances[vertex]]
    if trip.end is not None:  # Then only a mistake that spoils the path to it counts.
        best = set(path_to(trip.end, truth.parents)) if trip.end in wrong else set()
        wrong = [vertex for vertex in wrong if vertex in best]
    if not wrong:
        return result
    at, way = wrong[0], tuple(path_to(wrong[0], truth.parents))
    moral = Phrase("graph.misled-at", at=at, cost=costs[at], way=way, best=truth.distances[at])
    step = Step("misled", {route("best"): way}, lit={at: Role.BAD}, at=at, moral=moral)
    return Result(Status.WRONG, {**result.fields, "wrong_at": trip.name(at)}, step)


def _with_cycle(trip: Trip, status: Status, key: str, cycle: list[Vertex]) -> Result:
    way = (*cycle, cycle[0])
    step = Step(key, {route(): way}, at=cycle[0], size=len(cycle), solution=listed(way, len(way)))
    step.facts["length"] = _tidy(length_of(trip.graph, way))
    return Result(status, {"cycle": _names(trip, cycle)}, step)


def _with(result: Result, **fields: Json) -> Result:
    return result._replace(fields={**result.fields, **fields})


def _found(trip: Trip, key: str, path: Sequence[Vertex]) -> Step:
    """Draw a path. Its `answer` names it for a race, by the one measure that suits this graph."""
    moves, length = len(path) - 1, _tidy(length_of(trip.graph, path))
    if trip.graph.weighted:
        answer = Phrase("search.path-of-weight", weight=length)
    else:
        answer = Phrase("search.path-of-edges", edges=moves)
    edges = Phrase("graph.arcs" if trip.graph.directed else "graph.edges", count=moves)
    step = Step(key, {route(): tuple(path)}, at=path[-1], start=path[0], end=path[-1], edges=edges)
    step.facts.update(answer=answer, moves=moves, length=length, solution=listed(path, len(path)))
    return step


def _names(trip: Trip, vertices: Sequence[Node]) -> Sequence[str]:
    """Name some vertices. Those of a file are their own names, which saves a pass over them."""
    return vertices if isinstance(trip.start, str) else list(map(trip.name, vertices))


def _tidy(number: float) -> float:
    """Write 2.5 + 7.5 as 10, not 10.0."""
    return int(number) if number == int(number) else number
