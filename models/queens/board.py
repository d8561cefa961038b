"""The rule of N queens, and the marks that put queens on the board."""

from collections.abc import Iterable, Sequence

from models.steps import Item, Marks

Square = tuple[int, int]
"""(row, column), from 0 like the list."""

Clash = tuple[Square, Square]
"""Two queens that attack each other."""

UNSOLVABLE = (2, 3)
"""The only sizes with no solution. A method that relies on chance would never find that out."""


def attacks(one: Square, other: Square) -> bool:
    """Tell whether two squares share a row, a column or a diagonal."""
    rows, columns = abs(one[0] - other[0]), abs(one[1] - other[1])
    return rows == 0 or columns == 0 or rows == columns


def attackers(placed: Iterable[Square], square: Square) -> list[Square]:
    """List the queens that attack a square. A queen does not attack her own."""
    return [other for other in placed if other != square and attacks(other, square)]


def attacker(queens: Sequence[int], square: Square) -> Square | None:
    """Give the leftmost queen of a list that attacks a square of the next column, or None."""
    row, column = square
    for other, its_row in enumerate(queens):
        if its_row == row or abs(its_row - row) == column - other:
            return its_row, other
    return None


def first_clash(queens: Sequence[int]) -> Clash | None:
    """Check a list pair by pair, from the left, and give two queens that attack each other."""
    for right, row in enumerate(queens):
        for left in range(right):
            if queens[left] == row or abs(queens[left] - row) == right - left:
                return (queens[left], left), (row, right)
    return None


def is_valid(queens: Sequence[int]) -> bool:
    """Tell whether a list is a solution: every row is on the board, and no pair clashes."""
    on_board = all(type(row) is int and 0 <= row < len(queens) for row in queens)
    return on_board and first_clash(queens) is None


def as_list(placed: Iterable[Square]) -> list[int]:
    """Turn the squares of a full board into its list."""
    return [row for row, _ in sorted(placed, key=lambda square: square[1])]


def queen(column: int) -> Item:
    """Name the mark that holds the row of a column's queen."""
    return ("queen", column)


def standing(marks: Marks, n: int) -> list[Square]:
    """List the squares of the queens that some marks show, from left to right."""
    rows = ((marks.get(queen(column)), column) for column in range(n))
    return [(row, column) for row, column in rows if row is not None]
