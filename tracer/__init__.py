"""Runs someone's Python in a child process, and records it. It knows no puzzle."""

from pathlib import Path
from typing import Any, NamedTuple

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


class Ending(NamedTuple):
    """How a pupil's function ended: with a `value`, or at a `limit` on some line."""

    value: Plain = None
    limit: str | None = None
    line: int | None = None
