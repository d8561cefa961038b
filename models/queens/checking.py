"""Checking a list that someone has written, as `is_valid` does."""

import re
from collections.abc import Sequence

from models.queens.board import attacks, queen
from models.queens.moves import COLUMN, UNSHADED, clash, why
from models.steps import Marks, Role, Step, Steps

_ROW = r"-?(?:0|[1-9][0-9]{0,8})"  # No zero in front: 1,000 is no list.
_ROWS = rf"{_ROW}(?:(?:\s*[,;]\s*|\s+){_ROW})"


def read_list(text: str) -> tuple[int, ...] | None:
    """Read `2,0,3,1`, `2 0 3 1` or `[2, 0, 3, 1]`. Anything else, such as `8`, gives None."""
    if not re.fullmatch(rf"{_ROWS}+,?|\[\s*{_ROWS}*,?\s*\]|\(\s*{_ROWS}+,?\s*\)", text.strip()):
        return None
    return tuple(map(int, re.findall(_ROW, text)))


def on_the_board(queens: Sequence[int]) -> dict[int, int]:
    """Give the row of each column whose queen is on the board."""
    return {column: row for column, row in enumerate(queens) if 0 <= row < len(queens)}


def check(queens: Sequence[int]) -> Steps[Step | None]:
    """Test that each row is on the board, then each pair. Give the first fault, as a last step."""
    n, placed = len(queens), on_the_board(queens)
    marks = {queen(column): row for column, row in placed.items()}
    untold: Marks = {UNSHADED: True}  # The board would show a conflict before the check finds it.
    yield Step("set", marks, lit=untold, queens=tuple(queens))
    for column, row in enumerate(queens):
        if column not in placed:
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
