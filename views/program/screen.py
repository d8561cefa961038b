"""The whole screen of a running program, as one view. Nearly all of it is the overlay."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import parameter
from models.graph.network import Node
from models.phrase import Phrase
from models.program.boards import GraphBoard, MazeBoard
from models.program.drawing import POSE
from models.program.moment import Moment, Source
from models.program.scene import LARGEST_GRAPH, Program, Scene, Switch
from models.steps import Frame, Item, Marks, kind_of
from views.graph.names import width_of
from views.program import panel, signs
from views.program.boards import Ground, MazeGround, OwnGraphGround, QueensGround, ground_of
from views.program.drawing import Easel
from views.program.listing import Listing, Type, ground
from views.program.space import Space
from views.shapes import Layer, Line, Point, Rect, Shape, Text
from views.view import View


class Teacher(NamedTuple):
    """The teacher's own picture of the puzzle. With `ours`, the variables are drawn on it."""

    view: Callable[[Rect], View]
    ours: Callable[[Node], Node] | None = None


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
        self._program, self._area, self._teacher = program, area, teacher
        letters, rows = (30, 58) if area.height > area.width else (60, 29)
        self._font = Type.near(min(area.width / letters, area.height / rows))
        self._inner = teacher.view(self._areas(True).board) if teacher else View()
        self._listings: dict[tuple[Source, Rect], Listing] = {}
        self._grounds: dict[Hashable, Ground] = {}
        self._ground: Ground | None = None
        self._pen: Point | None = None
        self._switches: list[tuple[Rect, Switch]] = []
        self.turtle_size = self._inner.turtle_size

    def prepare(self) -> Iterator[object]:
        yield from self._inner.prepare()
        if first := self._ground_for(self._program.opening, {}):
            yield from first.prepare()

    def board(self) -> Iterable[Shape]:
        return self._inner.board()

    def mark(self, item: Item, value: object) -> Iterable[Shape]:
        return () if kind_of(item) in ("object", "scene") else self._inner.mark(item, value)

    def overlay(self, frame: Frame) -> Iterator[Shape]:
        scene, heap = self._program.scene(frame.marks), frame.marks
        moment, found = scene.moment, scene.analysis.found
        self._ground, self._switches = self._ground_for(scene, heap), []
        areas = self._areas(bool(self._teacher or self._ground or self._easel))
        every = signs.styled(scene.analysis.drawn(moment.visible(heap), self._program.choices))
        if self._teacher and not self._teacher.ours:
            yield from self._inner.overlay(frame)
        if self._easel:
            yield from self._drawing(self._easel, heap, areas)
        elif self._ground and found:
            for _ in self._ground.prepare():
                pass
            self.turtle_size = self._ground.turtle_size
            own = [] if self._teacher else list(self._ground.shapes(scene.board_value(heap)))
            yield from own
            trail = [node for node in scene.analysis.trail(moment, heap) if self._ground.box(node)]
            for shape in signs.line(self._ground, found.board, trail, signs.TRAIL, 0.75):
                yield shape._replace(layer=Layer.WALL if self._ground.is_graph else Layer.LINK)
            under = (own or self._inner.board()) if self._ground.is_graph else ()
            yield from signs.on_board(
                every, found.board, self._ground, heap, Space(under, areas.board)
            )
            yield from self._legend(every, areas.legend, has_trail=bool(trail))
        yield from self._source(moment, areas.source)
        yield from self._variables(scene, heap, every, areas.variables)
        yield from self._calls_and_output(moment, heap, areas)

    def locate(self, item: Node) -> Point | None:
        if self._easel or item == POSE:
            return self._pen
        if self._ground is None:
            return self._inner.locate(item)
        return self._ground.spot(item, "turtle") if self._ground.box(item) else None

    def item_at(self, point: Point, mode: str) -> Item:
        under = (switch for area, switch in self._switches if area.holds(point))
        return (mode == "inspect" and next(under, None)) or self._inner.item_at(point, mode)

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        return self._inner.swatch(name, area)

    def as_text(self, frame: Frame) -> list[str]:
        scene, heap = self._program.scene(frame.marks), frame.marks
        own = None if self._teacher else self._ground_for(scene, heap)
        theirs = {k: v for k, v in heap.items() if kind_of(k) not in ("object", "scene")}
        at = None if self._teacher and self._teacher.ours else frame.at
        lines = self._inner.as_text(Frame(theirs, frame.step, frame.lit, at))
        lines += own.as_text(scene.board_value(heap)) if own else []
        listed = panel.entries(scene.moment, scene.analysis, heap)
        return lines + [entry.text(100) for entry in listed]

    def _drawing(self, easel: Easel, marks: Marks, areas: Areas) -> Iterator[Shape]:
        if easel.corners != (corners := self._program.extent.corners):
            area = areas.board._replace(height=areas.board.height + areas.legend.height)
            easel = self._easel = Easel(corners, area)
        x, y, east, north = marks.get(POSE, (0, 0, 1, 0))
        self._pen, self.heading = easel.point(x, y), math.degrees(math.atan2(north, east))
        self.turtle_size = self._font.size * 1.5 * easel.area.holds(self._pen)
        return easel.shapes(marks)

    def _areas(self, has_board: bool) -> Areas:
        area, row = self._area.inset(4), self._font.height
        left, right = area.part(0.008, 0, 0.488, 1), area.part(0.5, 0, 1, 1)
        rows = int(area.height / row)

        def between(column: Rect, first: float, last: float) -> Rect:
            return Rect(
                column.left, column.top + first * row, column.width, (last - first) * row + 0.1
            )

        if area.height > area.width:  # As on a phone.
            cuts = (
                (0, 0.34, 0.39, 0.7, 0.86, 0.92, 1) if has_board else (0, 0, 0, 0.5, 0.75, 0.85, 1)
            )
            return Areas(*(between(area, int(a * rows), int(b * rows)) for a, b in pairwise(cuts)))
        if not has_board:
            half, third = rows * 2 // 5, rows * 2 // 3
            parts = (
                between(right, 0, half),
                between(right, half, third),
                between(right, third, rows),
            )
            return Areas(left, left, between(left, 0, rows), *parts)
        split, foot = rows * 3 // 5, between(left, rows - 3, rows)
        return Areas(
            between(left, 0.5, rows - 5.2),
            between(left, rows - 5.2, rows - 3),
            between(right, 0, split),
            between(right, split + 0.3, rows - 2.7),
            between(right, rows - 2.7, rows + 0.3),
            foot._replace(top=foot.top + 0.3 * row),
        )

    def _ground_for(self, scene: Scene, heap: Marks) -> Ground | None:
        found, area = scene.analysis.found, self._areas(True).board
        if self._teacher and self._teacher.ours and found and not self._grounds:
            self._grounds[None] = ground_of(self._inner, area, self._teacher.ours)
        if self._teacher or self._easel or found is None:
            return self._grounds.get(None)
        board = found.board
        if isinstance(board, GraphBoard):
            graph = scene.graph(board, heap)
            key = (tuple(graph.vertices()), tuple(graph.edges()), graph.directed)
            if key not in self._grounds and len(graph) <= LARGEST_GRAPH:
                self._grounds[key] = OwnGraphGround(board, graph, area)
            return self._grounds.get(key)
        if board not in self._grounds:
            if isinstance(board, MazeBoard):
                self._grounds[board] = MazeGround(board, area)
            else:
                self._grounds[board] = QueensGround(board, area)
        return self._grounds[board]

    def _legend(
        self, every: Sequence[signs.Styled], area: Rect, *, has_trail: bool
    ) -> Iterator[Shape]:
        size, x, y = self._font.size, area.left, area.top
        if has_trail:
            yield from signs.swatch("trail", 0, Rect(x + 3, y + 2, size - 3, size))
            yield Text((x + size * 1.3, y + 2 + size / 2), Phrase("trace.trail"), size, anchor="w")
            x += size * 5
        for (name, look, _, is_on), style in sorted(every, key=lambda each: not each.drawn.is_on):
            width = size * (width_of(name) + 2.4)
            if x + width > area.left + area.width:
                x, y = area.left, y + self._font.height * 1.1
            if (look.sign == "tag" and is_on) or y + size > area.top + area.height:
                continue
            if is_on and look.sign == "arrows" and look.part is not None:  # It has labels too.
                yield from signs.swatch("labels", style, Rect(x, y + 2, size, size))
                x += size * 1.2
            square = Rect(x, y + 2, size, size)
            yield from signs.swatch(look.sign, style, square) if is_on else ()
            words = Text((x + size * 1.3, square.centre[1]), name, size, anchor="w")
            yield words if is_on else words._replace(colour=parameter.GREY)
            if not is_on:
                yield Line((*square.corners, square.corners[0]), parameter.PALE_GREY)
            self._switches.append((Rect(x, y, width, size + 4), Switch(name, not is_on)))
            x += width

    def _source(self, moment: Moment, area: Rect) -> Iterator[Shape]:
        source, font = moment.call.source, self._font
        yield ground(area)
        if source is not self._program.source:
            yield panel.heading(source.path.name, area, font)
            area = _below(area, font)
        if (source, area) not in self._listings:
            self._listings[source, area] = Listing(source, area, font)
        glow = parameter.PALE_RED if moment.kind == "failed" else parameter.YELLOW
        yield from self._listings[source, area].shapes(moment.line, glow)

    def _variables(
        self, scene: Scene, heap: Marks, every: Sequence[signs.Styled], area: Rect
    ) -> Iterator[Shape]:
        font, name = self._font, scene.moment.call.name
        title = Phrase("trace.variables-of", name=name) if name else Phrase("trace.variables")
        yield panel.heading(title, area.part(0, 0, 0.75, 1), font)
        listed = panel.entries(scene.moment, scene.analysis, heap)
        is_on = {each.drawn.name: each.drawn.is_on for each in every}
        shown = list(panel.variables(listed, _below(area, font), font))
        if left_out := len(listed) - len(shown):
            words, corner = Phrase("trace.left-out", count=left_out), area.at(1, 0)
            yield Text(
                (corner[0], corner[1] + font.height / 2),
                words,
                font.size * 0.95,
                parameter.GREY,
                anchor="e",
            )
        for name, box, shapes in shown:
            yield from shapes
            if name in is_on:
                self._switches.append((box, Switch(name, not is_on[name])))

    def _calls_and_output(self, moment: Moment, heap: Marks, areas: Areas) -> Iterator[Shape]:
        font, depth = self._font, 0 if moment.kind == "end" else moment.call.level
        for area, title in (
            (areas.calls, Phrase("trace.stack", depth=depth)),
            (areas.output, Phrase("trace.output")),
        ):
            body = _below(area, font)
            room, rows = (
                max(8, int(body.width / font.width)),
                max(1, int(body.height / font.height)),
            )
            is_calls = area is areas.calls
            lines = (
                panel.calls(moment, heap, room, rows)
                if is_calls
                else panel.output(moment, room, rows)
            )
            yield panel.heading(title, area, font)
            for n, words in enumerate(lines):
                yield font.text(body.left, body.top + n * font.height, words)


def _below(area: Rect, font: Type) -> Rect:
    return Rect(area.left, area.top + font.height, area.width, area.height - font.height)
