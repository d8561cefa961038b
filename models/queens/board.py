"""The rule of N queens, and the marks that put queens on the board."""

from collections.abc import Sequence

from models.steps import Item

Square = tuple[int, int]
"""(row, column), from 0 like the list."""


def attacks(one: Square, other: Square) -> bool:
    """Tell whether two squares share a row, a column or a diagonal."""
    rows, columns = abs(one[0] - other[0]), abs(one[1] - other[1])
    return rows == 0 or columns == 0 or rows == columns


def attacker(queens: Sequence[int], square: Square) -> Square | None:
    """Give the leftmost queen that attacks a square, or None if it is safe."""
    placed = ((row, column) for column, row in enumerate(queens))
    return next((other for other in placed if attacks(other, square)), None)


def queen(column: int) -> Item:
    """Name the mark that holds the row of a column's queen."""
    return ("queen", column)
