"""The cases that every file meets: the teacher's puzzle, and others of its kind."""

from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import puzzles
from models.graph.trip import Trip
from models.maze.maze import MUD, Maze
from models.phrase import Phrase
from models.program.judges.answers import Search
from models.program.judges.questions import question_of, sees_costs
from models.program.judges.tasks import TASKS
from models.values.plain import PlainPuzzle, names_in
from puzzles.program.shelf import Kind, trips
from puzzles.program.trials import trial_of
from puzzles.puzzle import Opened
from puzzles.request import Model, Request
from tracer import Trial

COUNT = 20
BOARDS = range(1, 11)  # Larger ones would fail a method that is right, but slow.


class Case(NamedTuple):
    """One trial: how to open it, what the pupil's code is given, and what the judge is given."""

    request: Request
    trial: Trial
    question: Search | int
    label: Phrase

    @property
    def size(self) -> int:
        """Its number of vertices, or of queens."""
        return self.question if isinstance(self.question, int) else len(self.question.weights)


def cases_for(task: str, wanted: Request) -> tuple[list[Case], tuple[Phrase, ...]]:
    """List the cases, smallest first, and what was guessed in reading the teacher's puzzle.

    `wanted` holds the call and the seed, and that puzzle's source and settings if there is one.
    """
    names = names_in(wanted.call) if wanted.call else []
    puzzle = "queens" if task == "queens" else "maze" if "grid" in names else "graph"
    request = replace(wanted, puzzle=puzzle, output="json")
    opened = _open(request) if request.source else None
    if opened and isinstance(opened.model, Trip) and opened.model.maze:
        request = replace(request.with_option("as", None), puzzle="maze")
        opened = _open(request)
    own = opened.model if opened else None
    if task == "queens":
        others = [replace(request, source=str(n)) for n in BOARDS if n != own]
    else:
        kind, with_ends = _kind(task, request, own), "end" in (*TASKS[task].arguments, *names)
        others = list(islice(trips(kind, request, with_ends=with_ends), COUNT))
    cases = [_case(task, request, opened.model)] if opened else []
    cases += [_case(task, other, _open(other).model) for other in others]
    return sorted(cases, key=lambda case: case.size), opened.notes if opened else ()


def _open(request: Request) -> Opened[Model]:
    return puzzles.opener(request.puzzle).open(request)


def _kind(task: str, request: Request, own: Maze | Trip | None) -> Kind:
    """Ask nothing of the pupils' code that the task or the teacher's puzzle does not."""
    names = names_in(request.call) if request.call else []
    is_weighted = task == "cheapest" or (
        task == "distances" and ("weights" in names or (not own and sees_costs(request.call)))
    )
    if isinstance(own, Maze):
        sides = (r in (1, own.height) or c in (1, own.width) for r, c in own.vertices())
        is_open = not own.walls and any(sides)
        return Kind("mazes", is_weighted or MUD in own.ground, has_open_sides=is_open)
    if request.puzzle == "maze":
        return Kind("mazes", is_weighted, has_open_sides=True)
    if own is None:
        return Kind("numbers" if "matrix" in names else "letters", is_weighted)
    is_numbered = "matrix" in names or isinstance(PlainPuzzle(own, "start").theirs(own.start), int)
    folder = "numbers" if is_numbered else "letters"
    return Kind(folder, is_weighted or own.graph.weighted, own.graph.directed)


def _case(task: str, request: Request, model: Maze | Trip | int) -> Case:
    model = model.with_an_end() if isinstance(model, Trip) else model
    question = question_of(model, request.call, task)
    if isinstance(question, int):
        label = Phrase("mark.on-board", n=question)
    else:
        key = "mark.on-trip" if "end" in TASKS[task].arguments else "mark.on-start"
        name = Path(request.source or "").name
        label = Phrase(key, name=name, start=question.start, end=question.end)
    return Case(request, trial_of(model, request.call), question, label)
