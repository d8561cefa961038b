"""The console's prompts: a puzzle, a file or size, an algorithm and a mode."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import puzzles
from lang import LANGUAGES, Voice, words_for
from models.errors import PuzzleError, blaming
from models.settings import Setting
from models.steps import Answer
from player.commands.printing import has_keyboard
from player.lesson import Lesson, is_script, lesson_on, open_lesson, with_algorithm, with_source
from player.narration import Narrator, explain, setting_title
from puzzles.puzzle import Algorithm
from puzzles.request import Model, Request
from puzzles.samples import sample


def confirm_overwrite(path: Path, voice: Voice, *, can_ask: bool) -> None:
    """Ask before a file is replaced. Raise unless the answer is yes."""
    with suppress(EOFError):
        if can_ask and has_keyboard():
            answer = input(voice("menu.overwrite", file=str(path)) + " ")
            if answer.strip().lower() in words_for("yes"):
                return
    with blaming(path):
        raise PuzzleError("error.exists")


class GoBack(Exception):  # noqa: N818  # It is a wish, not an error.
    """The user asked for the question before."""


class MenuLine(NamedTuple):
    """A numbered line of a menu: the word that can be typed for it, and what it is."""

    word: str
    description: str = ""


class Menu:
    """Asks for a puzzle, a file or size, an algorithm and a mode. EOFError means "leave"."""

    def __init__(self, request: Request) -> None:
        self.voice = Voice(request.lang)
        self._request = request

    def ask(self, seed: int) -> Lesson:
        """Ask the four questions, going back as often as the user wants."""
        while True:
            name = self._ask_puzzle()
            request = replace(self._request, puzzle=name, seed=seed, lang=self.voice.language)
            questions = [self._ask_algorithm, self._ask_mode]
            lessons: list[Lesson] = []
            while len(lessons) <= len(questions):
                try:
                    asked = len(lessons)
                    lessons.append(
                        questions[asked - 1](lessons[-1]) if asked else self._ask_source(request)
                    )
                except GoBack:
                    if not lessons:
                        break
                    lessons.pop()
            else:
                return lessons[-1]

    def resume(self, voice: Voice) -> None:
        """Come back from a window, in its language. Keys meant for it are no answers here."""
        self.voice = voice
        if not has_keyboard():
            return
        if sys.platform == "win32":
            import msvcrt

            while msvcrt.kbhit():
                msvcrt.getwch()
        else:
            import termios

            with suppress(OSError, termios.error):  # An editor's console is no real terminal.
                termios.tcflush(sys.stdin, termios.TCIFLUSH)

    def _ask_puzzle(self) -> str:
        while True:
            say = self.voice
            print("\n" + say("menu.welcome"))
            lines = [MenuLine(name, say(f"menu.{name}")) for name in puzzles.NAMES]
            others = (Voice(code) for code in LANGUAGES if code != say.language)
            lines += [MenuLine(other.language, other.habits.name) for other in others]
            try:
                word = self._pick(say("menu.puzzle"), lines)
            except GoBack:
                continue
            if word not in LANGUAGES:
                return word
            self.voice = Voice(word)

    def _ask_source(self, request: Request) -> Lesson:
        opener = puzzles.opener(request.puzzle)
        paths = {path.name: path for path in opener.files()}
        lines = [MenuLine(name, opener.title(path)) for name, path in paths.items()]
        self._list(self.voice(f"{request.puzzle}.prompt"), lines)

        def understand(text: str) -> Lesson:
            path = paths.get(_match(text, lines) or "")
            if path is None and lines and text.isdigit():
                raise PuzzleError("menu.not-offered", text=text, most=len(lines))
            return open_lesson(with_source(request, str(path or _typed_path(text))))

        default = opener.default()
        shown = next((name for name, path in paths.items() if str(path) == default), default)
        return self._until_understood(shown, understand)

    def _ask_algorithm(self, lesson: Lesson) -> Lesson:
        rows = {row.name: row for row in lesson.offered}
        lines = [MenuLine(name, self._title(lesson, name)) for name in rows]
        lines += [MenuLine("play", self.voice("app.mode-play"))] if "play" in lesson.modes else []
        lines += [MenuLine("py", self.voice("menu.own-code"))] if lesson.puzzle.pupil else []

        def understand(text: str) -> Lesson:
            if is_script(_typed_path(text)):
                return lesson_on(replace(lesson.request, algo=_typed_path(text)), lesson.opened)
            name = _chosen(text, lines)
            if name == "play":
                return lesson_on(replace(lesson.request, mode="play"), lesson.opened)
            if name == "py" and lesson.puzzle.pupil:
                print("\n" + self.voice("pupil.prompt"))
                example = sample(lesson.puzzle.pupil.example)
                return self._until_understood(str(example), understand)
            return self._choose(lesson, rows[name])

        self._list(self.voice("menu.algorithm"), lines)
        return self._until_understood(lesson.algorithms[0].name, understand)

    def _choose(self, lesson: Lesson, row: Algorithm[Model]) -> Lesson:
        """Take an algorithm. What a maker needs to know is asked at once."""
        request = with_algorithm(lesson.request, row)
        if row not in lesson.opener.makers:
            return lesson_on(request, lesson.opened)
        for setting in lesson.opener.settings:
            if row.name in setting.serves:
                request = self._ask_setting(request, setting, setting.default or "").request
        return open_lesson(request)

    def _ask_setting(self, request: Request, setting: Setting, now: str) -> Lesson:
        say = partial(self.voice.setting, request.puzzle)
        lines = [MenuLine(word, say(f"{setting.name}.{word}")) for word in setting.choices]

        def understand(text: str) -> Lesson:
            value = _chosen(text, lines) if lines else text
            return open_lesson(
                request if value == now else request.with_option(setting.name, value)
            )

        self._list(say(setting.name), lines)
        return self._until_understood(now, understand, takes_any_word=not lines)

    def _ask_mode(self, lesson: Lesson) -> Lesson:
        if lesson.request.mode == "play":
            return lesson
        say = self.voice
        lines = [MenuLine(mode, say(f"app.mode-{mode}")) for mode in lesson.modes]
        rivals = [MenuLine(row.name, self._title(lesson, row.name)) for row in lesson.rivals]
        lines += [MenuLine("race", say("app.mode-race"))] if rivals else []
        settings = {each.name: each for each in lesson.settings}
        lines += [MenuLine(name, setting_title(say, lesson, settings[name])) for name in settings]

        def understand(text: str) -> Lesson:
            mode, rival = _chosen(text, lines), None
            if mode in settings:
                now = lesson.opened.settings[mode]
                return self._ask_mode(self._ask_setting(lesson.request, settings[mode], now))
            if mode == "race":
                mode, rival = "step", self._pick(say("menu.rival"), rivals)
            return lesson_on(replace(lesson.request, mode=mode, vs=rival), lesson.opened)

        self._list(say("menu.mode"), lines)
        return self._until_understood("step", understand)

    def _title(self, lesson: Lesson, name: str) -> str:
        row = next(row for row in lesson.offered if row.name == name)
        return Narrator(self.voice, lesson.request.puzzle, row).title

    def _pick(self, question: str, lines: list[MenuLine]) -> str:
        self._list(question, lines)
        return self._until_understood(lines[0].word, partial(_chosen, lines=lines))

    def _list(self, question: str, lines: list[MenuLine]) -> None:
        print("\n" + question)
        width = max((len(line.word) for line in lines), default=0)
        for number, (word, description) in enumerate(lines, 1):
            print(f"  {number:>2}  {word:<{width}}  {description}".rstrip())

    def _until_understood(
        self, default: str, understand: Callable[[str], Answer], *, takes_any_word: bool = False
    ) -> Answer:
        """Ask until the answer can be used. Where any word will do, `b` may be a vertex."""
        while True:
            text = input(f"[{default}] > ").strip() or default
            if text.lower() in words_for("quit") and not takes_any_word:
                raise EOFError
            if text.lower() in words_for("back") and not takes_any_word:
                raise GoBack
            try:
                return understand(text)
            except PuzzleError as error:
                print("\n".join(explain(error, self.voice)))


def _typed_path(text: str) -> str:
    """Read a path as people give it: in quotes when dragged onto the console, or from `~`."""
    return os.path.expanduser(text.strip("\"'"))


def _match(text: str, lines: list[MenuLine]) -> str | None:
    """Find the line whose number, word or description was typed."""
    for number, line in enumerate(lines, 1):
        names = (str(number), line.word, line.word.removesuffix(".txt"), line.description)
        if text.lower() in map(str.lower, names):
            return line.word
    return None


def _chosen(text: str, lines: list[MenuLine]) -> str:
    if word := _match(text, lines):
        return word
    raise PuzzleError("menu.not-offered", text=text, most=len(lines))
