"""A running program's queens: whether a variable holds some, and where it means them to stand."""

import ast
import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, combinations, starmap
from typing import NamedTuple

from models.cells import Cell, is_pair
from models.program.boards import IF_ASKED, QUEENS, FoundBoard, SignRows, rows_of
from models.program.habits import Habits
from models.program.history import Life
from models.program.moment import Moment
from models.program.values import Members, items_in
from models.queens.board import attacks
from models.values.syntax import dotted

LARGEST_N = 200


class Placing(NamedTuple):
    """`queens[column] = row` in some function; or with no column, `queens.append(row)`."""

    scope: str
    row: str
    column: str
    line: int

    @property
    def is_by_row(self) -> bool:
        """Whether its names say that it is `queens[row] = column` after all."""
        is_column = re.fullmatch(r"c|col.*", self.row.lower())
        return bool(is_column or re.fullmatch(r"r|(row|lig|line|rang).*", self.column.lower()))


@dataclass(eq=False)
class QueensBoard(FoundBoard):
    """A list of each column's row, a list of squares, or a grid of squares, `empty` or not.

    No other variable is taken for a square: small numbers are everywhere in such a program.
    """

    n: int
    empty: Hashable = None
    origin: int = 0  # What the rows of the list count from.
    first: int = 0  # Its place for the first column.
    is_by_row: bool = False  # Whether the list has each row's column instead.
    placings: list[Placing] = field(default_factory=list)
    search: Placing | None = None  # That of the recursion which fills it, one place a call.
    kind = "queens"

    @property
    def sizes(self) -> dict[str, int]:
        """Its N."""
        return {"n": self.n}

    @property
    def shape(self) -> tuple[int, int]:
        """Its rows and columns."""
        return self.n, self.n

    def square(self, entry: int, place: int) -> Cell:
        """Give the square that an entry of the list stands for. Both count from 0."""
        return (place, entry) if self.is_by_row else (entry, place)

    def queens(self, value: object) -> list[Cell]:
        """List the squares that a value puts queens on."""
        if rows := _grid(value):
            cells = ((r, c) for r, row in enumerate(rows) for c in range(len(row)))
            return [(r, c) for r, c in cells if rows[r][c] != self.empty]
        found = []
        for column, row in enumerate(_as_list(value), -self.first):
            if type(row) is int:
                found.append(self.square(row - self.origin, column))
            elif is_pair(row):
                found.append((row[0], row[1]))
        return [square for square in found if min(square) >= 0]

    def tried(self, moment: Moment, value: object) -> Cell | None:
        """Give the square that is being tried, if a moment has just chosen its row."""
        names = moment.call.names if moment.call.level else moment.globals
        touched = {each.key for each in moment.touched if each.scope == moment.call.name}
        free = len(value) if isinstance(value, list | tuple) else None
        for scope, row, column, _ in self.placings:
            entry, place = names.get(row), names.get(column, free)
            if (scope, row) in touched and type(entry) is int and type(place) is int:
                return self.cell(*self.square(entry - self.origin, place - self.first))
        return None

    def standing(self, moment: Moment, value: object) -> object:
        """Take out of the list what calls that have ended have left in it."""
        if self.search is None or rows_of(value):
            return value
        rows, (scope, row, column, line) = _as_list(value), self.search
        for call in moment.calls():
            if call.name == scope and type(last := call.arguments.get(column)) is int:
                is_set = last < len(rows) and rows[last] == call.names.get(row)
                return rows[: last + (is_set and (call is not moment.call or moment.line >= line))]
        return [] if any(starmap(attacks, combinations(self.queens(value), 2))) else value


def queens_doubt(life: Life, habits: Habits) -> int | None:
    """Say how readily a variable is taken for queens, if it can be."""
    values = [_as_list(value) for value in life.values if isinstance(value, list | tuple | dict)]
    if not any(values) or any(type(each) is Members or len(each) > LARGEST_N for each in values):
        return None
    board, longest = _plain_board(values), max(values, key=len)
    if not (0 < board.n <= LARGEST_N and any(map(board.queens, values))):
        return None
    is_search = not life.altered_in.isdisjoint(habits.recursive)  # A bug may keep its list short.
    if not (habits.has_diagonals or is_search):
        return IF_ASKED
    placed = [board.queens(value) for value in values]
    varies = len(set(map(tuple, placed))) > 2 and (board.n >= 4 or is_search)
    if _grid(longest):
        has_leaps = any(map(_is_spread, placed)) or (habits.has_diagonals and not habits.walks)
        is_apt = has_leaps and all(len(each) <= board.n for each in placed)
    elif any(isinstance(item, list | tuple) for item in longest):
        is_apt = habits.has_diagonals and _is_spread(max(placed, key=len))
    else:
        is_apt = habits.has_diagonals and 2 * len(longest) >= board.n
    return QUEENS if varies and is_apt else IF_ASKED


def queens_board(values: Sequence[object], habits: Habits, scopes: set[str]) -> QueensBoard:
    """Learn also from the rows and columns that some functions try: a row may never be taken."""

    def tried(scope: str, name: str) -> list[int]:
        life = habits.lives.get((scope, name))
        return [number for number in life.values if type(number) is int] if life else []

    board = _plain_board(values)
    board.placings = list(_placings(habits))
    for placing in (each for each in board.placings if each.scope in scopes):
        scope, row, column, _ = placing
        rows, columns = [n for n in tried(scope, row) if n <= board.n + 3], tried(scope, column)
        if not rows:
            continue
        if min(rows) == min(columns, default=0) == 1:  # Place 0 is left unused.
            board.n, board.empty, board.origin, board.first = max(rows), 0, 1, 1
        board.n = max(board.n, max(rows) + 1 - board.origin)
        board.is_by_row |= placing.is_by_row
        is_given = any(column in each.outline.parameters.get(scope, ()) for each in habits.sources)
        if scope in habits.recursive and is_given and columns and columns[0] == min(columns):
            board.search = board.search or placing
    return board


def _plain_board(values: Sequence[object]) -> QueensBoard:
    """Work out N, and how the values stand for queens."""
    lists = list(filter(None, map(_as_list, values)))
    longest = max(lists, key=len)
    if rows := _grid(longest):
        return QueensBoard(len(rows), Counter(chain(*rows)).most_common(1)[0][0])
    squares = [square for value in lists for square in QueensBoard(0).queens(value)]
    n = max(len(longest), max(chain(*squares), default=0) + 1)
    has_filler = len(longest) > 1 and lists[0].count(0) == len(longest)
    if n == len(longest) + 1 and (has_filler or all(row for row, _ in squares)):
        return QueensBoard(n - 1, origin=1)
    return QueensBoard(n, 0 if has_filler else None)


def _placings(habits: Habits) -> Iterator[Placing]:
    for scope, part in habits.parts:
        match part:
            case ast.Assign([ast.Subscript(slice=column)], ast.Name(row)):
                yield Placing(scope, row, dotted(column), part.lineno)
            case ast.Call(ast.Attribute(attr="append"), [ast.Name(row)]):
                yield Placing(scope, row, "", part.lineno)
            case ast.BinOp(right=ast.List([ast.Name(row)]) | ast.Tuple([ast.Name(row)])):
                yield Placing(scope, row, "", part.lineno)


def _as_list(value: object) -> Sequence[object]:
    """Give a list or a tuple back; and a dict of small numbers as the list that it is used as."""
    if type(value) is dict and value and {*map(type, [*value, *value.values()])} == {int}:
        is_full = min(value) >= 0 and max(value) <= len(value)
        return [value.get(place) for place in range(max(value) + 1)] if is_full else []
    return items_in(value)


def _grid(value: object) -> SignRows:
    rows = rows_of(value)
    return rows if rows and len(rows) == len(rows[0]) > 2 else ()


def _is_spread(squares: Sequence[Cell]) -> bool:
    return len({row for row, _ in squares}) == len({c for _, c in squares}) == len(squares) > 2
