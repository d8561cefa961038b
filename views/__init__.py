"""Pictures: one module a puzzle turns state into shapes, for the turtle, SVG or text."""

from importlib import import_module
from typing import Any

from views.beside import Beside
from views.shapes import Rect
from views.view import View


def build(name: str, model: Any, area: Rect) -> View:
    """Make the view that the catalog names: `view(model, area)` of the module `views.<name>`.

    A name such as `maze+graph` gives two pictures that share the area.
    """
    first, _, second = name.partition("+")
    if second:
        wide = area.width >= 1.3 * area.height
        halves = [(0, 0, 0.5, 1), (0.5, 0, 1, 1)] if wide else [(0, 0, 1, 0.5), (0, 0.5, 1, 1)]
        areas = [area.part(*half) for half in halves]
        return Beside(
            {areas[0]: build(first, model, areas[0]), areas[1]: build(second, model, areas[1])}
        )
    view: View = import_module(f"views.{name}").view(model, area)
    return view
