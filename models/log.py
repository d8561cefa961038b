"""What a run notes for its table. The notes are marks, so they step back with the picture."""

from typing import Any, NamedTuple

from models.steps import Marks, Step

KEPT = 1000
"""A log keeps this many entries, the latest: each new one takes the place of the oldest."""

_PLACE = ("log", "place")


class Log:
    """Writes entries into the marks of steps."""

    def __init__(self) -> None:
        self.length = 0

    def add(self, step: Step, entry: object) -> None:
        """Note a new entry, which must never change."""
        self.length += 1
        self.rewrite(step, self.length - 1, entry)

    def rewrite(self, step: Step, number: int, entry: object) -> None:
        """Change an entry, unless it is no longer kept."""
        if number >= self.length - KEPT:
            step.marks = {**step.marks, ("log", number % KEPT): entry}
            step.marks[_PLACE] = (self.length, number)


class Entries(NamedTuple):
    """A log as it stands: how many entries are `lost` and `kept`, and which was written last."""

    marks: Marks
    lost: int
    kept: int
    current: int

    def at(self, index: int) -> Any:
        """Give one of the entries that are kept, from 0."""
        return self.marks["log", (self.lost + index) % KEPT]


def entries(marks: Marks) -> Entries:
    """Read the log that some marks hold."""
    length, current = marks.get(_PLACE, (0, 0))
    lost = max(0, length - KEPT)
    return Entries(marks, lost, length - lost, current - lost)
