"""The contract: what a puzzle and its algorithms tell the player, which asks nothing else.

M is the type of a model: a maze, a trip through a graph, a board's size...
All but an Opened are rows of constant tables, which nothing compares, prints or changes: a
dataclass that is spared those methods loads faster.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Generator, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from models.graph.network import Node
from models.phrase import Phrase, Table
from models.settings import Setting
from models.steps import NOTHING, Frame, Item, Marks, Step, Steps
from puzzles.question import Question
from puzzles.request import Model, Request
from puzzles.run import Result, Run
from views.view import Picture

M = TypeVar("M")
Taken = TypeVar("Taken", contravariant=True)
"""A model that is only taken in, so that one row can serve a `Maze | Trip`."""


@dataclass(eq=False, repr=False)
class Activity(Generic[Taken]):
    """How an algorithm or a game is shown. Its words are under `<puzzle>.<name>.` in `lang/`."""

    name: str
    _: KW_ONLY
    work: tuple[str, ...] = ()  # Keys of the steps that are one unit of work, for a race.
    notable: tuple[str, ...] = ()  # Keys of the steps that N stops at.
    panel: tuple[str, ...] = ()  # Facts shown beside the board, each until it is next given.
    counters: tuple[str, ...] = ()  # Keys of the steps that are counted there.
    legend: tuple[str, ...] = ()  # Names of the view's swatches.
    views: tuple[Picture[Taken], ...] = ()  # Pictures of its own, in place of the puzzle's.
    more_views: tuple[Picture[Taken], ...] = ()  # Pictures after those, such as its tables.
    words: tuple[str, ...] = ()  # Other places in `lang/` to look in first.


@dataclass(eq=False, repr=False)
class Algorithm(Activity[Taken]):
    """One row of a puzzle: a generator of Steps, and the judge that states what it came to."""

    run: Callable[[Taken, Random], Steps[Any]]
    judge: Callable[[Taken, Run[Any]], Result]
    chance: bool = False  # Whether the seed matters.
    twin: Callable[[Taken, Random], Steps[Any]] | None = None  # A silent, fast `run`.
    ask: Callable[[Taken, Frame, Step], Question | None] | None = None  # About the next step.
    teaches: tuple[str, ...] = ()  # Keys of the steps that a good exercise has, each that often.
    variants: Mapping[str, Algorithm[Taken]] = field(default_factory=dict)  # By a setting's value.

    def start(self, model: Taken, seed: int, *, silent: bool = False) -> Run[Any]:
        """Set it going: if `silent`, by its twin."""
        steps = ((silent and self.twin) or self.run)(model, Random(seed))
        is_timed = not isinstance(self, PupilCode)
        return Run(steps, partial(self.judge, model), self.work, is_timed=is_timed)


@dataclass(eq=False, repr=False, kw_only=True)
class PupilCode(Algorithm[Taken]):
    """Someone's Python. It runs in a room with a clock of its own, and we play its record."""

    inspect: Callable[[Taken, Frame, Node], Remark | None]  # A click, in place of the puzzle's.
    files: Callable[[Taken], list[Path]]  # Its own, and those that it imports.
    title: str = ""
    source: str = ""  # A worksheet prints it in place of pseudocode.
    origin: int | None = None  # What it counts cells from, if not as the class does.


@dataclass(eq=False, repr=False)
class Hand(Activity[M]):
    """Playing by hand. The game lives wholly in the marks, so that going back is the undo.

    `act` gives a Step to record, or a Remark to refuse; a Step with the key "won" ends the game.
    `typed` reads a line of `--text`.
    """

    name: str = field(default="hand", kw_only=True)
    begin: Callable[[M], Step]
    act: Callable[[M, Frame, Gesture], Step | Remark]
    typed: Callable[[M, str], Gesture | None]
    hint: Callable[[M, Frame], Steps[Remark]] | None = None
    task: Callable[[M], M] = lambda model: model  # Completes the model, as a Puzzle's does.
    arrows: bool = False  # Whether the arrow keys are moves.


@dataclass(eq=False, repr=False)
class Stage(Generic[M]):
    """What can be watched on one type of model. The first algorithm and picture come first."""

    algorithms: tuple[Algorithm[M], ...]
    views: tuple[Picture[M], ...]
    _: KW_ONLY
    read_item: Callable[[M, str], Item | None] | None = None  # A typed answer.
    nodes: Callable[[M], Iterable[Node]] = lambda _: ()  # Those that a search may visit.
    inspect: Callable[[M, Frame, Node], Remark | None] | None = None  # A click.


@dataclass(eq=False, repr=False, kw_only=True)
class Puzzle(Stage[M]):
    """What else a class can do with a puzzle that exists: play it, change it, and save it."""

    convention: Callable[[M], Phrase] | None = None  # For a trace on paper to match ours.
    # Completes the model with what these algorithms need, such as an end. Racers share it.
    task: Callable[[M, Sequence[Algorithm[M]]], M] = lambda model, rows: model
    hand: Hand[M] | None = None
    write: Callable[[Opened[M]], str] | None = None  # The text of a file that reads back equal.
    endings: tuple[str, ...] = ()  # Of other formats, which `write` gives if the path ends so.
    edit: Callable[[Opened[M], Gesture], Opened[M] | Remark] | None = None
    gestures: Callable[[M], Collection[str]] = lambda _: ()  # What `edit` takes now, mouse apart.
    swap: Callable[[Opened[M]], Opened[M]] | None = None  # Exchange the start and the end.


@dataclass(eq=False, repr=False, kw_only=True)
class Plan(Stage[M]):
    """A puzzle that is still to be made. Its algorithms are the makers."""

    makes: Puzzle[Model]
    flag: str = "algo"  # The setting that names a maker.
    usual: str | None = None  # The maker to use if none is named, and if not the first.


@dataclass(eq=False, repr=False, kw_only=True)
class EmptyPage(Puzzle[M]):
    """A page that can only be edited, until it holds enough to be the `real` puzzle."""

    real: Puzzle[M]


@dataclass(eq=False, repr=False, kw_only=True)
class Study(Puzzle[M]):
    """Measures that take long, and so are made at the console before they are shown."""

    measure: Callable[[M, int], Generator[Phrase, None, M]] | None  # By a seed; None once done.
    table: Callable[[M], Table]  # Printed, and exported in place of the trace.


@dataclass(frozen=True)
class Opened(Generic[M]):
    """One model, with what can be done with it and where it came from."""

    puzzle: Puzzle[M] | Plan[M]
    model: M
    name: str
    path: Path | None = None
    title: str = ""
    summary: Phrase | None = None  # The line above the board.
    notes: tuple[Phrase, ...] = ()  # What was guessed in reading it.
    settings: Mapping[str, str] = field(default_factory=dict)  # Those that menus offer, as set.
    origin: int = 1  # What the class counts cells from.
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)  # Its own, for settings.
    is_new: bool = False  # Whether it comes from the seed.
    swapped: bool = False  # Whether `swap` has turned it round since it was read.


class Opener(NamedTuple):
    """How a command or a menu gets to a puzzle."""

    open: Callable[[Request], Opened[Model]]
    puzzle: Puzzle[Model]
    default: Callable[[], str]  # What Enter gives at the file prompt.
    settings: tuple[Setting, ...] = ()
    plan: Plan[Model] | None = None
    files: Callable[[], list[Path]] = list  # For the menus, as are `title` and `sizes`.
    title: Callable[[str], str] = lambda _: ""  # Of a file's text.
    sizes: Sequence[str] = ()  # Titled `size`; or a word that has a title, `size.<word>`.
    adopt: Callable[[Request], Opened[Model] | None] | None = None  # For `request.model`.

    @property
    def makers(self) -> tuple[Algorithm[Model], ...]:
        """The algorithms that make a new puzzle."""
        return self.plan.algorithms if self.plan else ()


class Remark(NamedTuple):
    """A sentence, and marks lit with it, that lasts until the next key or click."""

    phrase: Phrase
    lit: Marks = NOTHING


class Gesture(NamedTuple):
    """What a hand did: "move" in a direction, "click" or "right-click" an item, or "drag".

    In edit mode, also "type" a text, a setting's name with a value, or an action on what is chosen.
    """

    kind: str
    target: Any
    origin: Any = None
