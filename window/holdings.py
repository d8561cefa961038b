"""What an algorithm holds: a queue with its front and back, a pile with its top, or a list."""

import tkinter as tk
from collections.abc import Sequence
from itertools import chain
from typing import Literal

import parameter
from lang import Voice
from player.narration import Entry
from views.shapes import Point, Rect, arrowhead
from window.theme import Theme, shortened

LARGEST = parameter.SENTENCE_SIZE - 2  # Of the panel's type: the sentence stays the largest.
PITCH = 1.55  # The height of a row, in sizes of type.
ROWS = {"pile": 6, "queue": 5, "list": 3}  # The type is as large as leaves this many.
Tile = tuple[str, str]
"""The words on a tile, and its look: "held", "came", "gone" or "more"."""


class Holding:
    """One entry's items, in an area of a canvas. What has just come is bold, with a rim."""

    def __init__(
        self, canvas: tk.Canvas, theme: Theme, say: Voice, entry: Entry, area: Rect
    ) -> None:
        self._canvas, self._say, self._entry, self._area = canvas, say, entry, area
        size = max(1, min(theme.pixels(LARGEST), int(area.height / ROWS[entry.kind] / PITCH)))
        while size > theme.pixels(parameter.PANEL_SIZE) and not _fits(entry, area, size):
            size -= 1
        self._plain, self._bold = theme.font(size), theme.font(size, bold=True)
        self._small = theme.font(max(1, round(size * 0.85)))
        self._pitch, self._gap = size * PITCH, size * 0.2
        self._rows = max(1, int(area.height / self._pitch))
        self._front = self._tiles(entry.items or (), 0)
        self._back = self._tiles(entry.last, entry.length - len(entry.last))

    def draw(self) -> None:
        """Draw it as its kind asks."""
        {"pile": self._pile, "queue": self._queue, "list": self._list}[self._entry.kind]()

    def _pile(self) -> None:
        area, pitch = self._area, self._pitch
        tiles = self._fitted(self._rows - 1)
        width = max(area.width * 0.3, min(area.width * 0.6, self._widest(tiles)))
        left, floor = area.left + 2 * self._gap, area.top + self._rows * pitch
        top, right = floor - self._gap - len(tiles) * pitch, left + width
        walls = Rect(
            left - self._gap, area.top + pitch, width + 2 * self._gap, floor - area.top - pitch
        )
        a, b, c, d = walls.corners
        self._line(a, d, c, b)
        for number, tile in enumerate(tiles):
            self._tile(tile, left, top + number * pitch, width)
        if tiles:
            y = top + pitch / 2
            self._arrow((right + pitch, y), (right + 2 * self._gap, y))
            self._caption("top", (right + pitch * 0.75, y))
        for words in self._entry.gone[:1]:
            self._tile((words, "gone"), left, top - pitch, width)
            self._caption("gone", (right + pitch * 0.75, top - pitch / 2))

    def _queue(self) -> None:
        """A lane that is open at both ends, and goes on below when it is long."""
        area, pitch, gap = self._area, self._pitch, self._gap
        width = min(area.width, self._widest([*self._front, *self._back]))
        across = max(1, int((area.width + gap) / (width + gap)))
        tiles = self._fitted(across * max(1, int((self._rows - 2.6) / 1.2)))
        self._gone(area.top)
        x, y = area.left, area.top + 1.8 * pitch
        self._arrow((x + gap * 2, y - pitch), (x + gap * 2, y - gap))
        self._caption("front", (x + gap * 5, y - pitch * 0.4))
        for number, tile in enumerate(tiles or [(self._say("app.empty"), "more")]):
            row, column = divmod(number, across)
            x, y = area.left + column * (width + gap), area.top + (1.8 + 1.2 * row) * pitch
            for edge in () if column else (y - gap / 2, y + pitch + gap / 2):
                self._line((x, edge), (x + area.width, edge))
            self._tile(tile, x, y, width if tiles else area.width)
        if tiles:
            x, y = x + width - gap * 2, y + pitch
            self._arrow((x, y + pitch), (x, y + gap))
            is_cramped = x - area.left < 2 * pitch
            at = (x + gap * (3 if is_cramped else -3), y + pitch * 0.45)
            self._caption("back", at, "w" if is_cramped else "e")

    def _list(self) -> None:
        area, gap = self._area, self._gap
        width = min(area.width, self._widest(self._front))
        across = max(1, int((area.width + gap) / (width + gap)))
        tiles = self._fitted(across * max(1, self._rows - 1)) if self._front else []
        for number, tile in enumerate(tiles):
            row, column = divmod(number, across)
            self._tile(
                tile, area.left + column * (width + gap), area.top + row * self._pitch, width
            )
        self._gone(area.top + max(1, -(-len(tiles) // across)) * self._pitch)

    def _tiles(self, items: Sequence[str], first: int) -> list[Tile]:
        came = self._entry.came
        return [(words, "came" if n in came else "held") for n, words in enumerate(items, first)]

    def _fitted(self, room: int) -> list[Tile]:
        """Give this many tiles at most, one counting those left out. A queue keeps its back."""
        tiles, length = self._front + self._back, self._entry.length
        if length == len(tiles) <= room:
            return tiles
        ends = min(len(self._back) or 2, (room - 1) // 2) if self._entry.kind == "queue" else 0
        front = self._front[: max(1, room - 1 - ends)]
        more = self._say("app.more", count=length - len(front) - ends)
        return [*front, (more, "more"), *tiles[len(tiles) - ends :]]

    def _widest(self, tiles: Sequence[Tile]) -> float:
        longest = max((words for words, _ in tiles), key=len, default="")
        return max(1.5 * self._pitch, self._bold.measure(longest) + 3 * self._gap)

    def _gone(self, top: float) -> None:
        if self._entry.gone:
            tile = (", ".join(self._entry.gone), "gone")
            width = min(self._area.width * 0.6, self._widest([tile]))
            self._tile(tile, self._area.left, top, width)
            self._caption("gone", (self._area.left + width + 2 * self._gap, top + self._pitch / 2))

    def _tile(self, tile: Tile, left: float, top: float, width: float) -> None:
        words, look = tile
        box = (left, top + self._gap / 2, left + width, top + self._pitch - self._gap / 2)
        if look == "gone":
            self._canvas.create_rectangle(
                box, outline=parameter.GREY, width=2, dash=(4, 3), tags="step"
            )
        elif look != "more":
            rim = 2 if look == "came" else 0
            self._canvas.create_rectangle(
                box, fill=parameter.PALE_ORANGE, outline=parameter.INK, width=rim, tags="step"
            )
        font = self._bold if look == "came" else self._plain
        colour = parameter.INK if look in ("held", "came") else parameter.GREY
        at, words = (left + width / 2, top + self._pitch / 2), shortened(words, font, width)
        self._canvas.create_text(at, text=words, font=font, fill=colour, tags="step")

    def _caption(self, name: str, at: Point, anchor: Literal["w", "e"] = "w") -> None:
        words, font = self._say(f"app.{name}"), self._small
        if anchor == "w":
            words = shortened(words, font, self._area.left + self._area.width - at[0])
        self._canvas.create_text(
            at, text=words, font=font, fill=parameter.INK, anchor=anchor, tags="step"
        )

    def _arrow(self, tail: Point, tip: Point) -> None:
        head = arrowhead(tail, tip, self._pitch * 0.33, parameter.INK)
        self._canvas.create_polygon([*chain(*head.points)], fill=parameter.INK, tags="step")

    def _line(self, *points: Point) -> None:
        self._canvas.create_line([*chain(*points)], fill=parameter.GREY, width=2, tags="step")


def _fits(entry: Entry, area: Rect, size: int) -> bool:
    """Guess whether an entry's items can all be shown in this size of type."""
    items = (*(entry.items or ()), *entry.last)
    width = size * (0.55 * max(map(len, items), default=0) + 1.4)
    if entry.kind == "pile":
        return width <= area.width * 0.6 and (len(items) + 1) * size * PITCH <= area.height
    rows = area.height // (size * PITCH) - (3 if entry.kind == "queue" else 1)
    return len(items) <= rows * (area.width // width)
