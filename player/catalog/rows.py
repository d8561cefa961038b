"""What a puzzle and its algorithms tell the player. The player asks nothing else of them."""

from collections import Counter
from collections.abc import Callable, Collection, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from models.errors import PuzzleError
from models.phrase import Phrase
from models.steps import NOTHING, Frame, Item, Marks, Step, Steps
from player.request import Request

Model = Any
"""A maze, a graph, a board's size... Only its own catalog module and its views look inside."""


class Status(str, Enum):
    """How a run ended, as `--json` spells it."""

    SOLVED = "solved"
    NO_SOLUTION = "no-solution"
    GAVE_UP = "gave-up"
    WRONG = "wrong"


@dataclass(frozen=True)
class Subject:
    """An opened puzzle.

    `views` names its pictures, the first being shown first (see `views.build`). `summary` is
    the line above the board; `notes` go to the console. With a `maker`, the model is only a
    plan, and the algorithm of that name has yet to make the puzzle. `algorithms` replaces the
    puzzle's own. `prepare` is long work to do at the console first: it yields progress and
    returns the real Subject, whose `table` is printed and is what a CSV export holds.
    """

    model: Model
    name: str
    views: tuple[str, ...]
    path: Path | None = None
    title: str = ""
    summary: Phrase | None = None
    notes: tuple[Phrase, ...] = ()
    maker: str | None = None
    algorithms: tuple["Algorithm", ...] = ()
    prepare: Callable[[], Generator[Phrase, None, "Subject"]] | None = None
    table: Sequence[Sequence[Any]] = ()

    @property
    def is_survey(self) -> bool:
        """Whether it is a set of measurements, rather than a puzzle that one could solve."""
        return bool(self.prepare or self.table)


class Outcome(NamedTuple):
    """What a run came to: its answer (None if out of time), counts, and each fact's last value."""

    answer: Any
    out_of_time: bool
    work: int
    tally: Counter[str]
    facts: Mapping[str, Any]


class Result(NamedTuple):
    """A judged Outcome: the JSON fields, and the last step, which states the result.

    `made` is the new puzzle, from a maker. `notes` are printed after it, such as an ID to share.
    """

    status: Status
    fields: Mapping[str, Any]
    step: Step
    made: Subject | None = None
    notes: tuple[Phrase, ...] = ()
    error: PuzzleError | None = None


def gave_up(**fields: Any) -> Result:
    """Give the usual Result for a run that is out of time."""
    return Result(Status.GAVE_UP, fields, Step("gave-up"))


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
    """What a hand did: "move" in a direction, "click" or "right-click" an item, or "drag"."""

    kind: str
    target: Any
    origin: Any = None


class Unit(NamedTuple):
    """Another way to count work. Its words are `<key>.work` and `<key>.amount`."""

    key: str
    count: Callable[[Step], int]


@dataclass(frozen=True)
class Algorithm:
    """One row of the catalog. Its words are under `<puzzle>.<name>.` in `lang/`."""

    name: str
    run: Callable[[Model, Random], Steps[Any]]
    judge: Callable[[Model, Outcome], Result]
    work: tuple[str, ...] = ()  # Keys of the steps that are one unit of work, for a race.
    unit: Unit | None = None  # In place of that, to be fair to a pupil's code.
    notable: tuple[str, ...] = ()  # Keys of the steps that N stops at.
    panel: tuple[str, ...] = ()  # Facts shown beside the board, each until it is next given.
    counters: tuple[str, ...] = ()  # Keys of the steps that are counted there.
    legend: tuple[str, ...] = ()  # Names of the view's swatches.
    views: tuple[str, ...] = ()  # Pictures of its own, in place of the subject's.
    chance: bool = False  # Whether the seed matters.
    makes: bool = False  # Whether it makes a puzzle from a plan, rather than solving one.
    flag: str = "algo"  # The option that names it.
    twin: Callable[[Model, Random], Steps[Any]] | None = None  # A silent, fast `run`.
    ask: Callable[[Model, Frame, Step], Question | None] | None = None  # About the next step.
    script: Path | None = None  # A pupil's file,
    code: tuple[str, ...] = ()  # and its lines, shown in place of pseudocode.


@dataclass(frozen=True)
class Hand:
    """Playing by hand. The game lives wholly in the marks, so that going back is the undo.

    Its words are under `<puzzle>.hand.`. `act` gives a Step to record, or a Remark to refuse;
    a Step with the key "won" ends the game. `typed` reads a line of `--text`.
    """

    begin: Callable[[Model], Step]
    act: Callable[[Model, Frame, Gesture], Step | Remark]
    typed: Callable[[Model, str], Gesture | None]
    hint: Callable[[Model, Frame], Steps[Remark]] | None = None
    arrows: bool = False  # Whether the arrow keys are moves.
    panel: tuple[str, ...] = ()
    legend: tuple[str, ...] = ()


class Option(NamedTuple):
    """A puzzle's own `--name VALUE`, explained by `option.<name>` in its topic.

    Menus offer its `choices` (`<name>.<choice>` in its topic) with the algorithms in `serves`.
    What is typed at the file prompt becomes this option's value if it matches `shorthand`.
    """

    name: str
    choices: tuple[str, ...] = ()
    serves: tuple[str, ...] = ()
    shorthand: str | None = None
    default: str | None = None


@dataclass(frozen=True)
class Puzzle:
    """One of the four puzzles. Its first algorithm that is no maker is the default."""

    name: str
    open: Callable[[Request], Subject]
    algorithms: tuple[Algorithm, ...]
    default: Callable[[], str]  # What Enter gives at the file prompt.
    options: tuple[Option, ...] = ()
    files: Callable[[], list[Path]] = field(default=list)  # For the menus, as are `sizes`.
    title: Callable[[Path], str] = field(default=lambda _: "")  # What the menu says of a file.
    sizes: tuple[str, ...] = ()
    write: Callable[[Subject], str] | None = None  # The text of a file that reads back equal.
    read_item: Callable[[Model, str], Item | None] | None = None  # A typed answer.
    inspect: Callable[[Model, Frame, Item], Remark | None] | None = None
    convention: Callable[[Model], Phrase] | None = None  # For a trace on paper to match ours.
    hand: Hand | None = None
    edit: Callable[[Subject, Gesture], Subject | Remark] | None = None
    adopt: Callable[[Model], Subject | None] | None = None  # For a model built in Python.
    swap: Callable[[Subject], Subject] | None = None  # Exchange the start and the end.
