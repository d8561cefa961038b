"""The error for all bad input: a cause, and the place where it was found."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from models.phrase import Fact, Phrase


class Place(NamedTuple):
    """A spot in a text: the line's number and text, and the column if known. Both from 1."""

    line: int
    text: str
    column: int | None = None


class PuzzleError(Exception):
    """Bad input. `key` and `facts` select and fill the sentence that gives the cause."""

    def __init__(self, key: str, place: Place | None = None, /, **facts: Fact) -> None:
        super().__init__(key)
        self.cause = Phrase(key, **facts)
        self.place = place
        self.file: str | None = None
        self.line_name: str | Phrase = ""  # If its number will not do: "2 of cell 3".
        self.origin: int | None = None  # What its cells are to be counted from, if known.

    @property
    def phrase(self) -> Phrase:
        """The whole message: file, line, column and cause, as far as they are known."""
        return self.located(self.file)

    def located(self, file: str | None) -> Phrase:
        """Give the whole message, with this name for the file."""
        phrase = self.cause
        if self.place and self.place.column:
            line, _, column = self.place
            phrase = Phrase("error.at-column", line=str(line), column=str(column), cause=phrase)
        elif self.place:
            name = self.line_name or str(self.place.line)
            phrase = Phrase("error.at-line", line=name, cause=phrase)
        if file:
            key = "error.in-file-at" if self.place else "error.in-file"
            phrase = Phrase(key, file=file, cause=phrase)
        return phrase

    def __str__(self) -> str:
        """Spell the key out, for code that uses the models without `lang`."""
        words = self.cause.key.rpartition(".")[2].replace("-", " ")
        details = dict(self.cause.facts)
        if self.place:
            details.update(line=self.place.line, column=self.place.column)
        listed = ", ".join(f"{name} {value}" for name, value in details.items() if value != "")
        return f"{words} ({listed})" if listed else words


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Put a file's name on any PuzzleError raised inside the `with` block."""
    try:
        yield
    except PuzzleError as error:
        error.file = error.file or str(path)
        raise


@contextmanager
def counting_from(origin: int) -> Iterator[None]:
    """Have the cells of any PuzzleError raised inside the block written from this origin."""
    try:
        yield
    except PuzzleError as error:
        error.origin = origin if error.origin is None else error.origin
        raise


@contextmanager
def at_line(place: Place) -> Iterator[None]:
    """Say which line led to any PuzzleError raised inside the block, even in another file."""
    try:
        yield
    except PuzzleError as error:
        raise PuzzleError("step.failed", place, cause=error.phrase) from None
