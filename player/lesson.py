"""A request made real: the puzzle opened, and its algorithms looked up."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from models.errors import PuzzleError
from models.steps import Step, Steps
from player import catalog
from player.catalog.rows import Algorithm, Hand, Model, Puzzle, Subject, gave_up
from player.race import Race, Track
from player.request import MODES, Request
from player.spelling import one_of
from player.timeline import Timeline

PUPIL_PUZZLES = {
    "maze": "examples/exercises/maze_search_answer.py",
    "graph": "examples/exercises/graph_cheapest_answer.py",
    "queens": "examples/exercises/queens_backtrack_answer.py",
}
"""The puzzles that a pupil's code can solve, each with the example that the menu suggests."""


@dataclass(frozen=True)
class Lesson:
    """What is to run: one algorithm, or two for a race.

    With `has_sequel`, the algorithm only makes the puzzle that the request is about.
    """

    request: Request
    puzzle: Puzzle
    subject: Subject
    algorithms: tuple[Algorithm, ...]
    has_sequel: bool = False

    @property
    def hand(self) -> Hand | None:
        """The rules of play, if this lesson is played by hand."""
        return self.puzzle.hand if self.request.mode == "play" and not self.has_sequel else None

    @property
    def chance(self) -> bool:
        """Whether the seed matters."""
        is_new = "new" in self.request.options
        return is_new or any(algorithm.chance for algorithm in self.algorithms)

    @property
    def files(self) -> list[Path]:
        """The files that it was made from."""
        paths = [self.subject.path, *(algorithm.script for algorithm in self.algorithms)]
        return [path for path in paths if path]

    @property
    def offered(self) -> list[Algorithm]:
        """The algorithms that could take this one's place."""
        is_new = self.subject.maker or "new" in self.request.options
        rows = self.subject.algorithms or self.puzzle.algorithms
        return [row for row in rows if is_new or not row.makes]

    @property
    def rivals(self) -> list[Algorithm]:
        """The algorithms that could race this one."""
        mine = self._wanted
        fair = [row for row in self.offered if row.work and row.makes == mine.makes]
        alike = [row for row in fair if not row.makes or row.judge is mine.judge]
        return [row for row in alike if mine.work and row.name != mine.name]

    @property
    def _wanted(self) -> Algorithm:
        """The algorithm that was asked for, though its puzzle may have to be made first."""
        if not (self.has_sequel or self.hand):
            return self.algorithms[0]
        solvers = [row for row in self.offered if not row.makes]
        return next((row for row in solvers if row.name == self.request.algo), solvers[0])

    @property
    def takes_pupils(self) -> bool:
        """Whether a pupil's code could take this algorithm's place."""
        return self.puzzle.name in PUPIL_PUZZLES and not self.subject.is_survey

    @property
    def modes(self) -> list[str]:
        """The modes that make sense here."""
        can_play = self.puzzle.hand is not None and not self.subject.is_survey
        can_ask = self._wanted.ask is not None
        return [mode for mode in MODES if {"play": can_play, "predict": can_ask}.get(mode, True)]

    def views(self, algorithm: Algorithm) -> tuple[str, ...]:
        """Name the pictures that an algorithm can be watched in."""
        racing = len(self.algorithms) > 1  # Half a window suits the plainest, which comes last.
        return algorithm.views[:: -1 if racing else 1] or self.subject.views

    def track(self) -> Track:
        """Set the lesson up at step 0."""
        model, seed, timeout = self.subject.model, self.request.seed, self.request.timeout
        first = self.hand.begin(model) if self.hand else None
        lines = [Timeline(row, model, seed, timeout, first) for row in self.algorithms]
        return Race(*lines) if len(lines) == 2 else lines[0]

    def sequel(self, made: Subject) -> "Lesson":
        """Give the lesson that solves the puzzle which this one has made."""
        makers = [row.name for row in self.puzzle.algorithms if row.makes]
        request = self.request
        if request.algo in makers or request.vs in makers:
            request = replace(request, algo=None, vs=None)
        return lesson_on(request, made)


def open_lesson(request: Request) -> Lesson:
    """Open the file or the size that a request names, and look its algorithms up."""
    return lesson_on(request, catalog.puzzle(request.puzzle).open(request))


def lesson_on(request: Request, subject: Subject) -> Lesson:
    """Look a request's algorithms up for a puzzle that is already open."""
    puzzle = catalog.puzzle(request.puzzle)
    rows = {row.name: row for row in subject.algorithms or puzzle.algorithms}
    first, second = (_find(name, rows, request, subject) for name in (request.algo, request.vs))
    named = [row for row in (first, second) if row]
    if len({row.makes for row in named}) > 1:
        raise PuzzleError("error.unfair-race", one=request.algo, other=request.vs)
    if request.mode == "play" and (puzzle.hand is None or subject.is_survey):
        raise PuzzleError("error.no-play")
    if subject.maker:
        maker = first if first and first.makes else rows[subject.maker]
        if request.mode == "play" or any(not row.makes for row in named):
            return Lesson(request, puzzle, subject, (maker,), has_sequel=True)
        first = maker
    elif request.mode == "play" and puzzle.hand:
        return Lesson(request, puzzle, subject, (_row_for(puzzle.hand),))
    elif named and named[0].makes:
        raise PuzzleError("error.needs-new", name=named[0].name)
    first = first or next(row for row in rows.values() if not row.makes)
    if request.mode == "predict" and not first.ask:
        raise PuzzleError("error.no-predict", name=first.name)
    lesson = Lesson(request, puzzle, subject, (first, second) if second else (first,))
    if any(row.script for row in lesson.algorithms):
        from player.pupil import fit_for_pupil

        subject, fair_rows = fit_for_pupil(puzzle.name, subject, lesson.algorithms)
        return replace(lesson, subject=subject, algorithms=fair_rows)
    return lesson


def lesson_about(model: Model, request: Request) -> Lesson:
    """Make a lesson of a maze or a graph that was built in Python."""
    for puzzle in map(catalog.puzzle, catalog.NAMES):
        if puzzle.adopt and (subject := puzzle.adopt(model)):
            return lesson_on(replace(request, puzzle=puzzle.name), subject)
    raise PuzzleError("error.cannot-show", kind=type(model).__name__)


def with_source(request: Request, text: str) -> Request:
    """Point a request at another file or size, as typed at the menu."""
    options = catalog.puzzle(request.puzzle).options
    # Options that are picked from a list still apply; a start or a size does not.
    lasting = {option.name for option in options if option.serves}
    kept = {name: value for name, value in request.options.items() if name in lasting}
    for option in options:
        if option.shorthand and re.fullmatch(option.shorthand, text):
            return replace(request, source=None, options={option.name: text, **kept})
    rows = catalog.puzzle(request.puzzle).algorithms
    solvers = [row.name for row in rows if not row.makes]
    algo, vs = (
        name if name and (name.lower() in solvers or _is_script(name)) else None
        for name in (request.algo, request.vs)
    )
    return replace(request, source=text, options={}, algo=algo, vs=vs)


def with_algorithm(request: Request, row: Algorithm) -> Request:
    """Point a request at another algorithm, dropping the options that served only the last."""
    for option in catalog.puzzle(request.puzzle).options:
        if option.serves and row.makes and row.name not in option.serves:
            request = request.with_option(option.name, None)
    watched = request.mode != "play" and (request.mode != "predict" or row.ask)
    request = replace(request, mode=request.mode if watched else "step", vs=None)
    if row.flag != "algo":
        return replace(request.with_option(row.flag, row.name), algo=None)
    return replace(request, algo=str(row.script or row.name))


def _find(
    name: str | None, rows: dict[str, Algorithm], request: Request, subject: Subject
) -> Algorithm | None:
    """Look a name up among the rows, or read it as a pupil's file."""
    if name is None:
        return None
    if not _is_script(name):
        listed = [row.name for row in rows.values() if row.flag == "algo"]
        return rows.get(name.lower()) or rows[one_of(name, listed, "algorithm")]
    if request.puzzle not in PUPIL_PUZZLES or subject.is_survey:
        raise PuzzleError("pupil.not-here")
    from player.pupil import pupil_row  # Only now: what it imports would slow every launch.

    return pupil_row(Path(name), request.puzzle, request.timeout)


def _is_script(name: str) -> bool:
    return name.lower().endswith(".py")


def _row_for(hand: Hand) -> Algorithm:
    """Dress a hand as an algorithm with no steps, so that it is shown like any other."""

    def nothing(*_: object) -> Steps[None]:
        yield Step("ready")

    return Algorithm("hand", nothing, lambda *_: gave_up(), panel=hand.panel, legend=hand.legend)
