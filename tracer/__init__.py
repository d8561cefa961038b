"""Runs someone's Python in a child process, and records it. It knows no puzzle."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from models.errors import PuzzleError

Plain = str | int | list["Plain"] | dict[str, str] | None
"""A value as the child reports it. What it did not expect is {"other": its text}."""

Event = dict[str, Any]
"""One line of JSON from the child."""


class Script(NamedTuple):
    """A pupil's file as it was read, and the seconds that it may run."""

    path: Path
    source: str
    timeout: float
    call: str | None = None  # An expression to run after the file.


class Job(NamedTuple):
    """What the child is to run. With no `values`, that is the whole file, as `__main__`."""

    path: str
    source: str
    call: str | None
    seconds: float
    seed: int
    values: Mapping[str, object] | None = None  # The variables that the call may use.
    given: tuple[object, ...] = ()  # For `solve`: a class of `given.py`, and what it is made of.
    most_calls: int = 0  # Of the methods of that class.
    most_lines: int = 200_000  # That are recorded, with their variables.


class Ending(NamedTuple):
    """How a pupil's function ended: with a `value`, or on some line at a `limit` or an `error`."""

    value: Plain = None
    limit: str | None = None
    line: int | None = None
    error: PuzzleError | None = None
