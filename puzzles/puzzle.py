"""The contract: what a puzzle and its algorithms tell the player, which asks nothing else.

M is the type of a model: a maze, a trip through a graph, a board's size...
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from models.graph.network import Node
from models.phrase import Phrase, Table
from models.settings import Setting
from models.steps import NOTHING, Frame, Item, Marks, Step, Steps
from puzzles.request import Model, Request
from tracer import Script
from views.view import Picture

if TYPE_CHECKING:
    from puzzles.run import Result, Run

M = TypeVar("M")
Taken = TypeVar("Taken", contravariant=True)
"""A model that is only taken in, so that one row can serve a `Maze | Trip`."""


@dataclass(frozen=True)
class Algorithm(Generic[Taken]):
    """One row of a puzzle. Its words are under `<puzzle>.<name>.` in `lang/`."""

    name: str
    run: Callable[[Taken, Random], Steps[Any]]
    judge: Callable[[Taken, Run[Any]], Result]
    work: tuple[str, ...] = ()  # Keys of the steps that are one unit of work, for a race.
    notable: tuple[str, ...] = ()  # Keys of the steps that N stops at.
    panel: tuple[str, ...] = ()  # Facts shown beside the board, each until it is next given.
    counters: tuple[str, ...] = ()  # Keys of the steps that are counted there.
    legend: tuple[str, ...] = ()  # Names of the view's swatches.
    views: tuple[Picture[Taken], ...] = ()  # Pictures of its own, in place of the puzzle's.
    more_views: tuple[Picture[Taken], ...] = ()  # Pictures after those, such as its tables.
    words: tuple[str, ...] = ()  # Other places in `lang/` to look in first.
    chance: bool = False  # Whether the seed matters.
    twin: Callable[[Taken, Random], Steps[Any]] | None = None  # A silent, fast `run`.
    ask: Callable[[Taken, Frame, Step], Question | None] | None = None  # About the next step.
    inspect: Callable[[Taken, Frame, Node], Remark | None] | None = None  # Before the puzzle's.
    minor: tuple[str, ...] = ()  # Keys of the steps that are passed over, unless stepping in.
    variants: Mapping[str, Algorithm[Taken]] = field(default_factory=dict)  # By a setting's value.
    script: Script | None = None  # A pupil's file, shown in place of pseudocode.
    times_itself: bool = False  # Whether it runs in a child process, which keeps the timeout.


@dataclass(frozen=True)
class Puzzle(Generic[M]):
    """What a class can do with one type of model. The first algorithm and picture come first.

    The plan of a new puzzle is a small Puzzle of its own, whose algorithms make the real one.
    """

    algorithms: tuple[Algorithm[M], ...]
    views: tuple[Picture[M], ...]
    makes: Puzzle[Model] | None = None  # For a plan: what its algorithms make,
    flag: str = "algo"  # and the setting that names them.
    read_item: Callable[[M, str], Item | None] | None = None  # A typed answer.
    inspect: Callable[[M, Frame, Node], Remark | None] | None = None  # A click.
    convention: Callable[[M], Phrase] | None = None  # For a trace on paper to match ours.
    write: Callable[[Opened[M]], str] | None = None  # The text of a file that reads back equal.
    edit: Callable[[Opened[M], Gesture], Opened[M] | Remark] | None = None
    gestures: Callable[[M], Collection[str]] = lambda _: ()  # What `edit` takes now, mouse apart.
    swap: Callable[[Opened[M]], Opened[M]] | None = None  # Exchange the start and the end.
    # Completes the model with what these algorithms need, such as an end. Racers share it.
    task: Callable[[M, Sequence[Algorithm[M]]], M] = lambda model, rows: model
    hand: Hand[M] | None = None
    pupil: Pupil[M] | None = None
    prepare: Callable[[M, int], Generator[Phrase, None, M]] | None = None  # Long work, by a seed.
    table: Callable[[M], Table] | None = None  # Printed, and exported in place of the trace.


@dataclass(frozen=True)
class Opened(Generic[M]):
    """One model, with what can be done with it and where it came from."""

    puzzle: Puzzle[M]
    model: M
    name: str
    path: Path | None = None
    title: str = ""
    summary: Phrase | None = None  # The line above the board.
    notes: tuple[Phrase, ...] = ()  # What was guessed in reading it.
    settings: Mapping[str, str] = field(default_factory=dict)  # Those that menus offer, as set.
    origin: int = 1  # What the class counts cells from.
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)  # Its own, for settings.
    maker: str | None = None  # For a plan: the algorithm to use if none is named.
    is_new: bool = False  # Whether it comes from the seed.
    swapped: bool = False  # Whether `swap` has turned it round since it was read.
    is_empty: bool = False  # Whether it is an empty page, which can only be edited.


class Opener(NamedTuple):
    """How a command or a menu gets to a puzzle."""

    open: Callable[[Request], Opened[Model]]
    puzzle: Puzzle[Model]
    default: Callable[[], str]  # What Enter gives at the file prompt.
    settings: tuple[Setting, ...] = ()
    plan: Puzzle[Model] | None = None
    files: Callable[[], list[Path]] = list  # For the menus, as are `title` and `sizes`.
    title: Callable[[Path], str] = lambda _: ""
    sizes: Sequence[str] = ()
    adopt: Callable[[Request], Opened[Model] | None] | None = None  # For `request.model`.
    runs_source: bool = False  # Whether its file is Python that is run.
    empty_pages: Mapping[str, str] = NOTHING  # Words that open one, each with its title's key.

    @property
    def makers(self) -> tuple[Algorithm[Model], ...]:
        """The algorithms that make a new puzzle."""
        return self.plan.algorithms if self.plan else ()


YES_OR_NO = ("yes", "no")


class Question(NamedTuple):
    """What the class is asked before a step, with every answer that is right.

    With `choices`, an answer is one of those words (`choice.<word>` in the puzzle's topic);
    without, it is an item of the board. `lit` shows what the question is about.
    """

    phrase: Phrase
    answers: Collection[Item]
    choices: tuple[str, ...] = ()
    lit: Marks = NOTHING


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


@dataclass(frozen=True)
class Hand(Generic[M]):
    """Playing by hand. The game lives wholly in the marks, so that going back is the undo.

    Its words are under `<puzzle>.hand.`. `act` gives a Step to record, or a Remark to refuse;
    a Step with the key "won" ends the game. `typed` reads a line of `--text`.
    """

    begin: Callable[[M], Step]
    act: Callable[[M, Frame, Gesture], Step | Remark]
    typed: Callable[[M, str], Gesture | None]
    hint: Callable[[M, Frame], Steps[Remark]] | None = None
    arrows: bool = False  # Whether the arrow keys are moves.
    panel: tuple[str, ...] = ()
    legend: tuple[str, ...] = ()


@dataclass(frozen=True)
class Pupil(Generic[M]):
    """How a pupil's code takes an algorithm's place."""

    example: str  # The file that the menu suggests.
    row: Callable[[Script], Algorithm[M]]
    task: Callable[[M], M] = lambda model: model  # Completes the model, if the code needs more.
    fair: Callable[[Algorithm[M]], Algorithm[M]] = lambda row: row  # Counts all racers alike.
    # From a built-in's name and a language, to the file and the call of the same in plain Python.
    programs: Callable[[str, str], tuple[str, str] | None] = lambda name, language: None
