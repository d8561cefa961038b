"""The middle of the window, shared between the boards and the panel."""

import tkinter as tk
from functools import partial

import parameter
from models.cells import Cell
from player.session import Action, Session
from window.board import BoardPane
from window.panel import Panel
from window.theme import Theme
from window.widgets import Do


class BoardsAndPanel(tk.Frame):
    """One board with the panel beside it, or the two boards of a race."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, session: Session, do: Do, wake: Action
    ) -> None:
        super().__init__(parent, bg=parameter.BACKGROUND)
        self._theme, self._session = theme, session
        self._new_board = partial(BoardPane, self, theme, session, do, wake)
        self._boards: list[BoardPane] = []
        self.panel = Panel(self, theme, session)
        self._panel_wanted = True
        self._layout: object = None

    @property
    def boards(self) -> list[BoardPane]:
        """The boards on screen. The second is made for the first race."""
        count = len(self._session.playback.track.timelines)
        self._boards += map(self._new_board, range(len(self._boards), count))
        return self._boards[:count]

    def zoom(self, notches: float) -> None:
        """Zoom every board."""
        for board in self.boards:
            board.zoom(notches)

    def pan(self, way: Cell) -> None:
        """Move every board."""
        for board in self.boards:
            board.pan(way)

    def toggle_panel(self) -> None:
        """Show or hide the panel."""
        self._panel_wanted = not self._panel_wanted

    def arrange(self) -> bool:
        """Share the room out, and tell whether anything moved."""
        line, racing = self._session.timeline, len(self.boards) > 1
        panel = parameter.PANEL_SHARE
        panel *= self._panel_wanted and not (racing or self._session.picture(line).whole)
        if (racing, panel, self._theme.scale) == self._layout:
            return False
        self._layout = (racing, panel, self._theme.scale)
        for part in (*self._boards, self.panel):
            part.place_forget()
        share = 0.497 if racing else 1 - panel
        for number, board in enumerate(self.boards):
            board.arrange(racing=racing)
            board.place(relx=number * (1 - share), relwidth=share, relheight=1)
        if panel:
            self.panel.place(relx=share, relwidth=panel, relheight=1)
        return True
