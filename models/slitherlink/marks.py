"""The marks of Slitherlink, besides the shared ones. A Spot is itself an item that is marked."""

from enum import Enum

from models.cells import Cell
from models.slitherlink.board import Spot
from models.steps import Item, Role

SHADE = ("shade",)
"""Holds the squares inside the loop."""

DRAFT = ("draft",)
"""Holds the squares inside what the search is trying."""

DIFFERENCE = ("difference",)
"""Holds two solutions, to show where the second leaves the first."""

GLOW = ("glow",)
"""Holds the points of the path that a reason is about."""

QUESTION = ("question",)
"""Holds the square or the edge that the class is asked about."""


class Pencil(str, Enum):
    """How an edge is drawn while it hangs on a supposition."""

    LINE = "supposed-line"
    CROSS = "supposed-cross"


def drawn(is_line: bool, *, supposed: bool = False) -> Role | Pencil:
    """Give the mark of a line or a cross."""
    if supposed:
        return Pencil.LINE if is_line else Pencil.CROSS
    return Role.LINE if is_line else Role.CROSS


def diggable(cell: Cell) -> Item:
    """Name the mark which says that a square may be dug."""
    return ("diggable", cell)


def in_ring(cell: Cell) -> Item:
    """Name the mark which says whether a neighbour of the square looked at counts as dug."""
    return ("ring", cell)


def kept(cell: Cell) -> Item:
    """Name the mark which says that a number was tried, and must stay."""
    return ("kept", cell)


def removed(cell: Cell) -> Item:
    """Name the mark that holds the number just taken off a square."""
    return ("removed", cell)


def corner_note(square: Spot, corner: int) -> Item:
    """Name the mark that holds how many lines a corner of a square may have."""
    return ("corner", square, corner)


def missed(side: tuple[Spot, Spot]) -> Item:
    """Name the mark on a side of the grid that the border does not reach."""
    return ("missed", side)
