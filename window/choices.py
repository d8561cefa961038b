"""The lines of each menu, as they stand at this moment."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import puzzles
from models.settings import Setting
from player.demo import with_source
from player.editing import change_setting
from player.lesson import Lesson
from player.narration import Narrator, setting_title, size_title, value_title, view_title
from player.saving import savable
from player.session import Session
from puzzles.program.examples import in_python, takes_code
from puzzles.puzzle import Algorithm
from puzzles.request import Model, fresh_seed
from window.dialogs import Dialogs
from window.widgets import Action

MOST_FILES = 12  # In a menu, which cannot scroll on every system.
MOST_VALUES = 20
EXPORTS = ("png", "csv", "html", "gif")


class Choice(NamedTuple):
    """A line of a menu: its words, what it does, and its key; or the lines that it opens."""

    words: str
    action: Action | None
    key: str = ""
    inner: Sequence["Choice"] = ()


Choices = Iterator[Choice | None]
"""A menu's lines, with None for a separator."""


def file_choices(session: Session) -> list[Choice]:
    """Give a line for each of the puzzle's files. Two of one name show their folders."""
    request, paths = session.demo.request, session.demo.opener.files()
    names = Counter(path.name for path in paths)
    return [
        Choice(
            f"{path.parent.name}/{path.name}" if names[path.name] > 1 else path.name,
            partial(session.open, with_source(request, str(path))),
        )
        for path in paths
    ]


@dataclass(frozen=True)
class Menus:
    """Lists what each menu offers. `control` is the name of the key that is held to save."""

    session: Session
    commands: Mapping[str, Action]
    dialogs: Dialogs
    control: str
    lesson: Lesson | None = None

    def files(self) -> Choices:
        """Offer another puzzle, file or size, and saving."""
        session, demo, say = self.session, self.session.demo, self.session.voice
        request, files = demo.request, file_choices(session)
        others = (name for name in puzzles.FOLDERS if name != request.puzzle)
        inner = [
            Choice(say(f"menu.{name}"), partial(session.change_puzzle, name)) for name in others
        ]
        if self.lesson:
            parts = list(filter(None, self.demo()))
            yield Choice(say.show(self.lesson.progress), None, inner=parts)
        yield Choice(say("app.do-puzzle"), None, inner=inner)
        yield None
        if len(files) > MOST_FILES:
            everything = Choice(say("app.do-files", count=len(files)), self.commands["files"])
            files[MOST_FILES - 1 :] = [everything]
        yield from files
        for size in demo.opener.sizes:
            words = size_title(say, request.puzzle, size)
            yield Choice(words, partial(session.open, with_source(request, size)))
        yield None
        yield self._command("type")
        if demo.puzzle.write or files:
            yield self._command("open")
        if demo.chance and not demo.study:
            again = partial(session.open, replace(request, seed=fresh_seed()))
            yield Choice(say("app.do-reseed"), again)
        yield self._command("reload", "R")
        if savable(session):
            yield self._command("save", f"{self.control}+S")
        exports = [self._command(f"export-{kind}") for kind in EXPORTS]
        yield Choice(say("app.exports"), None, inner=[self._command("export", "X"), *exports])
        yield Choice(say("lesson.do-append"), self.commands["append"])

    def demo(self) -> Choices:
        """Offer each demo of the lesson file."""
        lesson, say = self.lesson, self.session.voice
        assert lesson, "only a lesson file has this menu"
        yield Choice(say("lesson.next"), self.commands["next-demo"], "D")
        yield Choice(say("lesson.previous"), self.commands["last-demo"], "Shift+D")
        for number in range(len(lesson.parts)):
            if words := lesson.summary(number):
                yield Choice(
                    f"{number + 1}. {words[:70]}", partial(lesson.go, self.session, number)
                )

    def algorithms(self) -> Choices:
        """Offer another algorithm, and the settings."""
        session, demo, say = self.session, self.session.demo, self.session.voice
        for row in demo.offered:
            yield Choice(self._title(row), partial(session.choose, row))
        if programs := in_python(demo.puzzle, demo.request, say.language):
            inner = [Choice(self._title(row), partial(session.rerun, how)) for row, how in programs]
            yield Choice(say("app.in-python"), None, inner=inner)
        if "play" in demo.modes:
            yield self._mode("play")
        if takes_code(demo.puzzle):
            yield self._command("own-code")
        if demo.settings:
            yield None
            yield from map(self._setting, demo.settings)

    def readings(self) -> Choices:
        """Offer the other ways to read the file: its settings, but for those of an algorithm."""
        return (self._setting(each) for each in self.session.demo.settings if not each.serves)

    def modes(self) -> Choices:
        """Offer another mode, or a race."""
        session, demo, say = self.session, self.session.demo, self.session.voice
        yield from map(self._mode, demo.modes)
        if demo.puzzle.edit:
            yield self._command("edit", "E")
        if session.editing:
            yield self._command("undo", f"{self.control}+Z")
        if demo.swap:
            yield self._command("swap", "S")
        yield None
        for row in demo.rivals:
            request = replace(demo.request, mode="step", vs=row.name)
            yield Choice(
                say("app.race-with", title=self._title(row)), partial(session.rerun, request)
            )

    def views(self) -> Choices:
        """Offer another picture, and ways to see it better."""
        session = self.session
        for picture in session.demo.views(session.timeline.algorithm):
            choose = partial(setattr, session, "chosen_view", picture.name)
            yield Choice(view_title(session.voice, picture), choose)
        yield None
        keys = {"zoom-in": "Z", "zoom-out": "Shift+Z", "fit": "A", "panel": "C", "full-screen": "F"}
        yield from map(self._command, keys, keys.values())

    def _command(self, name: str, key: str = "") -> Choice:
        return Choice(self.session.voice(f"app.do-{name}"), self.commands[name], key)

    def _setting(self, setting: Setting) -> Choice:
        session, demo, name = self.session, self.session.demo, setting.name
        title, typed = (
            setting_title(session.voice, demo, setting),
            partial(self.dialogs.setting, name),
        )
        inner = [
            Choice(
                value_title(session.voice, demo.request.puzzle, setting, value),
                partial(change_setting, session, name, value),
            )
            for value in demo.opened.choices.get(name, ())[:MOST_VALUES] or setting.choices
        ]
        if not inner:
            return Choice(title + "…", typed)
        inner += [] if setting.choices else [Choice(session.voice("app.do-type"), typed)]
        return Choice(title, None, inner=inner)

    def _mode(self, mode: str) -> Choice:
        session = self.session
        request = replace(session.demo.request, mode=mode, vs=None)
        return Choice(session.voice(f"app.mode-{mode}"), partial(session.rerun, request))

    def _title(self, row: Algorithm[Model]) -> str:
        return Narrator(self.session.voice, self.session.demo.request.puzzle, row).title
