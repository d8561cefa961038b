"""The board, and beside it the decision tree. Its levels run left to right, like the columns."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

import parameter
from models.queens.board import standing
from models.queens.records import Branch, failed
from models.steps import Frame
from views.queens.board import BoardOnTheLeft
from views.shapes import Disc, Layer, Line, Point, Polygon, Rect, Shape, Text, cross

MOST_COLUMNS = 9
"""On a larger board, the tree scrolls to show the columns where the search is working."""
MOST_LEAVES = 16
"""Failed branches are folded, the oldest first, to keep the tree to this many lines."""


class Decision(NamedTuple):
    """A queen of the tree, where it is drawn. The root stands for all that is to its left."""

    column: int
    line: float  # Counted from the bottom.
    row: int
    children: list["Decision"]
    current: bool
    hidden: int = 0  # How many queens are folded away behind it.


def lay_out(frame: Frame, n: int) -> tuple[Decision, int]:
    """Give the root of the tree as it stands, and the number of lines that it takes."""
    rows = {column: row for row, column in standing(frame.marks, n)}
    first = max(0, min((len(rows) - 4) // 3 * 3, n - MOST_COLUMNS))
    levels = {c: frame.marks.get(failed(c), ()) for c in range(first, len(rows) + 1)}
    spare = MOST_LEAVES - sum(map(len, levels.values())) - (not levels[len(rows)])
    lines = count()

    def line_of(children: list[Decision]) -> float:
        """Give a leaf the next line, and put a parent midway between its children."""
        return (children[0].line + children[-1].line) / 2 if children else next(lines)

    def unfolded(branches: tuple[Branch, ...], column: int) -> list[Decision]:
        """Show as much of some failed branches as there are lines to spare, the latest first."""
        nonlocal spare
        nodes: list[Decision] = []
        for row, size, below in reversed(branches):
            children = []
            if below and len(below) - 1 <= spare and column + 1 < first + MOST_COLUMNS:
                spare -= len(below) - 1
                children = unfolded(below, column + 1)
            hidden = 0 if children else size - 1
            nodes.insert(0, Decision(column, line_of(children), row, children, False, hidden))
        return nodes

    children = unfolded(levels[len(rows)], len(rows))
    for column in reversed(range(first - 1, len(rows))):
        node = Decision(column, line_of(children), rows.get(column, 0), children, True)
        children = [*unfolded(levels.get(column, ()), column), node]
    return node, next(lines)


class TreeView(BoardOnTheLeft):
    """A node shows its queen's row, and stands under the number of her column."""

    def __init__(self, n: int, area: Rect) -> None:
        super().__init__(n, area, centred=True)
        self._heading = max(13.0, self.right.height / 30)
        self._columns = min(n, MOST_COLUMNS)
        self._across = self.right.width / (self._columns + 0.9)

    def overlay(self, frame: Frame) -> Iterator[Shape]:
        yield from super().overlay(frame)
        root, lines = lay_out(frame, self.n)
        area, size = self.right, self._heading
        # The pitch changes in a few jumps, so that most of the tree keeps still as it grows.
        room_for = next(k for k in (7, 11, MOST_LEAVES, lines) if k >= lines)
        down = (area.height - size * 1.4) / room_for
        radius = min(down * 0.47, self._across * 0.42)

        def spot(column: int, line: float) -> Point:
            x = area.left + max(0.1, column - root.column - 0.1) * self._across
            return x, area.top + size * 1.4 + (lines - line - 0.5) * down

        shown = range(root.column + 1, root.column + 1 + self._columns)
        for column in shown:
            yield Text((spot(column, 0)[0], area.top + size / 2), str(column), size, parameter.GREY)
        nodes = [root]
        for node in nodes:
            at = spot(node.column, node.line)
            for child in node.children:
                nodes.append(child)
                yield _link(at, spot(child.column, child.line), radius, current=child.current)
            if node is root:
                yield Disc(at, max(2.0, radius * 0.35), parameter.BLUE)
                continue
            yield from _node(at, radius, str(node.row), current=node.current)
            behind = Rect(at[0] + radius, at[1] - radius, 2 * radius, 2 * radius)
            if node.hidden:
                yield from _fold(behind, node.hidden, area.left + area.width)
            elif not node.children and (not node.current or frame.step.key == "dead-end"):
                yield from _dead_end(behind)

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        swatches = {
            "branch": _node(area.centre, area.width * 0.45, "", current=True),
            "dead-end": _dead_end(area.inset(-area.width * 0.1)),
            "folded": _fold(area, 0, 0),
        }
        return swatches.get(name) or super().swatch(name, area)


def _link(one: Point, other: Point, radius: float, *, current: bool) -> Shape:
    if current:
        return Line((one, other), parameter.BLUE, max(2.0, radius * 0.35), Layer.PATH)
    return Line((one, other), parameter.GREY, max(1.0, radius * 0.1), Layer.LINK)


def _node(at: Point, radius: float, row: str, *, current: bool) -> list[Shape]:
    fill, ink = (parameter.BLUE, parameter.PAPER) if current else (parameter.PAPER, parameter.INK)
    disc = Disc(at, radius, fill, parameter.BLUE if current else parameter.GREY)
    size = radius * (1.5 if len(row) == 1 else 1.2)
    return [disc, Text(at, row, size, ink, bold=current)] if row else [disc]


def _dead_end(area: Rect) -> list[Shape]:
    return cross(area.inset(area.width * 0.26), parameter.RED, max(1.0, area.width * 0.12))


def _fold(area: Rect, hidden: int, edge: float) -> list[Shape]:
    """Give the wedge that stands for a folded branch, and its size if that fits before `edge`."""
    corners = (area.at(0, 0.5), area.at(0.9, 0.1), area.at(0.9, 0.9))
    wedge = Polygon(corners, parameter.PALE_RED, parameter.RED)
    at, size = area.at(1.05, 0.5), area.height * 0.65
    number = Text(at, hidden, size, parameter.GREY, anchor="w", room=edge - at[0])
    return [wedge, number] if number.room > 0 else [wedge]
