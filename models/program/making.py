"""Makes a board out of the values that a variable has had."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import chain

from models.maze.files import maze_of_value
from models.program.boards import (
    GraphBoard,
    MazeBoard,
    QueensBoard,
    Rows,
    as_list,
    graph_of,
    rows_of,
)
from models.program.graphs import EdgeList, lists_of
from models.program.habits import Habits
from models.program.history import History, Life, Snapshot
from models.program.values import Fields
from models.values.graphs import Lists, one_way_edge
from models.values.walls import four_walls

NO_SIGN = ()  # For a grid that has no wall, or no floor.
WALLS, FLOORS = (1, "#", "1", "X", -1), (0, " ", ".", "0")


def count_edges(lists: Lists) -> int:
    """Count the entries in all the lists of neighbours."""
    return sum(map(len, lists.values()))


def edge_list_of(value: object, habits: Habits) -> EdgeList | None:
    """Tell whether a value is a list of edges, and how it is used.

    Numbers must be all the vertices from 0 or 1, in rows that are not lists of successors.
    """
    for reader in (EdgeList(0), EdgeList(1)):
        if not (edges := reader.edges(value)) or not isinstance(value, list | tuple):
            continue
        pairs, ends = {edge[:2] for edge in edges}, {end for edge in edges for end in edge[:2]}
        if isinstance(edges[0][0], int):
            lists = lists_of(value)
            is_other = (lists and not one_way_edge(lists)) or habits.walks or habits.has_diagonals
            is_unpacked = not isinstance(value[0], list) or len(value[0]) in habits.unpacked
            is_full = min(ends) in (0, 1) and max(ends) <= len(ends) + 1
            is_simple = len(pairs) > max(2, len(edges) / 2) and all(a != b for a, b in pairs)
            if is_other or not (is_unpacked and is_full and is_simple):
                continue
        is_directed = any(pair[::-1] in pairs for pair in pairs) or habits.adds_to_entries
        return reader._replace(is_two_way=not is_directed)
    return None


def graph_board(
    samples: Sequence[Snapshot], lives: Sequence[Life], reader: Callable[[object], Lists | None]
) -> GraphBoard:
    """Keep each graph at its largest. A list of names that never changes names a matrix's rows."""
    largest: dict[Hashable, Lists] = {}
    for value, owner in samples:
        lists, best = reader(value), largest.get(owner, {})
        if lists and (count_edges(lists), len(lists)) > (count_edges(best), len(best)):
            largest[owner] = lists
    board = GraphBoard({owner: graph_of(lists) for owner, lists in largest.items()}, {}, reader)
    numbers = list(range(board.sizes["vertices"]))
    if numbers in [[*each] for each in largest.values()]:
        for names in (life.fullest for life in lives if life.changes == 1):
            listed = names if isinstance(names, list | tuple) else ()
            rows = {name: row for row, name in enumerate(listed) if isinstance(name, str)}
            if list(rows.values()) == numbers:
                return GraphBoard(board.graphs, rows, reader)
    return board


def first_whole(values: Sequence[object]) -> Rows:
    """Give the first of some values to have the most cells."""

    def size(value: object) -> int:
        rows = value if isinstance(value, list | tuple) else ()
        return sum(len(row) for row in rows if isinstance(row, list | tuple | str))

    return next(filter(None, map(rows_of, sorted(values, key=size, reverse=True))))


def maze_board(samples: Sequence[Snapshot], lives: Sequence[Life], habits: Habits) -> MazeBoard:
    """Take the reader's word for what a wall is, unless the program is seen to walk on those."""
    values = [sample.value for sample in samples]
    for cells in reversed(values):
        if (sides := four_walls(cells)) and isinstance(cells, list | tuple):
            second = [*cells[0][1].values()][:2] if isinstance(cells[0][1], Fields) else []
            is_turned = second == [1, 0] or (habits.is_turned and second != [0, 1])
            return MazeBoard([[0] * len(row) for row in cells], NO_SIGN, 0, is_turned, sides)
    first, last = first_whole(values), first_whole(values[::-1])
    is_made = len(set(chain(*first))) == 1
    rows = last if is_made else first
    signs = [sign for sign, _ in Counter(chain(*rows)).most_common()]
    if len(signs) > 6 or (len(signs) == 1 and signs != ["#"]):  # A table of numbers.
        return MazeBoard(first, NO_SIGN, signs[0] if len(signs) == 1 else NO_SIGN, habits.is_turned)
    wall = next(chain(_reader_walls(rows), (s for s in WALLS if s in signs)), NO_SIGN)
    board = MazeBoard(first, wall, NO_SIGN, habits.is_turned)
    trodden = Counter(() if is_made else _trodden(board, last, lives))
    floor = next(sign for sign in (*(s for s in FLOORS if s in signs), *signs, " ") if sign != wall)
    is_sure = trodden[wall] > 2
    if not (is_made or trodden):
        trodden = Counter(_ends(board, lives))
        is_sure = trodden[wall] > 1
    if is_sure and not trodden[floor]:
        board.wall, floor = floor, wall
    board.floor = floor
    return board


def _reader_walls(rows: Rows) -> Iterator[Hashable]:
    if maze := maze_of_value(rows):
        cells = ((r, c) for r, row in enumerate(rows) for c in range(len(row)))
        walls = Counter(rows[r][c] for r, c in cells if not maze.is_floor((r + 1, c + 1)))
        yield from (sign for sign, _ in walls.most_common(1))


def _trodden(board: MazeBoard, last: Rows, lives: Sequence[Life]) -> Iterator[Hashable]:
    """Give the first sign of each cell that is overwritten, or flagged or listed as it goes."""
    first = board.first
    grids = [(first, last)]
    for life in (life for life in lives if life.altered_in):
        value = life.fullest
        if (rows := rows_of(value)) and list(map(len, rows)) == list(map(len, first)):
            grids.append((first_whole(life.values), rows))
        elif isinstance(value, list | dict):
            cells = filter(None, map(board.node, value))
            yield from (first[r][c] for r, c in cells if c < len(first[r]))
    for before, after in grids:
        for signs, was, now in zip(first, before, after, strict=False):
            yield from (sign for sign, a, b in zip(signs, was, now, strict=False) if a != b)


def _ends(board: MazeBoard, lives: Sequence[Life]) -> Iterator[Hashable]:
    """Give the sign of each cell that a variable holds for good, as a start or a goal does."""
    cells = {board.node(life.values[0]) for life in lives if life.changes == 1}
    for row, column in filter(None, cells - {(0, 1), (1, 0)}):  # Those may be moves.
        yield from board.first[row][column : column + 1]


def queens_board(values: Sequence[object]) -> QueensBoard:
    """Work out N, and how the values stand for queens."""
    lists = list(filter(None, map(as_list, values)))
    longest = max(lists, key=len)
    if (rows := rows_of(longest)) and len(rows) == len(rows[0]) > 2:
        return QueensBoard(len(rows), Counter(chain(*rows)).most_common(1)[0][0])
    squares = [square for value in lists for square in QueensBoard(0).queens(value)]
    rows_seen = {row for row, _ in squares}
    n = max(len(longest), max(chain(*squares), default=0) + 1)
    has_filler = len(longest) > 1 and lists[0].count(0) == len(longest)
    if n == len(longest) + 1 and (0 not in rows_seen or has_filler):
        return QueensBoard(n - 1, origin=1)
    return QueensBoard(n, 0 if has_filler else None)


def fit_to_placings(board: QueensBoard, history: History, habits: Habits, scopes: set[str]) -> None:
    """Learn from the rows and columns that some functions try: a row may never be taken."""

    def tried(scope: str, name: str) -> list[int]:
        life = history.lives.get((scope, name))
        return [number for number in life.values if type(number) is int] if life else []

    for scope in sorted(scopes & habits.placings.keys()):
        for placing in habits.placings[scope]:
            rows = [row for row in tried(scope, placing.row) if row <= board.n + 3]
            columns = tried(scope, placing.column)
            if min(rows, default=0) == min(columns, default=0) == 1:  # Place 0 is left unused.
                board.n, board.empty, board.origin, board.first = max(rows), 0, 1, 1
            board.is_by_row |= bool(rows) and placing.is_by_row
            is_given = any(
                placing.column in s.outline.parameters.get(scope, ()) for s, _, _ in history.lines
            )
            if (
                scope in habits.recursive
                and is_given
                and rows
                and columns[:1] == [min(columns, default=0)]
            ):
                board.search = board.search or (scope, placing)
            board.n = max([board.n, *(row + 1 - board.origin for row in rows)])
