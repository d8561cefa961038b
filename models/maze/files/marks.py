"""What in a drawing can show a start or an end: its letters, and the openings in its border."""

from itertools import groupby

from models.cells import DIRECTIONS, Cell, beside
from models.maze.files.grid import MOST_MARKS, Mark, MazeGrid
from models.maze.maze import Maze, MazeFormatError

PAIRS = ("BE", "SE", "SG", "SF", "AB", "DA", "PG", "P.", "23")
"""The marks that go together, the start first."""

_STARTS = {pair[0] for pair in PAIRS}


def marks_of(grid: MazeGrid, role: str) -> list[Mark]:
    """List the marks of the "start" or the "end". Only goals, marked G, may be several."""
    letters = "".join(dict.fromkeys(mark.letter for mark in grid.marks))
    alone = (letters[:1], "") if letters[:1] in _STARTS else ("", letters[:1])
    pair = next((tuple(pair) for pair in PAIRS if set(pair) <= set(letters)), alone)
    if stray := next((mark for mark in grid.marks if mark.letter not in pair), None):
        first = next(mark for mark in grid.marks if mark.letter == (pair[0] or pair[1]))
        both_start = {first.letter, stray.letter} <= _STARTS
        raise _clash("two-starts" if both_start else "odd-mark", grid, first, stray)
    letter = pair[role == "end"]
    marks = [mark for mark in grid.marks if mark.letter == letter]
    if len(marks) > 1 and letter != "G":
        raise _clash("two-dots" if letter == "." else f"two-{role}s", grid, *marks[:2])
    if len(marks) > MOST_MARKS:
        raise MazeFormatError("mazefile.many-goals", grid.place_of(marks[-1].cell), most=MOST_MARKS)
    return marks


def _clash(cause: str, grid: MazeGrid, first: Mark, second: Mark) -> MazeFormatError:
    line, _, column = grid.place_of(first.cell)
    facts = {"letter": second.letter, "other": first.letter, "line": str(line)}
    place = grid.place_of(second.cell)
    return MazeFormatError(f"mazefile.{cause}", place, **facts, column=str(column))


def border_of(maze: Maze) -> list[Cell]:
    """List the outermost cells, clockwise from the top left."""
    rows, columns = range(1, maze.height + 1), range(1, maze.width + 1)
    ring = [(1, column) for column in columns] + [(row, maze.width) for row in rows]
    ring += [(maze.height, column) for column in columns[::-1]] + [(row, 1) for row in rows[::-1]]
    return list(dict.fromkeys(ring))


def openings_of(maze: Maze) -> list[list[Cell]]:
    """List the ways out, in reading order. Among blocks, one may be several cells wide."""
    ring = border_of(maze)
    if maze.walls is not None:
        return sorted([cell] for cell in ring if _leads_out(maze, cell))
    runs = [list(run) for is_open, run in groupby(ring, maze.is_floor) if is_open]
    if len(runs) > 1 and maze.passage(ring[0], ring[-1]):
        runs[0] += runs.pop()
    return sorted(sorted(run) for run in runs)


def _leads_out(maze: Maze, cell: Cell) -> bool:
    outwards = (way for way in DIRECTIONS if not maze.contains(beside(cell, way)))
    return maze.is_floor(cell) and any(not maze.has_wall(cell, way) for way in outwards)
