"""A request made real: the puzzle opened, and its algorithms looked up."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import puzzles
from lang import Voice
from models.cells import read_cell, shown
from models.errors import PuzzleError
from models.settings import VIEW, Setting
from models.steps import Frame, Item
from player.race import Race, Track
from player.timeline import Timeline
from puzzles.puzzle import (
    Activity,
    Algorithm,
    EmptyPage,
    Hand,
    Opened,
    Opener,
    Plan,
    PupilCode,
    Puzzle,
    Remark,
    Study,
)
from puzzles.request import MODES, Model, Request, is_script
from puzzles.run import Result
from puzzles.samples import own_half
from puzzles.typed import one_of
from views.view import Picture

MOST_NODES_FOR_ALL = 12


@dataclass(frozen=True, eq=False, repr=False)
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
        return isinstance(self.opened.puzzle, Plan)

    @property
    def is_empty(self) -> bool:
        """Whether it is an empty page, which can only be edited."""
        return isinstance(self.opened.puzzle, EmptyPage)

    @property
    def puzzle(self) -> Puzzle[Model]:
        """What can be done with the puzzle, once it is made."""
        stage = self.opened.puzzle
        return stage.makes if isinstance(stage, Plan) else stage

    @property
    def study(self) -> Study[Model] | None:
        """The puzzle, if it is a study."""
        return self.puzzle if isinstance(self.puzzle, Study) else None

    @property
    def model(self) -> Model:
        """What its algorithms run on: the puzzle, with whatever they need besides."""
        model = self.opened.model
        if self.hand:
            return self.hand.task(model)
        return model if self.is_plan else self.puzzle.task(model, self.algorithms)

    @property
    def hand(self) -> Hand[Model] | None:
        """The rules of play, if this demo is played by hand."""
        return self.puzzle.hand if self.request.mode == "play" and not self.is_plan else None

    @property
    def swap(self) -> Callable[[Opened[Model]], Opened[Model]] | None:
        """The way to exchange the start and the end, if they can be now."""
        return None if self.is_plan else self.puzzle.swap

    @property
    def chance(self) -> bool:
        """Whether the seed matters."""
        return self.opened.is_new or any(row.chance for row in self.algorithms)

    @property
    def files(self) -> list[Path]:
        """The files that it was made from, with those that a pupil's code imports."""
        own = [self.opened.path] if self.opened.path else []
        codes = (row for row in self.algorithms if isinstance(row, PupilCode))
        return own + [file for code in codes for file in code.files(self.opened.model)]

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
        if not self.makes_first:
            return self.algorithms[0]
        solvers = self.puzzle.algorithms
        return next((row for row in solvers if row.name == self.request.algo), solvers[0])

    @property
    def modes(self) -> list[str]:
        """The modes that make sense here."""
        needs = {"play": self.puzzle.hand, "predict": self.wanted.ask}
        return [mode for mode in MODES if needs.get(mode, True)]

    @property
    def has_details(self) -> bool:
        """Whether `--ask` makes a difference: only what visits nodes has a table to fill in."""
        return bool(self.wanted.ask) and any(self.opened.puzzle.nodes(self.model))

    @property
    def ask(self) -> str:
        """How much predict mode asks: by default, all the work on a small puzzle only."""
        nodes = list(islice(self.opened.puzzle.nodes(self.model), MOST_NODES_FOR_ALL + 1))
        return self.request.ask or ("all" if len(nodes) <= MOST_NODES_FOR_ALL else "choices")

    @property
    def settings(self) -> list[Setting]:
        """The settings that the menus offer here."""
        running = {row.name for row in self.algorithms}
        names = self.opened.settings.keys() - {VIEW.name}
        offered = (each for each in self.opener.settings if each.name in names)
        return [each for each in offered if not each.serves or running & set(each.serves)]

    def with_setting(self, name: str, value: str | None) -> Request:
        """Give the request with one setting changed. Typed ends stay on their cells."""
        request = self.request.with_option(name, value)
        for end in ("from", "to") if name == "origin" and value else ():
            if cell := read_cell(request.options.get(end, ""), self.opened.origin):
                request = request.with_option(end, "{},{}".format(*shown(cell, int(value or 1))))
        return request

    def inspect(self, row: Activity[Model]) -> Callable[[Model, Frame, Item], Remark | None] | None:
        """Give what answers a click, if anything does."""
        return row.inspect if isinstance(row, PupilCode) else self.opened.puzzle.inspect

    def views(self, algorithm: Activity[Model]) -> tuple[Picture[Model], ...]:
        """List the pictures that an algorithm can be watched in."""
        racing = len(self.algorithms) > 1  # Half a window suits the plainest, which comes last.
        first = algorithm.views[:: -1 if racing else 1] or self.opened.puzzle.views
        return tuple(dict.fromkeys(first + algorithm.more_views))

    def view_number(self, algorithm: Activity[Model]) -> int:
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
        """Its language, and its way of counting cells."""
        first = self.algorithms[0]
        origin = first.origin if isinstance(first, PupilCode) else None
        return Voice(self.request.lang, self.opened.origin if origin is None else origin)

    @property
    def title(self) -> str:
        """The title of its file, in its language."""
        return own_half(self.request.lang, self.opened.title, self.opened.name)

    def track(self) -> Track:
        """Set the demo up at step 0."""
        model, seed, timeout = self.model, self.request.seed, self.request.timeout
        if self.hand:
            return Timeline(self.hand, model, seed, timeout)
        lines = [Timeline(row, model, seed, timeout) for row in self.algorithms]
        return Race(*lines) if len(lines) == 2 else lines[0]

    def finish(self, algorithm: Algorithm[Model]) -> Result:
        """Run one algorithm to its end, by its fast twin if it has one."""
        run = algorithm.start(self.model, self.request.seed, silent=True)
        result = run.finish(self.request.timeout)
        if result.error:
            raise result.error
        return result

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
    if isinstance(plan := opened.puzzle, Plan):
        if first not in makers:
            first = next(row for row in makers if plan.usual in (None, row.name))
        if request.mode == "play" or any(row not in makers for row in named):
            return Demo(request, opened, (first,), makes_first=True)
    elif demo.hand:
        return Demo(request, opened, puzzle.algorithms[:1])
    elif named and named[0] in makers:
        raise PuzzleError("error.needs-new", name=named[0].name)
    first = first or puzzle.algorithms[0]
    if request.mode == "predict" and not first.ask:
        raise PuzzleError("error.no-predict", name=first.name)
    rows = tuple(_variant(row, demo) for row in (first, second) if row)
    if request.scripts:
        from puzzles.program.calling import entered

        opened, rows = entered(opened, rows)
    return Demo(request, opened, rows)


def check_view(demo: Demo) -> Demo:
    """Refuse a picture that is asked for by a name which the algorithm does not have."""
    if demo.view_name:
        rows = [demo.wanted] if "view" in demo.request.options else demo.offered
        pictures = [*demo.puzzle.views, *demo.views(demo.algorithms[0])]
        pictures += [picture for row in rows for picture in row.views + row.more_views]
        names = dict.fromkeys(picture.name for picture in pictures)
        one_of(demo.view_name, names, "value", option="view")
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
    return replace(request, source=text, options={}, algo=algo, vs=vs)


def with_algorithm(request: Request, row: Algorithm[Model]) -> Request:
    """Point a request at another algorithm, dropping the settings that served only the last."""
    opener = puzzles.opener(request.puzzle)
    watched = request.mode != "play" and (request.mode != "predict" or row.ask)
    request = replace(request, mode=request.mode if watched else "step", vs=None, call=None)
    if opener.plan and row in opener.makers:
        for setting in opener.settings:
            if setting.serves and row.name not in setting.serves:
                request = request.with_option(setting.name, None)
        if opener.plan.flag != "algo":
            return replace(request.with_option(opener.plan.flag, row.name), algo=None)
    return replace(request, algo=row.name)


def _find(name: str, demo: Demo) -> Algorithm[Model]:
    """Look a name up among the rows, or read it as a pupil's file."""
    puzzle, opener = demo.puzzle, demo.opener
    if not is_script(name):
        rows = {row.name: row for row in (*puzzle.algorithms, *opener.makers)}
        lists_makers = opener.plan and opener.plan.flag == "algo"
        listed = rows if lists_makers else [row.name for row in puzzle.algorithms]
        return rows.get(name.lower()) or rows[one_of(name, listed, "algorithm")]
    from puzzles.program.calling import row_for  # Only now: it would slow every launch.

    return row_for(Path(name), demo.request, puzzle)


def _variant(row: Algorithm[Model], demo: Demo) -> Algorithm[Model]:
    """Give the form of an algorithm that its settings ask for."""
    serving = (setting.name for setting in demo.opener.settings if row.name in setting.serves)
    values = (demo.opened.settings.get(name, "") for name in serving)
    return next((row.variants[value] for value in values if value in row.variants), row)
