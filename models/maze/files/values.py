"""A maze from a list of rows in a running Python program."""

from contextlib import suppress
from dataclasses import replace

from models.errors import PuzzleError
from models.maze.files.alphabet import codes_of, respelt
from models.maze.files.ends import choose_ends
from models.maze.files.grid import MazeGrid, Strip
from models.maze.maze import Maze, MazeFormatError
from models.rows import Row


def grid_of_value(value: object) -> MazeGrid | None:
    """Read strings, or lists of digits or characters, as a file's rows. Else give None."""
    from models.maze.files.numbers import grid_of_cells  # Only now: they would slow the launch.
    from models.values.readings import reading_of

    if not (found := reading_of(value, "grid")):
        return None
    lines = respelt([Row(number, signs) for number, signs in enumerate(found.rows, 1)], {})
    return grid_of_cells([Strip(codes_of(row.text), row.place) for row in lines])


def maze_of_value(value: object) -> Maze | None:
    """Give the maze that a list of rows draws, with its cells counted from 0, or else None.

    Where a file would have no ends, the first and the last free cell are taken.
    """
    with suppress(PuzzleError):
        if (grid := grid_of_value(value)) and (ends := grid.maze().vertices()):
            with suppress(MazeFormatError):
                ends = list(choose_ends(grid, None, None)[:2])
            return replace(grid.maze(ends[0], ends[-1]), origin=0)
    return None
