"""The system's dialogs for files. Each gives the keyboard back when it closes."""

import tkinter as tk
from dataclasses import replace
from pathlib import Path

from models.phrase import Phrase
from models.steps import Steps
from models.textfile import write_text
from player.catalog.rows import Remark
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

    def export(self, suffix: str = ".svg") -> None:
        """Export the current step. The dialog asks before it overwrites a file."""
        stem = Path(self._session.lesson.subject.name).stem.replace(" = ", "")
        if name := self._ask("app.do-export", f"{stem}-{self._session.timeline.index}{suffix}"):
            self._session.start(self._write_export(Path(name)))

    def own_code(self) -> None:
        """Run a pupil's file on this puzzle."""
        if name := self._ask("app.do-own-code"):
            request = self._session.lesson.request
            self._session.rerun(replace(request, algo=name, vs=None, mode="step"))

    def _write_export(self, path: Path) -> Steps[Remark]:
        from player.export import format_of, sheets_now
        from views.export import render

        session = self._session
        suffix = format_of(path, session.lesson)
        sheets = yield from sheets_now(session, suffix)
        write_text(path, render(suffix, sheets, session.voice.language))
        session.trouble = None
        return Remark(Phrase("paper.exported", file=path.name))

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
