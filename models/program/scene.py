"""All that a picture of a running program is drawn from."""

from collections.abc import Mapping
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
from models.program.values import Key, Ref, Value, Variable, opened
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
        return self.analysis.board is not None and self.analysis.board.is_in(variable)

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
        for name, look, value, _, _ in sorted(self._drawable(heap), key=lambda it: it.look.rank):
            taken = [each.style for each in drawn if each.is_on and each.look.sign == look.sign]
            is_on = choices.get(name, look.is_lively and len(taken) < MOST_SHOWN[look.sign])
            styles = (1, 2, 3, 0) if look.shrinks else (0, 2, 3, 1)  # The second is a frontier's.
            free = [n for n in (styles if look.sign == "tint" else range(4)) if n not in taken]
            drawn.append(Drawn(name, look, value, is_on, free[0] if free else 0))
        return drawn

    def spot(self, heap: Marks) -> Node:
        """Give the vertex or the cell that the moment has just named, if there is one."""
        moment, board, scope = self.moment, self.analysis.board, self.moment.call.name
        if board is None or not moment.touched:
            return None
        touched = {each.path for each in moment.touched if each.scope == scope}
        if pairs := [pair for pair in self.analysis.cells.get(scope, ()) if touched & {*pair}]:
            values = {each.path: each.value for each in moment.visible(heap, [scope])}
            for row, column in pairs:
                if cell := board.cell(values.get(row), values.get(column)):
                    return cell
        if isinstance(board, QueensBoard):
            return board.tried(moment, opened(self.held, heap))
        tags = (each.value for each in moment.touched if self._is_tag(each.key))
        return board.node(opened(next(tags, None), heap))

    def trail(self, heap: Marks) -> list[Node]:
        """List where each open call of a recursion stands, if that is a walk."""
        board, recursive = self.analysis.board, self.analysis.habits.recursive
        calls = [call for call in self.moment.calls() if call.name in recursive]
        if board is None or not calls:
            return []
        scope = calls[0].name
        given = [call.arguments for call in reversed(calls) if call.name == scope]
        walks: list[list[Node]] = [
            [board.cell(each.get(row), each.get(column)) for each in given]
            for row, column in self.analysis.cells.get(scope, ())
        ]
        tags = (name for name in given[0] if self._is_tag((scope, name)))
        walks += [[board.node(opened(each.get(name), heap)) for each in given] for name in tags]
        for walk in walks:
            nodes = [node for node in walk if node is not None]
            if len(nodes) > 1 and all(starmap(board.joins, pairwise(nodes))):
                return nodes
        return []

    def _is_tag(self, key: Key) -> bool:
        return any(look.sign == "tag" for look in self.analysis.looks.get(key, ()))

    def _drawable(self, heap: Marks) -> list[Drawn]:
        """Give each name and container once; of the file's, those that running functions use."""
        analysis, board, scopes = self.analysis, self.analysis.board, self.moment.call.scopes
        used = {path for scope, path in analysis.habits.users[Use.ANY] if scope in scopes}
        visible = [
            each
            for each in self.moment.visible(heap)
            if each.scope
            or not scopes
            or each.path.partition(".")[0] in used
            or self.is_board(each)
        ]
        found: list[Drawn] = []
        values = {each.key: each.value for each in visible}
        for scope in (*scopes, "") if isinstance(board, MazeBoard) else ():
            for pair in analysis.cells.get(scope, ()):
                pair = pair[::-1] if analysis.habits.is_turned else pair
                name, cell = ", ".join(pair), tuple(values.get((scope, path)) for path in pair)
                if {*map(type, cell)} == {int} and all(name != each.name for each in found):
                    found.append(Drawn(name, Look("tag", (False, 0)), cell))
        for each in visible:
            names = {other.name for other in found}
            is_twice = isinstance(each.value, Ref) and any(each.value is o.value for o in found)
            for look in analysis.looks.get(each.key, ()):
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
