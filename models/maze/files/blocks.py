"""Blocks: a character for each cell.

#####
#B~E#
#####
"""

from dataclasses import replace

from models.maze.files.alphabet import codes_of
from models.maze.files.grid import Mark, MazeGrid, Strip, grid_of, walls_of
from models.maze.files.spaces import cells_of
from models.phrase import Phrase
from models.rows import Row


def read_rows(rows: list[Row]) -> MazeGrid:
    """Read rows of blocks."""
    walls = walls_of([codes_of(row.text) for row in rows])
    strips, guesses = cells_of(rows, walls)
    grid = replace(grid_of("blocks", strips, walls), guesses=tuple(guesses))
    letters = {mark.letter for mark in grid.marks}
    return _as_pacman(grid, strips) if walls == b"%" and letters - {"G"} == {"P"} else grid


def _as_pacman(grid: MazeGrid, strips: list[Strip]) -> MazeGrid:
    """Mark Pacman's dot as the end, unless dots are how the floor is drawn."""
    count = sum(strip.codes.count(b".") for strip in strips)
    ghosts = any(mark.letter == "G" for mark in grid.marks)
    airy = any(b" " in strip.codes for strip in strips)
    if count == 0 or (count > 1 and (ghosts or not airy)):
        return grid
    rows = enumerate((strip.codes.replace(b"\0", b"") for strip in strips), 1)
    dots = {
        Mark(".", (number, index + 1))
        for number, row in rows
        for index in (row.find(b"."), row.rfind(b"."))  # Two are enough to refuse the file.
        if index >= 0
    }
    marks = [mark for mark in grid.marks if mark.letter == "P"] + sorted(dots)
    guesses = (Phrase("mazefile.guess-ghosts"),) if ghosts else ()
    return replace(grid, family="pacman", marks=marks, guesses=grid.guesses + guesses)
