"""The bar at the top: the file, the algorithm, the mode and the picture, each with its menu."""

import tkinter as tk
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import parameter
from models.settings import Setting
from player.editing import savable
from player.lesson import with_source
from player.narration import Narrator, narrator, setting_title, view_title
from player.session import Session
from puzzles.puzzle import Algorithm
from puzzles.request import Model, fresh_seed
from window.dialogs import Dialogs
from window.theme import Theme, shortened
from window.widgets import Action, Do, button, set_text

ARROW = " \u25be"


class Choice(NamedTuple):
    """A line of a menu: its words, what it does, and its key; or the lines that it opens."""

    words: str
    action: Action | None
    key: str = ""
    inner: Sequence["Choice"] = ()


Choices = Iterator[Choice | None]
"""A menu's lines, with None for a separator."""


class MenuBar(tk.Frame):
    """Each menu is made when it is opened, so that it lists what is there at that moment."""

    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        session: Session,
        do: Do,
        commands: dict[str, Action],
        dialogs: Dialogs,
    ) -> None:
        super().__init__(parent, bg=parameter.BACKGROUND, padx=8, pady=6)
        self._theme, self._session, self._do, self._commands = theme, session, do, commands
        self._dialogs = dialogs
        self.menus = {
            "file": self._files,
            "algorithm": self._algorithms,
            "mode": self._modes,
            "view": self._views,
        }
        self.buttons = {name: button(self, theme, partial(self._drop, name)) for name in self.menus}
        for name in ("help", "language"):
            self.buttons[name] = button(self, theme, partial(do, commands[name]))
        for name in ("help", "language", "view"):
            self.buttons[name].pack(side="right", padx=2)
        for name in ("file", "algorithm", "mode"):
            self.buttons[name].pack(side="left", padx=2)
        self.menu = tk.Menu(self, tearoff=False, font=theme.button, bg=parameter.PAPER)
        self.menu.bind("<Unmap>", lambda _: self.winfo_toplevel().focus_force())

    def refresh(self) -> None:
        """Name what is chosen in each menu."""
        session, say, font = self._session, self._session.voice, self._theme.button
        racing = len(session.lesson.algorithms) > 1
        mode = "race" if racing else session.click_mode
        names = {
            "file": (session.lesson.opened.name + " *" * session.unsaved, 0.19),
            "algorithm": (narrator(session).title, 0.27),
            "mode": (say(f"app.doing-{mode}"), 0.12),
            "view": (view_title(say, session.picture(session.timeline)), 0.17),
        }
        for name, (words, share) in names.items():
            set_text(self.buttons[name], shortened(words, font, share * self.winfo_width()) + ARROW)
        set_text(self.buttons["language"], say.next.language.upper())
        set_text(self.buttons["help"], "?")

    def _drop(self, name: str) -> None:
        self._do(None)
        self.menu.delete(0, "end")
        for old in self.menu.winfo_children():
            old.destroy()
        # On Linux a menu does not scroll, so a long list of files goes on in another column.
        pitch = 1.3 * self._theme.button.metrics("linespace")
        per_column, columns = max(1, int(self.winfo_screenheight() / pitch) - 2), 1
        for number, choice in enumerate(self.menus[name]()):
            if choice is None:
                self.menu.add_separator()
            else:
                self._add(self.menu, choice)
                if number >= per_column * columns:
                    self.menu.entryconfigure("end", columnbreak=True)
                    columns += 1
        face = self.buttons[name]
        self.menu.tk_popup(face.winfo_rootx(), face.winfo_rooty() + face.winfo_height())

    def _add(self, menu: tk.Menu, choice: Choice) -> None:
        if choice.inner:
            inner = tk.Menu(menu, tearoff=False, font=self._theme.button, bg=parameter.PAPER)
            menu.add_cascade(label=choice.words, menu=inner)
            for line in choice.inner:
                self._add(inner, line)
        else:
            command = partial(self._do, choice.action)
            menu.add_command(label=choice.words, command=command, accelerator=choice.key)

    def _command(self, name: str, key: str = "") -> Choice:
        return Choice(self._session.voice(f"app.do-{name}"), self._commands[name], key)

    def _files(self) -> Choices:
        session, lesson = self._session, self._session.lesson
        request = lesson.request
        for path in lesson.opener.files():
            yield Choice(path.name, partial(session.open, with_source(request, str(path))))
        for size in lesson.opener.sizes:
            words = session.voice(f"{request.puzzle}.size", size=size)
            yield Choice(words, partial(session.open, with_source(request, size)))
        yield None
        yield self._command("type")
        if lesson.puzzle.write:
            yield self._command("open")
        if lesson.chance and not lesson.puzzle.table:
            again = partial(session.open, replace(lesson.request, seed=fresh_seed()))
            yield Choice(session.voice("app.do-reseed"), again)
        yield self._command("reload", "R")
        if savable(session):
            yield self._command("save", "Ctrl+S")
        yield None
        yield self._command("export", "X")
        yield self._command("export-csv")
        yield self._command("export-html")

    def _algorithms(self) -> Choices:
        session, lesson = self._session, self._session.lesson
        for row in lesson.offered:
            yield Choice(self._title(row), partial(session.choose, row))
        if "play" in lesson.modes:
            yield self._mode("play")
        if lesson.puzzle.pupil:
            yield self._command("own-code")
        if lesson.settings:
            yield None
            yield from map(self._setting, lesson.settings)

    def _setting(self, setting: Setting) -> Choice:
        session, request = self._session, self._session.lesson.request
        title = setting_title(session.voice, session.lesson, setting)
        if not setting.choices:
            return Choice(title + "…", partial(self._dialogs.setting, setting.name))
        inner = [
            Choice(
                session.voice.setting(request.puzzle, f"{setting.name}.{value}"),
                partial(session.open, request.with_option(setting.name, value)),
            )
            for value in setting.choices
        ]
        return Choice(title, None, inner=inner)

    def _mode(self, mode: str) -> Choice:
        session = self._session
        request = replace(session.lesson.request, mode=mode, vs=None)
        return Choice(session.voice(f"app.mode-{mode}"), partial(session.rerun, request))

    def _modes(self) -> Choices:
        session, lesson, say = self._session, self._session.lesson, self._session.voice
        yield from map(self._mode, lesson.modes)
        if lesson.puzzle.edit:
            yield self._command("edit", "E")
        if lesson.opened.puzzle.swap:
            yield self._command("swap", "S")
        yield None
        for row in lesson.rivals:
            request = replace(lesson.request, mode="step", vs=row.name)
            yield Choice(
                say("app.race-with", title=self._title(row)), partial(session.rerun, request)
            )

    def _views(self) -> Choices:
        session = self._session
        for picture in session.lesson.views(session.timeline.algorithm):
            choose = partial(setattr, session, "chosen_view", picture.name)
            yield Choice(view_title(session.voice, picture), choose)
        yield None
        yield self._command("panel", "C")
        yield self._command("full-screen", "F")

    def _title(self, row: Algorithm[Model]) -> str:
        return Narrator(self._session.voice, self._session.lesson.request.puzzle, row).title
