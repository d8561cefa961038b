"""Tells which of a file's letters is the start, and which the end."""

from models.maze.files.grid import MOST_MARKS, Grid, Mark
from models.maze.maze import MazeFormatError

PAIRS = ("BE", "SE", "SG", "SF", "AB", "DA", "PG", "P.", "23")
"""The marks that go together, the start first."""

_STARTS = {pair[0] for pair in PAIRS}


def sort_marks(grid: Grid) -> tuple[list[Mark], list[Mark]]:
    """Part the marks into starts and ends. Refuse letters that do not go together."""
    letters = "".join(dict.fromkeys(mark.letter for mark in grid.marks))
    if len(letters) < 2:
        return (grid.marks, []) if letters in _STARTS else ([], grid.marks)
    pair = next((pair for pair in PAIRS if set(pair) <= set(letters)), letters[0])
    for letter, cell in grid.marks:
        if letter not in pair:
            both_start = letter in _STARTS and pair[0] in _STARTS
            key = "mazefile.two-starts" if both_start else "mazefile.odd-mark"
            first = next(mark for mark in grid.marks if mark.letter == pair[0])
            raise _clash(key, grid, first, Mark(letter, cell))
    starts, ends = ([mark for mark in grid.marks if mark.letter == letter] for letter in pair)
    return starts, ends


def check_starts(grid: Grid, starts: list[Mark]) -> list[Mark]:
    """Refuse a second start."""
    if len(starts) > 1:
        raise _clash("mazefile.two-starts", grid, *starts[:2])
    return starts


def check_ends(grid: Grid, ends: list[Mark]) -> list[Mark]:
    """Refuse a second end. Only goals, marked G, may be several."""
    if len(ends) > 1 and ends[0].letter != "G":
        key = "mazefile.two-dots" if ends[0].letter == "." else "mazefile.two-ends"
        raise _clash(key, grid, *ends[:2])
    if len(ends) > MOST_MARKS:
        raise MazeFormatError("mazefile.many-goals", grid.place_of(ends[-1].cell), most=MOST_MARKS)
    return ends


def _clash(key: str, grid: Grid, first: Mark, second: Mark) -> MazeFormatError:
    line, _, column = grid.place_of(first.cell)
    facts = {"other": first.letter, "line": str(line), "column": str(column)}
    return MazeFormatError(key, grid.place_of(second.cell), letter=second.letter, **facts)
