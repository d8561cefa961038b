"""A lesson's card: text in large type, laid over the whole window."""

import tkinter as tk
from itertools import groupby
from tkinter.font import Font

import parameter
from player.lesson import Card, Lesson
from player.narration import explain
from views.shapes import Point
from window.choices import Menus
from window.menus import MenuButton
from window.theme import Theme
from window.widgets import Do, set_text, unbreakable

LARGEST = 44  # Pixels of the design window.


class CardPane(tk.Canvas):
    """Shows the lesson's card, if it is at one. Indented lines are in fixed-width type."""

    def __init__(self, root: tk.Tk, theme: Theme, do: Do, menus: Menus, lesson: Lesson) -> None:
        super().__init__(root, bg=parameter.PAPER, highlightthickness=0)
        self._theme, self._session = theme, menus.session
        self._lesson = lesson
        self._drawn: object = None
        self.menu = MenuButton(self, theme, do, menus.demo)
        self.menu.place(relx=1, rely=1, x=-12, y=-12, anchor="se")
        self.bind("<ButtonRelease-1>", lambda _: do(menus.commands["on"]))

    def refresh(self) -> None:
        """Come and go with the card. A question for the teacher needs the window's buttons."""
        session, card = self._session, self._lesson.card
        if card is None or session.prompt:
            self.place_forget()
            return
        self.place(relwidth=1, relheight=1)
        set_text(self.menu, session.voice.show(self._lesson.progress))
        trouble = explain(session.trouble, session.voice, short=True)[0] if session.trouble else ""
        wanted = (card, trouble, self.master.winfo_width(), self.master.winfo_height())
        if wanted != self._drawn:
            self._drawn = wanted
            self._draw(card, trouble)

    def _draw(self, card: Card, trouble: str) -> None:
        """Write the card as large as fits. Its text keeps still while its answers come."""
        height = self.master.winfo_height()
        margin, whole = self._theme.pixels(64), self._lesson.whole_card
        for size in self._theme.sizes(LARGEST):
            needed = self._write(whole, size, 0)
            if needed <= height - 2 * margin:
                break
        self._write(card, size, (height - needed) * 0.45)
        note = self._paragraph(trouble, (margin, margin / 2), parameter.RED, self._theme.button)
        self.itemconfigure(note, anchor="w")

    def _write(self, card: Card, size: int, top: float) -> float:
        """Write the text, then each answer beside a bar. Give the height that they take."""
        self.delete("all")
        left, y = self._theme.pixels(64), top
        for is_code, lines in groupby(card.text, lambda line: line.startswith("  ")):
            font = self._theme.font(size, code=is_code)
            for text in ["\n".join(lines)] if is_code else lines:
                y = self.bbox(self._paragraph(text, (left, y), parameter.INK, font))[3] + size * 0.4
        for answer in card.answers:
            y += size * 0.4
            at, font = (left + size * 0.7, y), self._theme.font(size)
            bottom = self.bbox(self._paragraph(answer, at, parameter.BLUE, font))[3]
            self.create_line(left + 4, y, left + 4, bottom, width=size / 6, fill=parameter.BLUE)
            y = bottom
        return y - top

    def _paragraph(self, text: str, at: Point, colour: str, font: Font) -> int:
        """Write words from a point to the right margin, and give their canvas item."""
        words, room = unbreakable(text), self.master.winfo_width() - self._theme.pixels(64) - at[0]
        return self.create_text(at, text=words, anchor="nw", font=font, fill=colour, width=room)
