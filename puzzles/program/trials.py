"""What a pupil's function is given of the teacher's puzzle, and what is kept from it."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from models.errors import PuzzleError
from models.graph.graph import Graph
from models.graph.network import Node
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.phrase import Phrase
from models.program.judges.answers import Answer
from models.program.judges.calls import Way
from models.textfile import read_python
from models.values.answers import Numeral
from models.values.plain import DOCUMENTED, Form, PlainPuzzle
from puzzles.request import Request
from tracer import Job, Trial

Problem = Maze | Trip | int

MAY_HOLD_CODE = {".py", ".pyw", ".pyc", ".ipynb", ".zip", ".html"}


class Staging(NamedTuple):
    """How `mark` ran a file, besides the call. With it, a case is watched as it was marked."""

    form: Form = DOCUMENTED
    has_copies: bool = False  # Whether the ends only equal the vertices, as typed ones would.
    before: Problem | None = None  # A puzzle on which the function is called first.
    hides: Callable[[Path], bool] | None = None
    trial: Trial | None = None  # The whole of it, where there is no puzzle.
    judge: Callable[[Answer], Phrase | None] | None = None  # Of that trial.


def staging_of(request: Request) -> Staging:
    """Give a request's staging. One that has only a task is kept from its classmates too."""
    return request.staging or Staging(hides=answers_to(request.call) if request.task else None)


def trial_of(model: Problem, call: str | None, staging: Staging) -> Trial:
    """Give the plain values that a call uses; or with no call, the argument of `solve`."""
    before = trial_of(staging.before, call, Staging(staging.form)) if staging.before else None
    end_for = copy_of if staging.has_copies else lambda vertex: vertex
    if call:
        values = PlainPuzzle(model, call, staging.form).values()
        values |= {name: end_for(values[name]) for name in ("start", "end") if name in values}
        return Trial(values, call=call, before=before)
    if isinstance(model, int):
        return Trial({}, ("Chessboard", model), before=before)
    kind, network = ("GivenMaze", model) if isinstance(model, Maze) else ("GivenGraph", model.graph)
    ends = [end_for(model.start), end_for(model.end)]
    return Trial({}, (kind, network, ends, model.origin), before=before)


def staged(job: Job, request: Request) -> Job:
    """Have a whole program's job make the one call that was marked, if there was one."""
    staging = staging_of(request)
    return job._replace(trials=[staging.trial], hides=staging.hides) if staging.trial else job


def as_called(trip: Trip, way: Way) -> Trip:
    """Give a graph's vertices the names that a call knows them by."""
    plain = PlainPuzzle(trip, way.call, way.form)
    graph = Graph.from_lists(plain.weights(), directed=trip.graph.directed)
    return Trip(graph, plain.theirs(trip.start), plain.theirs(trip.end))


def copy_of(vertex: Node) -> Node:
    """Give an equal vertex that is another object."""
    if isinstance(vertex, int):
        return Numeral(vertex)
    return "".join(list(vertex)) if isinstance(vertex, str) else (*vertex,)


def may_hold_code(path: Path) -> bool:
    """Tell by its name a file that may hold a program."""
    return not MAY_HOLD_CODE.isdisjoint(map(str.lower, path.suffixes))


def answers_to(call: str | None) -> Callable[[Path], bool]:
    """Give the test for a neighbour that may hold an answer. A helper defines nothing called."""
    called = "|".join(re.findall(r"(\w+)\s*(?:\(|$)", call or "solve"))
    defines = re.compile(rf"\b(def|class)\s+({called})\b").search

    def is_answer(path: Path) -> bool:
        if path.suffix.lower() != ".py":
            return may_hold_code(path)
        try:
            return bool(defines(read_python(path)))
        except PuzzleError:
            return True

    return is_answer
