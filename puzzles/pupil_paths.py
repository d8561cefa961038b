"""A pupil's search of a maze or a graph: its calls as Steps, and its path judged."""

import math
from collections import Counter
from functools import partial
from itertools import pairwise
from random import Random
from typing import NamedTuple

from models.graph.best_first import dijkstra
from models.graph.bfs import bfs
from models.graph.graph import Graph, name_of
from models.graph.network import Node, length_of, unseen
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.phrase import Phrase
from models.steps import Item, Mark, Role, Step, Steps, label, route
from puzzles.pupil import OUT_OF_TIME, as_typed, stopped, wrong
from puzzles.puzzle import Algorithm
from puzzles.run import Fields, Result, Run, Status
from tracer import Ending, Event, Plain, Script

FEWEST_CALLS, CALLS_A_NODE = 10_000, 10
"""A search is stopped after ten calls for each cell or vertex, but never before 10,000."""


class Attempt(NamedTuple):
    """A pupil's Ending, with what is needed to judge it."""

    ending: Ending
    asked: Counter[Node]
    fewest: list[Node] | None = None
    cheapest: list[Node] | None = None


def search_row(script: Script) -> Algorithm[Maze | Trip]:
    """Make the row of a pupil's search."""
    return Algorithm(
        "pupil",
        partial(_run, script),
        _judge,
        work=("ask", "again", "arrive"),
        notable=("again",),
        counters=("again",),
        legend=("start", "end", "frontier", "done", "path"),
    )


def _network(model: Maze | Trip) -> Maze | Graph:
    return model if isinstance(model, Maze) else model.graph


def _run(script: Script, model: Maze | Trip, chance: Random) -> Steps[Attempt]:
    from tracer.recording import record  # Only now: what it imports would slow every launch.

    network = _network(model)
    asked: Counter[Node] = Counter()

    def step_for(event: Event) -> Step:
        node, others = _node(event["node"]), tuple(map(_node, event["others"]))
        asked[node] += 1
        marks: dict[Item, Mark] = {other: Role.FRONTIER for other in others if other not in asked}
        is_there = not isinstance(network, Maze) or network.is_floor(node)
        facts = {"node": node, "others": others or "-", "times": asked[node], "line": event["line"]}
        if is_there:
            marks[node], facts["at"] = Role.DONE, node
            marks[label(node)] = f"\u00d7{asked[node]}" if asked[node] > 1 else None
        return Step("ask" if asked[node] == 1 else "again", marks, **facts)

    size = model.width * model.height if isinstance(model, Maze) else len(network.vertices())
    puzzle = ("Maze" if isinstance(model, Maze) else "Graph", network, model.start, model.end)
    most = max(FEWEST_CALLS, CALLS_A_NODE * size)
    ending: Ending = yield from record(script, puzzle, most, chance, step_for)
    if ending.limit:
        return Attempt(ending, asked)
    arrives = isinstance(ending.value, list) and model.end in map(_node, ending.value[-1:])
    if arrives and model.end not in asked:  # Our searches count the end, so a fair race must.
        yield Step("arrive", {model.end: Role.DONE}, at=model.end)
    fewest, _ = yield from unseen(bfs(network, model.start, model.end))
    cheapest, _ = yield from unseen(dijkstra(network, model.start, model.end))
    return Attempt(ending, asked, fewest, cheapest)


def _judge(model: Maze | Trip, run: Run[Attempt]) -> Result:
    network = _network(model)
    attempt = Attempt(OUT_OF_TIME, Counter()) if run.out_of_time else run.answer
    fields: Fields
    if isinstance(model, Maze):
        fields = {"width": model.width, "height": model.height, "visited": run.work}
    else:
        fields = {"vertices": len(model.graph), "edges": len(model.graph.edges())}
    if result := stopped(attempt.ending, run.work, fields, _clue(attempt.asked)):
        return result
    if attempt.ending.value is None and attempt.fewest is None:
        return Result(Status.NO_SOLUTION, fields, Step("none-rightly"))
    path, fault = _walk(model, attempt.ending.value)
    marks = {route(): tuple(path)} if len(path) > 1 else {}
    if fault:
        lit = {path[-1]: Role.BAD} if path else {}
        return wrong(fields, fault, Step("wrong", marks, lit=lit))
    assert attempt.fewest and attempt.cheapest, "the answer itself is a path"
    moves, cost = len(path) - 1, length_of(network, path)
    fewest, least = len(attempt.fewest) - 1, length_of(network, attempt.cheapest)
    is_cheapest = math.isclose(cost, least)
    key = "shortest" if moves == fewest else "cheapest" if is_cheapest else "longer"
    key = "fewest-moves" if key == "shortest" and not is_cheapest else key
    if isinstance(model, Maze):
        fields |= {"moves": moves, "cost": cost, "path": path}
    else:
        fields |= {"path": list(map(name_of, path)), "length": cost}
    step = Step(key, marks, at=model.end, moves=moves, cost=cost, fewest=fewest, least=least)
    return Result(Status.SOLVED, {**fields, "shortest": key != "longer"}, step)


def _walk(model: Maze | Trip, value: Plain) -> tuple[list[Node], Phrase | None]:
    """Follow an answer. Give the part of it that can be walked, and its first fault if any."""
    network = _network(model)
    if value is None:
        return [], Phrase("pupil.missed-path")
    if not isinstance(value, list) or not value:
        return [], Phrase("pupil.not-a-path", value=as_typed(value))
    for item in value:
        is_cell = isinstance(item, list) and list(map(type, item)) == [int, int]
        if not (is_cell if isinstance(model.start, tuple) else isinstance(item, str | int)):
            return [], Phrase("pupil.not-a-node", value=as_typed(item))
    path = list(map(_node, value))
    if path[0] != model.start:
        return [], Phrase("pupil.wrong-start", first=path[0], start=model.start)
    for walked, (one, other) in enumerate(pairwise(path), 1):
        if other not in network.neighbours(one):
            return path[:walked], Phrase(_why_not(model, one, other), one=one, other=other)
    if path[-1] != model.end:
        return path, Phrase("pupil.wrong-end", last=path[-1], end=model.end)
    return path, None


def _why_not(model: Maze | Trip, one: Node, other: Node) -> str:
    if not isinstance(model, Maze):
        return "pupil.no-edge"
    if math.dist(one, other) != 1:
        return "pupil.jumps"
    return "pupil.crosses-wall" if model.contains(other) else "pupil.leaves-maze"


def _clue(asked: Counter[Node]) -> Phrase | str:
    """Point at the usual cause of a search that never ends."""
    node, times = max(asked.items(), key=lambda pair: pair[1], default=(None, 0))
    return Phrase("pupil.forgets", node=node, times=times) if times > 10 else ""


def _node(value: Plain) -> Node:
    return tuple(value) if isinstance(value, list) else value
