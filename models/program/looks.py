"""How a variable is drawn on the board. Its shape decides, and never its name."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from models.graph.network import Node
from models.program.boards import FoundBoard
from models.program.graphs import GraphBoard, edge_reader
from models.program.habits import Habits, Use
from models.program.history import Life, size_of
from models.program.mazes import MazeBoard
from models.program.values import Members, Object, items_in, named, objects_in
from models.values.walls import side_of

MOST_SAMPLES, MOST_ITEMS = 40, 40  # That are looked at, to tell a shape.

Part = slice | int | str | None
"""What counts in an item such as (cost, vertex): a stretch, a place, an attribute, or else all."""

PARTS: list[Part] = [None, 0, 1, 2, -1, slice(0, 2), slice(1, 3)]


class Look(NamedTuple):
    """A "tag", a "tint", a "line", "edges", "labels" or "arrows". Lower ranks are drawn first."""

    sign: str
    rank: tuple[bool, int]
    is_lively: bool = True  # Whether it changes, and so is shown unless it is turned off.
    shrinks: bool = False  # As a queue or a stack does.
    part: Part = None
    is_table: bool = False  # Whether it has a value for each vertex or cell.
    blank: object = None  # The value that all of those began with.

    def entries(self, value: object, board: FoundBoard) -> list[tuple[Node, object]]:
        """List the vertices or cells of a value, each with its label, or where it leads."""
        if self.sign == "arrows":
            ends = {n: _pick(board, self.part, to) for n, to in board.table(value).items()}
            return [(node, to) for node, to in ends.items() if to not in (None, node)]
        if self.is_table:
            table = {node: _part(item, self.part) for node, item in board.table(value).items()}
            return [(node, item) for node, item in table.items() if item not in (None, self.blank)]
        if self.sign == "edges" and isinstance(first := self.part, int):
            edges = ((_pick(board, first, e), _pick(board, first + 1, e)) for e in items_in(value))
            return [edge for edge in edges if None not in edge and board.joins(*edge)]
        items = [value] if self.sign == "tag" else items_in(value)
        nodes = (_pick(board, self.part, item) for item in items)
        return [(node, None) for node in nodes if node is not None]


def looks_of(life: Life, board: FoundBoard, habits: Habits) -> list[Look]:
    """Choose how to draw a variable; or if it has an object for each vertex, their attributes."""
    is_board = life.key in board.keys and not edge_reader(life.fullest, habits)
    may_have_objects = is_board or isinstance(life.fullest, dict)
    if may_have_objects and (looks := list(_attribute_looks(life, board))):
        return looks
    values = [value for value in life.values if value is not None]
    if not values or not life.is_theirs:
        return []
    most = max(2, min(MOST_SAMPLES, 4000 // size_of(values[-1])))
    values, last = values[: -1 : 1 + len(values) // most] + values[-1:], values[-1]
    if _mostly(nodes := [board.node(value) for value in values], 0.6):
        is_index = life.key in habits.users[Use.INDEX] - habits.users[Use.AMOUNT]
        stays = len(set(nodes)) == 1
        return [Look("tag", (stays, life.birth))] if is_index or type(last) is not int else []
    rank, is_lively = (not life.altered_in, life.birth), any(each != last for each in values)
    if isinstance(board, GraphBoard) and board.names and last == list(board.names):
        return [Look("labels", rank, is_table=True)]
    lengths = (len(value) for value in life.values if isinstance(value, list | tuple))
    look = Look("tint", rank, is_lively, any(b == a - 1 for a, b in pairwise(lengths)))
    if _is_table(look, values, board):  # It stays on in a function that only reads it.
        is_lively |= any(other.altered_in for other in habits.aliases(life))
        tables = [table for table in map(board.table, values) if table]
        looks = _table_looks(look, tables[0], tables[-1], board)
        return [each._replace(is_lively=is_lively) for each in looks]
    if not all(isinstance(value, list | tuple) for value in values):
        return []
    is_order = habits.shows(Use.GATHERED, life)  # An order of visits is a walk only by chance.
    is_order |= bool(life.altered_in) and life.key in habits.users[Use.SEARCHED]
    return _list_looks(look, list(map(items_in, values)), board, is_order and not look.shrinks)


def _is_table(look: Look, values: Sequence[object], board: FoundBoard) -> bool:
    """Tell a table, which may be filled by `append`, from a list of all the vertices."""
    last, fits = values[-1], [bool(board.table(value)) for value in values]
    if isinstance(last, dict):
        return any(fits) and not isinstance(last, Object)
    if objects_in(board.table(last)):
        return False
    nodes = [board.node(item) for item in items_in(last)]
    if None not in nodes and len(set(nodes)) == len(nodes):
        return all(fits) and look.is_lively
    return all(fits) or (fits[-1] and not look.shrinks)


def _attribute_looks(life: Life, board: FoundBoard) -> Iterator[Look]:
    """Take each attribute that changes for a table, but for neighbours and walls."""
    fullest = board.table(life.fullest)
    names = {str(name): None for each in objects_in(fullest) for name in each}
    tables = [t for t in map(board.table, life.values if names else ()) if len(t) == len(fullest)]
    for name in (name for name in names if not (board.kind == "maze" and side_of(name))):
        columns = [{node: _part(o, name) for node, o in table.items()} for table in tables]
        is_plain = all(isinstance(item, str | int | float | None) for item in columns[-1].values())
        if is_plain and any(column != columns[0] for column in columns):
            looks = _table_looks(Look("", (True, life.birth)), columns[0], columns[-1], board)
            yield from (look._replace(part=name) for look in looks)


def _table_looks(
    look: Look, first: Mapping[Node, object], last: Mapping[Node, object], board: FoundBoard
) -> list[Look]:
    """Choose by a table's first and last values. `[cost, previous]` is both labels and arrows."""
    began, ended = list(first.values()), list(last.values())
    is_even = len(began) > 2 and 2 * began.count(began[-1]) > len(began)
    look = look._replace(is_table=True, blank=began[-1] if is_even else None)
    if all(isinstance(item, bool) for item in ended):
        return [look._replace(sign="tint", blank=bool(look.blank))]
    filled = [node for node in last if last[node] not in (None, look.blank, -1, "")][:MOST_ITEMS]
    has_paths = any(len(each) != 2 for each in ended if isinstance(each, list))
    for part in (None,) if has_paths else (None, 0, 1):
        if _are_parents({node: _pick(board, part, last[node]) for node in filled}, board):
            arrows = look._replace(sign="arrows", part=part)
            if part is None or any(len(items_in(last[node])) != 2 for node in filled):
                return [arrows]
            return [look._replace(sign="labels", part=1 - part, blank=None), arrows]
    if any(isinstance(item, list | dict) for item in ended):
        return [look._replace(sign="tint")] if look.is_lively else []
    is_far = board.kind == "graph" and look.blank == math.inf  # A class expects to see ∞.
    return [look._replace(sign="labels", blank=None if is_far else look.blank)]


def _are_parents(ends: Mapping[Node, Node], board: FoundBoard) -> bool:
    """Tell parents from distances that are vertices by chance: no two point at each other."""
    leads = sum(to is not None and board.joins(node, to) for node, to in ends.items())
    has_couple = any(to != node and ends.get(to) == node for node, to in ends.items())
    return leads >= max(1, len(ends) - 1) and not has_couple


def _list_looks(
    look: Look, lists: Sequence[Sequence[object]], board: FoundBoard, is_order: bool
) -> list[Look]:
    items = [item for each in lists for item in each[:MOST_ITEMS] if item is not None]
    are_vertices = any(isinstance(part, list) for o in objects_in(items) for part in o.values())
    for first in (0, 1) if board.kind == "graph" and not are_vertices else ():
        edges = look._replace(sign="edges", part=first)
        if len(found := edges.entries(items, board)) == len(items) and len(set(found)) > 1:
            return [edges]
    fitting = [p for p in PARTS if _mostly([_pick(board, p, item) for item in items], 0.9)]
    if not fitting:
        return []
    look = look._replace(part=max(fitting, key=lambda part: _variety(board, part, items)))
    walks = [[node for node, _ in look.entries(each, board)] for each in lists]
    is_walk = all(board.joins(one, other) for walk in walks for one, other in pairwise(walk))
    is_walk &= max(map(len, walks)) > 2
    if look.part is None and is_walk and not isinstance(lists[-1], Members):
        look = look._replace(sign="tint" if is_order else "line", is_lively=True)
    return [look]


def _variety(board: FoundBoard, part: Part, items: Sequence[object]) -> int:
    """Score a part of some items: vertices vary more than costs do, and no cell is a wall."""
    nodes = {_pick(board, part, item) for item in items} - {None}
    if isinstance(board, MazeBoard):
        return -sum(board.signs.get(cell) == board.wall for cell in nodes) - (part == 0)
    return len(nodes)


def _part(item: object, part: Part) -> object:
    """Take a part out of an item. Of a list that must be a path, only the end counts."""
    if part is None:
        return item
    if isinstance(part, str):
        return named(item.get(part)) if isinstance(item, Object) else None
    parts = tuple(item.values() if isinstance(item, Object) else items_in(item))
    if isinstance(part, slice):
        return parts[part]
    is_path = isinstance(item, list) and len(parts) not in (2, 3)
    return parts[part] if -len(parts) <= part < len(parts) and (part == -1 or not is_path) else None


def _pick(board: FoundBoard, part: Part, item: object) -> Node:
    """Give the vertex or the cell in a part of an item. If that part is a path, it is its end."""
    found = _part(item, part)
    node = board.node(found)
    is_path = node is None and part is not None and isinstance(found, list) and found
    return board.node(items_in(found)[-1]) if is_path else node


def _mostly(nodes: Sequence[Node], share: float) -> bool:
    return bool(nodes) and len(nodes) - nodes.count(None) >= share * len(nodes)
