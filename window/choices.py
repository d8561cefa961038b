"""The lines of each menu, as they stand at this moment."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import puzzles
from models.settings import Setting
from player.editing import change_setting
from player.lesson import Lesson
from player.narration import Narrator, setting_title, size_title, value_title, view_title
from player.saving import savable
from player.session import Action, Session
from puzzles.program.examples import in_python
from puzzles.puzzle import Algorithm
from puzzles.request import ASKED, Model, fresh_seed
from puzzles.samples import by_folder
from window.dialogs import Dialogs

MOST_FILES = 12  # In a menu, which cannot scroll on every system.
MOST_ALGORITHMS, MOST_VALUES = 7, 20
EXPORTS = ("png", "csv", "html", "gif")
T = TypeVar("T")


class Choice(NamedTuple):
    """A line of a menu: its words, what it does, and its key; or the lines that it opens."""

    words: str
    action: Action | None
    key: str = ""
    inner: Sequence["Choice"] = ()


Choices = Iterator[Choice | None]
"""A menu's lines, with None for a separator."""


def file_choices(session: Session, paths: Sequence[Path]) -> list[Choice]:
    """Give a line for each of some files. Two of one name show their folders."""
    names = Counter(path.name for path in paths)

    def title(path: Path) -> str:
        return f"{path.parent.name}/{path.name}" if names[path.name] > 1 else path.name

    return _each(paths, title, session.open_source)


def _each(values: Iterable[T], title: Callable[[T], str], act: Callable[[T], None]) -> list[Choice]:
    """Give a line for each value, which hands that value to `act`."""
    return [Choice(title(value), partial(act, value)) for value in values]


class Menus(NamedTuple):
    """Lists what each menu offers. `control` is the name of the key that is held to save."""

    session: Session
    commands: Mapping[str, Action]
    dialogs: Dialogs
    control: str
    lesson: Lesson | None = None

    def files(self) -> Choices:
        """Offer another puzzle, file or size, and saving."""
        session, demo, say = self.session, self.session.demo, self.session.voice
        request, files = demo.request, demo.opener.files()
        others = (name for name in puzzles.FOLDERS if name != request.puzzle)
        inner = _each(others, lambda name: say(f"menu.{name}"), session.change_puzzle)
        if self.lesson:
            parts = list(filter(None, self.demo()))
            yield Choice(say.show(self.lesson.progress), None, inner=parts)
        yield Choice(say("app.do-puzzle"), None, inner=inner)
        yield None
        own, *elsewhere = by_folder(files) or [[]]
        yield from self._files(own)
        for group in elsewhere:
            words = say("menu.folder", folder=group[0].parent.name, count=len(group))
            yield Choice(words, None, inner=self._files(group))
        yield None
        new = _each(
            demo.opener.sizes, partial(size_title, say, request.puzzle), session.open_source
        )
        if demo.chance and not demo.study:
            again = partial(session.open, replace(request, seed=fresh_seed()))
            new.append(Choice(say("app.do-reseed"), again))
        yield Choice(say("app.new"), None, inner=[*new, self._command("type")])
        if demo.puzzle.write or files:
            yield self._command("open")
        yield self._command("reload", "R")
        if savable(session):
            yield self._command("save", f"{self.control}+S")
        exports = [self._command("export", "X")]
        exports += [self._command(f"export-{kind}") for kind in EXPORTS]
        exports.append(Choice(say("home.export"), self.dialogs.page))
        if self.lesson:
            whole = partial(self.dialogs.page, self.lesson)
            exports.append(Choice(say("home.export-lesson"), whole))
        exports.append(Choice(say("lesson.do-append"), self.commands["append"]))
        yield Choice(say("app.exports"), None, inner=exports)

    def demo(self) -> Choices:
        """Offer each demo of the lesson file."""
        lesson, say = self.lesson, self.session.voice
        assert lesson, "only a lesson file has this menu"
        yield Choice(say("lesson.next"), self.commands["next-demo"], "D")
        yield Choice(say("lesson.previous"), self.commands["last-demo"], "Shift+D")
        for number in range(len(lesson.parts)):
            if words := lesson.summary(number):
                go = partial(lesson.go, self.session, number)
                yield Choice(f"{number + 1}. {words[:70]}", go)

    def algorithms(self) -> Choices:
        """Offer another algorithm, and the settings."""
        session, demo, say = self.session, self.session.demo, self.session.voice
        rows = _each(demo.offered, self._title, session.choose)
        more = rows[MOST_ALGORITHMS:]
        if programs := in_python(demo.puzzle, demo.request, say.language):
            inner = [Choice(self._title(row), partial(session.rerun, how)) for row, how in programs]
            more += [Choice(say("app.in-python"), None, inner=inner), self._command("own-code")]
        yield from rows[:MOST_ALGORITHMS]
        if more:
            yield Choice(say("menu.more"), None, inner=more)
        if demo.settings:
            yield None
            yield Choice(say("app.settings"), None, inner=list(map(self._setting, demo.settings)))

    def readings(self) -> Choices:
        """Offer the other ways to read the file: its settings, but for those of an algorithm."""
        return (self._setting(each) for each in self.session.demo.settings if not each.serves)

    def modes(self) -> Choices:
        """Offer another mode, or a race."""
        session, demo, say = self.session, self.session.demo, self.session.voice
        yield from _each(demo.modes, lambda mode: say(f"app.mode-{mode}"), self._change_mode)
        if session.quiz and demo.has_details:
            asked = _each(ASKED, lambda ask: say(f"quiz.ask.{ask}"), self._change_asking)
            yield Choice(say("quiz.ask"), None, inner=asked)
        if rivals := _each(demo.rivals, self._title, self._race):
            yield Choice(say("app.mode-race"), None, inner=rivals)
        if demo.puzzle.edit:
            yield None
            yield self._command("edit", "E")
        if session.editing:
            yield self._command("undo", f"{self.control}+Z")
        if demo.swap:
            yield self._command("swap", "S")

    def views(self) -> Choices:
        """Offer another picture, and ways to see it better."""
        session = self.session
        for picture in session.demo.views(session.timeline.algorithm):
            choose = partial(setattr, session, "chosen_view", picture.name)
            yield Choice(view_title(session.voice, picture), choose)
        yield None
        keys = {"zoom-in": "Z", "zoom-out": "Shift+Z", "fit": "A", "panel": "C", "full-screen": "F"}
        screen = list(map(self._command, keys, keys.values()))
        yield Choice(session.voice("app.screen"), None, inner=screen)

    def _files(self, paths: Sequence[Path]) -> list[Choice]:
        files, count = file_choices(self.session, paths), len(self.session.demo.opener.files())
        if len(files) > MOST_FILES:
            everything = self.session.voice("app.do-files", count=count)
            files[MOST_FILES - 1 :] = [Choice(everything, self.commands["files"])]
        return files

    def _command(self, name: str, key: str = "") -> Choice:
        return Choice(self.session.voice(f"app.do-{name}"), self.commands[name], key)

    def _setting(self, setting: Setting) -> Choice:
        session, demo, name = self.session, self.session.demo, setting.name
        title = setting_title(session.voice, demo, setting)
        typed = partial(self.dialogs.setting, name)
        values = demo.opened.choices.get(name, ())[:MOST_VALUES] or setting.choices
        words = partial(value_title, session.voice, demo.request.puzzle, setting)
        inner = _each(values, words, partial(change_setting, session, name))
        if not inner:
            return Choice(title + "…", typed)
        inner += [] if setting.choices else [Choice(session.voice("app.do-type"), typed)]
        return Choice(title, None, inner=inner)

    def _change_mode(self, mode: str) -> None:
        self.session.rerun(replace(self.session.demo.request, mode=mode, vs=None))

    def _change_asking(self, ask: str) -> None:
        self.session.rerun(replace(self.session.demo.request, ask=ask))

    def _race(self, rival: Algorithm[Model]) -> None:
        self.session.rerun(replace(self.session.demo.request, mode="step", vs=rival.name))

    def _title(self, row: Algorithm[Model]) -> str:
        return Narrator(self.session.voice, self.session.demo.request.puzzle, row).title
