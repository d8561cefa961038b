"""A request made real: the puzzle opened, and its algorithms looked up."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

import puzzles
from lang import Voice
from models.cells import read_cell, shown
from models.errors import PuzzleError
from models.settings import VIEW, Setting
from models.steps import Step, Steps
from models.textfile import read_text
from player.race import Race, Track
from player.timeline import Timeline
from puzzles.puzzle import Algorithm, Hand, Opened, Opener, Puzzle
from puzzles.request import MODES, Model, Request
from puzzles.run import gave_up
from puzzles.samples import own_half, sample
from puzzles.typed import one_of
from tracer import Script
from tracer.imports import imported_by
from views.view import Picture


@dataclass(frozen=True)
class Demo:
    """What is to run: one algorithm, or two for a race.

    With `makes_first`, the algorithm only makes the puzzle that the request is about.
    """

    request: Request
    opened: Opened[Model]
    algorithms: tuple[Algorithm[Model], ...]
    makes_first: bool = False

    @property
    def opener(self) -> Opener:
        """The way to the other files, sizes and settings of this puzzle."""
        return puzzles.opener(self.request.puzzle)

    @property
    def is_plan(self) -> bool:
        """Whether the puzzle has yet to be made."""
        return self.opened.puzzle.makes is not None

    @property
    def puzzle(self) -> Puzzle[Model]:
        """What can be done with the puzzle, once it is made."""
        return self.opened.puzzle.makes or self.opened.puzzle

    @property
    def model(self) -> Model:
        """What its algorithms run on: the puzzle, with whatever they need besides."""
        return self.opened.puzzle.task(self.opened.model, self.algorithms)

    @property
    def hand(self) -> Hand[Model] | None:
        """The rules of play, if this demo is played by hand."""
        return self.opened.puzzle.hand if self.request.mode == "play" else None

    @property
    def chance(self) -> bool:
        """Whether the seed matters."""
        return self.opened.is_new or any(row.chance for row in self.algorithms)

    @property
    def files(self) -> list[Path]:
        """The files that it was made from, with those that a pupil's code imports."""
        own = [self.opened.path] if self.opened.path else []
        scripts = [row.script.path for row in self.algorithms if row.script]
        programs = own if self.opener.runs_source else scripts
        return [*own, *scripts, *(file for each in programs for file in imported_by(each))]

    @property
    def offered(self) -> list[Algorithm[Model]]:
        """The algorithms that could take this one's place."""
        return [*self.puzzle.algorithms, *(self.opener.makers if self.opened.is_new else ())]

    @property
    def rivals(self) -> list[Algorithm[Model]]:
        """The algorithms that could race this one. Makers must make the same thing."""
        mine, makers = self.wanted, self.opener.makers
        alike = [row for row in makers if row.judge is mine.judge] or self.puzzle.algorithms
        return [row for row in alike if mine.work and row.work and row.name != mine.name]

    @property
    def wanted(self) -> Algorithm[Model]:
        """The algorithm that was asked for, though its puzzle may have to be made first."""
        if not (self.makes_first or self.hand):
            return self.algorithms[0]
        solvers = self.puzzle.algorithms
        return next((row for row in solvers if row.name == self.request.algo), solvers[0])

    @property
    def modes(self) -> list[str]:
        """The modes that make sense here."""
        needs = {"play": self.puzzle.hand, "predict": self.wanted.ask}
        return [mode for mode in MODES if needs.get(mode, True)]

    @property
    def settings(self) -> list[Setting]:
        """The settings that the menus offer here."""
        running = {row.name for row in self.algorithms}
        offered = (
            each
            for each in self.opener.settings
            if each.name in self.opened.settings and each != VIEW
        )
        return [each for each in offered if not each.serves or running & set(each.serves)]

    def with_setting(self, name: str, value: str | None) -> Request:
        """Give the request with one setting changed. Typed ends stay on their cells."""
        request = self.request.with_option(name, value)
        for end in ("from", "to") if name == "origin" and value else ():
            if cell := read_cell(request.options.get(end, ""), self.opened.origin):
                request = request.with_option(end, "{},{}".format(*shown(cell, int(value or 1))))
        return request

    def in_python(self, language: str) -> list[tuple[Algorithm[Model], Request]]:
        """List the algorithms that we also ship as plain programs, each with the way to run it."""
        found, pupil = [], self.puzzle.pupil
        for row in self.puzzle.algorithms:
            if pupil and (program := pupil.programs(row.name, language)):
                file, call = str(sample(program[0])), program[1]
                found.append(
                    (
                        row,
                        replace(
                            self.request, algo=file, call=call, task=None, vs=None, mode="step"
                        ),
                    )
                )
        return found

    def views(self, algorithm: Algorithm[Model]) -> tuple[Picture[Model], ...]:
        """List the pictures that an algorithm can be watched in."""
        racing = len(self.algorithms) > 1  # Half a window suits the plainest, which comes last.
        first = algorithm.views[:: -1 if racing else 1] or self.opened.puzzle.views
        return tuple(dict.fromkeys(first + algorithm.more_views))

    def view_number(self, algorithm: Algorithm[Model]) -> int:
        """Give the place among those of the picture that was asked for, or else 0."""
        names = [picture.name for picture in self.views(algorithm)]
        return names.index(self.view_name) if self.view_name in names else 0

    @property
    def view_name(self) -> str | None:
        """The picture that the command or the file asks for."""
        name = self.request.options.get("view") or self.opened.settings.get("view")
        return name and name.lower()

    @property
    def voice(self) -> Voice:
        """Its language, and its way of counting cells: from 0 for a call on plain lists."""
        is_plain = self.request.call and all(row.script for row in self.algorithms)
        return Voice(self.request.lang, 0 if is_plain else self.opened.origin)

    @property
    def title(self) -> str:
        """The title of its file, in its language."""
        return own_half(self.request.lang, self.opened.title, self.opened.name)

    def track(self) -> Track:
        """Set the demo up at step 0."""
        model, seed, timeout = self.model, self.request.seed, self.request.timeout
        first = self.hand.begin(model) if self.hand else None
        lines = [Timeline(row, model, seed, timeout, first) for row in self.algorithms]
        return Race(*lines) if len(lines) == 2 else lines[0]

    def solving(self, made: Opened[Model]) -> "Demo":
        """Give the demo that solves the puzzle which this one has made."""
        request = self.request
        if {request.algo, request.vs} & {row.name for row in self.opener.makers}:
            request = replace(request, algo=None, vs=None)
        return demo_on(request, replace(made, is_new=True))


def open_demo(request: Request) -> Demo:
    """Open the file, the size or the model that a request names, and look its algorithms up."""
    if request.model is None:
        return demo_on(request, puzzles.opener(request.puzzle).open(request))
    for name in puzzles.NAMES:
        adopt = puzzles.opener(name).adopt
        if adopt and (opened := adopt(request)):
            return demo_on(replace(request, puzzle=name), opened)
    raise PuzzleError("error.cannot-show", kind=type(request.model).__name__)


def demo_on(request: Request, opened: Opened[Model]) -> Demo:
    """Look a request's algorithms up for a puzzle that is already open."""
    demo = Demo(request, opened, ())
    puzzle, makers = demo.puzzle, demo.opener.makers
    first, second = (_find(name, demo) if name else None for name in (request.algo, request.vs))
    named = [row for row in (first, second) if row]
    if len({row in makers for row in named}) > 1:
        raise PuzzleError("error.unfair-race", one=request.algo, other=request.vs)
    if request.mode == "play" and puzzle.hand is None:
        raise PuzzleError("error.no-play")
    if demo.is_plan:
        if first not in makers:
            first = next(row for row in makers if row.name == opened.maker)
        if request.mode == "play" or any(row not in makers for row in named):
            return Demo(request, opened, (first,), makes_first=True)
    elif demo.hand:
        return Demo(request, opened, (_row_for(demo.hand),))
    elif named and named[0] in makers:
        raise PuzzleError("error.needs-new", name=named[0].name)
    first = first or puzzle.algorithms[0]
    if request.mode == "predict" and not first.ask:
        raise PuzzleError("error.no-predict", name=first.name)
    rows = tuple(_variant(row, demo) for row in (first, second) if row)
    if puzzle.pupil and any(row.script for row in rows):
        opened = replace(opened, model=puzzle.pupil.task(opened.model))
        if second and not all(row.work for row in rows):
            raise PuzzleError("error.clash", one="--call", other="--vs")
        if second:  # A race shows a pupil's calls, and not each line.
            rows = tuple(
                replace(row, run=row.twin) if row.script and row.twin else row for row in rows
            )
        rows = tuple(map(puzzle.pupil.fair, rows))
    return Demo(request, opened, rows)


def check_view(demo: Demo) -> Demo:
    """Refuse a picture that is asked for by a name which the algorithm does not have."""
    if demo.view_name:
        rows = [demo.wanted] if "view" in demo.request.options else demo.offered
        pictures = [*demo.puzzle.views, *demo.views(demo.algorithms[0])]
        pictures += [picture for row in rows for picture in row.views + row.more_views]
        one_of(
            demo.view_name, dict.fromkeys(each.name for each in pictures), "value", option="view"
        )
    return demo


def with_source(request: Request, text: str) -> Request:
    """Point a request at another file or size, as typed at the menu."""
    opener, request = puzzles.opener(request.puzzle), replace(request, model=None)
    # Settings that serve an algorithm still apply; a start or a size does not.
    lasting = {setting.name for setting in opener.settings if setting.serves}
    kept = {name: value for name, value in request.options.items() if name in lasting}
    for setting in opener.settings:
        if setting.shorthand and re.fullmatch(setting.shorthand, text):
            return replace(request, source=None, options={setting.name: text, **kept})
    solvers = [row.name for row in opener.puzzle.algorithms]
    algo, vs = (
        name if name and (name.lower() in solvers or is_script(name)) else None
        for name in (request.algo, request.vs)
    )
    call = None if opener.runs_source else request.call
    return replace(request, source=text, options={}, algo=algo, vs=vs, call=call)


def with_algorithm(request: Request, row: Algorithm[Model]) -> Request:
    """Point a request at another algorithm, dropping the settings that served only the last."""
    opener = puzzles.opener(request.puzzle)
    watched = request.mode != "play" and (request.mode != "predict" or row.ask)
    request = replace(request, mode=request.mode if watched else "step", vs=None)
    request = request if row.script or opener.runs_source else replace(request, call=None)
    if opener.plan and row in opener.makers:
        for setting in opener.settings:
            if setting.serves and row.name not in setting.serves:
                request = request.with_option(setting.name, None)
        if opener.plan.flag != "algo":
            return replace(request.with_option(opener.plan.flag, row.name), algo=None)
    return replace(request, algo=str(row.script.path) if row.script else row.name)


def is_script(name: str) -> bool:
    """Tell whether an algorithm's name is that of a pupil's file."""
    return name.lower().endswith(".py")


def needs_call(path: Path) -> bool:
    """Tell whether a pupil's file has no `solve`, so that we must be told what to call."""
    return not re.search(r"\bsolve\b", read_text(path))


def _find(name: str, demo: Demo) -> Algorithm[Model]:
    """Look a name up among the rows, or read it as a pupil's file."""
    puzzle, opener = demo.puzzle, demo.opener
    if not is_script(name):
        rows = {row.name: row for row in (*puzzle.algorithms, *opener.makers)}
        listed = (
            rows
            if opener.plan and opener.plan.flag == "algo"
            else [r.name for r in puzzle.algorithms]
        )
        return rows.get(name.lower()) or rows[one_of(name, listed, "algorithm")]
    if puzzle.pupil is None:
        raise PuzzleError("pupil.not-here")
    request, path = demo.request, Path(name)
    judged_as = request.task, request.options.get("style")
    script = Script(path, read_text(path), request.timeout, request.call, *judged_as)
    row = puzzle.pupil.row(script)
    return replace(row, script=script, words=("pupil",), chance="random" in script.source)


def _variant(row: Algorithm[Model], demo: Demo) -> Algorithm[Model]:
    """Give the form of an algorithm that its settings ask for."""
    serving = (setting.name for setting in demo.opener.settings if row.name in setting.serves)
    values = (demo.opened.settings.get(name, "") for name in serving)
    return next((row.variants[value] for value in values if value in row.variants), row)


def _row_for(hand: Hand[Model]) -> Algorithm[Model]:
    """Dress a hand as an algorithm with no steps, so that it is shown like any other."""

    def nothing(*_: object) -> Steps[None]:
        yield Step("ready")

    return Algorithm("hand", nothing, lambda *_: gave_up(), panel=hand.panel, legend=hand.legend)
