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


def extend(n: int, queens: list[int], first: int = 0) -> Steps[bool]:
    """Try to fill the other columns, from row `first` of the next. Tell whether that worked."""
    column = len(queens)
    if column == n:
        return True
    for row in range(first, n):
        if attacker(queens, (row, column)) is None:
            queens.append(row)  # Choose,
            yield place((row, column))
            if (yield from extend(n, queens)):  # recurse,
                return True
            queens.pop()  # and undo.
            yield lift((row, column))
    yield dead_end(column)
    return False


def fill(n: int, queens: list[int], first: int) -> Steps[bool]:
    """Do as `extend`, but if that fails, take back the queens that were already there too."""
    while not (yield from extend(n, queens, first)):
        if not queens:
            return False
        row = queens.pop()
        yield lift((row, len(queens)))
        first = row + 1
    return True
