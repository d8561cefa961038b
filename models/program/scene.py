"""All that a picture of a running program is drawn from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, starmap
from typing import NamedTuple

from models.graph.graph import Graph
from models.graph.network import Node
from models.phrase import Phrase
from models.program.analysis import Analysis
from models.program.drawing import Extent
from models.program.graphs import GraphBoard, graph_of
from models.program.habits import Use
from models.program.looks import Look
from models.program.mazes import MazeBoard
from models.program.moment import Call, Moment, Source
from models.program.queens import QueensBoard
from models.program.values import Ref, Value, Variable, opened
from models.steps import Marks

LARGEST_GRAPH = 300  # That is drawn.
MOST_SHOWN = {"tag": 5, "tint": 3, "labels": 2, "arrows": 1, "line": 2, "edges": 1}

SCENE = ("scene",)
"""The mark that holds the Scene. The other marks are the heap."""


class Drawn(NamedTuple):
    """A variable that can be drawn. Its `value` is still in the heap."""

    name: str
    look: Look
    value: Value
    is_on: bool = False
    style: int = 0  # Which of the four styles of its sign is its own.


@dataclass(eq=False, slots=True)
class Scene:
    """A moment, how it is read, and the value that its board is `held` in, once there is one."""

    moment: Moment
    analysis: Analysis
    held: Value = None
    has_won: bool = False  # Whether a recursion is returning with a solution.

    def is_board(self, variable: Variable) -> bool:
        """Tell whether a variable holds the board."""
        board, value = self.analysis.board, variable.value
        if board is None or not isinstance(value, Ref | tuple):
            return False
        return variable.key in board.keys or (isinstance(value, Ref) and value.key in board.objects)

    def board_value(self, heap: Marks) -> object:
        """Open the board. What a call that has ended left in a list of queens is no queen."""
        value, board = opened(self.held, heap), self.analysis.board
        if isinstance(board, QueensBoard) and not self.has_won:
            return board.standing(self.moment, value)
        return value

    def graph(self, board: GraphBoard, heap: Marks) -> Graph:
        """Give the graph that is the board now, at its largest."""
        known = board.graphs.get(self.held.key if isinstance(self.held, Ref) else None)
        lists = {} if known else board.lists(self.board_value(heap))
        return known or (graph_of(lists) if lists else next(iter(board.graphs.values())))

    def summary(self, heap: Marks) -> Phrase:
        """Say what the board is, as it now stands, by its outermost name."""
        if (board := self.analysis.board) is None:
            return Phrase("trace.no-board")
        sizes = board.sizes
        names = [v.path for v in self.moment.visible(heap) if v.value is self.held is not None]
        if isinstance(board, GraphBoard):
            graph = self.graph(board, heap)
            if self.held is not None and len(graph) <= LARGEST_GRAPH:
                graph = graph_of(board.lists(self.board_value(heap)), graph)
            sizes = {"vertices": len(graph), "edges": len(graph.edges())}
        name = board.name if board.name in names or not names else names[-1]
        return Phrase(f"trace.is-{board.kind}", name=name, **sizes)

    def drawn(self, heap: Marks, choices: Mapping[str, bool]) -> list[Drawn]:
        """List what can be drawn. A few are on, unless chosen otherwise, each in a free style."""
        drawn: list[Drawn] = []
        variables = list(filter(self._is_in_use, self.moment.visible(heap)))
        every = [*self._pairs(variables), *self._singles(variables)]
        for name, look, value, _, _ in sorted(every, key=lambda each: each.look.rank):
            taken = [each.style for each in drawn if each.is_on and each.look.sign == look.sign]
            is_on = choices.get(name, look.is_lively and len(taken) < MOST_SHOWN[look.sign])
            styles = (1, 2, 3, 0) if look.shrinks else (0, 2, 3, 1)  # The second is a frontier's.
            free = [n for n in (styles if look.sign == "tint" else range(4)) if n not in taken]
            drawn.append(Drawn(name, look, value, is_on, free[0] if free else 0))
        return drawn

    def spot(self, heap: Marks) -> Node:
        """Give the vertex or the cell that the moment has just named, if there is one."""
        moment, board = self.moment, self.analysis.board
        for scope in dict.fromkeys(each.scope for each in moment.touched):
            touched = {each.path for each in moment.touched if each.scope == scope}
            for tag in (tag for tag in self.analysis.tags.get(scope, ()) if touched & {*tag}):
                values = {each.path: each.value for each in moment.variables_of(scope, heap)}
                if (node := self._place(tag, values, heap)) is not None:
                    return node
        if isinstance(board, QueensBoard) and moment.touched:
            return board.tried(moment, opened(self.held, heap))
        return None

    def trail(self, heap: Marks) -> list[Node]:
        """List where each open call of a recursion stands, if that is a walk."""
        board, recursive = self.analysis.board, self.analysis.habits.recursive
        scope = next((call.name for call in self.moment.calls() if call.name in recursive), "")
        given = [call.arguments for call in self.moment.calls() if call.name == scope]
        for tag in self.analysis.tags.get(scope, ()):
            places = (self._place(tag, arguments, heap) for arguments in reversed(given))
            nodes = [node for node in places if node is not None]
            if board and len(nodes) > 1 and all(starmap(board.joins, pairwise(nodes))):
                return nodes
        return []

    def _place(self, tag: tuple[str, ...], values: Mapping[str, Value], heap: Marks) -> Node:
        board, parts = self.analysis.board, [opened(values.get(path), heap) for path in tag]
        return board and (board.cell(*parts) if parts[1:] else board.node(parts[0]))

    def _is_in_use(self, variable: Variable) -> bool:
        """Pass over a variable of the file's while functions run that never mention it."""
        scopes, mentions = self.moment.call.scopes, self.analysis.habits.users[Use.ANY]
        if variable.scope or not scopes or self.is_board(variable):
            return True
        return any((scope, variable.path.partition(".")[0]) in mentions for scope in scopes)

    def _pairs(self, variables: Sequence[Variable]) -> Iterable[Drawn]:
        """Give a tag for each row and column of a maze, in the order that the program has them."""
        found: dict[str, Drawn] = {}
        values, board = {each.key: each.value for each in variables}, self.analysis.board
        for scope in dict.fromkeys(each.scope for each in variables):
            for tag in self.analysis.tags.get(scope, ()):
                cell = tuple(values.get((scope, path)) for path in tag)
                if isinstance(board, MazeBoard) and [*map(type, cell)] == [int, int]:
                    way = -1 if board.is_turned else 1
                    name = ", ".join(tag[::way])
                    found.setdefault(name, Drawn(name, Look("tag", (False, 0)), cell[::way]))
        return found.values()

    def _singles(self, variables: Sequence[Variable]) -> Iterable[Drawn]:
        """Give each name and each container once. Of the board, only attributes are drawn."""
        found: list[Drawn] = []
        for each in variables:
            names = {other.name for other in found}
            is_twice = isinstance(each.value, Ref) and any(each.value is o.value for o in found)
            for look in self.analysis.looks.get(each.key, ()):
                name = f".{look.part}" if isinstance(look.part, str) else each.name
                if name not in names and (name[0] == "." or not (is_twice or self.is_board(each))):
                    found.append(Drawn(name, look, each.value))
        return found


@dataclass(eq=False)
class Program:
    """A pupil's file, what is known of it so far, and the variables that were turned on or off."""

    source: Source
    analysis: Analysis = field(default_factory=Analysis)
    choices: dict[str, bool] = field(default_factory=dict)
    extent: Extent = field(default_factory=Extent)  # Of what its turtles draw.

    def scene(self, marks: Marks) -> Scene:
        """Give the scene of a step. With no marks, it is that before the first line."""
        return marks.get(SCENE) or Scene(Moment("line", Call("", self.source)), self.analysis)


@dataclass(frozen=True)
class Switch:
    """What a click on a variable means: turn it on, or off."""

    name: str
    on: bool
