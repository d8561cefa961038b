"""A maze from a list of rows in a running Python program."""

from contextlib import suppress
from dataclasses import replace

from models.errors import PuzzleError
from models.maze.files.blocks import FLOORS, walls_of
from models.maze.files.ends import choose_ends
from models.maze.files.grid import LETTERS, grid_of, strip_of
from models.maze.maze import Maze
from models.rows import Row


def maze_of_value(value: object) -> Maze | None:
    """Take strings, or lists of digits or characters, as a file's rows. Else give None.

    Cells count from 0. Where a file would have no ends, the first and last free cells are taken.
    """
    if not (isinstance(value, list | tuple) and value):
        return None
    if not all(isinstance(row, list | tuple | str) and row for row in value):
        return None
    cells = [[str(int(c) if isinstance(c, bool) else c) for c in row] for row in value]
    if any(len(cell) != 1 for row in cells for cell in row):
        return None
    rows = [Row(number, "".join(row)) for number, row in enumerate(cells, 1)]
    signs = (b"1", b"0", b"23" + LETTERS)
    if not any("0" in row.text or "1" in row.text for row in rows):
        signs = (walls_of(rows), FLOORS, LETTERS)
    try:
        grid = grid_of("numbers", [strip_of(row) for row in rows], *signs)
    except PuzzleError:
        return None
    ends = grid.maze().vertices()
    with suppress(PuzzleError):
        chosen = choose_ends(grid, None, None)
        ends = [chosen.start, chosen.end]
    return replace(grid.maze(ends[0], ends[-1]), origin=0) if ends else None
