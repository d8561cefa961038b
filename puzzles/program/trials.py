"""A puzzle as it is put to a pupil's function: what that is given, and what is kept from it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from models.errors import PuzzleError
from models.graph.graph import Graph, name_of
from models.graph.network import Node
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.phrase import Phrase
from models.program.judges.answers import Answer, Search, search_of
from models.program.judges.tasks import has_costs, has_end, right_answer, verdict_on
from models.textfile import read_python
from models.values.answers import Numeral
from models.values.plain import DOCUMENTED, Form, PlainPuzzle
from puzzles.request import Request
from tracer import Job, Trial

Problem = Maze | Trip | int

MAY_HOLD_CODE = {".py", ".pyw", ".pyc", ".ipynb", ".zip", ".html"}
MOST_EDGES_SAID = 12


@dataclass(frozen=True)
class Instance:
    """One puzzle as it is put to one call, or with no call to `solve`."""

    model: Problem
    call: str | None = None
    form: Form = DOCUMENTED
    task: str = ""  # With none, any answer will do.
    style: str | None = None
    has_copies: bool = False  # Whether the ends only equal the vertices, as typed ones would.
    before: Problem | None = None  # A puzzle on which the function is called first.

    @cached_property
    def plain(self) -> PlainPuzzle:
        """The way between our names and the call's."""
        return PlainPuzzle(self.model, self.call, self.form)

    @cached_property
    def search(self) -> Search:
        """The graph or the maze, in the call's names."""
        assert not isinstance(self.model, int), "a board has no edges"
        return search_of(self.model, self.call, self.form)

    @cached_property
    def question(self) -> Search | int:
        """What the judge needs. Each move costs 1, unless the task is about costs."""
        if isinstance(self.model, int):
            return self.model
        if not has_costs(self.task, self.call, self.form):
            return self.search.by_moves
        if any(cost < 0 for others in self.search.weights.values() for cost in others.values()):
            raise PuzzleError("mark.negative")
        return self.search

    @cached_property
    def trial(self) -> Trial:
        """The plain values that the call uses, or else the argument of `solve`."""
        model, end_for = self.model, copy_of if self.has_copies else lambda vertex: vertex
        before = Instance(self.before, self.call, self.form).trial if self.before else None
        if self.call:
            values = self.plain.values()
            values |= {name: end_for(values[name]) for name in ("start", "end") if name in values}
            values = steady(values) if self.form.holder == "sets" else values
            return Trial(values, call=self.call, before=before)
        if isinstance(model, int):
            return Trial({}, ("Chessboard", model), before=before)
        given = ("GivenMaze", model) if isinstance(model, Maze) else ("GivenGraph", model.graph)
        ends = [end_for(model.start), end_for(model.end)]
        return Trial({}, (*given, ends, model.origin), before=before)

    def fault(self, answer: Answer) -> Phrase | None:
        """Ask the one judge."""
        return verdict_on(self.task, self.question, answer, self.style) if self.task else None

    def expected(self) -> Answer:
        """Give a right answer."""
        return Answer(right_answer(self.task, self.question))

    def renamed(self) -> Problem:
        """Give the puzzle, with a graph's vertices under the names that the call knows."""
        if not isinstance(self.model, Trip):
            return self.model
        graph = Graph.from_lists(self.search.weights, directed=self.model.graph.directed)
        return Trip(graph, self.search.start, self.search.end)

    def label(self) -> Phrase:
        """Say which puzzle it is."""
        model = self.renamed()
        if isinstance(model, int):
            return Phrase("mark.on-board", n=model)
        if isinstance(model, Maze):
            name = Phrase("mark.maze", rows=model.height, columns=model.width)
        else:
            name = _spelt_out(model.graph)
        key = "mark.on-trip" if has_end(self.task) else "mark.on-start"
        return Phrase(
            key, name=name, start=name_of(self.search.start), end=name_of(self.search.end)
        )

    def written(self) -> str:
        """Write the lines of Python that make the call."""
        values = "".join(f"{name} = {value!r}\n" for name, value in self.plain.values().items())
        return values + (self.call or "solve(...)")

    def replay(self, request: Request, file: Path) -> Request:
        """Give the request that plays a file on this puzzle, and ends on the same verdict."""
        model, options = self.renamed(), {"style": self.style} if self.style else {}
        request = replace(request, algo=str(file), call=self.call, source=None)
        if isinstance(model, int):
            return replace(request, puzzle="queens", source=str(model), options={})
        if isinstance(model, Maze):
            return replace(request, puzzle="maze", model=model, options=options)
        options |= {"from": name_of(model.start), "to": name_of(model.end), "order": "file"}
        return replace(request, puzzle="graph", model=model.graph, options=options)


class Staging(NamedTuple):
    """How `mark` ran a file on one puzzle. With it, that is watched just as it was marked."""

    instance: Instance
    job: Job


def instance_of(request: Request, model: Problem) -> Instance:
    """Put a puzzle to the call that a request names."""
    marked = request.staging.instance if request.staging else Instance(model)
    task, style = request.task or "", request.options.get("style")
    return replace(marked, model=model, call=request.call, task=task, style=style)


def staged(job: Job, request: Request) -> Job:
    """Have a job do as `mark` did. One that only has a task is kept from its classmates too."""
    if request.staging:
        instance, marked = request.staging
        return job._replace(trials=[instance.trial], hides=marked.hides, shared=marked.shared)
    return job._replace(hides=answers_to(request.call)) if request.task else job


def shape_of(form: Form) -> list[Phrase]:
    """Name what is not as documented in a shape."""
    floor, wall = map(repr, form.signs)
    numbered = "in-list" if form.is_list else "numbered"
    said = {
        Phrase("mark.form.grid", floor=floor, wall=wall): form.signs != DOCUMENTED.signs,
        Phrase("mark.form.turned"): form.is_turned,
        Phrase("mark.form", holder=Phrase(f"mark.form.{form.holder}")): form.holder,
        Phrase(f"mark.form.{numbered}", first=form.first): form.first is not None,
    }
    return [phrase for phrase, applies in said.items() if applies]


def _spelt_out(graph: Graph) -> Phrase:
    """Give a small graph by its edges and its lone vertices, and a larger one by its size."""
    edges = graph.edges()
    if max(len(graph), len(edges)) > MOST_EDGES_SAID:
        return Phrase("mark.big-graph", size=len(graph))
    form = ("{}->{}" if graph.directed else "{}-{}") + (" ({})" if graph.weighted else "")
    parts = sorted(form.format(*edge, graph.cost(*edge)) for edge in edges)
    lone = [name_of(v) for v in graph.vertices() if not any(v in edge for edge in edges)]
    return Phrase("mark.graph" if edges else "mark.no-edges", edges=parts + lone)


class SortedSet(set[object]):
    """A set that goes to a room in order. As it stands, its order changes from run to run."""

    def __reduce__(self) -> tuple[Any, ...]:
        return set, (sorted(self, key=repr),)


def steady(value: Any) -> Any:
    """Copy a value, so that a pupil's code meets its sets in the same order every time."""
    if isinstance(value, dict):
        return {key: steady(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(map(steady, value))
    return SortedSet(value) if isinstance(value, set) else value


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
