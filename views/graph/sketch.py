"""A new graph while it is being made."""

from collections.abc import Iterable

from models.graph.generate import SKETCH, Sketch
from models.graph.trip import Trip
from models.steps import Frame
from views.graph.board import GraphView
from views.shapes import Rect, Shape
from views.view import View


class SketchView(View):
    """Draws the graph so far afresh at each step, as it is small. Vertices begin in rows."""

    def __init__(self, blank: Trip, area: Rect) -> None:
        self._blank, self._area = blank, area
        names = enumerate(blank.graph.vertices())
        self._in_rows = Sketch(tuple((str(name), (n % 5, -(n // 5))) for n, name in names))

    def overlay(self, frame: Frame) -> Iterable[Shape]:
        view = self._view(frame)
        return [*view.board(), *view.overlay(frame)]

    def as_text(self, frame: Frame) -> list[str]:
        return self._view(frame).as_text(frame)

    def _view(self, frame: Frame) -> GraphView:
        graph = frame.marks.get(SKETCH, self._in_rows).graph()
        return GraphView(Trip(graph, self._blank.start, self._blank.end), self._area)
