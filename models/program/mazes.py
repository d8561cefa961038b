"""A running program's grid: whether a variable is one, and which of its signs is a wall."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from models.cells import Cell
from models.program.boards import IF_ASKED, LIKELY, SURE, FoundBoard, SignRows, rows_of
from models.program.habits import Habits, Use
from models.program.history import Life, size_of
from models.program.values import Object, items_in, objects_in
from models.values.mazes import maze_of_value
from models.values.walls import TRANSPOSED, FourWalls, four_walls

NO_SIGN = ()  # For a grid that has no wall, or no floor.
WALLS, FLOORS = (1, "#", "1", "X", -1), (0, " ", ".", "0")


@dataclass(eq=False)
class MazeBoard(FoundBoard):
    """A grid. A cell is drawn with its value, unless that is the `wall` or the `floor`."""

    first: SignRows  # As it was when it was first whole.
    wall: Hashable
    floor: Hashable
    is_turned: bool = False  # Whether the program writes a cell as (column, row).
    sides: FourWalls | None = None  # If its cells hold their own walls.
    kind = "maze"

    @property
    def sizes(self) -> dict[str, int]:
        """Those of its picture."""
        height, width = self.shape[:: self.way]
        return {"width": width, "height": height}

    @property
    def way(self) -> int:
        """-1 if its walls show that each of its lists is a column, and else 1."""
        return -1 if self.sides and self.sides.order in TRANSPOSED else 1

    @cached_property
    def shape(self) -> tuple[int, int]:
        """Its rows and columns."""
        return len(self.first), max(map(len, self.first))

    def node(self, value: object) -> Cell | None:
        """Give the cell that a value is, as (row, column)."""
        if isinstance(value, Object):  # It holds a cell, or begins with its two numbers.
            value = value.name if isinstance(value.name, tuple) else [*value.values()][:2]
        if len(pair := items_in(value)) != 2:
            return None
        return self.cell(*pair[:: -1 if self.is_turned else 1])

    def table(self, value: object) -> dict[Cell, object]:
        """Read also another grid of the same shape."""
        rows: Sequence[Sequence[object]] = rows_of(value)
        rows = rows or [objects_in(row) for row in items_in(value)]
        if list(map(len, rows)) != list(map(len, self.first)):
            return super().table(value)
        return {(r, c): item for r, row in enumerate(rows) for c, item in enumerate(row)}

    def joins(self, one: Cell, other: Cell) -> bool:
        """Tell whether two cells touch."""
        return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1

    @cached_property
    def signs(self) -> dict[Cell, object]:
        """What each cell was at first."""
        return self.table(self.first)


def maze_doubt(life: Life, habits: Habits) -> int | None:
    """Say how readily a variable is taken for a maze, if it can be one."""
    rows = rows_of(life.fullest)
    if not (rows or four_walls(life.fullest)):
        return None
    if habits.shows(Use.RECORDS, life) and not habits.shows(Use.GRID, life):
        return IF_ASKED  # Such as a table of moves.
    if not rows:
        return SURE
    signs, widths = set(chain(*_first_whole(life.values))), {len(row) for row in rows if row}
    is_words = all(isinstance(row, str) and row.isalpha() for row in rows) and len(signs) > 5
    is_ragged = len(widths) > 1 and not (isinstance(rows[0], str) and len(signs) <= 6)
    if min(len(rows), *widths) < 3 or is_ragged or is_words:
        return IF_ASKED
    if len(signs) > 1 and habits.walks:
        return SURE
    return LIKELY if habits.users[Use.GRID] or 1 < len(signs) <= 4 else IF_ASKED


def maze_board(values: Sequence[object], habits: Habits) -> MazeBoard:
    """Take the reader's word for what a wall is, unless the program is seen to walk on those."""
    for cells in map(items_in, reversed(values)):
        if sides := four_walls(cells):
            second = [*cells[0][1].values()][:2] if isinstance(cells[0][1], Object) else []
            is_turned = second == [1, 0] or (habits.is_turned and second != [0, 1])
            return MazeBoard([[0] * len(row) for row in cells], NO_SIGN, 0, is_turned, sides)
    first, last = _first_whole(values), _first_whole(values[::-1])
    is_made = len(set(chain(*first))) == 1
    rows = last if is_made else first
    signs = [sign for sign, _ in Counter(chain(*rows)).most_common()]
    if len(signs) > 6 or (len(signs) == 1 and signs != ["#"]):  # A table of numbers.
        return MazeBoard(first, NO_SIGN, signs[0] if len(signs) == 1 else NO_SIGN, habits.is_turned)
    wall = next(chain(_reader_walls(rows), (sign for sign in WALLS if sign in signs)), NO_SIGN)
    floor = next(sign for sign in (*(s for s in FLOORS if s in signs), *signs, " ") if sign != wall)
    board = MazeBoard(first, wall, floor, habits.is_turned)
    trodden, enough = set(_trodden(board, last, habits)), 3
    if not trodden:  # A start or a goal is a cell that a variable holds for good.
        ends = (life.values[0] for life in habits.lives.values() if life.changes == 1)
        trodden, enough = set(map(board.node, ends)) - {(0, 1), (1, 0)}, 2  # Those may be moves.
    under = Counter(board.signs[cell] for cell in trodden if cell in board.signs)
    if under[wall] >= enough and not under[floor] and not is_made:
        board.wall, board.floor = floor, wall
    return board


def _first_whole(values: Sequence[object]) -> SignRows:
    """Give the first of some values to have the most cells."""
    return next(filter(None, map(rows_of, sorted(values, key=size_of, reverse=True))))


def _reader_walls(rows: SignRows) -> Iterator[Hashable]:
    if maze := maze_of_value(rows):
        cells = ((r, c) for r, row in enumerate(rows) for c in range(len(row)))
        walls = Counter(rows[r][c] for r, c in cells if not maze.is_floor((r + 1, c + 1)))
        yield from (sign for sign, _ in walls.most_common(1))


def _trodden(board: MazeBoard, last: SignRows, habits: Habits) -> Iterator[Cell | None]:
    """Give each cell that is overwritten, or flagged or listed as the program goes."""
    grids = [(board.signs, board.table(last))]
    for life in (life for life in habits.lives.values() if life.altered_in):
        value = life.fullest
        if rows_of(value) and (after := board.table(value)):
            grids.append((board.table(_first_whole(life.values)), after))
        elif isinstance(value, list | dict):
            yield from filter(None, map(board.node, value))
    for before, after in grids:
        yield from (cell for cell in before.keys() & after if before[cell] != after[cell])
