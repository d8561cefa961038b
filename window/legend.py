"""The strip under the board that says what each colour and sign means."""

import tkinter as tk

from draw import Pen, new_paper
from player.narration import narrator
from player.session import Session
from views.legend import TEXT_SIZE, legend
from views.shapes import Rect
from views.view import View
from window.theme import Theme

SIDE, GAP = 24, 6


class Legend:
    """One or two rows of swatches, drawn by the views themselves."""

    def __init__(self, parent: tk.Misc, theme: Theme, session: Session) -> None:
        self._theme, self._session = theme, session
        self.paper = new_paper(parent)
        self._pen = Pen(self.paper, theme.font, str)
        self._occasion: object = None

    def fit(self) -> None:
        """Take the height of one row, until there is more to show."""
        side, gap = self._theme.pixels(SIDE), self._theme.pixels(GAP)
        self.paper.configure(height=gap // 2 + side + gap)

    def show(self, views: list[View], width: int) -> None:
        """Draw the entries of the running algorithms, whose boards are these views."""
        session, theme = self._session, self._theme
        entries: dict[str, tuple[View, str]] = {}
        for timeline, view in zip(session.playback.track.timelines, views, strict=True):
            own = narrator(session, timeline).legend(view)
            entries |= {name: own[name] for name in own if name not in entries}
        side, gap = theme.pixels(SIDE), theme.pixels(GAP)
        row, font = (
            Rect(2 * gap, gap // 2, width - 3 * gap, side),
            theme.font(int(side * TEXT_SIZE)),
        )
        shapes, bottom = legend(entries, row, font.measure)
        self._pen.rub_out(["laid"])
        for shape in shapes:
            self._pen.lay(shape)
        # A second row shrinks the board, which may then drop a sign and free the row again.
        # So that this cannot go on for ever, a row stays until something else has changed.
        occasion = (session.playback, session.voice, session.chosen_view, width, side)
        least = self.paper.winfo_reqheight() if occasion == self._occasion else 0
        self._occasion = occasion
        self.paper.configure(height=max(least, bottom + gap))
