"""A picture as a page holds it: SVG elements, and how their list changes from frame to frame."""

from collections.abc import Callable, Hashable, Iterable
from difflib import SequenceMatcher
from itertools import chain, groupby, islice
from operator import itemgetter

from export.poster import turtle_shapes
from export.svg import element
from lang import Voice
from models.errors import PuzzleError
from models.steps import Frame, Item, Thing
from views.shapes import Rect, Shape
from views.view import View, passing_shapes

MOST_SHAPES = 20_000
SAMPLES = 96  # Across a picture, to find what a touch means.

Pooled = list[tuple[int, int]]
"""Shapes, each as its layer and its number in the pool."""


class Pool:
    """All that a page may need more than once, each thing under a number."""

    def __init__(self) -> None:
        self.numbers: dict[Hashable, int] = {}

    def __call__(self, value: Hashable) -> int:
        """Give the number of a text or a tuple."""
        return self.numbers.setdefault(value, len(self.numbers))


class Reel:
    """The frames of one view. Each is a list of edits: a place, how many go, and those to come."""

    def __init__(self, view: View, area: Rect, pool: Pool, voice: Voice) -> None:
        self.view, self.area = view, area
        self.edits: list[list[list[int]]] = []
        self._pool, self._voice = pool, voice
        board = sorted(_few(view.board()), key=lambda shape: shape.layer)
        layers = groupby(board, lambda shape: shape.layer)
        self._board = [(layer, pool(self.markup(shapes))) for layer, shapes in layers]
        self._marked: dict[Item, tuple[object, Pooled]] = {}
        self._shown: list[int] = []

    def add(self, frame: Frame) -> None:
        """Add a frame, with its shapes in the order in which `all_shapes` gives them."""
        marked = (self._mark(item, value) for item, value in frame.marks.items())
        drawn = _few(chain(self._board, chain.from_iterable(marked)))
        drawn += self._drawn(passing_shapes(self.view, frame))
        drawn = sorted(drawn, key=itemgetter(0)) + self._drawn(turtle_shapes(self.view, frame))
        now = [number for _, number in drawn]
        changes = SequenceMatcher(None, self._shown, now, autojunk=False).get_opcodes()
        self.edits.append([[c, b - a, *now[c:d]] for how, a, b, c, d in changes if how != "equal"])
        self._shown = now

    def data(self, name: Callable[[Item], Hashable] | None) -> dict[str, object]:
        """Give what the script needs. If items have a `name`, they can be touched."""
        return {
            "box": self.area,
            "edits": self.edits,
            "targets": self._targets(name) if name else [],
        }

    def _targets(self, name: Callable[[Item], Hashable]) -> list[int]:
        """Tell what a touch means: rows of equal squares, each row as runs of one item's name."""
        side, rows = self.area.width / SAMPLES, []
        for row in range(int(self.area.height / side) + 1):
            y = self.area.top + (row + 0.5) * side
            xs = (self.area.left + (column + 0.5) * side for column in range(SAMPLES))
            runs = groupby(self.view.item_at((x, y), "predict") for x in xs)
            rows.append(self._pool(tuple((len(list(run)), name(item)) for item, run in runs)))
        return rows

    def markup(self, shapes: Iterable[Shape]) -> str:
        """Give some shapes as SVG. JSON would have to escape each double quote."""
        return "".join(element(shape, self._voice.show) for shape in shapes).replace('"', "'")

    def _mark(self, item: Item, value: object) -> Pooled:
        if item not in self._marked or self._marked[item][0] is not value:
            self._marked[item] = (value, self._drawn(self.view.mark(item, value)))
        return self._marked[item][1]

    def _drawn(self, shapes: Iterable[Shape]) -> Pooled:
        return [(shape.layer, self._pool(self.markup([shape]))) for shape in _few(shapes)]


def _few(things: Iterable[Thing]) -> list[Thing]:
    """List some shapes, unless they are more than a phone could draw."""
    listed = list(islice(things, MOST_SHAPES + 1))
    if len(listed) > MOST_SHAPES:
        raise PuzzleError("home.too-big", most=MOST_SHAPES)
    return listed
