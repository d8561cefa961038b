"""A pupil's function in an algorithm's place: by `--call` on plain values, or as `solve`."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from models.errors import PuzzleError
from models.graph.trip import Trip
from models.program.analysis import Analysis, read
from models.program.judges.tasks import check_task
from models.program.moment import Source
from models.program.scene import Program
from models.steps import Role, Step, Steps
from models.textfile import read_python
from models.values.plain import Form, names_in
from puzzles.program.asking import Requests, by_queens_set_down
from puzzles.program.attempts import SECONDS, SEED, Runner
from puzzles.program.cases import TaskAssignment
from puzzles.program.examples import takes_code
from puzzles.program.marking import form_for
from puzzles.program.playing import NOTABLE, Outcome, Replay, switch
from puzzles.program.showing import given_board, own_picture, teacher_of
from puzzles.program.trials import Instance, Problem, answers_to, instance_of, shape_of, staged
from puzzles.program.verdict import judge_call
from puzzles.puzzle import Algorithm, Opened, PupilCode, Puzzle
from puzzles.request import Model, Request
from puzzles.run import Result, Run
from tracer.imports import imported_by
from tracer.recording import Recording, job_for
from views.program.screen import Screen
from views.shapes import Rect
from views.view import Picture, View

MOST_LINES_OF_SOLVE = 20_000  # Past them, its calls are still steps.

Entrants = tuple[Algorithm[Model], ...]


def row_for(path: Path, request: Request, puzzle: Puzzle[Model]) -> PupilCode[Problem]:
    """Make the row of a pupil's file."""
    if not takes_code(puzzle):
        raise PuzzleError("pupil.not-here")
    names = names_in(request.call) if request.call else []
    source = read_python(path)
    caller = Caller(Source(path, source), request)
    screen = Picture[Problem]("program", caller.screen, whole=True)
    row = PupilCode[Problem](
        "pupil",
        partial(caller.steps, watched=True),
        caller.judge,
        chance="random" in source,
        twin=partial(caller.steps, watched=False),
        notable=NOTABLE,
        views=(screen,),
        words=("pupil",),
        inspect=lambda _, __, item: switch(caller.choices, item),
        files=lambda _: [path, *imported_by(path)],
        title=path.name,
        source=source,
        origin=0 if request.call else None,
    )
    if {"grid", "matrix"} & set(names):  # These have a picture of their own.
        own = replace(screen, view=partial(caller.screen, is_own=True))
        return replace(row, views=(own, replace(screen, name=puzzle.views[0].name)))
    if request.call:
        return row
    if request.puzzle == "queens":
        legend = ("queen", "attacked", "clash")
        return replace(row, work=("place",), notable=("remove",), legend=legend)
    legend_of_search = ("start", "end", "frontier", "done", "path")
    return replace(
        row, work=("ask", "again", "arrive"), notable=("again",), legend=legend_of_search
    )


def entered(opened: Opened[Model], rows: Entrants) -> tuple[Opened[Model], Entrants]:
    """Suit a puzzle to a pupil's code, which needs an end; and suit a race to it, to be fair."""
    if isinstance(opened.model, Trip):
        opened = replace(opened, model=opened.model.with_an_end())
    if len(rows) > 1:
        if not all(row.work for row in rows):
            raise PuzzleError("error.clash", one="--call", other="--vs")
        rows = tuple(_racing(row, opened) for row in rows)
    return opened, tuple(map(by_queens_set_down, rows)) if isinstance(opened.model, int) else rows


def _racing(row: Algorithm[Model], opened: Opened[Model]) -> Algorithm[Model]:
    """Show a pupil's calls on the puzzle's own picture, and not each line."""
    if not (isinstance(row, PupilCode) and row.twin):
        return row
    return replace(row, run=row.twin, views=(own_picture(opened.model),))


class Caller:
    """Runs one file on any puzzle. `choices` has the variables that were turned on or off."""

    def __init__(self, source: Source, request: Request) -> None:
        self.choices: dict[str, bool] = {}
        self._source, self._request = source, request
        self._form: Form | None = None

    def instance(self, model: Problem) -> Instance:
        """Put a puzzle to the call. For a task, it comes in the shape that `mark` would give it."""
        request, instance = self._request, instance_of(self._request, model)
        if request.task:
            check_task(request.task, request.call, is_board=isinstance(model, int))
        if request.staging or not (request.task and request.call):
            return instance
        if self._form is None:
            request = replace(request, seed=SEED, timeout=min(request.timeout, SECONDS))
            runner = Runner(self._source, request, hides=answers_to(request.call))
            self._form = form_for(runner, TaskAssignment(request, model))
        return replace(instance, form=self._form)

    def judge(self, model: Problem, run: Run[Outcome]) -> Result:
        """Give the verdict, and the shape of the puzzle if it is not the documented one."""
        instance = self.instance(model)
        result = judge_call(instance, run)
        return result._replace(notes=(*shape_of(instance.form), *result.notes))

    def steps(self, model: Problem, chance: Random, *, watched: bool) -> Steps[Outcome]:
        """Give a Step for each line if it is `watched`, and for each call that `solve` makes."""
        request, source, call = self._request, self._source, self._request.call
        instance, requests = self.instance(model), Requests(model)
        job = job_for(source, request.timeout, chance, call)
        lines = job.most_lines if call else MOST_LINES_OF_SOLVE
        job = staged(job, request)._replace(trials=[instance.trial], most_calls=requests.most)
        recording = Recording(job._replace(most_lines=lines if watched else 0))
        program = self._program(instance)
        reader = partial(read, fixed=program.analysis.board) if watched and call else None
        replay = Replay(program, recording, reader)
        if reader:
            yield from replay.read_ahead()
        outcome = yield from replay.steps(requests.step_for)
        if not (call or isinstance(model, int) or requests.asked[model.end]):
            path = outcome.ending.value
            if isinstance(path, list) and path and instance.plain.ours(path[-1]) == model.end:
                # Our searches count the end, so a fair race must.
                yield Step("arrive", {model.end: Role.DONE}, at=model.end)
        return outcome._replace(clue=requests.clue)

    def screen(self, model: Problem, area: Rect, *, is_own: bool = False) -> View:
        """Show the code and the variables, beside the teacher's picture or the value's own."""
        try:
            instance = self.instance(model)
            return Screen(self._program(instance), area, None if is_own else teacher_of(instance))
        except PuzzleError:  # The call wants a value that this puzzle lacks: its run will say so.
            return Screen(Program(self._source), area)

    def _program(self, instance: Instance) -> Program:
        found = given_board(instance) if instance.call else None
        return Program(self._source, Analysis(board=found), self.choices)
