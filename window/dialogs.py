"""The system's dialogs. Each gives the keyboard back when it closes."""

import os
import tkinter as tk
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from tkinter import simpledialog

from models.errors import PuzzleError
from models.phrase import Phrase
from models.steps import Steps
from player import editing, saving
from player.demo import open_demo
from player.lesson import Lesson
from player.session import Action, Session
from puzzles.program.examples import needs_call
from puzzles.puzzle import Remark


class Dialogs:
    """Asks for a path or a size, and hands it to the session."""

    def __init__(self, root: tk.Tk, session: Session) -> None:
        self._root, self._session = root, session
        self._lesson_file = "my-lesson.txt"

    def open(self) -> None:
        """Open any puzzle file."""
        if name := self._ask("app.do-open"):
            self._session.open_source(name)

    def type(self) -> None:
        """Open a typed size, path or ID."""
        request, say = self._session.demo.request, self._session.voice
        if text := self._ask_text(say("app.do-type"), say(f"{request.puzzle}.prompt")):
            self._session.open_source(text)

    def setting(self, name: str) -> None:
        """Give a setting a typed value. An empty one drops it."""
        demo = self._session.demo
        words = self._session.voice.setting(demo.request.puzzle, name)
        if (text := self._ask_text(words, words, demo.opened.settings[name])) is not None:
            editing.change_setting(self._session, name, text or None)

    def save(self) -> None:
        """Save the puzzle."""
        if not (opened := saving.savable(self._session)):
            return
        stem, ending = (opened.path.stem, opened.path.suffix) if opened.path else (opened.name, "")
        ending = ending if ending.lower() in self._session.demo.puzzle.endings else ".txt"
        if name := self._ask("app.do-save", stem + ending):
            saving.save(self._session, Path(name), self.save)

    def export(self, suffix: str = ".svg") -> None:
        """Export the current step."""
        from export.files import export_now

        stem = Path(self._session.demo.opened.name).stem.replace(" = ", "")
        if name := self._ask("app.do-export", f"{stem}-{self._session.timeline.index}{suffix}"):
            path = Path(name)
            again = partial(self.export, path.suffix)
            self._session.start(self._write(path, export_now(self._session, path), again))

    def page(self, lesson: Lesson | None = None) -> None:
        """Export the whole run, or a whole lesson, as a page for home."""
        from export.files import page_now

        stem = (lesson.path if lesson else Path(self._session.demo.opened.name)).stem
        if name := self._ask("app.do-export", f"{stem.replace(' = ', '')}.html"):
            making = page_now(self._session, Path(name), lesson)
            self._session.start(self._write(Path(name), making, partial(self.page, lesson)))

    def append(self) -> None:
        """Add the demo on screen to a lesson file. Nothing in that file is replaced."""
        from commands.lesson_file import append_demo

        if name := self._ask("lesson.do-append", self._lesson_file):
            with self._session.showing_trouble():
                append_demo(self._session, Path(name))
                self._lesson_file = name

    def own_code(self) -> None:
        """Run a pupil's file on this puzzle."""
        session, call = self._session, None
        if not (name := self._ask("app.do-own-code")):
            return
        with suppress(PuzzleError):  # Running it will say what is wrong.
            if needs_call(Path(name)):
                call = self._ask_text(Path(name).name, session.voice("menu.call")) or None
        session.rerun(replace(session.demo.request, algo=name, call=call, vs=None, mode="step"))

    def input(self) -> None:
        """If a program waits at this step, ask, and run it again with that answer as far."""
        session = self._session
        demo, index, facts = session.demo, session.timeline.index, session.timeline.step.facts
        if "asks" not in facts:
            return
        from puzzles.program.keyboard import with_answer

        text = simpledialog.askstring(demo.opened.name, facts["asks"], parent=self._root)
        if text is None or session.demo is not demo:
            return
        self._root.focus_force()
        if session.attempt(partial(open_demo, with_answer(demo.request, text))):
            if demo.request.mode != "instant":
                session.playback.seek(index)
            session.playback.playing = demo.request.mode == "auto"

    def _write(self, path: Path, making: Steps[bytes], again: Action) -> Steps[None]:
        session = self._session
        data = yield from making

        def tell() -> None:
            session.trouble = None
            session.remark = Remark(Phrase("paper.exported", file=path.name))

        saving.write(session, path, data, tell, again)

    def _ask_text(self, title: str, question: str, now: str = "") -> str | None:
        from textwrap import fill  # Only now: it would slow every launch.

        text = simpledialog.askstring(title, fill(question), initialvalue=now, parent=self._root)
        self._root.focus_force()
        return text and text.strip()

    def _ask(self, title: str, save_as: str | None = None) -> str:
        from tkinter.filedialog import askopenfilename, asksaveasfilename

        root, path = self._root, self._session.demo.opened.path
        title, folder = self._session.voice(title), path.parent if path else Path.cwd()
        self._session.playback.playing = False
        if save_as:
            name = asksaveasfilename(
                parent=root,
                title=title,
                initialdir=os.path.dirname(save_as) or folder,
                initialfile=os.path.basename(save_as),
                confirmoverwrite=False,  # We ask, and can say what would be lost.
                defaultextension=Path(save_as).suffix,
            )
        else:
            name = askopenfilename(parent=root, title=title, initialdir=folder)
        root.focus_force()
        return name or ""
