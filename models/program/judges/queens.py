"""Judges a placing of N queens."""

import re
from collections import Counter
from typing import Any

from models.cells import is_pair
from models.phrase import Phrase
from models.program.judges.answers import Answer, is_nothing
from models.queens.board import UNSOLVABLE, first_clash
from models.values.answers import as_typed


def queens_fault(n: int, answer: Answer) -> Phrase | None:
    """Check a placing, or each of a list of them. Right ones that are only printed count too."""
    value = answer.value
    if value is None or (isinstance(value, int) and (value or n in UNSOLVABLE)):
        printed = _printed(n, answer.printed)
        if printed and not queens_fault(n, Answer(printed)):
            return None
        is_offered = value is None and len(printed) == 1 and not is_nothing(answer.printed)
        if is_offered and n in UNSOLVABLE and _boards(n, printed) != [None]:
            return Phrase("mark.printed-board", value=as_typed(printed[0]))
        value = None if value == 0 else value  # A count of solutions.
    if is_nothing(value):
        return None if n in UNSOLVABLE else Phrase("mark.missed-board", value=as_typed(value))
    if n in UNSOLVABLE:
        return Phrase("mark.no-board", value=as_typed(value))
    for rows in _boards(n, value):
        if rows is None or len(rows) != n:
            return Phrase("mark.not-a-board", value=as_typed(value), n=n, most=n - 1)
        if None in rows and rows is not value:
            return Phrase("mark.clash", value=as_typed(value))
        if not all(_fits(n, row) for row in rows):
            return Phrase("mark.off-board", value=as_typed(value), most=n - 1)
        if clash := first_clash(rows):
            (row, one), (other_row, other) = clash
            key = "mark.same-row" if row == other_row else "mark.same-diagonal"
            return Phrase(key, value=as_typed(rows), one=one, other=other)
    return None


def placed(n: int, answer: Answer) -> list[int] | None:
    """Give the row of each column's queen, of a placing that fits the board: a wrong one if any."""
    boards = [] if is_nothing(answer.value) else _boards(n, answer.value)
    whole = [rows for rows in boards if rows and [_fits(n, row) for row in rows] == [True] * n]
    return min(whole, key=lambda rows: not first_clash(rows), default=None)


def _printed(n: int, text: str) -> list[object]:
    """Give each line of n numbers, or each n lines of n signs, whatever words are round them."""
    lines = []
    for line in text.split("\n"):
        words = re.findall(
            r"[^\s,()\[\]'|]{1,30}", re.sub(r"^.*:|^[^\[]*[a-z]{2}[^\[]*\[", "", line)
        )
        signs = [*words[0]] if len(words) == 1 else words
        are_numbers = all(map(str.isdecimal, signs))
        is_row = len(set(signs)) == min(n, 2) and all(len(sign) <= 2 for sign in signs)
        if len(signs) == n and (are_numbers or is_row):
            lines.append([int(sign) if sign.isdecimal() else sign for sign in signs])
    if len(lines) < n or (n != 2 and all(len(set(line)) == n for line in lines)):
        return [*lines]
    return [lines[top : top + n] for top in range(0, len(lines), n)]


def _boards(n: int, value: object) -> list[list[Any] | None]:
    """Give each placing that a value holds, as a list of rows; or None for what is no placing."""
    rows = _rows(n, value)
    if rows is None and isinstance(value, list):
        return [_rows(n, each) for each in value]
    return [rows]


def _rows(n: int, value: object) -> list[Any] | None:
    """Read rows or squares, counted from 0 or from 1, or a whole board of numbers or of text."""
    if isinstance(value, str):
        value = value.split("\n")[:n]
    elif isinstance(value, dict):
        value = [[row, column] for column, row in value.items()]
    if not (isinstance(value, list) and value):
        return None
    if not any(isinstance(item, list | str | dict) for item in value):
        return [row - 1 for row in value] if _counts_from_one(n, value) else value
    if all(map(is_pair, value)):
        origin = _counts_from_one(n, [number for square in value for number in square])
        squares = [(row - origin, column - origin) for row, column in value]
    else:
        squares = _drawn(n, value)
    rows = {column: row for row, column in squares}
    return [rows.get(column) for column in range(n)] if len(squares) == n else None


def _drawn(n: int, lines: list[Any]) -> list[tuple[int, int]]:
    """Find the queens on a board of two signs. Theirs is the rarer."""
    rows = [row.replace(" ", "") if isinstance(row, str) and len(row) > n else row for row in lines]
    if [isinstance(row, list | str) and len(row) for row in rows] != [n] * n:
        return []
    signs = Counter(repr(sign) for row in rows for sign in row)
    queen = min(signs, key=signs.__getitem__)
    if len(signs) > 2 or queen.startswith("["):
        return []
    return [(r, c) for r in range(n) for c in range(n) if repr(rows[r][c]) == queen]


def _counts_from_one(n: int, numbers: list[Any]) -> bool:
    return n in numbers and all(type(number) is int and 0 < number <= n for number in numbers)


def _fits(n: int, number: object) -> bool:
    return type(number) is int and 0 <= number < n
