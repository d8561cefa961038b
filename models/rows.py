"""Finds the rows of a grid in a text that may have a title above and a note below."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from models.errors import Place


class Row(NamedTuple):
    """A line of a file, with its number from 1."""

    line: int
    text: str

    def place(self, index: int | None = None) -> Place:
        """Point at this line, or at the character with this index, for an error."""
        return Place(self.line, self.text, None if index is None else index + 1)


def split_rows(text: str) -> Iterator[Row]:
    """Give the lines that are not empty, one at a time, so that a reader can stop early."""
    line, index = 1, 0
    for found in re.finditer("[^\n]+", text):
        line += found.start() - index
        index = found.end()
        yield Row(line, found[0])


def find_rows(text: str, alphabet: str) -> tuple[str, list[Row]]:
    """Split a text into its title and the rows of its grid, leaving out empty lines.

    `alphabet` holds the characters that rows are made of, in either letter case. Only words
    above or below the grid are dropped: a mistyped row is kept, for the reader to refuse.
    """
    rows = list(split_rows(text))
    known = set(alphabet.lower() + alphabet.upper())
    grid = [i for i, row in enumerate(rows) if row.text.strip() and not _is_prose(row.text, known)]
    if not grid:
        return "", []
    above = [row.text.strip("#/;*=- \t") for row in rows[: grid[0]] if row.text.strip()]
    return (above[0] if above else ""), rows[grid[0] : grid[-1] + 1]


def _is_prose(line: str, known: set[str]) -> bool:
    """Tell words from a row with a slip in it: words hold several different foreign letters."""
    foreign = {letter for letter in set(line) - known if letter.isalpha()}
    return len(foreign) >= 2 and re.search(r"[^\W\d_]{3}", line) is not None
