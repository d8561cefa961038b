"""The row of buttons and sliders at the foot of the window."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

import parameter
from player.narration import progress
from player.session import Session
from window.theme import Theme
from window.widgets import Do, Slider, button, icon_button, set_text

KNOWN_SHARE = 0.8
MOST_TICKS = 24
COUNT_WIDTH = 17  # The characters that fit on one line.


class Controls(tk.Frame):
    """First, back, play, on, next notable, last; the step slider; the speed."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, session: Session, do: Do, run: Callable[[str], None]
    ) -> None:
        super().__init__(parent, bg=parameter.BACKGROUND, padx=8, pady=6)
        self._theme, self._session = theme, session
        self._is_small = False  # Whether the count is in small type, on two lines.
        self._play = button(self, partial(run, "play"))
        self._play.configure(width=7, style="Play.TButton")
        names = ("first", "back", "play", "on", "notable", "last")
        self.buttons: dict[str, tk.Widget] = {
            name: self._play if name == "play" else icon_button(self, name, partial(run, name))
            for name in names
        }
        self.steps = Slider(self, lambda share: do(partial(self._seek, share)))
        self.speed = Slider(self, lambda share: do(partial(self._set_speed, share)))
        self.count, self._slow, self._fast = (
            tk.Label(self, font=font, bg=parameter.BACKGROUND, fg=parameter.INK)
            for font in (theme.button, theme.note, theme.note)
        )
        self.count.configure(width=1, height=1, anchor="w", justify="left", bd=0, pady=0)
        row = [*self.buttons.values(), self.steps, self.count, self._slow, self.speed, self._fast]
        for column, widget in enumerate(row):
            widget.grid(row=0, column=column, sticky="nsew", padx=2)
        self.columnconfigure(row.index(self.steps), weight=1)

    def fit(self) -> None:
        """Follow the theme's scale."""
        for face in self.buttons.values():
            if isinstance(face, tk.Canvas):
                face.configure(width=self._theme.pixels(44), height=self._theme.pixels(38))
        self.speed.configure(width=self._theme.pixels(110))
        room = self._theme.pixels(165)  # Fixed, so that the slider keeps still under the mouse.
        self.columnconfigure(self.count.grid_info()["column"], minsize=room)
        self.count.configure(wraplength=room - 8)

    def refresh(self) -> None:
        """Show the step and the speed."""
        say, playback = self._session.voice, self._session.playback
        track, speeds = playback.track, parameter.SPEEDS
        for widget in (self._play, self.buttons["notable"], self._slow, self.speed, self._fast):
            if self._session.demo.hand:  # Nothing plays by itself.
                widget.grid_remove()
            else:
                widget.grid()
        set_text(self._play, say("app.pause" if playback.playing else "app.play"))
        words = progress(self._session)
        is_long = len(words) > COUNT_WIDTH  # Then it must not wrap just before its last word.
        set_text(self.count, "\u00a0".join(words.rsplit(" ", 1)) if is_long else words)
        if is_long != self._is_small:
            self._is_small = is_long
            self.count.configure(font=self._theme.note if self._is_small else self._theme.button)
        set_text(self._slow, say("app.slow"))
        set_text(self._fast, say("app.fast"))
        span = self._span()
        # Ticks would give a question away, and too many say nothing.
        has_ticks = track.total and not self._session.quiz and len(track.ticks) <= MOST_TICKS
        ticks = [tick / span for tick in track.ticks] if has_ticks else []
        self.steps.rule(ticks, KNOWN_SHARE if track.too_long else 1)
        self.steps.set(min(1, track.index / span))
        self.speed.set(sum(speed < playback.speed for speed in speeds) / (len(speeds) - 1))

    def _seek(self, share: float) -> None:
        self._session.playback.seek(round(share * self._span()))

    def _span(self) -> float:
        """Give the step at the end of the rail. A run that is too long goes on beyond the known."""
        track = self._session.playback.track
        return max(1, track.known) / (KNOWN_SHARE if track.too_long else 1)

    def _set_speed(self, share: float) -> None:
        playback = self._session.playback
        playback.speed = parameter.SPEEDS[round(share * (len(parameter.SPEEDS) - 1))]
        playback.change_speed(0)
