"""The sides of cells, where walls stand."""

from models.cells import Cell
from models.steps import Item


def side(cell: Cell, other: Cell) -> Item:
    """Name the mark for the side of a cell that faces another cell, or the outside."""
    return ("side", cell, other)


def way_to(cell: Cell, other: Cell) -> Cell:
    """Give the direction from a cell to the one next door."""
    return other[0] - cell[0], other[1] - cell[1]


def right_of(way: Cell) -> Cell:
    """Give the direction after a quarter turn to the right: north becomes east."""
    return way[1], -way[0]


def left_of(way: Cell) -> Cell:
    """Give the direction after a quarter turn to the left: north becomes west."""
    return -way[1], way[0]
