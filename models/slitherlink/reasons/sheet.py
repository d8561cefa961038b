"""A puzzle as a pupil has it on paper: lines, crosses and notes in corners, each with a reason."""

from collections import OrderedDict
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from models.phrase import Phrase
from models.slitherlink.board import DIAGONALS, Board, Spot, midway
from models.steps import NOTHING, Marks


class Note(NamedTuple):
    """Tells a square or a point how many lines one of its corners may hold."""

    node: Spot
    corner: int
    counts: tuple[int, ...]

    @property
    def source(self) -> Spot:
        """The point or the square that it comes from, on the other side of the corner."""
        return self.node.moved(DIAGONALS[self.corner])

    @property
    def place(self) -> tuple[Spot, int]:
        """The square in which it is written, and in which corner of that."""
        if self.node.kind == "square":
            return self.node, self.corner
        return self.source, (self.corner + 2) % 4


@dataclass(frozen=True, eq=False)
class Reason:
    """One deduction: it settles some `edges`, makes a `note`, or else is a contradiction.

    `rule` is the kind of reasoning, `lit` shows where to look, and `because` holds the notes and
    the supposed edges that it rests on. Reasons are numbered in the order in which they are found.
    """

    rule: str
    why: Phrase
    lit: Marks
    edges: Mapping[Spot, bool] = field(default_factory=dict)
    because: tuple["Reason", ...] = ()
    note: Note | None = None
    number: int = field(default_factory=count().__next__)

    @property
    def is_absurd(self) -> bool:
        """Whether it is a contradiction."""
        return not self.edges and not self.note


class Drawing:
    """The lines and crosses on a grid: True for a line, and False for a cross."""

    def __init__(self, board: Board, edges: Mapping[Spot, bool] = NOTHING) -> None:
        self.board, self.edges = board, dict(edges)
        self.supposed: dict[Spot, Reason] = {}  # The edges that hang on a supposition.

    def causes(self, edges: Iterable[Spot]) -> tuple[Reason, ...]:
        """Give the reasons for those of some edges that hang on a supposition."""
        return tuple(self.supposed[edge] for edge in edges if edge in self.supposed)


class Sheet(Drawing):
    """A drawing with its notes and its paths, and the places where each rule has yet to look."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.notes: dict[tuple[Spot, int], Reason] = {}
        self.links: dict[Spot, tuple[Spot, ...]] = {}  # The points that lines join to each point.
        self.gaps: dict[Spot, None] = {}  # The edges that would close a path.
        self.closed: Spot | None = None  # A point of a closed loop.
        self._mate: dict[Spot, Spot] = {}  # From one end of a path to the other.
        nodes = [*board.spots("point")][::-1] + [*board.spots("square")][::-1]
        self.to_count = OrderedDict.fromkeys(nodes)
        self.to_note = OrderedDict.fromkeys(reversed(nodes))
        self.to_conclude: OrderedDict[Spot, None] = OrderedDict()
        self.threes = [node for node in nodes if board.clue(node) == 3]

    def copy(self) -> "Sheet":
        """Give a sheet on which to follow a supposition."""
        twin = copy(self)
        vars(twin).update({name: copy(part) for name, part in vars(self).items()})
        return twin

    @property
    def is_full(self) -> bool:
        """Whether every edge is a line or a cross."""
        width, height = self.board.width, self.board.height
        return len(self.edges) == 2 * width * height + width + height

    def draw(self, edges: Mapping[Spot, bool]) -> None:
        """Draw some lines and crosses on open edges."""
        for edge, is_line in edges.items():
            self.edges[edge] = is_line
            for node in filter(self.board.holds, (*edge.ends, *edge.squares)):
                self.to_count[node] = self.to_note[node] = self.to_conclude[node] = None
                self.to_count.move_to_end(node)
            if is_line:
                self._join(*edge.ends)

    def write(self, reason: Reason, note: Note) -> None:
        """Write a note, in place of an older one."""
        older = self.notes.get(note[:2])
        self.notes[note[:2]] = reason
        if not older or older.note != note:
            self.to_note[note.node] = self.to_conclude[note.node] = None

    def path_from(self, first: Spot) -> tuple[Spot, ...]:
        """Follow the lines from a point, to the end of its path or back to itself."""
        path = [first, self.links[first][0]]
        while path[-1] != first and len(onward := self.links[path[-1]]) == 2:
            path.append(onward[onward[0] == path[-2]])
        return tuple(path)

    def _join(self, one: Spot, other: Spot) -> None:
        self.links[one] = (*self.links.get(one, ()), other)
        self.links[other] = (*self.links.get(other, ()), one)
        start, end = self._mate.pop(one, one), self._mate.pop(other, other)
        if start == other:
            self.closed = self.closed or one
        else:
            self._mate[start], self._mate[end] = end, start
            if abs(start.y - end.y) + abs(start.x - end.x) == 2:
                self.gaps[midway(start, end)] = None


def saying(key: str, /, **facts: object) -> Phrase:
    """Give the words of a reason."""
    return Phrase(f"slitherlink_why.{key}", **facts)
