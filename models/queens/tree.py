"""Backtracking, a column at a time."""

from models.queens.board import attacker
from models.queens.moves import dead_end, lift, place
from models.steps import Steps


def tree(n: int) -> Steps[list[int] | None]:
    """Put a queen on the next safe row of each column, and go back when there is none.

    The worst case grows like n!, but whole branches are cut off early.
    """
    queens: list[int] = []
    return queens if (yield from fill(n, queens, 0)) else None


def fill(n: int, queens: list[int], first: int) -> Steps[bool]:
    """Carry the search on from row `first` of the next column. Tell whether it filled the board."""
    while len(queens) < n:
        column = len(queens)
        for row in range(first, n):
            if attacker(queens, (row, column)) is None:
                queens.append(row)
                yield place((row, column), work=row - first + 1)
                first = 0
                break
        else:
            yield dead_end(column, work=n - first)
            if not queens:
                return False
            row = queens.pop()
            yield lift((row, column - 1))
            first = row + 1
    return True
