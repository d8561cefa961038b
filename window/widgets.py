"""Plain widgets that look the same on every system and never take the keyboard's focus."""

import re
import tkinter as tk
from collections.abc import Callable, Sequence
from itertools import chain
from tkinter import ttk
from typing import TypeAlias

import parameter
from player.session import Action
from views.shapes import Point
from window.theme import Theme

Event: TypeAlias = "tk.Event[tk.Misc]"
Do = Callable[[Action | None], None]
"""The window's way to run a command: it stops long work first, and repaints afterwards."""

_LEFT = ((0.7, 0.2), (0.7, 0.8), (0.25, 0.5))
_BAR = ((0.12, 0.2), (0.22, 0.2), (0.22, 0.8), (0.12, 0.8))
_CHEVRON = ((0.58, 0.18), (0.68, 0.28), (0.46, 0.5), (0.68, 0.72), (0.58, 0.82), (0.26, 0.5))
ICONS: dict[str, list[tuple[Point, ...]]] = {
    "first": [_BAR, _LEFT],
    "back": [_CHEVRON],
    "on": [tuple((1 - x, y) for x, y in _CHEVRON)],
    "notable": [tuple((shift - x, y) for x, y in _CHEVRON) for shift in (0.85, 1.15)],
    "last": [tuple((1 - x, y) for x, y in part) for part in (_BAR, _LEFT)],
}


def button(parent: tk.Misc, press: Callable[[], None]) -> ttk.Button:
    """Make a flat button with words on it."""
    return ttk.Button(parent, command=press, takefocus=False, cursor="hand2")


def canvas(parent: tk.Misc, colour: str = parameter.BACKGROUND) -> tk.Canvas:
    """Make a canvas with no border, which asks for no room."""
    return tk.Canvas(parent, width=1, height=1, bg=colour, highlightthickness=0)


def icon_button(parent: tk.Misc, icon: str, press: Callable[[], None]) -> tk.Canvas:
    """Make a button with a drawn sign, since fonts differ."""
    face = canvas(parent, parameter.BUTTON)

    def paint(event: Event) -> None:
        face.delete("all")
        side, left = event.height * 0.8, (event.width - event.height * 0.8) / 2
        for part in ICONS[icon]:
            points = [(left + x * side, event.height * 0.1 + y * side) for x, y in part]
            face.create_polygon([*chain(*points)], fill=parameter.INK)

    face.configure(cursor="hand2")
    face.bind("<Configure>", paint)
    face.bind("<ButtonRelease-1>", lambda _: press())
    return face


class Slider(tk.Canvas):
    """A knob on a rail, with ticks. It reports the share that is clicked or dragged to."""

    def __init__(self, parent: tk.Misc, moved: Callable[[float], None]) -> None:
        super().__init__(parent, width=1, height=1, bg=parameter.BACKGROUND, highlightthickness=0)
        self.share = 0.0
        self._ruled: tuple[Sequence[float], float] = ((), 1)
        self._gone = self.create_line(0, 0, 0, 0, fill=parameter.BLUE, width=6)
        self._knob = self.create_oval(0, 0, 0, 0, fill=parameter.BLUE, outline="")
        self.bind("<Configure>", lambda _: self._draw_rail())
        for sequence in ("<Button-1>", "<B1-Motion>"):
            self.bind(sequence, lambda event: moved(self._share_at(event.x)))

    def set(self, share: float) -> None:
        """Put the knob at a share of the rail."""
        self.share = share
        x, y, radius = self._x(share), self.winfo_height() / 2, self.winfo_height() / 4
        self.coords(self._gone, y, y, x, y)
        self.coords(self._knob, x - radius, y - radius, x + radius, y + radius)

    def rule(self, ticks: Sequence[float], solid: float) -> None:
        """Put ticks at some shares of the rail, and dot it beyond the share that is `solid`."""
        if (ticks, solid) != self._ruled:
            self._ruled = (ticks, solid)
            self._draw_rail()

    def _draw_rail(self) -> None:
        (ticks, solid), y, grey = self._ruled, self.winfo_height() / 2, parameter.PALE_GREY
        self.delete("rail")
        self.create_line(y, y, self._x(solid), y, fill=grey, width=6, tags="rail")
        self.create_line(
            self._x(solid), y, self._x(1), y, fill=grey, width=6, dash=(4, 4), tags="rail"
        )
        for x in map(self._x, ticks):
            self.create_line(
                x, y * 0.55, x, y * 1.45, fill=parameter.GREY, width=2, tags=("rail", "tick")
            )
        self.tag_lower("rail")
        self.set(self.share)

    def _x(self, share: float) -> float:
        return self.winfo_height() / 2 + share * (self.winfo_width() - self.winfo_height())

    def _share_at(self, x: int) -> float:
        margin = self.winfo_height() / 2
        return max(0, min(1, (x - margin) / max(1, self.winfo_width() - 2 * margin)))


def set_text(label: tk.Widget, text: str) -> None:
    """Change a label only if it differs, which spares Tk a new layout at each step."""
    if str(label.cget("text")) != text:
        label["text"] = text


class Caption(tk.Canvas):
    """Holds two lines at full size. `size` is in pixels of the design window."""

    def __init__(self, parent: tk.Misc, theme: Theme, size: int) -> None:
        super().__init__(parent, width=1, height=1, bg=parameter.BACKGROUND, highlightthickness=0)
        self.text = ""
        self._theme, self._size = theme, size
        self._item = self.create_text(0, 0, anchor="w", fill=parameter.INK)
        self.bind("<Configure>", lambda _: self._write())

    def fit(self) -> None:
        """Follow the theme's scale."""
        self.configure(height=self._theme.pixels(self._size * 2.7))

    def show(self, text: str) -> None:
        """Change the sentence."""
        if text != self.text:
            self.text = text
            self._write()

    def _write(self) -> None:
        if self.winfo_width() == 1:  # It has no room yet.
            return
        text = unbreakable(self.text[:1000])
        margin, height = self._theme.pixels(12), self.winfo_height()
        self.coords(self._item, margin, height / 2)
        self.itemconfigure(self._item, text=text, width=max(1, self.winfo_width() - 2 * margin))
        for font in map(self._theme.font, self._theme.sizes(self._size)):
            self.itemconfigure(self._item, font=font)
            _, top, _, bottom = self.bbox(self._item)
            if bottom - top <= height:
                break


def unbreakable(text: str) -> str:
    """Keep French signs with their words, a number with its unit, and `=` with its sides."""
    return re.sub(r" (?=[:;?!»=])|(?<=[«=\d]) ", "\u00a0", text)
