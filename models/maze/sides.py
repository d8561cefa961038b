"""The sides of cells, where walls stand."""

from models.cells import Cell
from models.maze.maze import SIDE
from models.steps import Item


def side(cell: Cell, other: Cell) -> Item:
    """Name the mark for the side of a cell that faces another cell, or the outside."""
    return ("side", cell, other)


def flip_wall(walls: bytearray, width: int, cell: Cell, other: Cell) -> None:
    """Take down the wall between two cells, or put it up. Both cells record it."""
    down, across = other[0] - cell[0], other[1] - cell[1]
    index = (cell[0] - 1) * width + cell[1] - 1
    walls[index] ^= SIDE[down, across]
    walls[index + down * width + across] ^= SIDE[-down, -across]
