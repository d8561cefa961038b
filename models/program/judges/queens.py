"""Judges a placing of N queens."""

from models.phrase import Phrase
from models.program.judges.answers import Answer, is_nothing
from models.queens.board import UNSOLVABLE, first_clash
from models.values.answers import as_typed


def queens(n: int, answer: Answer) -> Phrase | None:
    """Check the row of each column's queen; or their squares, a board of 0 and 1, or many lists."""
    value = answer.value
    if is_nothing(value):
        return None if n in UNSOLVABLE else Phrase("mark.missed-board", value=as_typed(value))
    if n in UNSOLVABLE:
        return Phrase("mark.no-board", value=as_typed(value))
    for rows in _boards(n, value):
        if not (isinstance(rows, list) and len(rows) == n):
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
    """Give the row of each column's queen, if an answer's first placing fits on the board."""
    rows = None if is_nothing(answer.value) else _boards(n, answer.value)[0]
    is_board = isinstance(rows, list) and len(rows) == n and all(_fits(n, row) for row in rows)
    return rows if isinstance(rows, list) and is_board else None


def _boards(n: int, value: object) -> list[object]:
    """Give each placing that a value holds, as a list of rows if it can be one."""
    if not (isinstance(value, list) and all(isinstance(item, list) for item in value)):
        return [value]
    sizes = set(map(len, value))
    if sizes == {2} and all(_fits(n, number) for square in value for number in square):
        squares = value
    elif sizes == {n} and value != [[0]] and all(x in (0, 1) for row in value for x in row):
        squares = [(r, c) for r, row in enumerate(value) for c, x in enumerate(row) if x]
    else:
        return value
    rows = {column: row for row, column in squares}
    return [[rows.get(column) for column in range(n)] if len(squares) == n else None]


def _fits(n: int, number: object) -> bool:
    return type(number) is int and 0 <= number < n
