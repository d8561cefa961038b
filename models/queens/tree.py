"""Backtracking, a column at a time."""

from models.queens.board import attacker
from models.queens.moves import dead_end, lift, place
from models.steps import Steps


def tree(n: int) -> Steps[list[int] | None]:
    """Put a queen on the next safe row of each column, and go back when there is none.

    The worst case grows like n!, but whole branches are cut off early.
    """
    queens: list[int] = []
    return queens if (yield from extend(n, queens)) else None


def extend(n: int, queens: list[int]) -> Steps[bool]:
    """Try to fill the other columns. Tell whether that worked."""
    column = len(queens)
    if column == n:
        return True
    for row in range(n):
        if attacker(queens, (row, column)) is None:
            queens.append(row)  # Choose,
            yield place((row, column))
            if (yield from extend(n, queens)):  # recurse,
                return True
            queens.pop()  # and undo.
            yield lift((row, column))
    yield dead_end(column)
    return False
