"""What a run notes for its table. The notes are marks, so they step back with the picture."""

from typing import Any, NamedTuple

from models.steps import Marks, Step

KEPT = 1000
"""A log keeps this many entries, the latest: each new one takes the place of the oldest."""

_PLACE = ("log", "place")  # The log's length, then the number and the entry written last.
_WHOLE = ("log", "whole")


class Log:
    """Writes entries into the marks of steps."""

    def __init__(self) -> None:
        self.length = 0

    def add(self, step: Step, entry: object) -> None:
        """Note a new entry, which must never change."""
        self.length += 1
        self.rewrite(step, self.length - 1, entry)

    def rewrite(self, step: Step, number: int, entry: object) -> None:
        """Change an entry. A step writes one at most."""
        kept = {("log", number % KEPT): entry} if number >= self.length - KEPT else {}
        step.marks = {**step.marks, **kept, _PLACE: (self.length, number, entry)}


class Entries(NamedTuple):
    """A log as it stands: how many entries are `lost` and `kept`, and which was written last."""

    marks: Marks
    lost: int
    kept: int
    current: int

    def at(self, index: int) -> Any:
        """Give one of the entries that are kept, from 0."""
        if _WHOLE in self.marks:
            return self.marks[_WHOLE][index]
        return self.marks["log", (self.lost + index) % KEPT]


def entries(marks: Marks) -> Entries:
    """Read the log that some marks hold."""
    length, current, _ = marks.get(_PLACE, (0, 0, None))
    lost = 0 if _WHOLE in marks else max(0, length - KEPT)
    return Entries(marks, lost, length - lost, max(0, current - lost))


class Transcript:
    """Copies every entry of a log as its steps go by, so that none is lost."""

    def __init__(self) -> None:
        self.copied: dict[int, object] = {}

    def read(self, step: Step) -> None:
        """Copy what a step has written."""
        if _PLACE in step.marks:
            _, number, entry = step.marks[_PLACE]
            self.copied[number] = entry

    def put_in(self, marks: Marks) -> Marks:
        """Give some marks in which the log is all that has been copied."""
        return {**marks, _WHOLE: self.copied, _PLACE: (len(self.copied), 0, None)}
