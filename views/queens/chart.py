"""The growth of each method's work with N, on a logarithmic scale."""

import math
from collections.abc import Iterable, Iterator

import parameter
from models.phrase import Phrase
from models.queens.comparison import CURVE, FEW, Comparison, Curve
from models.steps import Frame, Item
from views.shapes import Disc, Layer, Line, Point, Polygon, Rect, Shape, Text, around, cross
from views.view import View

COLOURS = {"systematic": parameter.BLUE, "chance": parameter.RED, "census": parameter.GREEN}
FAINT = "#b9bdc4"
LARGEST = 34
TITLE_ROOM = 14.2  # In letters.
BAR = 6
"""In text, how many characters stand for ten times the work."""


class ChartView(View):
    """Each curve is named level with its end. All are faint, but the step's and its rivals.

    A strong curve has the colour and the point of its kind.
    """

    def __init__(self, comparison: Comparison, area: Rect) -> None:
        self._comparison = comparison
        self._sizes, self._curves = comparison.sizes, comparison.curves
        works = [work for curve in self._curves for _, work in curve.points if work] or [1]
        self._lowest = math.floor(math.log10(min(works)))
        self._highest = max(self._lowest + 1, math.ceil(math.log10(max(works))))
        size = self._size = max(9.0, min(area.height / 27, area.width / 39, LARGEST))
        left, right = size * (1.2 + 0.66 * (self._highest + 1)), size * (TITLE_ROOM + 2.6)
        width, height = area.width - left - right, area.height - size * 4.2
        self._plot = Rect(area.left + left, area.top + size * 2.2, max(1, width), max(1, height))
        self._title_at = (area.left + size * 0.5, area.top + size * 0.9)
        self._names = self._spread_names()
        self.turtle_size = size * 1.6

    def board(self) -> Iterator[Shape]:
        yield from self._axes()
        for curve in self._curves:
            if len(points := self._points(curve)) > 1:
                yield Line(points, FAINT, self._size * 0.08, Layer.FILL, traced=True)
            yield from (Disc(at, self._size * 0.1, FAINT, layer=Layer.FILL) for at in points)

    def overlay(self, frame: Frame) -> Iterator[Shape]:
        size, discussed = self._size, frame.lit.get(CURVE)
        # The winner has already been seen among its own kind: now it meets the other winners.
        strong = self._comparison.rivals(None if frame.step.key == "best" else discussed)
        for curve in self._curves:
            is_strong, points = curve in strong, self._points(curve)
            x, y = self._names[curve.name]
            ink, sign = parameter.INK if is_strong else parameter.GREY, (x - size * 0.9, y)
            yield Text((x, y), curve.title, size, ink, curve == discussed, "w", size * TITLE_ROOM)
            if points:
                level = (self._plot.at(1, 0)[0] + size * 0.3, points[-1][1])
                yield Line((points[-1], level, sign), ink if is_strong else FAINT, dashed=True)
            if is_strong:
                yield from self._curve(curve, size * 0.15, Layer.LINK)
                yield _point(curve.kind, sign, size * 0.28)
            if is_strong and curve.stopped:
                yield from _late(points[-1] if points else sign, size)

    def mark(self, item: Item, value: Curve) -> Iterator[Shape]:
        if item == CURVE:
            size, (x, y) = self._size, self._names[value.name]
            band = Rect(x - size * 0.3, y - size * 0.62, size * (TITLE_ROOM + 0.5), size * 1.24)
            yield Polygon(band.corners, parameter.YELLOW, parameter.INK)
            if len(points := self._points(value)) > 1:
                yield Line(points, parameter.YELLOW, size * 0.9, Layer.WALL)
            yield from self._curve(value, size * 0.3, Layer.PATH)

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        ends, curves = (area.at(0, 0.5), area.at(1, 0.5)), self._curves
        if name == "late":
            return _late(area.centre, area.width * 0.8) if any(c.stopped for c in curves) else []
        if name == "faint":
            return [Line(ends, FAINT, area.width * 0.08)] if len(curves) > FEW else []
        if all(curve.kind != name for curve in curves):
            return []
        line = Line(ends, COLOURS[name], area.width * 0.1)
        return [line, _point(name, area.centre, area.width * 0.24)]

    def as_text(self, frame: Frame) -> list[str]:
        lines = []
        for curve in self._curves:
            for n, work in curve.points[-1:]:
                bar = "#" * round(BAR * math.log10(max(1, work)))
                lines.append(f"{curve.name:<14} N = {n:<3} {bar} {work}")
        return lines

    def _axes(self) -> Iterator[Shape]:
        plot, size, grey = self._plot, self._size, parameter.GREY
        yield Text(self._title_at, Phrase("queens.compare.axis"), size, bold=True, anchor="w")
        for power in range(self._lowest, self._highest + 1):
            y = self._y(10**power)
            ends = ((plot.left, y), (plot.left + plot.width, y))
            yield Line(ends, parameter.PALE_GREY, layer=Layer.GROUND)
            yield Text((plot.left - size * 0.5, y), 10**power, size, grey, anchor="e")
        foot = plot.top + plot.height + size
        every = math.ceil(len(self._sizes) * size * 1.5 / plot.width)
        for n in self._sizes[::every]:
            yield Text((self._x(n), foot), n, size, grey)
        yield Text((plot.left - size * 1.5, foot), "N", size, bold=True)
        yield Line((plot.at(0, 0), plot.at(0, 1), plot.at(1, 1)), width=2, traced=True)

    def _curve(self, curve: Curve, width: float, layer: Layer) -> Iterator[Shape]:
        points = self._points(curve)
        if len(points) > 1:
            yield Line(points, COLOURS[curve.kind], width, layer)
        radius = min(self._size * 0.14, self._plot.width / len(self._sizes) / 6) + width * 0.8
        yield from (_point(curve.kind, point, radius) for point in points)

    def _points(self, curve: Curve) -> tuple[Point, ...]:
        """Place a curve's points. No work at all has no place on this scale."""
        return tuple((self._x(n), self._y(work)) for n, work in curve.points if work)

    def _x(self, n: int) -> float:
        sizes = self._sizes
        return self._plot.at((n - sizes[0]) / (len(sizes) - 1) if len(sizes) > 1 else 0.5, 0)[0]

    def _y(self, work: int) -> float:
        share = (math.log10(work) - self._lowest) / (self._highest - self._lowest)
        return self._plot.at(0, 1 - share)[1]

    def _spread_names(self) -> dict[str, Point]:
        """Put each name as near its curve's end as it can be without touching another."""
        plot, pitch = self._plot, self._size * 1.25
        top = plot.top - self._size * 1.4
        ends = {c.name: (self._points(c) or [(0, top)])[-1][1] for c in self._curves}
        names, heights = sorted(ends, key=ends.__getitem__), [top - pitch]
        for rank, name in enumerate(names, 1):
            lowest = plot.top + plot.height - (len(names) - rank) * pitch
            heights.append(min(lowest, max(ends[name] - pitch / 2, heights[-1] + pitch)))
        x = plot.left + plot.width + self._size * 2.3
        return {name: (x, y) for name, y in zip(names, heights[1:], strict=True)}


def _point(kind: str, at: Point, radius: float) -> Shape:
    """Give a disc for a systematic method, a ring for chance, and a square for a census."""
    if kind == "census":
        square = around(at, radius)
        return Polygon(square.corners, COLOURS[kind], layer=Layer.PIECE)
    fill = parameter.PAPER if kind == "chance" else COLOURS[kind]
    return Disc(at, radius, fill, COLOURS[kind], radius * 0.45)


def _late(at: Point, size: float) -> list[Shape]:
    return cross(around(at, size * 0.35), parameter.INK, size * 0.15, Layer.TOP)
