"""The lines of a puzzle's file: its rows, and the title and notes round them."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from models.errors import Place, PuzzleError

TAG = re.compile(r"\s*(title|titre|note)\s*:", re.IGNORECASE)
"""Begins a line that is no row, whatever else it holds."""

_SIGNS = "#%/*=- \t"
_LONGEST_TITLE = 200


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


class Comments(NamedTuple):
    """The lines of words above and below a grid, as typed, to be written back on saving."""

    above: tuple[str, ...] = ()
    below: tuple[str, ...] = ()


def comments_of(text: str, above: Sequence[Row], below: Sequence[Row]) -> Comments:
    """Keep some lines of a text, each with the empty line that parts it from the next."""
    lines = ["x", *text.split("\n"), "x"] if above or below else []

    def kept(rows: Sequence[Row], way: int) -> tuple[str, ...]:
        texts: list[str] = []
        for line, words in rows:
            if words.strip(' \t,;"') and not words.lower().startswith("sep="):
                typed = lines[line] if words == lines[line].replace("…", "...") else words
                texts += [typed, ""][::way] if not lines[line + way].strip() else [typed]
        return tuple(texts)

    return Comments(kept(above, 1), kept(below, -1))


def unread_grid(notes: Sequence[Row], height: int) -> Row | None:
    """Point at notes that line up like a grid, and outnumber the rows that were found."""

    def shape(row: Row) -> int:
        return -cuts if (cuts := len(re.findall(r"\w[,;\t]", row.text))) > 1 else len(row.text)

    runs = (list(alike) for _, alike in groupby((r for r in notes if not TAG.match(r.text)), shape))
    return next((run[0] for run in runs if len({text for _, text in run}) > max(2, height)), None)


def title_in(lines: Sequence[Row]) -> str:
    """Give the first of some lines that says something, without the signs round it."""
    for _, text in lines:
        tag, core = TAG.match(text), text.strip(';," \t')
        if tag and tag[1].lower() != "note":
            return text[tag.end() :].strip()
        if re.search(r"[^\W_]", text) and not tag:
            return core.strip(_SIGNS) if core[0] in _SIGNS else core  # `For A*` keeps its star.
    return ""


def text_with(
    rows: list[str], title: str, comments: Comments | None, title_read: Callable[[str], str | None]
) -> str:
    """Write a grid between its comments, or under its title.

    `title_read` gives the title of a text, or None if it is not read as this grid. Lines that
    would spoil the reading, such as `10 10`, get a tag.
    """
    title = " ".join("".join(c if c.isprintable() else " " for c in title).split())
    title = title[:_LONGEST_TITLE].strip()
    above, below = comments or Comments()
    heading = [f"Title: {title}"] if title else []

    def tagged(lines: Sequence[str]) -> list[str]:
        return [f"Note: {line}" if line and not TAG.match(line) else line for line in lines]

    top = above or [title] * bool(title)
    others = [line for line in above if not title or title_in([Row(0, line)]) != title]
    for head, foot in (
        (top, below),
        (top, tagged(below)),
        (heading + tagged(others), tagged(below)),
    ):
        text = "\n".join([*head, *rows, *foot, ""])
        with suppress(PuzzleError):
            if not (head or foot) or title_read(text) == title:
                break
    return text
