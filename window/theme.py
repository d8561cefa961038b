"""Fonts, spacing and the look of buttons, which grow with the window."""

import tkinter as tk
from tkinter import ttk
from tkinter.font import Font, families
from typing import Literal

import parameter


class Theme:
    """The window's fonts. Tk restyles every widget that uses one when `fit` resizes it."""

    def __init__(self, root: tk.Tk) -> None:
        present = set(families(root))
        self.family = next((name for name in parameter.FONTS if name in present), "Helvetica")
        self._code = next((name for name in parameter.CODE_FONTS if name in present), "Courier")
        self.scale = 0.0
        self.button, self.note = Font(root, family=self.family), Font(root, family=self.family)
        self._root, self._shelf = root, tk.Frame(root)
        self._fonts: dict[tuple[int, bool, bool], Font] = {}
        self._style = style = ttk.Style(root)
        style.theme_use("clam")  # It takes our colours on every system.
        for name, back, ink, active in (
            ("TButton", parameter.BUTTON, parameter.INK, parameter.PALE_GREY),
            ("TMenubutton", parameter.BUTTON, parameter.INK, parameter.PALE_GREY),
            ("Play.TButton", parameter.BLUE, parameter.PAPER, parameter.BLUE),
        ):
            style.configure(name, background=back, foreground=ink, arrowcolor=ink, font=self.button)
            style.configure(name, relief="flat", width=0, padding=(8, 4))
            style.map(name, background=[("active", active)])
        style.configure("Treeview", font=self.button, foreground=parameter.INK)
        style.map("Treeview", background=[("selected", parameter.BLUE)])

    def fit(self, width: int, height: int) -> None:
        """Scale to a window's size."""
        across, down = parameter.DESIGN_SIZE
        scale = max(0.5, round(min(width / across, height / down), 2))
        if scale != self.scale:
            self.scale = scale
            self.button.configure(size=-self.pixels(parameter.BUTTON_SIZE))
            self.note.configure(size=-self.pixels(parameter.NOTE_SIZE))
            self._style.configure("TMenubutton", arrowsize=self.pixels(5))
            self._style.configure("Treeview", rowheight=self.pixels(parameter.BUTTON_SIZE * 1.7))

    def pixels(self, size: float) -> int:
        """Give what a size in the design window comes to in this one."""
        return max(1, round(size * self.scale))

    def sizes(self, largest: int) -> range:
        """List the sizes of type to try for words that must fit, from one of the design window."""
        return range(self.pixels(largest), parameter.SMALLEST_TEXT, -2)

    def font(self, pixels: int, bold: bool = False, code: bool = False) -> Font:
        """Give the font of an exact size."""
        if (pixels, bold, code) not in self._fonts:
            weight: Literal["bold", "normal"] = "bold" if bold else "normal"
            font = Font(
                self._root, family=self._code if code else self.family, size=-pixels, weight=weight
            )
            tk.Label(self._shelf, font=font)  # Tk reloads a font at each use unless it is held.
            self._fonts[pixels, bold, code] = font
        return self._fonts[pixels, bold, code]


def shortened(text: str, font: Font, room: float) -> str:
    """Cut a text to a width, ending it with an ellipsis if anything was cut."""
    if font.measure(text) <= max(0, room):
        return text
    text = text[:300]
    text = text[: int(len(text) * room / font.measure(text)) + 2]
    while text and font.measure(text + "…") > room:
        text = text[:-1]
    return text.rstrip() + "…"
