"""The cases that every file meets: the teacher's puzzle, and others of its kind."""

import pickle
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import puzzles
from marking.answers import Search
from marking.shelf import Kind, trips
from marking.tasks import TASKS
from models.cells import DIRECTIONS, all_cells, beside
from models.graph.network import Network, Node
from models.graph.trip import Trip
from models.maze.maze import MUD, Maze
from models.phrase import Phrase
from models.plain import FLOOR, PlainPuzzle, names_in
from puzzles.graph import with_end
from puzzles.puzzle import Opened
from puzzles.request import Model, Request

COUNT = 20
BOARDS = range(1, 11)  # Larger ones would fail a method that is right, but slow.


class Case(NamedTuple):
    """One trial: how to open it, what the pupil's code is given, and what the judge is given."""

    request: Request
    values: bytes  # Pickled.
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


def sees_costs(call: str | None) -> bool:
    """Tell whether a call is given the cost of each move. With no call, `solve` can ask."""
    return call is None or bool({"weights", "matrix"} & set(names_in(call)))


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
    if isinstance(model, int):
        return Case(request, pickle.dumps({"n": model}), model, Phrase("mark.on-board", n=model))
    model = with_end(model) if isinstance(model, Trip) else model
    if request.call:
        plain = PlainPuzzle(model, request.call)
        start, end = plain.theirs(model.start), plain.theirs(model.end)
        weights = _squares(plain.grid()) if "grid" in plain.names else plain.weights()
        values = pickle.dumps(plain.values())
    else:
        weights, start, end = _weights(model), model.start, model.end
        values = pickle.dumps({"weights": weights, "start": start, "end": end})
    if not (task == "cheapest" or (task == "distances" and sees_costs(request.call))):
        weights = {one: dict.fromkeys(others, 1) for one, others in weights.items()}
    key = "mark.on-trip" if "end" in TASKS[task].arguments else "mark.on-start"
    label = Phrase(key, name=Path(request.source or "").name, start=start, end=end)
    return Case(request, values, Search(weights, start, end), label)


def _weights(model: Maze | Trip) -> dict[Node, dict[Node, float]]:
    """Give all that `solve` may ask about. In a maze, that includes the blocks."""
    network: Network = model if isinstance(model, Maze) else model.graph
    nodes = (
        all_cells(model.width, model.height) if isinstance(model, Maze) else model.graph.vertices()
    )
    return {v: {other: network.cost(v, other) for other in network.neighbours(v)} for v in nodes}


def _squares(grid: list[list[int]]) -> dict[Node, dict[Node, float]]:
    """Join the open squares of a grid, which is all that its pupil knows of the maze."""
    floor = {(r, c) for r, row in enumerate(grid) for c, kind in enumerate(row) if kind == FLOOR}
    return {
        square: {other: 1 for way in DIRECTIONS if (other := beside(square, way)) in floor}
        for square in sorted(floor)
    }
