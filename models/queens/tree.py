"""Backtracking, a column at a time."""

from models.queens.board import attacker, queen
from models.steps import Step, Steps


def tree(n: int) -> Steps[list[int] | None]:
    """Put a queen on each safe row of the next column in turn, and go back when none works.

    The worst case grows like n!, but whole branches are cut off early.
    """
    queens: list[int] = []

    def fill(column: int) -> Steps[bool]:
        if column == n:
            return True
        for row in range(n):
            if attacker(queens, (row, column)) is None:
                queens.append(row)
                yield Step("place", {queen(column): row}, at=(row, column), row=row, column=column)
                if (yield from fill(column + 1)):
                    return True
                queens.pop()
                yield Step("lift", {queen(column): None}, at=(row, column), row=row, column=column)
        yield Step("dead-end", column=column)
        return False

    return queens if (yield from fill(0)) else None
