"""The strip under the board that says what each colour and sign means."""

import tkinter as tk

import parameter
from draw import Pen, new_paper
from player.narration import narrator
from player.session import Session
from views.shapes import Rect, Text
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
            for name in timeline.algorithm.legend:
                if name not in entries and list(view.swatch(name, Rect(0, 0, 20, 20))):
                    entries[name] = view, narrator(session, timeline).say(f"legend.{name}")
        size, side, gap = (
            theme.pixels(parameter.NOTE_SIZE + 1),
            theme.pixels(SIDE),
            theme.pixels(GAP),
        )
        self._pen.rub_out(["laid"])
        x, y = 2 * gap, gap // 2
        for name, (view, words) in entries.items():
            needed = side + gap + theme.font(size).measure(words)
            if x + needed > width - gap:
                x, y = 2 * gap, y + side + gap
            shapes = sorted(view.swatch(name, Rect(x, y, side, side)), key=lambda s: s.layer)
            for shape in [*shapes, Text((x + side + gap, y + side / 2), words, size, anchor="w")]:
                self._pen.lay(shape)
            x += needed + 3 * gap
        # A second row shrinks the board, which may then drop a sign and free the row again.
        # So that this cannot go on for ever, a row stays until something else has changed.
        occasion = (session.playback, session.voice, session.chosen_view, width, side)
        least = self.paper.winfo_reqheight() if occasion == self._occasion else 0
        self._occasion = occasion
        self.paper.configure(height=max(least, y + side + gap))
