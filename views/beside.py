"""Several pictures of one run, kept in step."""

from collections.abc import Iterable, Mapping
from typing import Any

from models.graph.network import Node
from models.steps import Frame, Item
from views.shapes import Point, Rect, Shape
from views.view import M, Picture, View


def beside(first: Picture[M], second: Picture[M]) -> Picture[M]:
    """Give a picture in which two share the area: side by side if it is wide enough."""

    def view(model: M, area: Rect) -> View:
        wide = area.width >= 1.3 * area.height
        halves = [(0, 0, 0.5, 1), (0.5, 0, 1, 1)] if wide else [(0, 0, 1, 0.5), (0, 0.5, 1, 1)]
        one, other = (area.part(*half) for half in halves)
        return Beside({one: first.view(model, one), other: second.view(model, other)})

    return Picture(f"{first.name}+{second.name}", view)


class Beside(View):
    """Views that each have their own area. The turtle works in the first."""

    def __init__(self, views: Mapping[Rect, View]) -> None:
        self._areas = views
        self._views = list(views.values())
        self.turtle_size = self._views[0].turtle_size

    def prepare(self) -> Iterable[object]:
        return (pause for view in self._views for pause in view.prepare())

    def board(self) -> Iterable[Shape]:
        return (shape for view in self._views for shape in view.board())

    def mark(self, item: Any, value: Any) -> Iterable[Shape]:
        return (shape for view in self._views for shape in view.mark(item, value))

    def overlay(self, frame: Frame) -> Iterable[Shape]:
        return (shape for view in self._views for shape in view.overlay(frame))

    def locate(self, item: Node) -> Point | None:
        return self._views[0].locate(item)

    def item_at(self, point: Point, mode: str) -> Item:
        under = (view for area, view in self._areas.items() if area.holds(point))
        return next((view.item_at(point, mode) for view in under), None)

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        return next(filter(None, (list(view.swatch(name, area)) for view in self._views)), [])

    def as_text(self, frame: Frame) -> list[str]:
        return [line for view in self._views for line in view.as_text(frame)]
