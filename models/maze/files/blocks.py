"""Blocks: a character for each cell.

#####
#B~E#
#####
"""

from dataclasses import replace

from models.maze.files.grid import FULL_BLOCK, LETTERS, Grid, Mark, Strip, codes_of, grid_of
from models.maze.files.spaces import cells_of
from models.phrase import Phrase
from models.rows import Row

WALLS = (b"#X", b"%", b"+", b"*", FULL_BLOCK, b"@")
"""A file keeps to one of these: among `#` walls, a `*` or an `@` means something else."""

FLOORS = b" ._~"


def read_blocks(rows: list[Row]) -> Grid:
    """Read rows of blocks."""
    walls = walls_of(rows)
    strips, guesses = cells_of(rows, walls)
    grid = replace(grid_of("blocks", strips, walls, FLOORS, LETTERS), guesses=tuple(guesses))
    letters = {mark.letter for mark in grid.marks}
    return _as_pacman(grid, strips) if walls == b"%" and letters - {"G"} == {"P"} else grid


def walls_of(rows: list[Row]) -> bytes:
    """Give the kind of wall that the rows use most."""
    codes = codes_of("".join(row.text for row in rows))
    present = [kind for kind in WALLS if any(code in codes for code in kind)]
    if len(present) == 1:
        return present[0]
    return max(WALLS, key=lambda kind: sum(map(codes.count, kind)))


def _as_pacman(grid: Grid, strips: list[Strip]) -> Grid:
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
