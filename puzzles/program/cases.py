"""What a class was asked to write, as the cases that every file meets."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple, Protocol

import puzzles
from models.graph.graph import Graph, name_of
from models.graph.network import Node
from models.graph.trip import Trip
from models.maze.maze import MUD, Maze
from models.phrase import Phrase
from models.program.judges.answers import Answer, Search
from models.program.judges.calls import BOARDS, Way, calls_in, forms_for, has_solve
from models.program.judges.ideas import Idea, Kind, puzzles_for
from models.program.judges.questions import has_costs, question_of
from models.program.judges.shrinking import simpler
from models.program.judges.tasks import TASKS, right_answer, verdict_on
from models.values.plain import DOCUMENTED, PlainPuzzle, names_in
from puzzles.program.trials import Problem, Staging, trial_of
from puzzles.request import Request
from tracer import Trial

LARGEST_BOARD = 10  # A larger one would fail a method that is right, but slow.
MOST_EDGES_SAID = 12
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


class Assignment(Protocol):
    """One of our tasks, or the teacher's own exercise."""

    title: Phrase
    task: str  # One of TASKS, or "".
    named: str | None  # The call or the function that the teacher has named, if any.

    def ways(self, tree: ast.Module) -> Sequence[Sequence[Way]]:
        """List the ways to call a file: first those with the documented shape, then the others."""

    def cases(self, way: Way) -> Sequence[Case]:
        """List the cases, of which the first is the plainest."""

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
        self.named, self._kind = usual.call if usual else request.call, kind
        self._has_end = "end" in TASKS[self.task].arguments
        self._cases_of = cache(self._cases_of_kind)

    def without_call(self) -> "TaskAssignment":
        """Give the same, but for the teacher's call."""
        return TaskAssignment(replace(self._request, call=None), self._own)

    def ways(self, tree: ast.Module) -> Sequence[Sequence[Way]]:
        """Take the teacher's call; or else `solve`, if it takes one argument; or else any."""
        ways = [Way(self._call)]
        if not self._call:
            ways = [way for given in self._givens() for way in calls_in(tree, given)]
            ways.sort(key=lambda way: way.function != "solve")
            if has_solve(tree):
                ways = [Way(None, "solve"), *(way for way in ways if way.function == "solve")]
        if usual := self._usual:
            is_defined = any(way.function == usual.function for way in ways)
            ways = [usual] * is_defined + [way._replace(form=usual.form) for way in ways]
        forms = ((way, forms_for(way.call, tree)) for way in ways if way.call)
        others = [way._replace(form=form) for way, each in forms for form in each]
        if self.task == "distances" and not self._call:  # Moves count only if it can read no cost.
            others = [
                way
                for way in others
                if "weights" in names_in(way.call or "") or not self._has_costs(way)
            ]
        return ways, others

    def _givens(self) -> Sequence[Sequence[str]]:
        _, *ends = usual = TASKS[self.task].arguments
        if self.task == "queens":
            return [usual, *([board, "0", *n] for board in BOARDS for n in (["n"], []))]
        on_graphs = [usual, *[["graph", *ends]] * (self.task == "distances")]
        on_grids = [["grid", *ends], ["grid", *(f"{end}[{n}]" for end in ends for n in (0, 1))]]
        if self._kind:
            return on_grids if self._kind.is_maze else on_graphs
        has_grids = self.task != "cheapest" and not isinstance(self._own, Trip)
        return [*on_graphs, *(on_grids if has_grids else ())]

    def _has_costs(self, way: Way) -> bool:
        return has_costs(self.task, way.call, way.form)

    def cases(self, way: Way) -> Sequence[Case]:
        """Ask nothing of the pupils' code that the task or the teacher's puzzle does not."""
        own, is_weighted = self._own, self._has_costs(way)
        if kind := self._kind:
            cases = self._cases_of(kind._replace(is_weighted=is_weighted))
            return [cases[0], *cases[-len(kind.ideas) + 1 :]]  # The example stands for the second.
        is_documented = way.form == DOCUMENTED and "weights" not in names_in(way.call or "0")
        is_weighted &= not (own and self.task == "distances" and is_documented)
        if isinstance(own, Maze):
            sides = (r in (1, own.height) or c in (1, own.width) for r, c in own.vertices())
            is_walled = bool(own.walls) or not any(sides)
            return self._cases_of(Kind(True, is_weighted or MUD in own.ground, False, is_walled))
        if isinstance(own, Trip):
            numbers = [PlainPuzzle(own, "start").theirs(vertex) for vertex in own.graph.vertices()]
            first = min(1, *numbers) if isinstance(numbers[0], int) else None
            graph = own.graph
            return self._cases_of(
                Kind(False, is_weighted or graph.weighted, graph.directed, False, first)
            )
        is_maze = "grid" in names_in(way.call or "0")
        return self._cases_of(Kind(is_maze, is_weighted and not is_maze))

    def _cases_of_kind(self, kind: Kind) -> list[Case]:
        own = [Case(Phrase("mark.case.own"), [Instance(self._own)])] if self._own else []
        if self.task != "queens":
            return [
                *(
                    case_of(idea, kind, self._request.seed, has_end=self._has_end)
                    for idea in kind.ideas
                ),
                *own,
            ]
        sizes = [4, 1, *range(5, LARGEST_BOARD + 1)]
        cases = [Case(Phrase("mark.case.board", n=n), [Instance(n)]) for n in sizes]
        cases.insert(2, Case(Phrase("mark.case.no-board"), [Instance(2), Instance(3)]))
        cases.append(Case(Phrase("mark.case.again"), [Instance(5, Staging(before=4))]))
        return cases + own * (self._own not in range(LARGEST_BOARD + 1))

    def trial(self, instance: Instance, way: Way) -> Trial:
        """Give the puzzle in a way's shape."""
        assert instance.model, "a task always has a puzzle"
        return trial_of(instance.model, way.call, instance.staging._replace(form=way.form))

    def question(self, instance: Instance, way: Way) -> Search | int:
        """Give the puzzle as the judge needs it."""
        assert instance.model, "a task always has a puzzle"
        return question_of(instance.model, way.call, self.task, way.form)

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
            puzzle = _spelt_out(model.graph, PlainPuzzle(model, way.call, way.form).theirs)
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
            options |= {"from": name_of(model.start), "to": name_of(model.end), "order": "file"}
            return replace(request, puzzle="graph", model=model.graph, options=options)
        if isinstance(model, Maze):
            return replace(request, puzzle="maze", model=model, options=options)
        return replace(request, puzzle="queens", source=str(model), options={})


def _spelt_out(graph: Graph, name: Callable[[Node], Node]) -> Phrase:
    """Give a small graph by its edges and its lone vertices, and a larger one by its size."""
    if max(len(graph), len(edges := graph.edges())) > MOST_EDGES_SAID:
        return Phrase("mark.big-graph", size=len(graph))
    form = ("{}->{}" if graph.directed else "{}-{}") + " ({})" * graph.weighted
    pairs = (
        edges if graph.directed else [(min(edge, key=name), max(edge, key=name)) for edge in edges]
    )
    parts = sorted(form.format(name(a), name(b), graph.cost(a, b)) for a, b in pairs)
    lone = [str(name(v)) for v in graph.vertices() if not any(v in edge for edge in edges)]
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
