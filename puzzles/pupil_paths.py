"""A pupil's search of a maze or a graph: its calls as Steps, and its path judged."""

from __future__ import annotations

import math
from collections import Counter
from functools import partial
from itertools import pairwise
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from models.graph.best_first import dijkstra
from models.graph.bfs import bfs
from models.graph.graph import Graph, name_of
from models.graph.mazes import is_cell
from models.graph.network import Node, length_of, unseen
from models.graph.trip import Trip
from models.marking.answers import Other, as_typed, is_nothing
from models.marking.paths import parted
from models.maze.maze import Maze
from models.phrase import Phrase
from models.steps import Item, Mark, Role, Step, Steps, label, route
from puzzles.pupil import failed, stopped, wrong
from puzzles.puzzle import Algorithm
from puzzles.run import Fields, Result, Run, Status
from tracer import Event, Script

if TYPE_CHECKING:
    from models.plain import PlainPuzzle
    from puzzles.program.calling import Caller
    from puzzles.program.playing import Outcome

FEWEST_CALLS, CALLS_A_NODE = 10_000, 10
"""A search is stopped after ten calls for each cell or vertex, but never before 10,000."""


class Attempt(NamedTuple):
    """How a pupil's search ended, with what is needed to judge it."""

    outcome: Outcome
    asked: Counter[Node]
    path: object = None  # Its answer, in our own cells and names.
    fewest: list[Node] | None = None
    cheapest: list[Node] | None = None
    said: Phrase | None = None  # For a call that is not asked for a path.
    plain: PlainPuzzle | None = None  # For a call on plain values.


def search_row(picture: str, script: Script) -> Algorithm[Maze | Trip]:
    """Make the row of a pupil's search. `picture` names the puzzle's own."""
    from puzzles.program.calling import Caller  # Only now: it would slow every launch.

    caller = Caller(script)
    row = Algorithm[Maze | Trip](
        "pupil",
        partial(_run, caller, watched=True),
        partial(_judge, caller),
        work=("ask", "again", "arrive"),
        notable=("again",),
        counters=("again",),
        legend=("start", "end", "frontier", "done", "path"),
        twin=partial(_run, caller, watched=False),
    )
    return caller.dressed(row, picture)


def _network(model: Maze | Trip) -> Maze | Graph:
    return model if isinstance(model, Maze) else model.graph


def _run(caller: Caller, model: Maze | Trip, chance: Random, *, watched: bool) -> Steps[Attempt]:
    network = _network(model)
    asked: Counter[Node] = Counter()

    def step_for(event: Event) -> Step:
        node, *others = (_node(each, model.origin) for each in (event["node"], *event["others"]))
        asked[node] += 1
        marks: dict[Item, Mark] = {other: Role.FRONTIER for other in others if other not in asked}
        is_there = not isinstance(network, Maze) or network.is_floor(node)
        facts = {"node": node, "others": tuple(others) or "-", "times": asked[node]}
        if is_there:
            marks[node], facts["at"] = Role.DONE, node
            marks[label(node)] = f"\u00d7{asked[node]}" if asked[node] > 1 else None
        return Step("ask" if asked[node] == 1 else "again", marks, line=event["line"], **facts)

    size = model.width * model.height if isinstance(model, Maze) else len(network.vertices())
    most = max(FEWEST_CALLS, CALLS_A_NODE * size)
    outcome = yield from caller.steps(model, chance, most, step_for, watched=watched)
    attempt = Attempt(outcome, asked)
    if outcome.ending.limit or outcome.ending.error:
        return attempt
    answer = _moved(outcome.ending.value, 1 - model.origin)
    plain = caller.plain(model) if caller.call else None
    if plain:
        if "end" not in plain.names or outcome.ending.value is True:
            return attempt._replace(
                said=Phrase("trace.answer", call=caller.call, value=outcome.returned)
            )
        answer = _path_in(outcome.ending.value, plain)
    elif isinstance(answer, list) and model.end in map(_node, answer[-1:]) and not asked[model.end]:
        # Our searches count the end, so a fair race must.
        yield Step("arrive", {model.end: Role.DONE}, at=model.end)
    fewest, _ = yield from unseen(bfs(network, model.start, model.end))
    cheapest, _ = yield from unseen(dijkstra(network, model.start, model.end))
    return Attempt(outcome, asked, answer, fewest, cheapest, plain=plain)


def _path_in(answer: object, plain: PlainPuzzle) -> object:
    """Give a call's answer in our own cells and names. A cost may come before or after the path."""
    path, _ = parted(answer)
    if is_nothing(path) or not isinstance(path, list):
        return None if is_nothing(path) else path
    nodes = [(plain.ours(item), item) for item in path if not plain.is_gap(item)]
    return [
        Other(as_typed(item)) if node is None else list(node) if is_cell(node) else node
        for node, item in nodes
    ]


def _judge(caller: Caller, model: Maze | Trip, run: Run[Attempt]) -> Result:
    attempt, outcome = run.answer, run.answer.outcome
    if outcome.ending.error:
        return failed(outcome.ending.error, outcome.marks)
    result = _verdict(model, attempt, run.work)
    result.step.marks = {**outcome.marks, **result.step.marks}
    if plain := attempt.plain:  # The board and the sentence have the program's own names.
        at = result.step.facts.get("at")
        result.step.facts["at"] = None if at is None else plain.theirs(at)
        fault = result.step.facts.get("fault", Phrase(""))
        nodes = {name: node for name, node in fault.facts.items() if name != "value"}
        fault.facts |= {name: str(plain.theirs(node)) for name, node in nodes.items()}
    return caller.marked(result, model, outcome)


def _verdict(model: Maze | Trip, attempt: Attempt, work: int) -> Result:
    network = _network(model)
    fields: Fields
    if isinstance(model, Maze):
        fields = {"width": model.width, "height": model.height, "visited": work}
    else:
        fields = {"vertices": len(model.graph), "edges": len(model.graph.edges())}
    if result := stopped(attempt.outcome.ending, work, fields, _clue(attempt.asked)):
        return result
    if attempt.said:
        return Result(Status.SOLVED, fields, Step("line", said=attempt.said, at=None))
    if attempt.path is None and attempt.fewest is None:
        return Result(Status.NO_SOLUTION, fields, Step("none-rightly"))
    path, fault = _walk(model, attempt.path)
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
    return Result(
        Status.SOLVED, fields | {"shortest": key != "longer", "cheapest": is_cheapest}, step
    )


def _walk(model: Maze | Trip, value: object) -> tuple[list[Node], Phrase | None]:
    """Follow an answer. Give the part of it that can be walked, and its first fault if any."""
    network = _network(model)
    if value is None:
        return [], Phrase("pupil.missed-path")
    if not isinstance(value, list) or not value:
        return [], Phrase("pupil.not-a-path", value=as_typed(value))
    for item in value:
        if not (_is_pair(item) if isinstance(model.start, tuple) else type(item) in (str, int)):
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


def _node(value: object, origin: int = 1) -> Node:
    (node,) = _moved([value], 1 - origin)
    return tuple(node) if isinstance(node, list) else node


def _moved(cells: Node, shift: int) -> Node:
    """Count the cells of a list from another origin, and leave all else as it is."""
    if not isinstance(cells, list):
        return cells
    return [[n + shift for n in cell] if _is_pair(cell) else cell for cell in cells]


def _is_pair(value: object) -> bool:
    return isinstance(value, list) and list(map(type, value)) == [int, int]
