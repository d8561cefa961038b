"""The legend: a swatch and its words for each sign, in rows, on screen and on paper alike."""

from collections.abc import Callable, Mapping

from views.shapes import LETTER_WIDTH, Rect, Shape, Text
from views.view import View

SWATCH = Rect(0, 0, 24, 24)
TEXT_SIZE = 0.71  # As a share of a swatch's side.


def swatch_of(view: View, name: str, area: Rect) -> list[Shape]:
    """Give the shapes of a swatch, bottom layer first. There are none for an unused sign."""
    return sorted(view.swatch(name, area), key=lambda shape: shape.layer)


def legend(
    entries: Mapping[str, tuple[View, str]], row: Rect, measure: Callable[[str], int] | None = None
) -> tuple[list[Shape], float]:
    """Lay each name's swatch and words out, from a first row down. Give where they end, too."""
    shapes: list[Shape] = []
    x, y, side = row.left, row.top, row.height
    size = side * TEXT_SIZE
    for name, (view, words) in entries.items():
        needed = side * 1.25 + (measure(words) if measure else size * LETTER_WIDTH * len(words))
        if x + needed > row.left + row.width:
            x, y = row.left, y + side * 1.25
        shapes += swatch_of(view, name, Rect(x, y, side, side))
        shapes.append(Text((x + side * 1.25, y + side / 2), words, size, anchor="w"))
        x += needed + side * 0.75
    return shapes, y + side
