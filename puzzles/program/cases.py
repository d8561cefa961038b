"""What a class was asked to write, as the cases that every file meets."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial

import puzzles
from models.graph.trip import Trip
from models.maze.maze import MUD, Maze
from models.phrase import Phrase
from models.program.judges.calls import BOARDS, Calling, calls_in, forms_for, has_solve, has_weights
from models.program.judges.ideas import Kind, puzzles_for
from models.program.judges.shrinking import simpler
from models.program.judges.tasks import TASKS, has_costs, has_end
from models.values.plain import DOCUMENTED, PlainPuzzle, names_in
from puzzles.program.trials import Instance, Problem, instance_of
from puzzles.request import Request

LARGEST_BOARD = 10  # A larger one would fail a method that is right, but slow.
PLAINEST = 3  # Puzzles, so plain that they tell only whether a way to call is right.
WITHOUT_AN_END = {"near": "small", "same": "tiny", "apart": "parts", "open-apart": "open-parts"}

Cases = Mapping[Phrase, Sequence[Instance]]
"""Each idea by its name. It is worth one mark if every puzzle that tries it is passed."""

BOARD_CASES = {
    Phrase("mark.case.board", n=1): [Instance(1)],
    Phrase("mark.case.no-board"): [Instance(2), Instance(3)],
    **{Phrase("mark.case.board", n=n): [Instance(n)] for n in range(4, LARGEST_BOARD + 1)},
    Phrase("mark.case.again"): [Instance(5, before=4)],
}


class TaskAssignment:
    """One of TASKS. `own` is the teacher's puzzle, and `usual` the way that their answer shows."""

    def __init__(
        self,
        request: Request,
        own: Problem | None,
        usual: Calling | None = None,
        kind: Kind | None = None,
    ) -> None:
        self.request, self.task, self.own, self._usual = request, request.task or "", own, usual
        self.title = Phrase(f"mark.task.{self.task}")
        self.named = usual.call if usual else request.call  # What the teacher has named, if any.
        self._kind = kind or _kind_of(own)
        self._cases_of = cache(partial(cases_of, seed=request.seed, has_end=has_end(self.task)))
        self.cases = lru_cache(16)(self._cases)  # Pupils who are called alike share the work.
        if own:  # Refuse now a puzzle that nobody could be marked on.
            instance = instance_of(request, own)
            _ = instance.trial, instance.question

    def ways(self, tree: ast.Module) -> Sequence[Sequence[Calling]]:
        """List the ways to call a file: first those with the documented shape, then the others.

        Take the teacher's call; or else `solve`, if it takes one argument; or else any.
        """
        ways = [Calling(self.request.call)]
        if not self.request.call:
            ways = [way for given in self._givens(tree) for way in calls_in(tree, given)]
            ways.sort(key=lambda way: way.function != "solve")
            if has_solve(tree):
                ways = [Calling(None, "solve"), *(way for way in ways if way.function == "solve")]
        if usual := self._usual:
            ways = [way._replace(form=usual.form) for way in ways]
            if any(way.function == usual.function for way in ways):
                ways.insert(0, usual)
        others = [way._replace(form=form) for way in ways for form in forms_for(way.call, tree)]
        if self.task in ("cheapest", "distances"):  # It must see the weights that judge it.
            others = [way for way in others if way.form.holder != "ones"]
        if self._kind and self._kind.first is not None:  # The teacher's numbering holds.
            others = [way for way in others if way.form.first in (None, self._kind.first)]
        return ways, others

    def _cases(self, way: Calling) -> Cases:
        """Give our cases, and then the teacher's. An example takes the place of our second."""
        cases = dict(BOARD_CASES if self.task == "queens" else self._cases_of(self._kind_for(way)))
        if self.own and self._usual:
            del cases[list(cases)[1]]
        if self.own and self.own not in range(LARGEST_BOARD + 1):
            cases[Phrase("mark.case.own")] = [Instance(self.own)]
        return {name: self._put(instances, way) for name, instances in cases.items()}

    def plainest(self, way: Calling) -> Sequence[Instance]:
        """Give the last puzzles of the first case, or two boards."""
        if self.task == "queens":
            return self._put([Instance(4), Instance(5)], way)
        first, *_ = self._cases_of(self._kind_for(way)).values()
        return self._put(first[-PLAINEST:], way)

    def simpler(self, instance: Instance) -> Sequence[Instance]:
        """List some simpler puzzles, simplest first."""
        return [replace(instance, model=each) for each in simpler(instance.model)]

    def _put(self, instances: Sequence[Instance], way: Calling) -> list[Instance]:
        task, style = self.task, self.request.options.get("style")
        return [replace(i, call=way.call, form=way.form, task=task, style=style) for i in instances]

    def _givens(self, tree: ast.Module) -> Sequence[Sequence[str]]:
        """List the sets of values that a function may take."""
        usual, kind = TASKS[self.task], self._kind
        if self.task == "queens":
            return [usual, *([board, "0", *n] for board in BOARDS for n in (["n"], []))]
        if self.task == "distances" and (has_weights(tree) or (kind and kind.is_weighted)):
            return [usual]  # To count the moves would be a mistake, and not another exercise.
        on_graphs = [usual, ("graph", "start")] if self.task == "distances" else [usual]
        if (kind and not kind.is_maze) or self.task == "cheapest":
            return on_graphs
        halves = [f"{end}[{n}]" for end in usual[1:] for n in (0, 1)]
        return [*on_graphs, ["grid", *usual[1:]], ["grid", *halves]]

    def _kind_for(self, way: Calling) -> Kind:
        """Ask nothing of the pupils' code that the task or the teacher's puzzle does not."""
        names, kind = names_in(way.call) if way.call else [], self._kind
        wants_costs = has_costs(self.task, way.call, way.form)
        if kind is None:
            return Kind("grid" in names, wants_costs and "grid" not in names)
        if self.task == "distances" and way.form == DOCUMENTED and "weights" not in names:
            return kind
        return kind._replace(is_weighted=wants_costs or (kind.is_weighted and not self._usual))


def _kind_of(own: Problem | None) -> Kind | None:
    if isinstance(own, Maze):
        sides = (r in (1, own.height) or c in (1, own.width) for r, c in own.vertices())
        return Kind(True, MUD in own.ground, is_walled=bool(own.walls) or not any(sides))
    if not isinstance(own, Trip):
        return None
    names = list(map(PlainPuzzle(own, "start").theirs, own.graph.vertices()))
    first = min(1, *names) if isinstance(names[0], int) else None
    return Kind(False, own.graph.weighted, own.graph.directed, first=first)


def cases_of(kind: Kind, seed: int, *, has_end: bool) -> Cases:
    """Draw the puzzles of each idea, under a name that suits the task."""
    cases, plain = {}, puzzles_for(kind.ideas[0], kind, seed)[-1]
    for idea in kind.ideas:
        name = idea.name if has_end else WITHOUT_AN_END.get(idea.name, idea.name)
        name = "shortcut" if name == "detour" and not kind.is_weighted else name
        before = plain if name == "again" else None
        cases[Phrase(f"mark.case.{name}")] = [
            Instance(puzzle, has_copies=name == "copies", before=before)
            for puzzle in puzzles_for(idea, kind, seed)
        ]
    return cases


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
