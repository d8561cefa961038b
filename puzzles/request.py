"""What the user asked for, whether by a command or through the menu."""

import os
import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

import parameter

Model = Any
"""The model of whichever puzzle. The player hands it on, and never looks inside."""

MODES = ("step", "auto", "instant", "play", "predict")
ASKED = ("all", "choices")


def fresh_seed() -> int:
    """Draw a seed that is short enough to copy from the projector."""
    return int.from_bytes(os.urandom(4), "big") % 100_000


@dataclass(frozen=True)
class Delivery:
    """What a command is to write or to print, besides what is watched."""

    count: int | None = None  # How many new puzzles.
    save: Path | None = None
    export: Path | None = None
    key: Path | None = None  # With `title` and `instructions`, for a worksheet.
    title: str | None = None
    instructions: str | None = None
    bare: bool = False
    interactive: bool = False  # A page that plays the run, in place of a worksheet.
    json: bool = False
    force: bool = False  # A yes to every question.


@dataclass(frozen=True)
class Request:
    """One run. `options` holds the puzzle's own settings as typed, such as {"new": "7x7"}.

    `output` is "window", "text", "json" or "export". A `mode` of None was not stated.
    """

    puzzle: str = ""
    source: str | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    algo: str | None = None
    vs: str | None = None
    mode: str | None = None
    ask: str | None = None  # How much predict mode asks.
    call: str | None = None  # For a pupil's file as `algo`: the expression to run.
    task: str | None = None  # What its answer is judged as.
    seed: int = field(default_factory=fresh_seed)
    lang: str = "en"
    timeout: float = parameter.TIMEOUT_SECONDS
    output: str = "window"
    delivery: Delivery = field(default_factory=Delivery)
    model: Model = None  # One that was built in Python, in place of a source.
    staging: Model = None  # How `mark` ran a pupil's file, so that it is watched in the same way.
    flags: frozenset[str] = field(default=frozenset(), compare=False)  # The names of those typed.

    @property
    def scripts(self) -> list[str]:
        """The pupils' files that take an algorithm's place."""
        return [name for name in (self.algo, self.vs) if name and is_script(name)]

    def with_option(self, name: str, value: str | None) -> "Request":
        """Set one of the puzzle's settings, or drop it with None."""
        options = {**self.options, name: value}
        return replace(self, options={k: v for k, v in options.items() if v is not None})

    def command(self, program: str, seeded: bool, system: str = os.name) -> str:
        """Give the command that repeats this run."""
        timeout = None if self.timeout == parameter.TIMEOUT_SECONDS else f"{self.timeout:g}"
        flags = {
            "algo": self.algo,
            "vs": self.vs,
            "call": self.call,
            "task": self.task if self.scripts else None,
            "mode": self.mode,
            "ask": self.ask if self.mode == "predict" else None,
            "seed": str(self.seed) if seeded else None,
            "lang": self.lang,
            "timeout": timeout,
        }
        words = [self.puzzle, *filter(None, [self.source])]
        for name, value in (*self.options.items(), *flags.items()):
            words += [f"--{name}", value] if value is not None else []
        words += ["--text"] if self.output == "text" else []
        return " ".join([program, *(quoted(word, system) for word in words)])


class Marking(NamedTuple):
    """`mark`: the pupils' files. The request has the task, the call and the teacher's puzzle."""

    place: Path
    request: Request
    like: Path | None = None  # The teacher's own answer.
    feedback: Path | None = None  # The folder for the pupils' pages.
    any_order: bool = False
    watch: str | None = None  # The pupil whose fault is to be played.
    offers_rows: bool = False  # Whether to ask, after the table, which row to play.


class Teaching(NamedTuple):
    """`lesson`: its file. The request has what its demos leave unsaid."""

    path: Path
    request: Request


def is_script(name: str) -> bool:
    """Tell whether an algorithm's name is that of a pupil's file."""
    return name.lower().endswith((".py", ".pyw", ".py.txt", ".ipynb"))


def quoted(word: str, system: str = os.name) -> str:
    """Quote a word if this computer's shell would otherwise split or expand it."""
    if system != "nt":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w./:\\-]+", word) else '"' + word.replace('"', '\\"') + '"'
