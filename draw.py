"""The turtle: it traces a picture stroke by stroke, then repaints only what changed.

Every line is drawn by the turtle's pen. Fills and words go straight onto its canvas, where they
can be centred and, like the lines, rubbed out one at a time.
"""

import math
import tkinter as tk
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, pairwise
from time import perf_counter
from tkinter.font import Font
from turtle import RawTurtle, TurtleScreen

import parameter
from models.phrase import Fact
from models.steps import Frame, Item, Mark
from views.shapes import Disc, Layer, Line, Point, Polygon, Rect, Shape, Text, between
from views.view import View, passing_shapes

LONGEST_STROKE = 500  # Moves of the turtle.

Painting = Iterator[bool]
"""Drawing under way. It yields True when it waits for the clock, and False between shapes."""


class Paper(tk.Canvas):
    """A canvas that never runs the event loop itself, or a held key would re-enter its handler."""

    def update(self) -> None:
        """Leave the screen to be refreshed by the main loop."""


def new_paper(parent: tk.Misc) -> Paper:
    """Make a canvas for a turtle, with no border and a scroll unit of one pixel."""
    unit = {"xscrollincrement": 1, "yscrollincrement": 1}
    return Paper(parent, {"width": 1, "height": 1, "highlightthickness": 0, **unit})


class Pen:
    """A turtle on its own canvas, which lays shapes down in layers."""

    def __init__(
        self, paper: Paper, font: Callable[[int, bool, bool], Font], words: Callable[[Fact], str]
    ) -> None:
        TurtleScreen._RUNNING = True  # type: ignore[attr-defined]  # `turtle.bye()` clears it.
        self.paper = paper
        self.screen = TurtleScreen(paper)
        self.screen.tracer(0)
        self.screen.bgcolor(parameter.PAPER)
        paper.configure(scrollregion=(), confine=False)  # Put (0, 0) at the top left.
        paper.xview_scroll(-int(paper.canvasx(0)), "units")
        paper.yview_scroll(-int(paper.canvasy(0)), "units")
        self.turtle = RawTurtle(self.screen, "turtle", undobuffersize=0, visible=False)
        # The stock turtle reaches further ahead than behind, and its head would hide a number.
        outline = self.turtle.get_shapepoly() or ()
        self.screen.register_shape("centred", tuple((x, y - 4) for x, y in outline))
        self.turtle.shape("centred")
        RawTurtle.screens.remove(self.screen)  # The module would keep it after the window closes.
        self.turtle.penup()
        self.has_translated = False  # Whether anything that it wrote depends on the language.
        self.has_left_out = False  # Whether any words were too small to write.
        self.axes: list[Text] = []  # The numbers of the rows and columns.
        self._font, self._words = font, words
        self._ceilings = [paper.create_line(0, 0, 0, 0, state="hidden") for _ in Layer]

    def lay(self, shape: Shape) -> list[int]:
        """Draw a shape at once, and give the canvas items that it is made of."""
        if isinstance(shape, Line):
            self.put_down(shape.points[0], shape.colour, shape.width)
            for x, y in shape.points[1:]:
                self.turtle.goto(x, -y)
            items = self.lift()
        else:
            if isinstance(shape, Text) and shape.axis:
                self.axes.append(shape)
            items = self._write(shape) if isinstance(shape, Text) else [self._fill(shape)]
        for item in items:
            if isinstance(shape, Line) and shape.dashed:
                dash = min(100, round(shape.width) + 3)
                self.paper.itemconfigure(item, dash=(dash, dash), capstyle="butt")
            self.paper.tag_lower(item, self._ceilings[shape.layer])
            self.paper.addtag_withtag("laid", item)
        return items

    def pin_axes(self, sight: Rect | None) -> None:
        """Write again, on strips along the sides of what is in sight, the numbers that left it."""
        self.paper.delete("pinned")
        if sight is None:  # The whole board is.
            return
        strips: dict[str, Rect] = {}
        numbers: dict[Point, Text] = {}
        for text in self.axes:
            (x, y), size = text.at, text.size
            if text.axis == "top" and y < sight.top + size * 0.7:
                strips["top"] = sight._replace(height=size * 1.4)
                numbers[x, sight.top + size * 0.7] = text
            elif text.axis == "left" and x < sight.left + size * 2:
                strips["left"] = sight._replace(width=size * 2.3)
                numbers[sight.left + size * 2, y] = text
        items = [self._fill(Polygon(strip.corners, parameter.PAPER)) for strip in strips.values()]
        for at, text in numbers.items():
            if sight.holds(at) and sum(strip.holds(at) for strip in strips.values()) == 1:
                items += self._write(text._replace(at=at))
        for item in items:
            self.paper.addtag_withtag("pinned", item)

    def put_down(self, point: Point, colour: str, width: float) -> None:
        """Begin a stroke."""
        self.turtle.goto(point[0], -point[1])
        self.turtle.pen(pendown=True, pencolor=colour, pensize=max(1, round(width)))

    def sink(self, layer: Layer) -> None:
        """Put the wet ink of a stroke in its layer, so that it hides no name or number."""
        for item in self.turtle.items:  # type: ignore[attr-defined]
            self.paper.tag_lower(item, self._ceilings[layer])

    def lift(self) -> list[int]:
        """End a stroke, and take its ink from the turtle, which slows as its list grows."""
        self.turtle.penup()
        items: list[int] = self.turtle.items  # type: ignore[attr-defined]
        ink, items[:-1] = items[:-1], []  # The last item is kept ready for the next stroke.
        return ink

    def head_for(self, point: Point) -> None:
        """Turn the turtle to a point and move it there."""
        if self.turtle.distance(point[0], -point[1]) > 0.01:
            self.turtle.setheading(self.turtle.towards(point[0], -point[1]))
            self.turtle.goto(point[0], -point[1])

    def rub_out(self, items: Iterable[int | str]) -> None:
        """Remove canvas items; the tag "laid" stands for all of them."""
        self.paper.delete(*items)

    def _fill(self, shape: Polygon | Disc) -> int:
        fill, outline, width = shape.fill, shape.outline, max(1, round(shape.width))
        if isinstance(shape, Polygon):
            points = [*chain(*shape.points)]
            return self.paper.create_polygon(points, fill=fill, outline=outline, width=width)
        (x, y), radius = shape.centre, shape.radius
        box = x - radius, y - radius, x + radius, y + radius
        return self.paper.create_oval(box, fill=fill, outline=outline, width=width)

    def _write(self, text: Text) -> list[int]:
        is_plain = isinstance(text.words, str) or (
            isinstance(text.words, int) and text.words < 1000
        )
        self.has_translated |= not is_plain
        words, size = self._words(text.words), int(text.size)
        if text.room and size >= parameter.SMALLEST_TEXT:
            width = self._font(size, text.bold, text.code).measure(words)
            size = min(size, int(size * text.room / max(1, width)))
        if size < parameter.SMALLEST_TEXT:
            self.has_left_out = True
            return []
        font = self._font(size, text.bold, text.code)
        anchor = text.anchor
        return [
            self.paper.create_text(text.at, text=words, fill=text.colour, font=font, anchor=anchor)
        ]


class Artist:
    """Keeps a canvas in step with a view. It works in slices, so keys are never kept waiting."""

    def __init__(self, pen: Pen) -> None:
        self.view = View()
        self._pen = pen
        self._frame: Frame | None = None
        self._stale: set[Item] = set()
        self.marked: dict[Item, tuple[Mark, list[int]]] = {}
        self._passing: dict[Shape, list[int]] = {}
        self._standing: Point | None = None
        self._drawing: Painting | None = None
        self._behind = False
        self.lively = False  # Whether the turtle goes at a pace that the class can follow.
        self.opening = False  # Whether the board itself is still being drawn.

    @property
    def busy(self) -> bool:
        """Whether the canvas is not yet the frame."""
        return self._behind or self._drawing is not None

    @property
    def focus(self) -> Point | None:
        """Where the class should look: at the turtle, or else at something that the step marks."""
        turtle, frame = self._pen.turtle, self._frame
        if turtle.isvisible():
            return turtle.xcor(), -turtle.ycor()
        marks = chain(frame.step.marks.items(), frame.lit.items()) if frame else ()
        shapes = (
            s for item, value in marks if value is not None for s in self.view.mark(item, value)
        )
        return next(map(_a_point_of, shapes), None)

    def begin(self, view: View, frame: Frame, *, traced: bool) -> None:
        """Start a new picture. If `traced`, the class watches the turtle draw its board."""
        self._pen.rub_out(self._pen.lift())
        self._pen.has_translated = self._pen.has_left_out = False
        self._pen.axes.clear()
        self.view, self._standing = view, None
        self.marked.clear()
        self._passing.clear()
        self._stale.clear()
        self.opening = True
        self._drawing = self._draw_board()
        self.follow(frame, frame.marks, lively=False)
        self.lively = traced

    def follow(self, frame: Frame, changed: Iterable[Item], *, lively: bool) -> None:
        """Note a new frame. If `lively`, the turtle is seen to move and to walk new paths."""
        self._frame, self._behind = frame, True
        self._stale.update(changed)
        if not self.opening:
            self.lively = False
            if self._drawing and self.work(0.005):
                return
            self.lively = lively

    def hurry(self) -> None:
        """Finish whatever the turtle is doing as fast as possible."""
        self.lively = False

    def work(self, seconds: float) -> bool:
        """Draw for a moment at most, and tell whether there is more to do."""
        deadline = perf_counter() + seconds
        while self.busy and perf_counter() < deadline:
            self._drawing = self._drawing or self._draw_changes()
            waiting = next(self._drawing, None)
            if waiting is None:
                self._drawing = None
                break
            if waiting:
                break
        self._show_turtle()
        return self._drawing is not None

    def _show_turtle(self) -> None:
        turtle, size = self._pen.turtle, self.view.turtle_size
        seen = (
            self._drawing is not None if self.lively and self._standing is None else self._standing
        )
        turtle.pen(shown=bool(size and seen), fillcolor=parameter.TURTLE)
        if not turtle.isdown():
            turtle.pencolor(parameter.INK)
        turtle.shapesize(size / 24 or 1, size / 24 or 1, 1)  # The stock turtle is 24 pixels long.
        self._pen.screen.update()

    def _draw_board(self) -> Painting:
        yield True  # Building the view was enough for one slice, and so may rubbing out be.
        self._pen.rub_out(["laid"])
        yield False
        for _ in self.view.prepare():
            yield False
        shapes = []
        for shape in self.view.board():
            shapes.append(shape)
            yield False
        yield from self._trace(shapes, parameter.TRACE_SECONDS, [])
        self.opening = self.lively = False

    def _draw_changes(self) -> Painting:
        """Repaint each mark that changed, then this step's own shapes; paths come last."""
        self._behind = False
        walks: list[tuple[Item, Shape, list[int]]] = []
        while self._stale and self._frame:
            item = self._stale.pop()
            value = self._frame.marks.get(item)
            drawn, items = self.marked.pop(item, (None, []))
            if value != drawn:
                self._pen.rub_out(items)
                items, walks = [], [walk for walk in walks if walk[0] != item]
                for shape in () if value is None else self.view.mark(item, value):
                    if _stroke(shape):
                        walks.append((item, shape, items))
                    else:
                        items += self._pen.lay(shape)
            if value is not None:
                self.marked[item] = (value, items)
            yield False
        if frame := self._frame:
            yield from self._draw_passing(frame)
            for _, shape, items in walks:
                yield from self._trace([shape], parameter.WALK_SECONDS / len(walks), items)
            yield from self._stand(frame, _stroke(walks[-1][1])[-1] if walks else None)

    def _draw_passing(self, frame: Frame) -> Painting:
        """Lay what is new, each under those that are to come after it in its layer."""
        wanted = dict.fromkeys(passing_shapes(self.view, frame))
        for shape in self._passing.keys() - wanted.keys():
            self._pen.rub_out(self._passing.pop(shape))
        new: list[tuple[Shape, int | None]] = []
        above: dict[Layer, int] = {}
        for shape in reversed(wanted):
            if (items := self._passing.get(shape)) is None:
                new.append((shape, above.get(shape.layer)))
            elif items:
                above[shape.layer] = items[0]
        seconds = parameter.STROKE_SECONDS / max(1, sum(bool(_stroke(shape)) for shape, _ in new))
        for shape, cover in reversed(new):
            yield from self._trace([shape], seconds, items := self._passing.setdefault(shape, []))
            for item in items if cover else ():
                self._pen.paper.tag_lower(item, cover)
            self._standing = next(reversed(_stroke(shape)), self._standing)

    def _stand(self, frame: Frame, walked_to: Point | None) -> Painting:
        """Bring the turtle to where the algorithm works."""
        origin = walked_to or self._standing
        goal = walked_to if frame.at is None else self.view.locate(frame.at)
        self._standing = goal
        began = perf_counter()
        if origin and goal and origin != goal:
            self._pen.head_for(origin)
            while self.lively and (share := (perf_counter() - began) / parameter.HOP_SECONDS) < 1:
                self._pen.head_for(between(origin, goal, share))
                yield True
        if goal:
            self._pen.head_for(goal)
        if self.view.heading is not None:
            self._pen.turtle.setheading(self.view.heading)

    def _trace(self, shapes: list[Shape], seconds: float, items: list[int]) -> Painting:
        """Lay shapes in order, the turtle keeping a pace that gets through them in time."""
        shapes = [piece for shape in shapes for piece in _pieces(shape)]
        lengths = [_length(_stroke(shape)) if self.lively else 0 for shape in shapes]
        speed, began, done = sum(lengths) / seconds, perf_counter(), 0.0
        for shape, length in zip(shapes, lengths, strict=True):
            if self.lively and (perf_counter() - began) * speed < done + length:
                yield from self._walk(shape, began + done / speed, speed)
            done += length
            items += self._pen.lay(shape)
            yield False

    def _walk(self, shape: Shape, began: float, speed: float) -> Painting:
        """Draw one stroke by the clock. Its ink is rubbed out when the finished shape is laid."""
        points, done = _stroke(shape), 0.0
        if isinstance(shape, Line | Disc) and points:
            colour = shape.colour if isinstance(shape, Line) else shape.outline
            self._pen.put_down(points[0], colour, shape.width)
            for one, other in pairwise(points):
                length = math.dist(one, other) or 1e-9
                while self.lively and (ahead := (perf_counter() - began) * speed - done) < length:
                    self._pen.head_for(between(one, other, max(0, ahead) / length))
                    self._pen.sink(shape.layer)
                    yield True
                self._pen.head_for(other)
                done += length
            self._pen.rub_out(self._pen.lift())


def _stroke(shape: Shape) -> tuple[Point, ...]:
    """Give the points that the turtle goes through to trace a shape, if it is a traced one."""
    if isinstance(shape, Disc) and shape.traced:
        (x, y), radius = shape.centre, shape.radius
        angles = (math.tau * n / 12 for n in range(13))
        return tuple((x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles)
    return shape.points if isinstance(shape, Line) and shape.traced else ()


def _a_point_of(shape: Shape) -> Point:
    if isinstance(shape, Line | Polygon):
        return shape.points[-1]
    return shape.at if isinstance(shape, Text) else shape.centre


def _pieces(shape: Shape) -> list[Shape]:
    """Cut a very long line, so that a key need not wait for the whole of it."""
    if not isinstance(shape, Line) or len(shape.points) <= LONGEST_STROKE:
        return [shape]
    starts = range(0, len(shape.points) - 1, LONGEST_STROKE)
    return [shape._replace(points=shape.points[n : n + LONGEST_STROKE + 1]) for n in starts]


def _length(points: tuple[Point, ...]) -> float:
    return sum(math.dist(*pair) for pair in pairwise(points))
