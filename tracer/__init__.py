"""Runs someone's Python in a room of its own, and records it. It knows no puzzle."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from models.errors import PuzzleError

Event = dict[str, Any]
"""One line of JSON from the child."""


class Trial(NamedTuple):
    """One puzzle to try a file on."""

    values: Mapping[str, object]  # The variables that the call may use.
    given: tuple[object, ...] = ()  # For `solve`: a class of `given.py`, and what it is made of.
    call: str | None = None  # In place of the job's.
    before: "Trial | None" = None  # One that is made first, unseen, in the same module.
    is_exact: bool = False  # Whether the answer's tuples and sets are told from lists.


class Job(NamedTuple):
    """What the child is to run: each trial, or with none the whole file, as `__main__`."""

    path: str
    source: str
    call: str | None  # An expression to run after the file.
    seconds: float  # For each trial.
    seed: int
    trials: Sequence[Trial] = ()
    most_calls: int = 0  # Of the methods of what `solve` is given.
    most_lines: int = 200_000  # That are recorded, with their variables.
    is_marked: bool = False  # If so, only what it prints and returns is reported.
    cpu_seconds: float = 0  # If given, the processor's time that each call may take.
    hides: Callable[[Path], bool] | None = None  # Tells the neighbours that it may not have.
    shared: Sequence[Path] = ()  # Modules from elsewhere, for when none of their name is beside it.
    packages: Sequence[str] = ()  # The folders where the app finds installed packages.
    keyboard: Callable[[int, str], str | None] | None = None  # For `input()`. It stays in the app.
    ours: Sequence[str] = ()  # The app's modules, if it lies beside them. They are not traced.


class Ending(NamedTuple):
    """How a pupil's function ended: with a `value`, or on some line at a `limit` or an `error`."""

    value: object = None
    limit: str | None = None
    line: int | None = None
    error: PuzzleError | None = None
    wrote: tuple[str, ...] = ()  # The files that it made or changed, which went with its room.
    question: str = ""  # What was printed before an `input()` that is still to be answered.
