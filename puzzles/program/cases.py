"""What a class was asked to write, as the cases that every file meets."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, Protocol

import puzzles
from models.graph.graph import Graph, name_of
from models.graph.trip import Trip
from models.maze.maze import MUD, Maze
from models.phrase import Phrase
from models.program.judges.answers import Answer, Search
from models.program.judges.calls import BOARDS, Way, calls_in, forms_for, has_solve, has_weights
from models.program.judges.ideas import Idea, Kind, puzzles_for
from models.program.judges.questions import has_costs, question_of
from models.program.judges.shrinking import simpler
from models.program.judges.tasks import TASKS, right_answer, verdict_on
from models.values.plain import DOCUMENTED, PlainPuzzle, names_in
from puzzles.program.trials import Problem, Staging, as_called, trial_of
from puzzles.request import Request
from tracer import Trial

LARGEST_BOARD = 10  # A larger one would fail a method that is right, but slow.
PLAINEST, MOST_EDGES_SAID = 3, 12
WITHOUT_AN_END = {"near": "small", "same": "tiny", "apart": "parts", "open-apart": "open-parts"}


class Instance(NamedTuple):
    """One puzzle of a case. With `--like`, it has its arguments and the teacher's answer too."""

    model: Problem | None
    staging: Staging = Staging()
    arguments: Sequence[object] = ()
    right: Answer | None = None


class Case(NamedTuple):
    """One idea, which is worth one mark if every puzzle that tries it is passed."""

    name: Phrase
    instances: Sequence[Instance]


BOARD_CASES = (
    Case(Phrase("mark.case.board", n=1), [Instance(1)]),
    Case(Phrase("mark.case.no-board"), [Instance(2), Instance(3)]),
    *(Case(Phrase("mark.case.board", n=n), [Instance(n)]) for n in range(4, LARGEST_BOARD + 1)),
    Case(Phrase("mark.case.again"), [Instance(5, Staging(before=4))]),
)


class Assignment(Protocol):
    """One of our tasks, or the teacher's own exercise."""

    title: Phrase
    task: str  # One of TASKS, or "".
    named: str | None  # The call or the function that the teacher has named, if any.

    def ways(self, tree: ast.Module) -> Sequence[Sequence[Way]]:
        """List the ways to call a file: first those with the documented shape, then the others."""

    def cases(self, way: Way) -> Sequence[Case]:
        """List the cases."""

    def plainest(self, way: Way) -> Sequence[Instance]:
        """Give a few puzzles so plain that they tell only whether a way to call is right."""

    def trial(self, instance: Instance, way: Way) -> Trial:
        """Give what the pupil's code is given."""

    def fault(self, instance: Instance, way: Way, answer: Answer) -> Phrase | None:
        """Judge an answer."""

    def simpler(self, instance: Instance) -> Sequence[Instance]:
        """List some simpler puzzles, simplest first."""

    def label(self, instance: Instance, way: Way) -> Phrase:
        """Say which puzzle it is."""

    def written(self, instance: Instance, way: Way) -> list[str]:
        """Write the lines of Python that make the call."""

    def expected(self, instance: Instance, way: Way) -> Answer:
        """Give a right answer."""

    def replay(
        self, instance: Instance, way: Way, file: Path, hides: Callable[[Path], bool]
    ) -> Request:
        """Give the request that plays a file on a puzzle."""


class TaskAssignment:
    """One of TASKS. `own` is the teacher's puzzle, and `usual` the way that their answer shows."""

    def __init__(
        self,
        request: Request,
        own: Problem | None,
        usual: Way | None = None,
        kind: Kind | None = None,
    ) -> None:
        self._request, self.task, self._own, self._usual = request, request.task or "", own, usual
        self.title, self._call = Phrase(f"mark.task.{self.task}"), request.call
        self.named, self._kind = usual.call if usual else request.call, kind or _kind_of(own)
        self._has_end = "end" in TASKS[self.task].arguments
        self._case_of = cache(partial(case_of, seed=request.seed, has_end=self._has_end))
        self._questions: dict[object, tuple[Instance, Search | int]] = {}
        if own:  # Refuse now a puzzle that nobody could be marked on.
            self.trial(Instance(own), Way(self._call))
            self.question(Instance(own), Way(self._call))

    def without_call(self) -> "TaskAssignment":
        """Give the same, but for the teacher's call."""
        return TaskAssignment(replace(self._request, call=None), self._own)

    def ways(self, tree: ast.Module) -> Sequence[Sequence[Way]]:
        """Take the teacher's call; or else `solve`, if it takes one argument; or else any."""
        ways = [Way(self._call)]
        if not self._call:
            ways = [way for given in self._givens(tree) for way in calls_in(tree, given)]
            ways.sort(key=lambda way: way.function != "solve")
            if has_solve(tree):
                ways = [Way(None, "solve"), *(way for way in ways if way.function == "solve")]
        if usual := self._usual:
            is_defined = any(way.function == usual.function for way in ways)
            ways = [usual] * is_defined + [way._replace(form=usual.form) for way in ways]
        others = [way._replace(form=form) for way in ways for form in forms_for(way.call, tree)]
        return ways, others

    def _givens(self, tree: ast.Module) -> Sequence[Sequence[str]]:
        """List the sets of values that a function may take."""
        _, *ends = usual = TASKS[self.task].arguments
        if self.task == "queens":
            return [usual, *([board, "0", *n] for board in BOARDS for n in (["n"], []))]
        if self.task == "distances" and (
            has_weights(tree) or (self._kind and self._kind.is_weighted)
        ):
            return [usual]  # To count the moves would be a mistake, and not another exercise.
        on_graphs = [usual, *[["graph", *ends]] * (self.task == "distances")]
        on_grids = [["grid", *ends], ["grid", *(f"{end}[{n}]" for end in ends for n in (0, 1))]]
        if (self._kind and not self._kind.is_maze) or self.task == "cheapest":
            return on_graphs
        return [*on_graphs, *on_grids]

    def plainest(self, way: Way) -> Sequence[Instance]:
        """Give the last puzzles of the first idea, or two boards."""
        if self.task == "queens":
            return [Instance(4), Instance(5)]
        kind = self._kind_for(way)
        return self._case_of(kind.ideas[0], kind).instances[-PLAINEST:]

    def cases(self, way: Way) -> Sequence[Case]:
        """List our cases, and then the teacher's. An example takes the place of one of ours."""
        own = [Case(Phrase("mark.case.own"), [Instance(self._own)])] if self._own else []
        if self.task == "queens":
            return [*BOARD_CASES, *own * (self._own not in range(LARGEST_BOARD + 1))]
        kind = self._kind_for(way)
        ideas = [idea for idea in kind.ideas if idea.name != "near" or not (own and self._usual)]
        return [*(self._case_of(idea, kind) for idea in ideas), *own]

    def _kind_for(self, way: Way) -> Kind:
        """Ask nothing of the pupils' code that the task or the teacher's puzzle does not."""
        names, kind = names_in(way.call or "0"), self._kind
        wants_costs = has_costs(self.task, way.call, way.form)
        if kind is None:
            return Kind("grid" in names, wants_costs and "grid" not in names)
        if self.task == "distances" and way.form == DOCUMENTED and "weights" not in names:
            return kind
        return kind._replace(is_weighted=wants_costs or (kind.is_weighted and not self._usual))

    def trial(self, instance: Instance, way: Way) -> Trial:
        """Give the puzzle in a way's shape."""
        assert instance.model, "a task always has a puzzle"
        return trial_of(instance.model, way.call, instance.staging._replace(form=way.form))

    def question(self, instance: Instance, way: Way) -> Search | int:
        """Give the puzzle as the judge needs it."""
        assert instance.model, "a task always has a puzzle"
        key = id(instance), way.call and tuple(names_in(way.call)), way.form
        if key not in self._questions:  # The instance is kept too, or its id could come again.
            self._questions[key] = (
                instance,
                question_of(instance.model, way.call, self.task, way.form),
            )
        return self._questions[key][1]

    def fault(self, instance: Instance, way: Way, answer: Answer) -> Phrase | None:
        """Ask the one judge."""
        style = self._request.options.get("style")
        return verdict_on(self.task, self.question(instance, way), answer, style).fault

    def simpler(self, instance: Instance) -> Sequence[Instance]:
        """List the simpler puzzles."""
        return [instance._replace(model=each) for each in simpler(instance.model or 0)]

    def label(self, instance: Instance, way: Way) -> Phrase:
        """Say which puzzle it is, in the pupil's names."""
        model, search = instance.model, self.question(instance, way)
        if isinstance(search, int):
            return Phrase("mark.on-board", n=search)
        if isinstance(model, Trip):
            puzzle = _spelt_out(as_called(model, way).graph)
        else:
            assert isinstance(model, Maze), "all else is a maze"
            puzzle = Phrase("mark.maze", rows=model.height, columns=model.width)
        ends = {"start": name_of(search.start), "end": name_of(search.end)}
        return Phrase("mark.on-trip" if self._has_end else "mark.on-start", name=puzzle, **ends)

    def written(self, instance: Instance, way: Way) -> list[str]:
        """Write the values that the call uses, and the call."""
        lines = [f"{name} = {value!r}" for name, value in self.trial(instance, way).values.items()]
        return [*lines, way.call or "solve(...)"]

    def expected(self, instance: Instance, way: Way) -> Answer:
        """Give one of the right answers."""
        return Answer(right_answer(self.task, self.question(instance, way)))

    def replay(
        self, instance: Instance, way: Way, file: Path, hides: Callable[[Path], bool]
    ) -> Request:
        """Give the request that plays a file on a puzzle, and ends on the same verdict."""
        staging, model = instance.staging._replace(form=way.form, hides=hides), instance.model
        request = replace(
            self._request, algo=str(file), call=way.call, source=None, staging=staging
        )
        options = {name: value for name, value in request.options.items() if name == "style"}
        if isinstance(model, Trip):
            model = as_called(model, way)
            options |= {"from": name_of(model.start), "to": name_of(model.end), "order": "file"}
            return replace(request, puzzle="graph", model=model.graph, options=options)
        if isinstance(model, Maze):
            return replace(request, puzzle="maze", model=model, options=options)
        return replace(request, puzzle="queens", source=str(model), options={})


def _kind_of(own: Problem | None) -> Kind | None:
    if isinstance(own, Maze):
        sides = (r in (1, own.height) or c in (1, own.width) for r, c in own.vertices())
        return Kind(True, MUD in own.ground, is_walled=bool(own.walls) or not any(sides))
    if not isinstance(own, Trip):
        return None
    names = list(map(PlainPuzzle(own, "start").theirs, own.graph.vertices()))
    first = min(1, *names) if isinstance(names[0], int) else None
    return Kind(False, own.graph.weighted, own.graph.directed, first=first)


def _spelt_out(graph: Graph) -> Phrase:
    """Give a small graph by its edges and its lone vertices, and a larger one by its size."""
    if max(len(graph), len(edges := graph.edges())) > MOST_EDGES_SAID:
        return Phrase("mark.big-graph", size=len(graph))
    form = ("{}->{}" if graph.directed else "{}-{}") + " ({})" * graph.weighted
    parts = sorted(form.format(*edge, graph.cost(*edge)) for edge in edges)
    lone = [name_of(v) for v in graph.vertices() if not any(v in edge for edge in edges)]
    return Phrase("mark.graph" if edges else "mark.no-edges", edges=parts + lone)


def case_of(idea: Idea, kind: Kind, seed: int, *, has_end: bool) -> Case:
    """Give an idea's puzzles, under a name that suits the task."""
    before = puzzles_for(kind.ideas[0], kind, seed)[-1] if idea.name == "again" else None
    staging = Staging(has_copies=idea.name == "copies", before=before)
    name = idea.name if has_end else WITHOUT_AN_END.get(idea.name, idea.name)
    name = "shortcut" if name == "detour" and not kind.is_weighted else name
    instances = [Instance(puzzle, staging) for puzzle in puzzles_for(idea, kind, seed)]
    return Case(Phrase(f"mark.case.{name}"), instances)


def own_puzzle(request: Request) -> tuple[Problem | None, tuple[Phrase, ...]]:
    """Open what `--on` names, and give what was guessed in reading it."""
    if not request.source:
        return None, ()
    names = names_in(request.call) if request.call else []
    puzzle = "queens" if request.task == "queens" else "maze" if "grid" in names else "graph"
    request = replace(request.with_option("style", None), puzzle=puzzle, output="json")
    opened = puzzles.opener(puzzle).open(request)
    if isinstance(opened.model, Trip) and opened.model.maze:
        opened = puzzles.opener("maze").open(request.with_option("as", None))
    model = opened.model
    return model.with_an_end() if isinstance(model, Trip) else model, opened.notes
