"""Sized: `width height startX startY endX endY`, counted from 0, then the rows.

3 2 0 0 2 0
_ X _
_ _ _
"""

import re
from dataclasses import replace

from models.maze.files.alphabet import codes_of
from models.maze.files.blocks import read_rows
from models.maze.files.grid import MazeGrid, Strip, check_size, grid_of, masked
from models.maze.files.parts import numbers_in, wrong_header
from models.maze.maze import MazeFormatError
from models.rows import Row


def read_sized(header: Row, rows: list[Row]) -> MazeGrid:
    """Read the rows under a header, and the start and the end that it names."""
    width, height, start_x, start_y, end_x, end_y = numbers_in([header])
    check_size(width, height, header.place(0))
    inked = [row for row in rows if row.text.strip()]
    strips = [Strip(masked(codes_of(row.text), b" \t"), row.place) for row in inked]
    dotted = any("_" in row.text or "." in row.text for row in rows)
    if dotted or all(strip.size() == width for strip in strips):
        grid = grid_of("sized", strips)
    else:  # With no other floor to be seen, the spaces are cells.
        grid = replace(read_rows(rows), family="sized")
    if (width, height) != (grid.width, grid.height):
        raise wrong_header(header, [width, height], grid.width, grid.height)
    start, end = (start_y + 1, start_x + 1), (end_y + 1, end_x + 1)
    for mark in grid.marks:
        if mark.cell not in (start, end):
            place = grid.place_of(mark.cell)
            raise MazeFormatError("mazefile.mark-and-header", place, letter=mark.letter)
    places = [header.place(number.start()) for number in re.finditer(r"-?[0-9]+", header.text)]
    return replace(grid, named=((start, places[2]), (end, places[4])))
