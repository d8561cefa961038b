"""A new graph while it is being made."""

from collections.abc import Iterable

from models.graph.generate import SKETCH
from models.graph.trip import Trip
from models.steps import Frame
from views.graph.board import GraphView
from views.shapes import Rect, Shape
from views.view import View


class SketchView(View):
    """Draws the graph so far afresh at each step, as it is small."""

    def __init__(self, blank: Trip, area: Rect) -> None:
        self._blank, self._area = blank, area

    def overlay(self, frame: Frame) -> Iterable[Shape]:
        view = self._view(frame)
        return [*view.board(), *view.overlay(frame)] if view else ()

    def as_text(self, frame: Frame) -> list[str]:
        view = self._view(frame)
        return view.as_text(frame) if view else []

    def _view(self, frame: Frame) -> GraphView | None:
        if SKETCH not in frame.marks:
            return None
        trip = Trip(frame.marks[SKETCH].graph(), self._blank.start, self._blank.end)
        return GraphView(trip, self._area)
