"""The table that exams ask for of backtracking: the column, the row tried, and the verdict."""

from models.log import entries
from models.phrase import Boxed, Phrase
from models.queens.board import attackers
from models.queens.records import Tried
from models.steps import Frame
from views.table import Column, Rows, TableLayout, TableRow


def tries(n: int) -> TableLayout:
    """A row for each square that is tried, and for each queen that is lifted."""
    widths = {"column": 3.8, "row": 3.2, "verdict": 8.6}
    columns = [Column(Phrase(f"queens.table.{key}"), width) for key, width in widths.items()]
    return TableLayout(columns, 16, _rows)


def _rows(frame: Frame) -> Rows:
    log = entries(frame.marks)
    squares = [(each, row) for each in map(log.at, range(log.kept)) for row in each.rows]
    current = (len(squares) - 1, 2) if squares else None
    return Rows(len(squares), lambda index: _row(*squares[index]), current, log.lost > 0)


def _row(tried: Tried, row: int) -> TableRow:
    if tried.key == "lift":
        return tried.column, row, Phrase("queens.table.lifted")
    if enemies := attackers(tried.placed, (row, tried.column)):
        return tried.column, row, Phrase("queens.table.attacked", by=enemies[0])
    return tried.column, row, Boxed(Phrase("queens.table.safe"))
