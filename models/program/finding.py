"""Finds the board among a program's variables."""

from collections.abc import Callable, Hashable, Mapping, Sequence, Set
from functools import partial
from itertools import chain
from typing import NamedTuple

from models.cells import Cell
from models.program.boards import Board, as_list, rows_of
from models.program.graphs import lists_of, objects_in
from models.program.habits import Habits, Key
from models.program.history import History, Life, aliases, has_habit
from models.program.making import (
    count_edges,
    edge_list_of,
    first_whole,
    fit_to_placings,
    graph_board,
    maze_board,
    queens_board,
)
from models.program.values import ROLL, Fields, is_set
from models.values.graphs import is_hollow, is_square, one_way_edge, with_infinity
from models.values.walls import four_walls

QUEENS, SURE, LIKELY, IF_ASKED = range(4)
"""How readily a reading is taken, from first to last."""

IDLE_SHARE = 10
"""A board that is looked into this many times less than another is only lying about."""

LARGEST_N = 200
LARGEST_DOUBT = 40
"""With more rows than this, the grid of a program that walks is not tried as a matrix."""


class FoundBoard(NamedTuple):
    """A board, and how to know the variables that hold it: by their `keys`, or their `objects`."""

    name: str
    board: Board
    keys: frozenset[Key]
    objects: frozenset[Hashable]


class Candidate(NamedTuple):
    """One reading of one variable."""

    doubt: int
    kind: str
    life: Life
    aliases: Sequence[Life]  # The variables that have held the same value, itself included.

    @property
    def name(self) -> str:
        """What it is called outside of its class."""
        paths = [life.key[1] for life in (self.life, *self.aliases)]
        return min(paths, key=lambda path: path.startswith("self."))

    def is_in(self, habit: Set[Key]) -> bool:
        """Tell whether the program uses it in some way, by any of its names."""
        return has_habit(self.aliases, habit)


def candidates(history: History, habits: Habits) -> list[Candidate]:
    """List each way to read each variable as a board, the likeliest first.

    Of those whose shape fits, one that is used as a board comes before one that lies about.
    """
    lives = list(history.lives.values())
    found = [
        Candidate(doubt, kind, life, aliases(life, lives))
        for life in lives
        for kind, judge in JUDGES.items()
        if (doubt := judge(life, habits)) is not None
    ]
    whole = {
        vertices[0].kind: len(vertices)
        for each in found
        if _is_roll(each.life)
        and each.doubt < IF_ASKED
        and (vertices := objects_in(each.life.fullest))
    }
    found = [each._replace(doubt=_doubt_by_use(each, habits, whole)) for each in found]
    use = {each.life.key: sum(habits.uses[o.key] for o in each.aliases) for each in found}
    most = max((use[each.life.key] for each in found if each.doubt == SURE), default=0)

    def rank(each: Candidate) -> tuple[int, ...]:
        if each.doubt == QUEENS:  # Of several lists, the one that is worked on.
            return QUEENS, -sum(other.changes for other in each.aliases), each.life.birth
        is_idle = use[each.life.key] * IDLE_SHARE < most
        return each.doubt, is_idle, not each.is_in(habits.grids | habits.followed), each.life.birth

    return sorted(found, key=rank)


def _doubt_by_use(each: Candidate, habits: Habits, whole: Mapping[str, int]) -> int:
    """Pass over a table of moves, and the vertices that a search has found among the `whole`."""
    vertices = objects_in(each.life.fullest)
    if each.kind == "maze" and each.is_in(habits.records) and not each.is_in(habits.grids):
        return IF_ASKED
    if _is_roll(each.life):
        return max(LIKELY, each.doubt)
    if vertices and (size := whole.get(vertices[0].kind)):
        is_result = len(vertices) < size or each.is_in(habits.gathered)
        return IF_ASKED if is_result else each.doubt
    return each.doubt


def _is_roll(life: Life) -> bool:
    return any(ref.kind == ROLL for ref in life.objects.values())


def board_of(chosen: Candidate, history: History, habits: Habits) -> FoundBoard:
    """Make the board of a variable. The parameter that it is used through is followed too."""
    life, uses, lives = chosen.life, habits.uses, list(history.lives.values())
    fitting = (o for o in chosen.aliases if JUDGES[chosen.kind](o, habits) is not None)
    worker = max(fitting, key=lambda other: (uses[other.key], other.changes))
    objects = frozenset({*life.objects, *worker.objects})
    samples = [
        sample
        for other in lives
        for sample in other.samples
        if other in (life, worker) or sample.owner in objects
    ]
    board: Board
    owner = next(reversed(life.objects), None)
    if chosen.kind == "graph":
        edge_list = edge_list_of(life.fullest, habits)
        habits.amounts |= habits.record_numbers if edge_list else set()  # They count edges.
        reader = edge_list.lists if edge_list else partial(lists_of, links=habits.links)
        board = graphs = graph_board(samples, lives, reader)
        owner = max(graphs.graphs, key=lambda each: len(graphs.graphs[each]))
    elif chosen.kind == "maze":
        board = maze_board(samples, lives, habits)
    else:
        board = queens_board([sample.value for sample in samples])
        scopes = life.altered_in | worker.altered_in | habits.recursive
        fit_to_placings(board, history, habits, scopes)
    names = [each.key[1] for each in (life, *lives) if owner in each.objects] or [life.key[1]]
    name = min(names, key=lambda each: each.startswith("self."))
    return FoundBoard(name, board, frozenset({life.key, worker.key}), objects)


def _as_graph(life: Life, habits: Habits) -> int | None:
    value = life.fullest
    if edge_list := edge_list_of(value, habits):
        if _is_roll(life):
            return None
        ends = {edge[1] for edge in edge_list.edges(value) or ()}
        return LIKELY if len(edge_list.lists(value) or ()) > 2 and len(ends) > 1 else IF_ASKED
    is_grid = habits.walks and (rows := rows_of(value)) and len(rows) > LARGEST_DOUBT
    lists = None if is_grid else lists_of(value, habits.links)
    if lists is None:
        return None
    if not any(lists.values()):  # Its edges may have been taken away as it ran.
        value = max(life.values[:100], key=lambda each: count_edges(lists_of(each) or {}))
        lists = lists_of(value, habits.links) or {}
    if not lists:
        return None
    others = {other for row in lists.values() for other in row}
    if others.isdisjoint(lists) or set(map(type, others)) - set(map(type, lists)):
        return IF_ASKED
    if isinstance(value, dict) or (isinstance(value, list) and isinstance(value[0], Fields)):
        return SURE
    if is_square(value):
        if is_hollow(with_infinity(value)) and not (one_way_edge(lists) and habits.walks):
            return SURE
        is_plain = all(weight == 1 for row in lists.values() for weight in row.values())
        return LIKELY if is_plain and not habits.walks else IF_ASKED
    rows = rows_of(value) or ()
    is_table = len({len(row) for row in rows}) == 1 and one_way_edge(lists)
    return IF_ASKED if is_table or any(v in row for v, row in lists.items()) else SURE


def _as_maze(life: Life, habits: Habits) -> int | None:
    rows = rows_of(life.fullest)
    if not rows:
        return SURE if four_walls(life.fullest) else None
    first = first_whole(life.values)
    signs, widths = set(chain(*first)), {len(row) for row in rows if row}
    is_words = all(isinstance(row, str) and row.isalpha() for row in rows) and len(signs) > 5
    is_ragged = len(widths) > 1 and not (isinstance(rows[0], str) and len(signs) <= 6)
    if min(len(rows), *widths) < 3 or is_ragged or is_words:
        return IF_ASKED
    if len(signs) > 1 and habits.walks:
        return SURE
    return LIKELY if habits.grids or 1 < len(signs) <= 4 else IF_ASKED


def _as_queens(life: Life, habits: Habits) -> int | None:
    values = [as_list(value) for value in life.values if isinstance(value, list | tuple | dict)]
    if not any(values) or any(is_set(each) or len(each) > LARGEST_N for each in values):
        return None
    if habits.walks and len(rows_of(values[-1]) or ()) > LARGEST_DOUBT:
        return None
    board = queens_board(values)
    if not 0 < board.n <= LARGEST_N:
        return None
    placed = [board.queens(value) for value in values]
    longest = max(values, key=len)
    if not any(placed):
        return None
    is_search = not life.altered_in.isdisjoint(habits.recursive)  # A bug may keep its list short.
    varies = len(set(map(tuple, placed))) > 2 and (board.n >= 4 or is_search)
    if (rows := rows_of(longest)) and len(rows) == len(rows[0]) > 2:
        in_search = habits.has_diagonals or is_search
        is_sparse = all(len(each) <= board.n for each in placed)
        has_leaps = any(map(_is_spread, placed)) or (habits.has_diagonals and not habits.walks)
        return QUEENS if varies and in_search and is_sparse and has_leaps else IF_ASKED
    is_cells = any(isinstance(item, list | tuple) for item in longest)
    is_apt = _is_spread(max(placed, key=len)) if is_cells else 2 * len(longest) >= board.n
    return QUEENS if varies and habits.has_diagonals and is_apt else IF_ASKED


JUDGES: dict[str, Callable[[Life, Habits], int | None]] = {
    "graph": _as_graph,
    "maze": _as_maze,
    "queens": _as_queens,
}


def _is_spread(squares: Sequence[Cell]) -> bool:
    return len({row for row, _ in squares}) == len({c for _, c in squares}) == len(squares) > 2
