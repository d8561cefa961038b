"""What is made of a program: which variable is its board, and how each of the others is drawn."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, starmap
from typing import NamedTuple

from models.cells import Cell
from models.graph.network import Node
from models.program.boards import MazeBoard, QueensBoard
from models.program.finding import IF_ASKED, FoundBoard, board_of, candidates
from models.program.habits import Habits, Key
from models.program.history import History, aliases, has_habit
from models.program.looks import Look, attribute_looks, look_of
from models.program.making import edge_list_of
from models.program.moment import Moment, Source
from models.program.values import Ref, Value, Variable, opened
from models.steps import Marks

MOST_SHOWN = {"tag": 5, "tint": 3, "labels": 2, "arrows": 1, "line": 2, "edges": 1}
TAG, NO_LOOK = Look("tag", (False, 0)), Look("", (False, 0))


class Drawn(NamedTuple):
    """A variable that can be drawn. Its `value` is still in the heap."""

    name: str
    look: Look
    value: Value
    is_on: bool


@dataclass(frozen=True, eq=False)
class Analysis:
    """`others` names every variable that could be the board."""

    habits: Habits = field(default_factory=lambda: Habits(()))
    found: FoundBoard | None = None
    looks: Mapping[Key, Look] = field(default_factory=dict)
    cells: Mapping[str, Sequence[tuple[str, str]]] = field(default_factory=dict)  # By function.
    others: tuple[str, ...] = ()
    attributes: Mapping[Key, Sequence[Look]] = field(default_factory=dict)  # Of what each holds.

    def is_board(self, variable: Variable) -> bool:
        """Tell whether a variable holds the board."""
        value, found = variable.value, self.found
        if found is None or not isinstance(value, Ref | tuple):
            return False
        return variable.key in found.keys or (isinstance(value, Ref) and value.key in found.objects)

    def drawn(self, visible: Sequence[Variable], choices: Mapping[str, bool]) -> list[Drawn]:
        """List what can be drawn, each container once. A few are on, unless chosen otherwise."""
        found: dict[str, tuple[Look, Value]] = {}
        mentions = self.habits.mentions
        scopes = list(dict.fromkeys(variable.scope for variable in visible))
        for scope in scopes:
            own = [variable for variable in visible if variable.scope == scope]
            if scope == "" and scopes[1:]:  # The file's, if the running functions use them.
                roots = {each.path: each.path.partition(".")[0] for each in own}
                own = [v for v in own if any((s, roots[v.path]) in mentions for s in scopes[:-1])]
            for name, cell in self._pairs(scope, {each.path: each.value for each in own}):
                found.setdefault(name, (TAG, cell))
            for each in own:
                look, value = self.looks.get(each.key), each.value
                is_twice = isinstance(value, Ref) and any(value is v for _, v in found.values())
                if look and each.is_theirs and not is_twice and not self.is_board(each):
                    found.setdefault(each.name, (look, value))
        for holder in reversed(visible):
            own_looks = self.attributes.get(holder.key, ())
            found |= {f".{look.attribute}": (look, holder.value) for look in own_looks}
        room, drawn = dict(MOST_SHOWN), []
        for name, (look, value) in sorted(found.items(), key=lambda pair: pair[1][0].rank):
            is_on = choices.get(name, look.is_lively and room[look.sign] > 0)
            room[look.sign] -= is_on
            drawn.append(Drawn(name, look, value, is_on))
        return drawn

    def spot(self, moment: Moment, heap: Marks, board: Value) -> Node:
        """Give the vertex or the cell that a moment has just named, if there is one."""
        found, call = self.found, moment.call
        if found is None or not moment.touched:
            return None
        touched = {each.path for each in moment.touched if each.scope == call.name}
        pairs = [pair for pair in self.cells.get(call.name, ()) if touched.intersection(pair)]
        placings = self.habits.placings.get(call.name, ())
        if pairs or (placings and isinstance(found.board, QueensBoard)):
            values = dict(call.names if call.level else moment.globals)
            if any("." in name for pair in pairs for name in pair):
                values |= {v.path: v.value for v in moment.visible(heap) if v.scope == call.name}
            for row, column in pairs:
                if cell := self._cell(values.get(row), values.get(column)):
                    return cell
            for row, column, _ in (
                placings if isinstance(queens := found.board, QueensBoard) else ()
            ):
                placed = opened(board, heap)
                free = len(placed) if isinstance(placed, list | tuple) else None
                entry, place = values.get(row), values.get(column, free)
                if (
                    row in touched
                    and type(entry) is int
                    and type(place) is int
                    and isinstance(queens, QueensBoard)
                ):
                    return self._cell(*queens.square(entry - queens.origin, place - queens.first))
        for each in moment.touched:
            if (look := self.looks.get(each.key)) and look.sign == "tag":
                return found.board.node(opened(each.value, heap))
        return None

    def trail(self, moment: Moment, heap: Marks) -> list[Node]:
        """List where each open call of a recursion stands, if that is a walk."""
        calls = [call for call in moment.call.chain() if call.name in self.habits.recursive]
        if self.found is None or len(calls) < 2 or moment.kind == "end":
            return []
        board, scope = self.found.board, calls[0].name
        given = [call.arguments for call in reversed(calls) if call.name == scope]
        walks: list[list[Node]] = [
            [self._cell(each.get(row), each.get(column)) for each in given]
            for row, column in self.cells.get(scope, ())
        ]
        tags = (name for name in given[0] if self.looks.get((scope, name), NO_LOOK).sign == "tag")
        walks += [[board.node(opened(each.get(name), heap)) for each in given] for name in tags]
        for walk in walks:
            nodes = [node for node in walk if node is not None]
            if len(nodes) > 1 and all(starmap(board.joins, pairwise(nodes))):
                return nodes
        return []

    def _pairs(self, scope: str, values: Mapping[str, Value]) -> Iterator[tuple[str, Value]]:
        board = self.found and self.found.board
        for pair in self.cells.get(scope, ()) if isinstance(board, MazeBoard) else ():
            if isinstance(board, MazeBoard) and all(type(values.get(n)) is int for n in pair):
                names = pair[:: -1 if board.is_turned else 1]
                yield ", ".join(names), tuple(values[name] for name in names)

    def _cell(self, row: Value, column: Value) -> Cell | None:
        board = self.found and self.found.board
        if isinstance(board, MazeBoard):
            return board.cell(row, column)
        if isinstance(board, QueensBoard) and type(row) is int and type(column) is int:
            return (row, column) if 0 <= row < board.n and 0 <= column < board.n else None
        return None


def read(
    history: History,
    sources: Sequence[Source],
    name: str = "",
    kind: str = "",
    index: str = "",
    fixed: FoundBoard | None = None,
) -> Analysis:
    """Read a program from its history. Its board may be asked for, or `fixed` by the teacher."""
    name, kind = (fixed.name, fixed.board.kind) if fixed else (name, kind)
    habits = Habits(source.outline for source in sources)
    habits.uses = history.uses()
    every = candidates(history, habits)
    others = tuple(dict.fromkeys(each.name for each in every))
    fitting = [
        each
        for each in every
        if kind in ("", each.kind)
        and name in ("", each.name, each.life.key[1], *each.life.key[1].split("."))
        and (name or kind or each.doubt < IF_ASKED)
    ]
    fitting = [each for each in fitting if each.name == name] or fitting
    if not fitting:
        return Analysis(habits, fixed, others=others)
    found = board_of(fitting[0], history, habits)
    if fixed and isinstance(found.board, QueensBoard):
        found.board.n = fixed.board.sizes["n"]
    if index and isinstance(found.board, QueensBoard):
        found.board.is_by_row = index == "row"
    lives = history.lives.values()
    gathered = (o for o in lives if o.alterations and has_habit([o], habits.gathered))
    orders = {other.key for life in gathered for other in aliases(life, lives)}
    looks = {o.key: look_of(o, found.board, habits, is_order=o.key in orders) for o in lives}
    cells = {
        scope: [pair for pair in habits.cells(scope) if _never_negative(history, scope, pair)]
        for scope in {scope for scope, _ in history.lives}
    }
    holders = (life for life in lives if life.key in found.keys or isinstance(life.fullest, dict))
    is_edges = edge_list_of(fitting[0].life.fullest, habits)
    attributes = {
        o.key: [*attribute_looks(o, found.board, habits)] for o in holders if not is_edges
    }
    shown = {key: look for key, look in looks.items() if look and not attributes.get(key)}
    for key, look in shown.items():  # A table stays on in a function that only reads it.
        if look.is_table and any(o.alterations for o in aliases(history.lives[key], lives)):
            shown[key] = look._replace(is_lively=True)
    return Analysis(habits, found, shown, cells, others, attributes)


def _never_negative(history: History, scope: str, pair: tuple[str, str]) -> bool:
    """Tell a row and a column from a move such as `di, dj`, which is as often -1 as 1."""
    lives = [history.lives.get((scope, name)) for name in pair]
    values = [value for life in lives if life for value in life.values if type(value) is int]
    return all(lives) and bool(values) and not (min(values) < 0 and max(values) == -min(values))
