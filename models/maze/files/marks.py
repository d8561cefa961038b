"""Tells which of a file's letters is the start, and which the end."""

from typing import NamedTuple

from models.maze.files.grid import MOST_MARKS, Grid, Mark
from models.maze.maze import MazeFormatError

PAIRS = ("BE", "SE", "SG", "SF", "AB", "DA", "PG", "P.", "23")
"""The marks that go together, the start first."""

_STARTS = {pair[0] for pair in PAIRS}


class Marked(NamedTuple):
    """The marks of a file that stand for a start, and those that stand for an end."""

    starts: list[Mark]
    ends: list[Mark]


def sort_marks(grid: Grid) -> Marked:
    """Part the marks into starts and ends. Refuse letters that do not go together."""
    letters = "".join(dict.fromkeys(mark.letter for mark in grid.marks))
    if len(letters) < 2:
        return Marked(grid.marks, []) if letters in _STARTS else Marked([], grid.marks)
    pair = next((pair for pair in PAIRS if set(pair) <= set(letters)), letters[0])
    for letter, cell in grid.marks:
        if letter not in pair:
            both_start = letter in _STARTS and pair[0] in _STARTS
            key = "mazefile.two-starts" if both_start else "mazefile.odd-mark"
            first = next(mark for mark in grid.marks if mark.letter == pair[0])
            raise _clash(key, grid, first, Mark(letter, cell))
    starts, ends = ([mark for mark in grid.marks if mark.letter == letter] for letter in pair)
    return Marked(starts, ends)


def check_starts(grid: Grid, starts: list[Mark]) -> None:
    """Refuse a second start."""
    if len(starts) > 1:
        raise _clash("mazefile.two-starts", grid, *starts[:2])


def check_ends(grid: Grid, ends: list[Mark]) -> None:
    """Refuse a second end. Only goals, marked G, may be several."""
    if len(ends) > 1 and ends[0].letter != "G":
        key = "mazefile.two-dots" if ends[0].letter == "." else "mazefile.two-ends"
        raise _clash(key, grid, *ends[:2])
    if len(ends) > MOST_MARKS:
        raise MazeFormatError("mazefile.many-goals", grid.place_of(ends[-1].cell), most=MOST_MARKS)


def _clash(key: str, grid: Grid, first: Mark, second: Mark) -> MazeFormatError:
    line, _, column = grid.place_of(first.cell)
    facts = {
        "letter": second.letter,
        "other": first.letter,
        "line": str(line),
        "column": str(column),
    }
    return MazeFormatError(key, grid.place_of(second.cell), **facts)
