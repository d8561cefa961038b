"""Trying every list."""

from models.queens.board import first_clash, queen
from models.queens.moves import checked, whole
from models.steps import Steps


def brute_force(n: int) -> Steps[list[int] | None]:
    """Count through the lists like an odometer, and test each one.

    There are n to the power n of them: 16,777,216 for 8 queens.
    """
    queens = [0] * n
    moved, column = whole(queens), n - 1
    while True:
        pair = first_clash(queens)
        yield checked(queens, pair, moved, at=(queens[column], column))
        if pair is None:
            return queens
        moved, column = {}, n - 1
        while queens[column] == n - 1:  # This wheel goes back to 0, and carries.
            if column == 0:
                return None
            queens[column] = moved[queen(column)] = 0
            column -= 1
        queens[column] = moved[queen(column)] = queens[column] + 1
