"""Dijkstra's algorithm as A-level papers set it out: a box at each vertex."""

from collections.abc import Iterable, Iterator
from typing import Any

import parameter
from models.graph.graph import Vertex
from models.graph.trip import Trip
from models.phrase import Boxed, Phrase, Sample
from models.steps import Frame, kind_of
from views.graph.board import GraphView
from views.graph.names import short_name
from views.graph.signs import outline
from views.graph.table import distance_width, nodes_of, whole_log
from views.shapes import Layer, Line, Rect, Shape, Text

HEIGHT, ORDER_WIDTH = 2.7, 1.6  # In letters.
KEY_SHARE = 0.11  # Of the area's height.
BOX_PARTS = [Phrase(f"search.column.{key}") for key in ("node", "labelled", "final", "working")]


def boxes(trip: Trip, frame: Frame) -> list[Any]:
    """Give what the boxes hold as a table, with a row for each."""
    rows: list[Any] = [BOX_PARTS]
    offers = whole_log(frame)
    for vertex in trip.graph.vertices():
        own = [each for each in offers if each.node == vertex]
        final = (own[-1].taken, Boxed(own[-1].score)) if own and own[-1].taken else ("", "")
        working = Sample(len(own), tuple(each.score for each in own))
        rows.append([vertex, *final, working if own else ""])
    return rows


class BoxesView(GraphView):
    """A box has its vertex, order of labelling and final value, above its working values."""

    def __init__(self, trip: Trip, area: Rect) -> None:
        self._trip = trip
        self._widths = (nodes_of(trip)[1] + 0.8, ORDER_WIDTH, distance_width(trip) * 1.2 + 0.7)
        self._key = area.part(0.1, 1 - KEY_SHARE, 0.9, 0.99)
        self.vertex_size = sum(self._widths), HEIGHT
        super().__init__(trip, area.part(0, 0, 1, 1 - KEY_SHARE))

    def board(self) -> Iterator[Shape]:
        yield from super().board()
        yield outline(self._key, False, parameter.PAPER, parameter.GREY, 1)
        parts = _parts(self._key, (1, 2, 2))
        yield from _partitions(parts)
        for part, words in zip(parts, BOX_PARTS, strict=True):
            yield Text(part.centre, words, part.height * 0.66, parameter.GREY, room=part.width)

    def mark(self, item: Any, value: Any) -> Iterable[Shape]:
        return () if kind_of(item) == "label" else super().mark(item, value)

    def overlay(self, frame: Frame) -> Iterator[Shape]:
        yield from super().overlay(frame)
        size = self.layout.size
        for vertex, number, final, values in boxes(self._trip, frame)[1:]:
            _, order, value, foot = _parts(self.layout.box(vertex), self._widths)
            if final:
                yield Text(order.centre, number, size * 0.9, room=order.width * 0.9)
                yield Text(value.centre, final.value, size * 1.1, bold=True, room=value.width * 0.9)
            if values:
                yield Text(foot.centre, values, size * 0.9, parameter.BLUE, room=foot.width * 0.9)

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        return () if name == "g" else super().swatch(name, area)

    def vertex_shapes(self, vertex: Vertex) -> Iterator[Shape]:
        box = self.layout.box(vertex)
        parts = _parts(box, self._widths)
        yield outline(box, False, parameter.PAPER, parameter.INK, self.pen)
        yield from _partitions(parts)
        yield Text(parts[0].centre, short_name(vertex, 16), self.layout.size, room=parts[0].width)


def _parts(box: Rect, widths: tuple[float, float, float]) -> list[Rect]:
    """Divide a box into three parts at the top, and its foot."""
    one, two = widths[0] / sum(widths), 1 - widths[2] / sum(widths)
    top = [box.part(left, 0, right, 0.5) for left, right in ((0, one), (one, two), (two, 1))]
    return [*top, box.part(0, 0.5, 1, 1)]


def _partitions(parts: list[Rect]) -> Iterator[Shape]:
    a, b, c, d = parts[1].corners
    for ends in ((a, d), (b, c), parts[3].corners[:2]):
        yield Line(ends, parameter.GREY, 1, Layer.TEXT)
