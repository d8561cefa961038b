"""Plain widgets that look the same on every system and never take the keyboard's focus."""

import tkinter as tk
from collections.abc import Callable
from itertools import chain
from typing import TypeAlias

import parameter
from views.shapes import Point
from window.theme import Theme

Event: TypeAlias = "tk.Event[tk.Misc]"
Action = Callable[[], object]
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


def button(parent: tk.Misc, theme: Theme, press: Callable[[], None]) -> tk.Label:
    """Make a flat button with words on it."""
    label = tk.Label(parent, font=theme.button, bg=parameter.BUTTON, fg=parameter.INK)
    label.configure(padx=10, pady=6, cursor="hand2")
    label.bind("<ButtonRelease-1>", lambda _: press())
    return label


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
    """A knob on a rail. It reports the share of the rail that is clicked or dragged to."""

    def __init__(self, parent: tk.Misc, moved: Callable[[float], None]) -> None:
        super().__init__(parent, width=1, height=1, bg=parameter.BACKGROUND, highlightthickness=0)
        self._share = 0.0
        self._rail = self.create_line(0, 0, 0, 0, fill=parameter.PALE_GREY, width=6)
        self._gone = self.create_line(0, 0, 0, 0, fill=parameter.BLUE, width=6)
        self._knob = self.create_oval(0, 0, 0, 0, fill=parameter.BLUE, outline="")
        self.bind("<Configure>", lambda _: self.set(self._share))
        for sequence in ("<Button-1>", "<B1-Motion>"):
            self.bind(sequence, lambda event: moved(self._share_at(event.x)))

    def set(self, share: float) -> None:
        """Put the knob at a share of the rail."""
        self._share = share
        y, radius = self.winfo_height() / 2, self.winfo_height() / 4
        x = y + share * (self.winfo_width() - 2 * y)
        self.coords(self._rail, y, y, self.winfo_width() - y, y)
        self.coords(self._gone, y, y, x, y)
        self.coords(self._knob, x - radius, y - radius, x + radius, y + radius)

    def _share_at(self, x: int) -> float:
        margin = self.winfo_height() / 2
        return max(0, min(1, (x - margin) / max(1, self.winfo_width() - 2 * margin)))


def set_text(label: tk.Label, text: str) -> None:
    """Change a label only if it differs, which spares Tk a new layout at each step."""
    if label.cget("text") != text:
        label.configure(text=text)
