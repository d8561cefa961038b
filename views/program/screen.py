"""The whole screen of a running program, as one view. Nearly all of it is the overlay."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import parameter
from models.graph.network import Node
from models.graph.trip import Trip
from models.phrase import Phrase
from models.program.drawing import POSE
from models.program.graphs import GraphBoard
from models.program.mazes import MazeBoard
from models.program.moment import Moment
from models.program.queens import QueensBoard
from models.program.scene import LARGEST_GRAPH, Drawn, Program, Scene, Switch
from models.steps import Frame, Item, Marks, kind_of
from views.graph.board import GraphView
from views.graph.names import width_of
from views.maze.board import MazeView
from views.program import panel, signs
from views.program.boards import GraphGround, GridGround, Ground, MazeGround, Ours, QueensGround
from views.program.drawing import Easel
from views.program.listing import Listing, Type
from views.program.space import Space
from views.shapes import Layer, Line, Point, Polygon, Rect, Shape, Text
from views.view import View

OUR_MARKS = ("object", "scene")  # The kinds that the teacher's picture knows nothing of.


class Teacher(NamedTuple):
    """The teacher's own picture of the puzzle. With `ours`, the variables are drawn on it."""

    view: Callable[[Rect], View]
    ours: Ours | None = None


class Areas(NamedTuple):
    """Where each part goes."""

    board: Rect
    legend: Rect
    source: Rect
    variables: Rect
    calls: Rect
    output: Rect


class Screen(View):
    """It remembers only where it last drew things, to answer a click and place the turtle."""

    def __init__(
        self, program: Program, area: Rect, teacher: Teacher | None = None, *, draws: bool = False
    ) -> None:
        self._easel = Easel((), area) if draws else None  # In the board's place.
        self._program, self._area, self._teacher = program, area.inset(4), teacher
        letters, rows = (30, 58) if area.height > area.width else (60, 29)
        self._font = Type.near(min(area.width / letters, area.height / rows))
        self._board_area = self._areas(has_board=True).board
        self._inner = teacher.view(self._board_area) if teacher else View()
        self._listing = cache(Listing)
        self._graph_views: dict[Hashable, GraphView] = {}
        self._ground: Ground | None = None
        self._pen: Point | None = None
        self._switches: list[tuple[Rect, Switch]] = []
        self.turtle_size = self._inner.turtle_size

    def prepare(self) -> Iterable[object]:
        return (self._graph_view(self._program.scene({}), {}) or self._inner).prepare()

    def board(self) -> Iterable[Shape]:
        return self._inner.board()

    def mark(self, item: Item, value: object) -> Iterable[Shape]:
        return () if kind_of(item) in OUR_MARKS else self._inner.mark(item, value)

    def overlay(self, frame: Frame) -> Iterator[Shape]:
        scene, heap = self._program.scene(frame.marks), frame.marks
        self._ground, self._switches = self._ground_for(scene, heap), []
        areas = self._areas(has_board=bool(self._teacher or self._ground or self._easel))
        every, moment, font = scene.drawn(heap, self._program.choices), scene.moment, self._font
        if self._teacher and not self._teacher.ours:
            yield from self._inner.overlay(frame)
        if self._easel:
            yield from self._drawing(self._easel, heap, areas)
        elif (ground := self._ground) and (board := scene.analysis.board):
            self.turtle_size = ground.turtle_size
            own = [] if self._teacher else list(ground.shapes(scene.board_value(heap)))
            yield from own
            trail = scene.trail(heap)
            for shape in signs.line(ground, board, trail, signs.TRAIL, 0.75):
                yield shape._replace(layer=Layer.WALL if ground.is_graph else Layer.LINK)
            under = (own or self._inner.board()) if ground.is_graph else ()
            yield from signs.on_board(every, board, ground, heap, Space(under, areas.board))
            yield from self._legend(every, areas.legend, has_trail=bool(trail))
        yield from self._source(moment, areas.source)
        yield from self._variables(scene, heap, every, areas.variables)
        yield from panel.calls(moment, heap, areas.calls, font)
        yield from panel.output(moment, areas.output, font)

    def locate(self, item: Node) -> Point | None:
        if self._easel or item == POSE:
            return self._pen
        if self._ground is None:
            return self._inner.locate(item)
        return self._ground.spot(item, "turtle") if self._ground.has(item) else None

    def item_at(self, point: Point, mode: str) -> Item:
        under = (switch for area, switch in self._switches if area.holds(point))
        return (mode == "inspect" and next(under, None)) or self._inner.item_at(point, mode)

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        return self._inner.swatch(name, area)

    def as_text(self, frame: Frame) -> list[str]:
        scene, heap = self._program.scene(frame.marks), frame.marks
        own = None if self._teacher else self._ground_for(scene, heap)
        theirs = {item: mark for item, mark in heap.items() if kind_of(item) not in OUR_MARKS}
        at = None if self._teacher and self._teacher.ours else frame.at
        lines = self._inner.as_text(Frame(theirs, frame.step, frame.lit, at))
        lines += own.as_text(scene.board_value(heap)) if own else []
        return lines + [entry.text(100) for entry in panel.entries(scene, heap)]

    def _drawing(self, easel: Easel, marks: Marks, areas: Areas) -> Iterator[Shape]:
        if easel.corners != (corners := self._program.extent.corners):
            area = areas.board._replace(height=areas.board.height + areas.legend.height)
            easel = self._easel = Easel(corners, area)
        x, y, east, north = marks.get(POSE, (0, 0, 1, 0))
        self._pen, self.heading = easel.point(x, y), math.degrees(math.atan2(north, east))
        self.turtle_size = self._font.size * 1.5 * easel.area.holds(self._pen)
        return easel.shapes(marks)

    def _areas(self, *, has_board: bool) -> Areas:
        area, row = self._area, self._font.height
        left, right = area.part(0.008, 0, 0.488, 1), area.part(0.5, 0, 1, 1)
        rows = int(area.height / row)

        def stacked(column: Rect, *cuts: float) -> Iterator[Rect]:
            """Cut a column into parts, at some of its rows."""
            for first, last in pairwise(cuts):
                yield column._replace(top=area.top + first * row, height=(last - first) * row + 0.1)

        if area.height > area.width:  # As on a phone.
            cuts = (0.34, 0.39, 0.7, 0.86, 0.92) if has_board else (0, 0, 0.5, 0.75, 0.85)
            return Areas(*stacked(area, 0, *(int(share * rows) for share in cuts), rows))
        if not has_board:
            panels = stacked(right, 0, rows * 2 // 5, rows * 2 // 3, rows)
            return Areas(*stacked(left, 0, 0, 0, rows), *panels)
        split, foot = rows * 3 // 5, (rows - 2.7, rows + 0.3)
        return Areas(
            *stacked(left, 0.5, rows - 5.2, rows - 3),
            *stacked(right, 0, split),
            *stacked(right, split + 0.3, *foot),
            *stacked(left, *foot),
        )

    def _ground_for(self, scene: Scene, heap: Marks) -> Ground | None:
        board, inner, ours = scene.analysis.board, self._inner, self._teacher and self._teacher.ours
        if board and ours and isinstance(inner, GraphView):
            return GraphGround(inner, ours)
        if board and ours and isinstance(inner, MazeView):
            return GridGround(inner.grid, ours)
        if self._teacher or self._easel:
            return None
        if isinstance(board, GraphBoard) and (view := self._graph_view(scene, heap)):
            return GraphGround(view, lambda vertex: vertex, board.lists)
        if isinstance(board, MazeBoard):
            return MazeGround(board, self._board_area)
        return QueensGround(board, self._board_area) if isinstance(board, QueensBoard) else None

    def _graph_view(self, scene: Scene, heap: Marks) -> GraphView | None:
        """Give the view of the program's own graph. It is kept, as laying it out is slow."""
        if self._teacher or self._easel or not isinstance(scene.analysis.board, GraphBoard):
            return None
        graph = scene.graph(scene.analysis.board, heap)
        key = tuple(graph.vertices()), tuple(graph.edges()), graph.directed
        if key not in self._graph_views and len(graph) <= LARGEST_GRAPH:
            self._graph_views[key] = GraphView(Trip(graph, None), self._board_area)
        return self._graph_views.get(key)

    def _legend(self, every: Sequence[Drawn], area: Rect, *, has_trail: bool) -> Iterator[Shape]:
        size, x, y = self._font.size, area.left, area.top
        if has_trail:
            yield from signs.swatch("trail", 0, Rect(x + 3, y + 2, size - 3, size))
            yield Text((x + size * 1.3, y + 2 + size / 2), Phrase("trace.trail"), size, anchor="w")
            x += size * 5
        for name, look, _, is_on, style in sorted(every, key=lambda each: not each.is_on):
            width = size * (width_of(name) + 2.4)
            if x + width > area.left + area.width:
                x, y = area.left, y + self._font.height * 1.1
            if (look.sign == "tag" and is_on) or y + size > area.top + area.height:
                continue
            square, ink = Rect(x, y + 2, size, size), parameter.INK if is_on else parameter.GREY
            blank = Line((*square.corners, square.corners[0]), parameter.PALE_GREY)
            yield from signs.swatch(look.sign, style, square) if is_on else [blank]
            yield Text((x + size * 1.3, square.centre[1]), name, size, ink, anchor="w")
            self._switches.append((Rect(x, y, width, size + 4), Switch(name, not is_on)))
            x += width

    def _source(self, moment: Moment, area: Rect) -> Iterator[Shape]:
        source, font = moment.call.source, self._font
        yield Polygon(area.corners, parameter.BACKGROUND, layer=Layer.GROUND)
        if source is not self._program.source:
            yield panel.heading(source.path.name, area, font)
            area = panel.below(area, font)
        glow = parameter.PALE_RED if moment.kind == "failed" else parameter.YELLOW
        yield from self._listing(source, area, font).shapes(moment.line, glow)

    def _variables(
        self, scene: Scene, heap: Marks, every: Sequence[Drawn], area: Rect
    ) -> Iterator[Shape]:
        font, name = self._font, scene.moment.call.name
        title = Phrase("trace.variables-of", name=name) if name else Phrase("trace.variables")
        heading = panel.heading(title, area.part(0, 0, 0.75, 1), font)
        yield heading
        listed, is_on = panel.entries(scene, heap), {each.name: each.is_on for each in every}
        shown = list(panel.variables(listed, panel.below(area, font), font))
        if left_out := len(listed) - len(shown):
            words, at = Phrase("trace.left-out", count=left_out), (area.at(1, 0)[0], heading.at[1])
            yield Text(at, words, heading.size, parameter.GREY, anchor="e")
        for name, box, shapes in shown:
            yield from shapes
            if name in is_on:
                self._switches.append((box, Switch(name, not is_on[name])))
