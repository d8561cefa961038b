"""Checking a list that someone has written, as `is_valid` does."""

import re
from collections.abc import Sequence

from models.queens.board import attacks, queen
from models.queens.moves import COLUMN, clash, why
from models.steps import Role, Step, Steps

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
    yield Step("set", {queen(column): row for column, row in placed.items()}, queens=tuple(queens))
    for column, row in enumerate(queens):
        if column not in placed:
            return Step("off-board", lit={COLUMN: column}, column=column, row=row, last=n - 1)
    for right in range(n):
        for left in range(right):
            one, other = (queens[left], left), (queens[right], right)
            if attacks(one, other):
                lit = {clash(one, other): Role.BAD}
                yield Step("clash", lit=lit, at=other, one=one, why=why(one, other))
                return Step("wrong", lit=lit, queens=tuple(queens))
            rows, safe = abs(one[0] - other[0]), {one: Role.GOOD, other: Role.GOOD}
            yield Step("pair", lit=safe, at=other, one=one, rows=rows, columns=right - left)
    return None
