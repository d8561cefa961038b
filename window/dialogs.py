"""The system's dialogs for files. Each gives the keyboard back when it closes."""

import tkinter as tk
from pathlib import Path

from player.session import Session


class Dialogs:
    """Asks for a path or a size, and hands it to the session."""

    def __init__(self, root: tk.Tk, session: Session) -> None:
        self._root, self._session = root, session

    def open(self) -> None:
        """Open any puzzle file."""
        if name := self._ask("app.do-open"):
            self._session.open_source(name)

    def type(self) -> None:
        """Open a typed size, path or ID."""
        from tkinter.simpledialog import askstring

        say, puzzle = self._session.voice, self._session.lesson.puzzle
        text = askstring(say("app.do-type"), say(f"{puzzle.name}.prompt"), parent=self._root)
        self._root.focus_force()
        if text and text.strip():
            self._session.open_source(text.strip())

    def save(self) -> None:
        """Save the puzzle. The dialog asks before it overwrites a file."""
        if subject := self._session.savable:
            suggestion = subject.path.name if subject.path else f"{subject.name}.txt"
            if name := self._ask("app.do-save", suggestion):
                self._session.save(Path(name))

    def _ask(self, title: str, save_as: str | None = None) -> str:
        from tkinter.filedialog import askopenfilename, asksaveasfilename

        root, path = self._root, self._session.lesson.subject.path
        title, folder = self._session.voice(title), path.parent if path else Path.cwd()
        self._session.playback.playing = False
        if save_as:
            name = asksaveasfilename(
                parent=root,
                title=title,
                initialdir=folder,
                initialfile=save_as,
                defaultextension=Path(save_as).suffix,
            )
        else:
            name = askopenfilename(parent=root, title=title, initialdir=folder)
        root.focus_force()
        return name or ""
