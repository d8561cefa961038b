"""How Python courses hold a maze of blocks: as strings, or as lists of digits or characters."""

from contextlib import suppress
from dataclasses import replace

from models.maze.files.alphabet import codes_of, respelt, spelling_of
from models.maze.files.blocks import grid_of_cells
from models.maze.files.ends import choose_ends
from models.maze.files.grid import MazeGrid, Strip
from models.maze.maze import Maze, MazeFormatError
from models.rows import Row
from models.values.readings import is_maze, reading_of


def maze_in(value: object) -> Maze | None:
    """Give the maze that a value is, holds or draws. What is rather a graph gives None."""
    for candidate in (value, getattr(value, "maze", None)):
        if isinstance(candidate, Maze):
            return candidate
    if not is_maze(value):
        return None
    _grid_of(value)  # It points at a sign that is no cell.
    return maze_of_value(value)


def maze_of_value(value: object) -> Maze | None:
    """Give the maze that a list of rows draws, with its cells counted from 0, or else None.

    Where a file would have no ends, the first and the last free cell are taken.
    """
    with suppress(MazeFormatError):
        if (grid := _grid_of(value)) and (free := grid.maze.vertices()):
            with suppress(MazeFormatError):
                return replace(choose_ends(grid, {})[0], origin=0)
            return replace(grid.maze, start=free[0], end=free[-1], origin=0)
    return None


def _grid_of(value: object) -> MazeGrid | None:
    """Read strings, or lists of digits or characters, as a file's rows. Else give None."""
    if not (found := reading_of(value, "grid")):
        return None
    rows, spelling = [Row(*row) for row in enumerate(found.rows, 1)], spelling_of({})
    return grid_of_cells([Strip(codes_of(respelt(row.text, spelling)), row.place) for row in rows])
