"""The board, and beside it a gallery of the solutions, grouped into families."""

from collections.abc import Iterable, Iterator

import parameter
from models.phrase import Phrase
from models.queens.families import FAMILIES, LATEST, Solution, family, images
from models.steps import Frame
from views.queens.board import BoardOnTheLeft
from views.shapes import Disc, Layer, Line, Polygon, Rect, Shape, Text

ACROSS, DOWN = 3, 4
PAGE = ACROSS * DOWN


class GalleryView(BoardOnTheLeft):
    """On the right, a page of families. Under the board, the members of the latest one."""

    def __init__(self, n: int, area: Rect) -> None:
        super().__init__(n, area, centred=False)
        self._size = max(13.0, area.height / 30)

    def overlay(self, frame: Frame) -> Iterator[Shape]:
        yield from super().overlay(frame)
        latest, known = frame.marks.get(LATEST), frame.marks.get(FAMILIES, 0)
        if latest is None:
            yield self._heading(self.right, Phrase("queens.gallery.empty"))
            return
        first = (latest - 1) // PAGE * PAGE + 1
        last = min(known, first + PAGE - 1)
        key = "queens.gallery.families" if known <= PAGE else "queens.gallery.page"
        yield self._heading(self.right, Phrase(key, first=first, last=last, known=known))
        tiles = self._tiles(self.right, ACROSS, DOWN)
        for number, tile in zip(range(first, last + 1), tiles, strict=False):
            members = frame.marks[family(number)]
            yield from _miniature(tile.part(0, 0, 1, 0.8), members[0], lit=number == latest)
            size = len(images(members[0]))
            words = Phrase("queens.gallery.tile", number=number, found=len(members), size=size)
            at, room = tile.at(0.5, 0.88), tile.width * 0.95
            yield Text(at, words, self._size, bold=number == latest, room=room)
        members = frame.marks[family(latest)]
        yield self._heading(self.below, Phrase("queens.gallery.members", number=latest))
        for board, tile in zip(members, self._tiles(self.below, 4, 2), strict=False):
            yield from _miniature(tile, board, lit=board == members[-1])

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        if name == "latest":
            return _miniature(area, (1, 3, 0, 2), lit=True)
        return super().swatch(name, area)

    def as_text(self, frame: Frame) -> list[str]:
        numbers = range(1, frame.marks.get(FAMILIES, 0) + 1)
        families = ((number, frame.marks[family(number)]) for number in numbers)
        lines = [f"{number:>3}: {list(boards[0])} x{len(boards)}" for number, boards in families]
        return [*super().as_text(frame), *lines]

    def _heading(self, area: Rect, words: Phrase) -> Shape:
        at = (area.centre[0], area.top + self._size / 2)
        return Text(at, words, self._size, parameter.GREY, room=area.width)

    def _tiles(self, area: Rect, across: int, down: int) -> list[Rect]:
        """Cut what a heading leaves of an area into tiles, in reading order."""
        heading = self._size * 1.3
        width, height = area.width / across, max(1.0, area.height - heading) / down
        return [
            Rect(area.left + column * width, area.top + heading + row * height, width, height)
            for row in range(down)
            for column in range(across)
        ]


def _miniature(tile: Rect, queens: Solution, *, lit: bool) -> list[Shape]:
    """Give a small board, with a dot for each queen. If `lit`, it has a thick frame."""
    n, side = len(queens), min(tile.width, tile.height) * 0.9
    area = Rect(tile.centre[0] - side / 2, tile.centre[1] - side / 2, side, side)
    fill, edge = (parameter.PALE_BLUE, parameter.BLUE) if lit else (parameter.PAPER, parameter.GREY)
    shapes: list[Shape] = [
        Polygon(area.corners, fill),
        Polygon(area.corners, "", edge, max(2.0, side * 0.04) if lit else 1, Layer.LINK),
    ]
    for share in (k / n for k in range(1, n) if side / n >= 7):
        shapes.append(Line((area.at(share, 0), area.at(share, 1)), parameter.PALE_GREY))
        shapes.append(Line((area.at(0, share), area.at(1, share)), parameter.PALE_GREY))
    centres = (area.at((column + 0.5) / n, (row + 0.5) / n) for column, row in enumerate(queens))
    return shapes + [Disc(centre, side / n * 0.4, parameter.INK) for centre in centres]
