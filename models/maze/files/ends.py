"""Chooses the start and the end: as the user says, else by the marks, else by the maze's shape."""

from dataclasses import replace
from itertools import groupby

from models.cells import DIRECTIONS, Cell, beside
from models.doubt import Options
from models.maze.files.grid import MOST_MARKS, End, MazeGrid
from models.maze.maze import Maze, MazeFormatError
from models.maze.shortest import nearest
from models.phrase import Phrase

PAIRS = ("BE", "SE", "SG", "SF", "AB", "DA", "PG", "P.", "23")
"""The marks that go together, the start first."""

_STARTS = {pair[0] for pair in PAIRS}


def choose_ends(
    grid: MazeGrid, settings: Options, start: End | None = None, end: End | None = None
) -> tuple[Maze, dict[str, Phrase], list[Phrase]]:
    """Find the ends that are not given. Give the maze, what they are called, and any guess."""
    start = _checked(grid, start or grid.named[0], "start") or _marked(grid, "start", settings)
    end = _checked(grid, end or grid.named[1], "end") or _marked(grid, "end", settings)
    guessed = {"ends": not (start or end), "start": not start, "end": not end}
    if not (start and end):
        start, end = _by_shape(grid, start, end)
    guessed |= {"goal": len(end.cells) > 1, "french": start.letter + end.letter == "SE"}
    maze = replace(grid.maze, start=start.cells[0], end=end.cells[0])
    if len(end.cells) > 1:
        maze = replace(maze, end=nearest(maze, end.cells) or maze.end)
    names = {"start": start.name(maze.start), "end": end.name(maze.end)}
    guesses = [Phrase(f"mazefile.guess-{key}", **names) for key in guessed if guessed[key]]
    return maze, names, guesses[:1]


def _checked(grid: MazeGrid, end: End | None, role: str) -> End | None:
    """Refuse a start or an end on which one cannot stand."""
    if end and not grid.maze.is_floor(cell := end.cells[0]):
        facts = {"which": Phrase(f"mazefile.the-{role}"), "cell": cell}
        if grid.maze.contains(cell):
            raise MazeFormatError("mazefile.in-wall", end.place or grid.place_of(cell), **facts)
        sides = {"rows": grid.maze.height, "columns": grid.maze.width}
        raise MazeFormatError("mazefile.outside", end.place, **facts, **sides)
    return end


def _marked(grid: MazeGrid, role: str, settings: Options) -> End | None:
    """Give what marks the "start" or the "end". Only goals, marked G, may be several."""
    marks, pair = grid.marks, _pair_among("".join(grid.marks), settings)
    for stray in (letter for letter in marks if letter not in pair):
        first = next(letter for letter in marks if letter in pair)
        raise _clash("two-starts" if {first, stray} <= _STARTS else "odd-mark", grid, first, stray)
    letter = pair[role == "end"]
    if not (cells := marks.get(letter)):
        return None
    if len(cells) > 1 and letter != "G":
        raise _clash("two-dots" if letter == "." else f"two-{role}s", grid, letter, letter)
    if len(cells) > MOST_MARKS:
        raise MazeFormatError("mazefile.many-goals", grid.place_of(cells[-1]), most=MOST_MARKS)
    end = End(cells) if role in settings else End(cells, "dot" if letter == "." else "mark", letter)
    return _checked(grid, end, role)


def _pair_among(letters: str, settings: Options) -> tuple[str, ...]:
    """Give the letters of the start and the end. The user's own, respelt S and E, go with any."""
    if "start" in settings:
        return "S", letters.replace("S", "")[:1]
    if "end" in settings:
        return letters.replace("E", "")[:1], "E"
    alone = (letters[:1], "") if letters[:1] in _STARTS else ("", letters[:1])
    return next((tuple(pair) for pair in PAIRS if set(pair) <= set(letters)), alone)


def _clash(cause: str, grid: MazeGrid, first: str, second: str) -> MazeFormatError:
    line, _, column = grid.place_of(grid.marks[first][0])
    place = grid.place_of(grid.marks[second][1 if first == second else 0])
    facts = {"letter": second, "other": first, "line": str(line), "column": str(column)}
    return MazeFormatError(f"mazefile.{cause}", place, **facts)


def _by_shape(grid: MazeGrid, start: End | None, end: End | None) -> tuple[End, End]:
    """Fill in what is missing from the corners and the openings."""
    maze, known, openings = grid.maze, start or end, _openings(grid.maze)
    cells = [(1, 1), (maze.height, maze.width)]
    corners = [End([cell], "corner") for cell in cells] if all(map(maze.is_floor, cells)) else []
    doors = [End(opening, "opening") for opening in openings] if len(openings) == 2 else []
    usual = (corners or doors) if maze.walls is None else (doors or corners)
    if not known:
        if usual:
            return usual[0], usual[1]
        raise MazeFormatError("mazefile.no-ends", grid.place_of((1, 1)), openings=len(openings))
    taken = set(known.cells)
    others = [opening for opening in openings if taken.isdisjoint(opening)]
    if not grid.marks and (spare := [one for one in usual if taken.isdisjoint(one.cells)]):
        return (start, spare[-1]) if start else (spare[0], known)
    if start and others:
        return start, End([cell for opening in others for cell in opening], "opening")
    if len(others) == 1 and is_walled_in(maze):
        return End(others[0], "opening"), known
    place = known.place or grid.place_of(known.cells[0])
    raise MazeFormatError("mazefile.no-end" if start else "mazefile.no-start", place)


def is_walled_in(maze: Maze) -> bool:
    """Tell whether the border is wall, but for openings that take up a quarter of it at most."""
    return 4 * sum(map(len, _openings(maze))) <= len(_border(maze))


def _border(maze: Maze) -> list[Cell]:
    """List the outermost cells, clockwise from the top left."""
    rows, columns = range(1, maze.height + 1), range(1, maze.width + 1)
    ring = [(1, column) for column in columns] + [(row, maze.width) for row in rows]
    ring += [(maze.height, column) for column in columns[::-1]] + [(row, 1) for row in rows[::-1]]
    return list(dict.fromkeys(ring))


def _openings(maze: Maze) -> list[list[Cell]]:
    """List the ways out, in reading order. Among blocks, one may be several cells wide."""
    ring = _border(maze)
    if maze.walls is not None:
        return sorted([cell] for cell in ring if _leads_out(maze, cell))
    runs = [list(run) for is_open, run in groupby(ring, maze.is_floor) if is_open]
    if len(runs) > 1 and maze.passage(ring[0], ring[-1]):
        runs[0] += runs.pop()
    return sorted(sorted(run) for run in runs)


def _leads_out(maze: Maze, cell: Cell) -> bool:
    outwards = (way for way in DIRECTIONS if not maze.contains(beside(cell, way)))
    return maze.is_floor(cell) and any(not maze.has_wall(cell, way) for way in outwards)
