"""A board on the left, with room on its right for a picture of the search."""

from views.queens.board import QueensView
from views.shapes import Rect


class BoardOnTheLeft(QueensView):
    """`right` is the room on the right, and `below` is what the board leaves under its list."""

    def __init__(self, n: int, area: Rect, *, centred: bool) -> None:
        width = area.width * 0.53
        height = min(area.height * (1 if centred else 0.7), width * 1.1)
        top = area.top + (area.height - height) / 2 if centred else area.top
        super().__init__(n, Rect(area.left, top, width, height))
        margin = min(area.width, area.height) * 0.015
        self.right = area.part(0.53, 0, 1, 1).inset(margin)
        self.below = Rect(area.left, top + height, width, area.height - height).inset(margin)
