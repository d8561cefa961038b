"""Asks above the board how a file is to be read."""

import tkinter as tk
from functools import partial

import parameter
from models.doubt import DoubtError
from player.doubts import answer
from player.session import Session
from window.widgets import Do, button

MOST_WAYS = 8


class Ways(tk.Frame):
    """A button for each way to read the file, under the line that asks."""

    def __init__(self, notice: tk.Misc, session: Session, do: Do) -> None:
        super().__init__(notice, bg=parameter.PALE_RED, padx=12, pady=4)
        self._session, self._do = session, do
        self._shown: object = None

    def refresh(self) -> None:
        """Show the ways, while the trouble is a doubt."""
        session, doubt = self._session, self._session.trouble
        if (doubt, session.voice) == self._shown:
            return
        self._shown = (doubt, session.voice)
        self.grid_remove()
        for old in self.winfo_children():
            old.destroy()
        if isinstance(doubt, DoubtError):
            for way in doubt.ways[:MOST_WAYS]:
                face = button(self, partial(self._do, partial(answer, session, doubt, way)))
                face.configure(text=session.voice.show(way.phrase))
                face.pack(fill="x", pady=2)
            self.grid(row=2, columnspan=2, sticky="nsew")  # Over the last reading's notes.
