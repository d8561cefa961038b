"""How a variable is drawn on the board. Its shape decides, and never its name."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from models.graph.network import Node
from models.program.boards import Board, GraphBoard, MazeBoard, rows_of
from models.program.graphs import objects_in
from models.program.habits import Habits
from models.program.history import Life, Snapshot, size_of
from models.program.values import Fields, is_set, named
from models.values.walls import side_of

MOST_SAMPLES, MOST_ITEMS = 40, 40  # That are looked at, to tell a shape.

Part = tuple[int, int] | int | None
"""Where the vertex is in an item such as (cost, vertex): a stretch, a place, or None for all."""


class Look(NamedTuple):
    """A "tag", a "tint", a "line", "edges", "labels" or "arrows". Lower ranks are drawn first."""

    sign: str
    rank: tuple[bool, int]
    is_lively: bool = True  # Whether it changes, and so is shown unless it is turned off.
    shrinks: bool = False  # As a queue or a stack does.
    part: Part = None
    is_table: bool = False  # Whether it has a value for each vertex or cell.
    blank: object = None  # The value that all of those began with.
    attribute: str = ""  # For a table that is spread over the vertices, each of them an object.

    def entries(self, value: object, board: Board) -> dict[Node, object]:
        """Give each vertex or cell that a value has something to show on, with that thing."""
        if self.is_table:
            value = _attributes(value, board)[self.attribute] if self.attribute else value
            table = _table(value, board) or {}
            if self.sign == "arrows":
                ends = ((node, _pick(board, self.part, to)) for node, to in table.items())
                return {node: to for node, to in ends if to is not None and to != node}
            return {n: item for n, item in table.items() if not _is_blank(item, self.blank)}
        return dict.fromkeys(self.nodes(value, board))

    def labels(self, value: object, board: Board) -> dict[Node, object]:
        """Give what is written on each vertex: its entry, or the cost of a `[cost, previous]`."""
        if self.sign == "arrows" and isinstance(self.part, int):
            rows = (_table(value, board) or {}).items()
            pairs = {n: row for n, row in rows if isinstance(row, list | tuple) and len(row) == 2}
            return {node: pair[1 - self.part] for node, pair in pairs.items()}
        return self.entries(value, board) if self.sign == "labels" else {}

    def edges(self, value: object, board: Board) -> list[tuple[Node, Node]]:
        """List the edges of the board that a list holds. `part` is where their first end is."""
        first = self.part if isinstance(self.part, int) else 0
        items = value if isinstance(value, list | tuple) else ()
        pairs = ((_pick(board, first, item), _pick(board, first + 1, item)) for item in items)
        return [pair for pair in pairs if None not in pair and board.joins(*pair)]

    def nodes(self, value: object, board: Board) -> list[Node]:
        """List the vertices or cells of a tag, a tint or a line, in order."""
        items = [value] if self.sign == "tag" else value if isinstance(value, list | tuple) else ()
        nodes = (_pick(board, self.part, item) for item in items)
        return [node for node in nodes if node is not None]


def look_of(life: Life, board: Board, habits: Habits, *, is_order: bool = False) -> Look | None:
    """Choose how to draw a variable. An order of visits is a walk only by chance."""
    values = [value for value in life.values if value is not None]
    if not values:
        return None
    most = max(2, min(MOST_SAMPLES, 4000 // size_of(values[-1])))
    values = values[: -1 : 1 + len(values) // most] + values[-1:]
    is_lively = any(value != values[0] for value in values)
    look = Look("tag", (not life.altered_in, life.birth), is_lively)
    if _mostly(values, lambda value: board.node(value) is not None, 0.6):
        is_amount = life.key in habits.amounts or life.key not in habits.indexes
        stays = len(set(map(board.node, values))) == 1
        tag = Look("tag", (stays, life.birth))
        return None if type(values[-1]) is int and is_amount else tag
    if isinstance(board, GraphBoard) and board.names and values[-1] == list(board.names):
        return look._replace(sign="labels", is_table=True, is_lively=True)
    if isinstance(values[-1], Fields):
        return None
    tables = [_table(value, board) for value in values]
    look = look._replace(shrinks=_shrinks(life))
    is_filled = bool(tables[-1]) and not look.shrinks and not _is_listing(values[-1], board)
    is_sized = isinstance(values[-1], dict) or all(tables) or is_filled  # By `append`, say.
    if is_sized and any(tables) and (look.is_lively or not _is_listing(values[-1], board)):
        return _table_look(look, [table for table in tables if table], board)
    lists = [value for value in values if isinstance(value, list | tuple)]
    found = _list_look(look, lists, board) if len(lists) == len(values) else None
    is_order |= bool(life.altered_in) and life.key in habits.searched
    if found and found.sign == "line" and is_order and not look.shrinks:
        return found._replace(sign="tint")
    return found


def attribute_looks(life: Life, board: Board, habits: Habits) -> Iterator[Look]:
    """Choose how to draw each attribute that changes, where there is an object for each vertex."""
    whole = [value for value in life.values if isinstance(value, list | dict)]
    size = max(map(len, whole), default=0)
    tables = [_attributes(value, board) for value in whole if len(value) == size]
    for name in tables[-1] if tables else ():
        own = Life(life.key, life.birth, [Snapshot(each[name]) for each in tables])
        if (look := look_of(own, board, habits)) and look.is_lively and look.is_table:
            yield look._replace(attribute=name)


def _attributes(value: object, board: Board) -> dict[str, dict[Node, object]]:
    """Give a table for each attribute of some vertices or cells, but for neighbours and walls."""
    tables: dict[str, dict[Node, object]] = defaultdict(dict)
    objects = objects_in(value)
    names = value if isinstance(value, dict) and objects else [each.name for each in objects]
    owners = dict(zip(names, objects, strict=True))
    if isinstance(board, MazeBoard) and isinstance(value, list):
        way = -1 if board.is_turned else 1
        owners = {
            (r, c)[::way]: o for r, row in enumerate(value) for c, o in enumerate(objects_in(row))
        }
    for node, owner in owners.items():
        for name, item in owner.items():
            is_wall = isinstance(board, MazeBoard) and side_of(name)
            if isinstance(named(item), str | int | float | None) and not (is_wall or item == node):
                tables[str(name)][node] = named(item)
    return tables


def _table_look(look: Look, tables: Sequence[Mapping[Node, object]], board: Board) -> Look | None:
    first, last = list(tables[0].values()), list(tables[-1].values())
    is_even = len(first) > 2 and 2 * first.count(first[-1]) > len(first)
    look = look._replace(is_table=True, blank=first[-1] if is_even else None)
    if all(isinstance(item, bool) for item in last):
        return look._replace(sign="tint", blank=bool(look.blank))
    items = [(n, item) for n, item in tables[-1].items() if not _is_blank(item, look.blank)]
    items = [(n, item) for n, item in items if item not in (-1, "")][:MOST_ITEMS]
    has_paths = any(len(each) != 2 for each in last if isinstance(each, list))
    for part in (None, 0, 1):
        ends = [(node, _pick(board, part, item)) for node, item in items]
        leads = [to is not None and board.joins(node, to) for node, to in ends]
        is_list = part is not None and has_paths
        if sum(leads) >= max(1, len(leads) - 1) and not is_list and _is_forest(dict(ends)):
            return look._replace(sign="arrows", part=part)
    if any(isinstance(item, list | dict) for item in last):
        return look._replace(sign="tint") if look.is_lively else None
    is_far = isinstance(board, GraphBoard) and look.blank == math.inf  # A class expects to see ∞.
    return look._replace(sign="labels", blank=None if is_far else look.blank)


def _list_look(look: Look, lists: Sequence[Sequence[object]], board: Board) -> Look | None:
    items = [item for each in lists for item in each[:MOST_ITEMS] if item is not None]
    are_paths = any(isinstance(item, list) and len(item) not in (2, 3) for item in items)
    parts_held = (part for item in objects_in(items) for part in item.values())
    are_vertices = any(isinstance(part, list) for part in parts_held)
    for first in (
        (0, 1) if isinstance(board, GraphBoard) and not (are_paths or are_vertices) else ()
    ):
        edges = look._replace(sign="edges", part=first)
        if len(found := edges.edges(items, board)) == len(items) and len(set(found)) > 1:
            return edges
    parts: list[Part] = [None, 0, 1, 2, -1, (0, 2), (1, 3)]
    fitting = [p for p in parts if _mostly(items, partial(_picks, board, p), 0.9)]
    if not fitting:
        return None
    part = max(fitting, key=lambda part: _variety(board, part, items))
    look = look._replace(sign="tint", part=part)
    walks = [look.nodes(each, board) for each in lists]
    is_walk = all(board.joins(a, b) for walk in walks for a, b in pairwise(walk))
    is_line = is_walk and max(map(len, walks)) > 2 and not is_set(lists[-1]) and part is None
    return look._replace(sign="line", is_lively=True) if is_line else look


def _shrinks(life: Life) -> bool:
    lengths = (len(value) for value in life.values if isinstance(value, list | tuple))
    return any(later == earlier - 1 for earlier, later in pairwise(lengths))


def _variety(board: Board, part: Part, items: Sequence[object]) -> int:
    """Score a part of some items: vertices vary more than costs do, and no cell is a wall."""
    nodes = {_pick(board, part, item) for item in items} - {None}
    if isinstance(board, MazeBoard):
        return -sum(list(board.first[r][c : c + 1]) == [board.wall] for r, c in nodes) - (part == 0)
    return len(nodes)


def _pick(board: Board, part: Part, item: object) -> Node:
    if part is None:
        return board.node(item)
    parts = list(item.values()) if isinstance(item, Fields) else item
    if not isinstance(parts, list | tuple):
        return None
    if isinstance(part, tuple):
        return board.node(tuple(parts[slice(*part)]))
    is_path = isinstance(item, list) and len(parts) not in (2, 3)
    if not -len(parts) <= part < len(parts) or (is_path and part != -1):
        return None
    found = parts[part]
    node = board.node(found)
    return board.node(found[-1]) if node is None and isinstance(found, list) and found else node


def _picks(board: Board, part: Part, item: object) -> bool:
    return _pick(board, part, item) is not None


def _table(value: object, board: Board) -> dict[Node, object] | None:
    """Read a value that has an entry for each vertex or cell: a dict, a list, or another grid."""
    entries: Iterator[tuple[object, object]]
    if isinstance(value, dict):
        entries = iter(value.items())
    elif isinstance(board, MazeBoard):
        rows = rows_of(value) or ()
        if list(map(len, rows)) != list(map(len, board.first)):
            return None
        cells = (((r, c), item) for r, row in enumerate(rows) for c, item in enumerate(row))
        return dict(cells)
    elif isinstance(board, GraphBoard) and isinstance(value, list) and not is_set(value):
        sizes = {len(each) + (0 not in each) for each in board.graphs.values()}
        if len(value) not in sizes or board.node(len(value) - 1) is None:
            return None
        entries = enumerate(value)
    else:
        return None
    nodes = ((board.node(key), item) for key, item in entries)
    return {node: item for node, item in nodes if node is not None}


def _is_listing(value: object, board: Board) -> bool:
    """Tell a list of all the vertices, such as an order of visits, from a table of them."""
    nodes = [board.node(item) for item in value] if isinstance(value, list) else [None]
    return None not in nodes and len(set(nodes)) == len(nodes)


def _is_forest(parents: Mapping[Hashable, Hashable]) -> bool:
    """Tell parents from distances that are vertices by chance: no two point at each other."""
    return not any(to != node and parents.get(to) == node for node, to in parents.items())


def _is_blank(item: object, blank: object) -> bool:
    return item is None or item == blank


def _mostly(items: Sequence[object], test: Callable[[object], bool], share: float) -> bool:
    return bool(items) and sum(map(test, items)) >= share * len(items)
