"""All that a picture of a running program is drawn from."""

from dataclasses import dataclass, field

from models.graph.graph import Graph
from models.phrase import Phrase
from models.program.analysis import Analysis
from models.program.boards import GraphBoard, QueensBoard, as_list, graph_of, rows_of
from models.program.drawing import Extent
from models.program.moment import Call, Moment, Source
from models.program.values import Ref, Value, opened
from models.steps import Marks

LARGEST_GRAPH = 300  # That is drawn.

SCENE = ("scene",)
"""The mark that holds the Scene. The other marks are the heap."""


@dataclass(eq=False, slots=True)
class Scene:
    """A moment, how it is read, and the value that is its board, once there is one."""

    moment: Moment
    analysis: Analysis
    board: Value = None
    has_won: bool = False  # Whether a recursion is returning with a solution.

    def board_value(self, heap: Marks) -> object:
        """Open the board. What a call that has ended left in a list of queens is no queen."""
        value, moment = opened(self.board, heap), self.moment
        board = self.analysis.found and self.analysis.found.board
        if not (isinstance(board, QueensBoard) and board.search) or self.has_won or rows_of(value):
            return value
        rows, (scope, (row, column, line)) = as_list(value), board.search
        for call in moment.call.chain() if moment.kind != "end" else ():
            if call.name == scope and type(last := call.arguments.get(column)) is int:
                is_set = last < len(rows) and rows[last] == call.names.get(row)
                return rows[: last + (is_set and (call is not moment.call or moment.line >= line))]
        lines = [[r, c, r + c, r - c] for r, c in board.queens(value)]
        return (
            value if all(len(set(each)) == len(each) for each in zip(*lines, strict=True)) else []
        )

    def graph(self, board: GraphBoard, heap: Marks) -> Graph:
        """Give the graph that is the board now, at its largest."""
        known = board.graphs.get(self.board.key if isinstance(self.board, Ref) else None)
        lists = {} if known else board.lists(opened(self.board, heap))
        return known or (graph_of(lists) if lists else next(iter(board.graphs.values())))

    def summary(self, heap: Marks) -> Phrase:
        """Say what the board is, as it now stands, by its outermost name."""
        if (found := self.analysis.found) is None:
            return Phrase("trace.no-board")
        board, sizes = found.board, found.board.sizes
        names = [v.path for v in self.moment.visible(heap) if v.value is self.board is not None]
        if isinstance(board, GraphBoard):
            graph = self.graph(board, heap)
            if self.board is not None and len(graph) <= LARGEST_GRAPH:
                graph = graph_of(board.lists(opened(self.board, heap)), graph)
            sizes = {"vertices": len(graph), "edges": len(graph.edges())}
        name = found.name if found.name in names or not names else names[-1]
        return Phrase(f"trace.is-{board.kind}", name=name, **sizes)


@dataclass(eq=False)
class Program:
    """A pupil's file, what is known of it so far, and the variables that were turned on or off."""

    source: Source
    analysis: Analysis = field(default_factory=Analysis)
    choices: dict[str, bool] = field(default_factory=dict)
    extent: Extent = field(default_factory=Extent)  # Of what its turtles draw.

    def scene(self, marks: Marks) -> Scene:
        """Give the scene of a step."""
        return marks.get(SCENE) or self.opening

    @property
    def opening(self) -> Scene:
        """The scene before the first line."""
        return Scene(Moment("line", Call("", self.source, {}, {}), 0, {}), self.analysis)


@dataclass(frozen=True)
class Switch:
    """What a click on a variable means: turn it on, or off."""

    name: str
    on: bool
