"""What every picture can do. A view turns a model and its marks into shapes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from models.graph.network import Node
from models.phrase import Phrase, Table
from models.steps import Frame, Item
from views.shapes import Point, Rect, Shape

M = TypeVar("M", contravariant=True)


class View:
    """A picture of one model in one area. It keeps nothing about the run.

    The board never changes, and each mark is drawn from its item and value alone. That is why
    the turtle can repaint only what changed, and why stepping back is always exact.
    """

    turtle_size: float = 0
    heading: float | None = None  # Which way the turtle faces at rest, if not the way it came.

    def prepare(self) -> Iterable[object]:
        """Do slow work ahead of `board`, yielding every few milliseconds. It may be skipped."""
        return ()

    def board(self) -> Iterable[Shape]:
        """Give the shapes that never change, in the order that the turtle draws them."""
        return ()

    def mark(self, item: Any, value: Any) -> Iterable[Shape]:
        """Give the shapes of one mark, or none if this picture does not show it."""
        return ()

    def overlay(self, frame: Frame) -> Iterable[Shape]:
        """Give the shapes that depend on many marks or on the step. It is asked at every step."""
        return ()

    def locate(self, item: Node) -> Point | None:
        """Give where the turtle stands when it works on an item."""
        return None

    def item_at(self, point: Point, mode: str) -> Item:
        """Give what a click means in "inspect", "play", "predict" or "edit" mode, or None."""
        return None

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        """Give the legend's sample in a small square, or nothing to leave the entry out."""
        return ()

    def as_text(self, frame: Frame) -> list[str]:
        """Give the picture as lines of plain characters, for the console."""
        return []


@dataclass(frozen=True)
class Picture(Generic[M]):
    """A way to draw a model. Its title is `view.<name>`, for each part of a name such as `a+b`."""

    name: str
    view: Callable[[M, Rect], View]
    table: Callable[[M, Frame], Table] | None = None  # An exam's table that it holds, so far.
    whole: bool = False  # Whether it takes the panel's room too.
    board: "Picture[M] | None" = None  # What its table stands beside, unless it is all one.
    summary: Callable[[M, Frame], Phrase | None] = lambda *_: None  # If the line above it changes.


def passing_shapes(view: View, frame: Frame) -> Iterator[Shape]:
    """Give the shapes that belong to this step alone: the overlay, and what is lit."""
    yield from view.overlay(frame)
    for item, value in frame.lit.items():
        yield from view.mark(item, value)


def all_shapes(view: View, frame: Frame) -> list[Shape]:
    """Give every shape of a frame, bottom layer first."""
    marked = (shape for item, value in frame.marks.items() for shape in view.mark(item, value))
    shapes = [*view.board(), *marked, *passing_shapes(view, frame)]
    return sorted(shapes, key=lambda shape: shape.layer)
