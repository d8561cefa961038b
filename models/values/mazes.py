"""How Python courses hold a maze of blocks: as strings, or as lists of digits or characters."""

from contextlib import suppress
from dataclasses import replace

from models.maze.files.alphabet import codes_of, respelt, spelling_of
from models.maze.files.blocks import grid_of_cells
from models.maze.files.ends import choose_ends
from models.maze.files.grid import Strip
from models.maze.maze import Maze, MazeFormatError
from models.rows import Row
from models.values.readings import is_maze, reading_of


def maze_in(value: object) -> Maze | None:
    """Give the maze that a value is, holds or draws. What is rather a graph gives None."""
    for candidate in (value, getattr(value, "maze", None)):
        if isinstance(candidate, Maze):
            return candidate
    return _drawn_by(value) if is_maze(value) else None


def maze_of_value(value: object) -> Maze | None:
    """Give the maze that a list of rows draws, or else None, even for a faulty one."""
    with suppress(MazeFormatError):
        return _drawn_by(value)
    return None


def _drawn_by(value: object) -> Maze | None:
    """Read strings, or lists of digits or characters, as a file's rows, but counted from 0.

    Where a file would have no ends, the first and the last free cell are taken.
    """
    if not (found := reading_of(value, "grid")):
        return None
    rows, spelling = [Row(*row) for row in enumerate(found.rows, 1)], spelling_of({})
    grid = grid_of_cells([Strip(codes_of(respelt(row.text, spelling)), row.place) for row in rows])
    if not (free := grid.maze.vertices()):
        return None
    with suppress(MazeFormatError):
        return replace(choose_ends(grid, {})[0], origin=0)
    return replace(grid.maze, start=free[0], end=free[-1], origin=0)
