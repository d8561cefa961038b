"""A pupil's function, called on the teacher's puzzle and watched line by line."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import TypeVar

from models.errors import PuzzleError
from models.marking.answers import Answer
from models.marking.questions import question_of
from models.marking.tasks import TASKS, check_task, task_named
from models.maze.maze import Maze
from models.plain import PlainPuzzle, names_in
from models.program.boards import (
    Board,
    GraphBoard,
    MazeBoard,
    QueensBoard,
    graph_of,
    rows_of,
)
from models.program.finding import Found
from models.program.graphs import lists_of
from models.program.history import History
from models.program.moment import Source
from models.program.reading import Reading, read
from models.program.scene import Program
from models.steps import Step, Steps
from puzzles.program.playing import Outcome, Player, switch
from puzzles.program.trials import Model, by_task, trial_of
from puzzles.pupil import MINOR, NOTABLE
from puzzles.puzzle import Algorithm
from puzzles.run import Result, Status
from puzzles.typed import one_of
from tracer import Event, Script
from tracer.recording import Recording, job_for
from views.graph.board import GraphView
from views.maze.board import MazeView
from views.program.screen import Screen, Teacher
from views.queens.board import QueensView
from views.shapes import Rect
from views.view import Picture, View

MOST_LINES_OF_SOLVE = 20_000  # Past them, its calls are still steps.

M = TypeVar("M", bound=Model)


class Caller:
    """Runs one file on any puzzle: its `--call` on plain values, or else its `solve`."""

    def __init__(self, script: Script) -> None:
        if script.call:
            names_in(script.call)  # It refuses what is not an expression.
        if script.task:
            script = script._replace(task=one_of(script.task, TASKS, "value", option="task"))
        self.script, self.call = script, script.call
        self._source = Source(script.path, script.source)
        self._choices: dict[str, bool] = {}

    def steps(
        self,
        model: Model,
        chance: Random,
        most_calls: int,
        step_for: Callable[[Event], Step],
        *,
        watched: bool,
    ) -> Steps[Outcome]:
        """Give a Step for each line if it is `watched`, and for each call that `solve` makes."""
        if self.script.task:
            check_task(self.script.task, self.call, is_board=isinstance(model, int))
        job = job_for(self.script, chance)
        trials = [trial_of(model, self.call)]
        job = job._replace(trials=trials, most_lines=job.most_lines if watched else 0)
        program = self._program(model)
        if not self.call:
            lines = min(job.most_lines, MOST_LINES_OF_SOLVE)
            job = job._replace(most_calls=most_calls, most_lines=lines)
            return (yield from Player(program, Recording(job), None).steps(step_for))
        fixed = program.reading.found

        def reader(history: History, sources: Sequence[Source]) -> Reading:
            return read(history, sources, fixed=fixed)

        player = Player(program, Recording(job), reader if watched else None)
        if watched:
            yield from player.read_ahead()
        return (yield from player.steps())

    def marked(self, result: Result, model: Model, outcome: Outcome) -> Result:
        """Judge an answer as `mark` does, if a task is stated."""
        script = self.script
        if not script.task or result.status == Status.GAVE_UP:
            return result
        judge = task_named(script.task, script.style).judge
        answer = Answer(outcome.ending.value, outcome.output)
        fault = judge(question_of(model, script.call, script.task), answer)
        return by_task(result, script.task, fault, outcome.marks)

    def plain(self, model: Model) -> PlainPuzzle:
        """Give a puzzle as the call sees it."""
        return PlainPuzzle(model, self.call or "")

    def dressed(self, row: Algorithm[M], picture: str) -> Algorithm[M]:
        """Give a row the screen of a program, its way of stepping, and the teacher's `picture`."""
        screen = Picture[M]("program", self._screen, whole=True)
        row = replace(row, minor=MINOR, views=(screen,), times_itself=True)
        if not self.call:
            return replace(row, views=(screen, Picture[M](picture, self._plain)))
        if {"grid", "matrix"} & set(names_in(self.call)):  # These have a picture of their own.
            own = replace(screen, view=partial(self._screen, is_own=True))
            row = replace(row, views=(own, replace(screen, name=picture)))
        row = replace(row, work=(), counters=(), legend=(), notable=NOTABLE)
        return replace(row, inspect=lambda _, __, item: switch(self._choices, item))

    def _plain(self, model: Model, area: Rect) -> View:
        teacher = self._teacher(model)
        assert teacher, "`solve` is shown on the teacher's picture"
        return teacher.view(area)

    def _screen(self, model: Model, area: Rect, *, is_own: bool = False) -> View:
        """Show the code and the variables, beside the teacher's picture or the value's own."""
        try:
            return Screen(self._program(model), area, None if is_own else self._teacher(model))
        except PuzzleError:  # The call wants a value that this puzzle lacks: its run will say so.
            return Screen(Program(self._source), area)

    def _teacher(self, model: Model) -> Teacher | None:
        call = self.call
        if isinstance(model, int):
            return None if call else Teacher(lambda area: QueensView(model, area))
        shown, ours = model, None
        if call:
            ours = self.plain(model).ours
            if isinstance(model, Maze):
                shown = replace(model, origin=0)
            elif model.maze:
                shown = replace(model, maze=replace(model.maze, origin=0))
        view = MazeView if isinstance(shown, Maze) else GraphView
        return Teacher(lambda area: view(shown, area), ours)

    def _program(self, model: Model) -> Program:
        found = _given_board(model, self.plain(model).values()) if self.call else None
        return Program(self._source, Reading(found=found), self._choices)


def _given_board(model: Model, values: Mapping[str, object]) -> Found | None:
    """Make the board of the plain value that a call is given."""
    board: Board
    if isinstance(model, int):
        return Found("", QueensBoard(model), frozenset(), frozenset())
    for name in ("grid", "matrix", "graph", "weights"):
        if name == "grid" and (rows := rows_of(values.get(name))):
            board = MazeBoard(rows, 1, 0)
        elif lists := lists_of(values.get(name)):
            board = GraphBoard({None: graph_of(lists)})
        else:
            continue
        return Found(name, board, frozenset({("", name)}), frozenset())
    return None
