"""The row of buttons and sliders at the foot of the window."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

import parameter
from player.session import Session
from window.theme import Theme
from window.widgets import Do, Slider, button, icon_button, set_text


class Controls(tk.Frame):
    """First, back, play, on, next notable, last; the step slider; the speed."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, session: Session, do: Do, run: Callable[[str], None]
    ) -> None:
        super().__init__(parent, bg=parameter.BACKGROUND, padx=8, pady=6)
        self._theme, self._session = theme, session
        self._play = button(self, theme, partial(run, "play"))
        self._play.configure(width=7, bg=parameter.BLUE, fg=parameter.PAPER)
        names = ("first", "back", "play", "on", "notable", "last")
        self.buttons: dict[str, tk.Widget] = {
            name: self._play if name == "play" else icon_button(self, name, partial(run, name))
            for name in names
        }
        self.steps = Slider(self, lambda share: do(partial(self._seek, share)))
        self.speed = Slider(self, lambda share: do(partial(self._set_speed, share)))
        self._count, self._slow, self._fast = (
            tk.Label(self, font=font, bg=parameter.BACKGROUND, fg=parameter.INK)
            for font in (theme.button, theme.note, theme.note)
        )
        self._count.configure(width=13, anchor="w")
        row = [*self.buttons.values(), self.steps, self._count, self._slow, self.speed, self._fast]
        for column, widget in enumerate(row):
            widget.grid(row=0, column=column, sticky="nsew", padx=2)
        self.columnconfigure(row.index(self.steps), weight=1)

    def fit(self) -> None:
        """Follow the theme's scale."""
        for face in self.buttons.values():
            if isinstance(face, tk.Canvas):
                face.configure(width=self._theme.pixels(44), height=self._theme.pixels(38))
        self.speed.configure(width=self._theme.pixels(130))

    def refresh(self) -> None:
        """Show the step and the speed."""
        say, playback = self._session.voice, self._session.playback
        track, speeds = playback.track, parameter.SPEEDS
        set_text(self._play, say("app.pause" if playback.playing else "app.play"))
        set_text(self._count, say("app.step", step=track.index))
        set_text(self._slow, say("app.slow"))
        set_text(self._fast, say("app.fast"))
        self.steps.set(track.index / max(1, track.known))
        self.speed.set(sum(speed < playback.speed for speed in speeds) / (len(speeds) - 1))

    def _seek(self, share: float) -> None:
        playback = self._session.playback
        playback.seek(round(share * playback.track.known))

    def _set_speed(self, share: float) -> None:
        playback = self._session.playback
        playback.speed = parameter.SPEEDS[round(share * (len(parameter.SPEEDS) - 1))]
        playback.change_speed(0)
