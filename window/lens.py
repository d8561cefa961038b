"""Zoom and pan. A view is built for a larger area, and the canvas scrolls over it."""

import tkinter as tk

from views.shapes import Point, Rect

LARGEST_ZOOM = 16
NOTCH = 1.25  # How much one notch of the wheel zooms.
MARGIN = 0.1  # The turtle is kept this share of the canvas away from its sides.


class Lens:
    """Which part of a board a canvas shows. Points are the board's, unless said to be on screen."""

    def __init__(self, paper: tk.Canvas) -> None:
        self.zoom = 1.0
        self._paper = paper
        self._middle = (0.5, 0.5)  # In shares of the board, so that it outlasts a resize.

    @property
    def area(self) -> Rect:
        """The area of the whole board."""
        width, height = self._size
        return Rect(0, 0, round(width * self.zoom), round(height * self.zoom))

    @property
    def sight(self) -> Rect:
        """The part that is on screen."""
        (x, y), (width, height) = self.area.at(*self._middle), self._size
        return Rect(round(x - width / 2), round(y - height / 2), width, height)

    def turn(self, notches: float, on_screen: Point | None = None) -> None:
        """Zoom in, or out if `notches` is negative, about a point or else the middle."""
        sight, before = self.sight, self.zoom
        self.zoom = max(1, min(LARGEST_ZOOM, round(before * NOTCH**notches, 3)))
        self.zoom = self.zoom if self.zoom > 1.01 else 1
        x, y = on_screen or (sight.width / 2, sight.height / 2)
        growth = self.zoom / before
        left, top = (sight.left + x) * growth - x, (sight.top + y) * growth - y
        self.look_at((left + sight.width / 2, top + sight.height / 2))

    def fit(self) -> None:
        """Show the whole board."""
        self.zoom, self._middle = 1, (0.5, 0.5)

    def pan(self, across: float, down: float) -> None:
        """Look this many pixels further right and down."""
        x, y = self.area.at(*self._middle)
        self.look_at((x + across, y + down))

    def look_at(self, point: Point) -> None:
        """Put a point in the middle, as nearly as the board's sides allow."""
        least, area = 0.5 / self.zoom, self.area
        x, y = (
            max(least, min(1 - least, s)) for s in (point[0] / area.width, point[1] / area.height)
        )
        self._middle = (x, y)

    def keep_in_sight(self, point: Point) -> None:
        """Move only if a point is near a side or beyond it, to keep the picture still."""
        if not self.sight.part(MARGIN, MARGIN, 1 - MARGIN, 1 - MARGIN).holds(point):
            self.look_at(point)

    def scroll(self) -> None:
        """Bring the canvas into line."""
        paper, sight = self._paper, self.sight
        if across := int(sight.left - paper.canvasx(0)):
            paper.xview_scroll(across, "units")
        if down := int(sight.top - paper.canvasy(0)):
            paper.yview_scroll(down, "units")

    @property
    def _size(self) -> tuple[int, int]:
        return self._paper.winfo_width(), self._paper.winfo_height()
