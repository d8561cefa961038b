"""Checking a list that someone has written, as `is_valid` does."""

from collections.abc import Sequence

from models.queens.board import attacks, queen
from models.queens.moves import COLUMN, UNSHADED, clash, why
from models.steps import Marks, Role, Step, Steps


def check(queens: Sequence[int]) -> Steps[Step | None]:
    """Test that each row is on the board, then each pair. Give the first fault, as a last step."""
    n = len(queens)
    marks = {queen(column): row for column, row in enumerate(queens) if 0 <= row < n}
    untold: Marks = {UNSHADED: True}  # The board would show a conflict before the check finds it.
    yield Step("set", marks, lit=untold, queens=tuple(queens))
    for column, row in enumerate(queens):
        if not 0 <= row < n:
            lit: Marks = {COLUMN: column, **untold}
            return Step("off-board", lit=lit, column=column, row=row, last=n - 1)
    for right in range(n):
        for left in range(right):
            one, other = (queens[left], left), (queens[right], right)
            if attacks(one, other):
                lit = {clash(one, other): Role.BAD}
                yield Step("clash", lit=lit, at=other, one=one, why=why(one, other))
                return Step("wrong", lit=lit, queens=tuple(queens))
            rows, safe = abs(one[0] - other[0]), {one: Role.GOOD, other: Role.GOOD, **untold}
            yield Step("pair", lit=safe, at=other, one=one, rows=rows, columns=right - left)
    return None
