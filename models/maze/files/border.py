"""The openings in a maze's border."""

from itertools import groupby

from models.cells import DIRECTIONS, Cell, beside
from models.maze.maze import Maze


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
