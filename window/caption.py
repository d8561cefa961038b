"""A box of fixed height for a sentence, which shrinks the type rather than clip it."""

import re
import tkinter as tk

import parameter
from window.theme import Theme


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
