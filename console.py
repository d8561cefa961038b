"""The console's prompts: a puzzle, a file or size, an algorithm and a mode."""

import os
import re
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
from models.settings import VIEW, Setting
from models.steps import Answer
from player.commands.arguments import MOST_PUZZLES, file_to_write
from player.commands.printing import has_keyboard
from player.lesson import Lesson, is_script, lesson_on, open_lesson, with_algorithm, with_source
from player.lesson_file import first_line
from player.narration import Narrator, explain, setting_title, value_title, view_title
from puzzles.puzzle import Algorithm
from puzzles.request import Model, Request
from puzzles.samples import files_in, own_half, sample
from puzzles.typed import whole_number


def agrees(question: str, voice: Voice) -> bool:
    """Ask a question to which only a typed yes is a yes."""
    with suppress(EOFError):
        return input(f"{question} {voice('menu.yes-or-no')} ").strip().lower() in words_for("yes")
    print()
    return False


def confirm_overwrite(path: Path, voice: Voice, *, can_ask: bool) -> None:
    """Ask before a file is replaced. Raise unless the answer is yes."""
    if not (can_ask and has_keyboard() and agrees(voice("menu.overwrite", file=str(path)), voice)):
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

    def ask(self, seed: int) -> Lesson | list[str]:
        """Give a lesson, or the words of another command. One can go back at every question."""
        while True:
            name = self._ask_puzzle()
            request = replace(self._request, puzzle=name, seed=seed, lang=self.voice.language)
            with suppress(GoBack):
                if name in puzzles.FOLDERS:
                    return self._ask_lesson(request)
                words = self._ask_lesson_file() if name == "lesson" else self._ask_marking()
                return [name, *words, "--lang", request.lang]

    def _ask_lesson(self, request: Request) -> Lesson:
        questions = [self._ask_algorithm, self._ask_mode]
        lessons = [self._ask_source(request)]
        while len(lessons) <= len(questions) and not lessons[-1].opened.is_empty:
            try:
                lessons.append(questions[len(lessons) - 1](lessons[-1]))
            except GoBack:
                lessons = lessons[:-1] or [self._ask_source(request)]
        return lessons[-1]

    def _ask_lesson_file(self) -> list[str]:
        folder = f"examples/lessons/{self.voice.language}"
        paths = files_in("lessons", folder) or files_in("examples/lessons/en")
        lines = [MenuLine(path.name, first_line(path)) for path in paths]
        named = {path.name: str(path) for path in paths}
        self._list(self.voice("lesson.prompt"), lines)
        file = self._until_understood(
            next(iter(named), ""),
            lambda text: named.get(_match(text, lines) or "", _typed_path(text)),
        )
        return [file, *["--text"] * (self._request.output == "text")]

    def _ask_marking(self) -> list[str]:
        from marking.tasks import TASKS

        folder = self._ask_text("mark-folder", ".", _typed_path)
        lines = [MenuLine(name, self.voice(f"mark.task.{name}")) for name in TASKS]
        task = self._pick(self.voice("menu.mark-task"), lines)
        example = f"f({', '.join(TASKS[task].arguments)})"
        options = {"task": task, "call": self._ask_text("mark-call", "", str, example=example)}
        options |= {
            name: self._ask_text(f"mark-{name}", "", _typed_path) for name in ("on", "export")
        }
        return [folder, *(f"--{name}={value}" for name, value in options.items() if value)]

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

            with suppress(
                Exception
            ):  # An editor's console is no terminal, and fails in its own way.
                termios.tcflush(sys.stdin, termios.TCIFLUSH)

    def _ask_puzzle(self) -> str:
        while True:
            say = self.voice
            print("\n" + say("menu.welcome"))
            lines = [MenuLine(name, say(f"menu.{name}")) for name in puzzles.NAMES]
            others = (Voice(code) for code in LANGUAGES if code != say.language)
            lines += [MenuLine(other.language, other.habits.name) for other in others]
            commands = [name for name in puzzles.FOLDERS if name not in puzzles.NAMES]
            lines += [MenuLine(name, say(f"menu.{name}")) for name in (*commands, "mark", "lesson")]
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
        lines = [
            MenuLine(name, own_half(request.lang, opener.title(path), name))
            for name, path in paths.items()
        ]
        lines += [MenuLine(word, self.voice(key)) for word, key in opener.empty_pages.items()]
        self._list(self.voice(f"{request.puzzle}.prompt"), lines)

        def understand(text: str) -> Lesson:
            word = _match(text, lines)
            if word is None and lines and text.isdigit():
                raise PuzzleError("menu.not-offered", text=text, most=len(lines))
            return open_lesson(
                with_source(request, str(paths.get(word, word)) if word else _typed_path(text))
            )

        default = opener.default()
        shown = next((name for name, path in paths.items() if str(path) == default), default)
        return self._until_understood(shown, understand)

    def _ask_algorithm(self, lesson: Lesson) -> Lesson:
        rows = {row.name: row for row in lesson.offered}
        lines = [MenuLine(name, self._title(lesson, name)) for name in rows]
        lines += [MenuLine("play", self.voice("app.mode-play"))] if "play" in lesson.modes else []
        lines += [MenuLine("py", self.voice("menu.own-code"))] if lesson.puzzle.pupil else []
        programs = {}
        for row, request in lesson.in_python(self.voice.language):
            programs[f"{row.name}-py"] = request
            title = self.voice("menu.in-python", title=self._title(lesson, row.name))
            lines.append(MenuLine(f"{row.name}-py", title))

        def understand(text: str) -> Lesson:
            if is_script(_typed_path(text)):
                return self._ask_call(lesson, _typed_path(text))
            name = _chosen(text, lines)
            if name in programs:
                return lesson_on(programs[name], lesson.opened)
            if name == "play":
                return lesson_on(replace(lesson.request, mode="play"), lesson.opened)
            if name == "py" and lesson.puzzle.pupil:
                print("\n" + self.voice("pupil.prompt"))
                example = sample(lesson.puzzle.pupil.example)
                return self._until_understood(str(example), understand)
            return self._choose(lesson, rows[name])

        self._list(self.voice("menu.algorithm"), lines)
        return self._until_understood(lesson.algorithms[0].name, understand)

    def _ask_call(self, lesson: Lesson, file: str) -> Lesson:
        """Take a pupil's file. If it defines no `solve`, ask what is to be called."""
        found = lesson_on(replace(lesson.request, algo=file), lesson.opened)
        script = found.algorithms[0].script
        if script and re.search(r"\bsolve\b", script.source):
            return found
        call = self._ask_text("call", "", str)
        return lesson_on(replace(found.request, call=call or None), lesson.opened)

    def _choose(self, lesson: Lesson, row: Algorithm[Model]) -> Lesson:
        """Take an algorithm. What a maker needs to know is asked at once."""
        request = with_algorithm(lesson.request, row)
        if row not in lesson.opener.makers:
            return lesson_on(request, lesson.opened)
        lesson = open_lesson(request)
        for setting in lesson.opener.settings:
            if row.name in setting.serves:
                lesson = self._ask_setting(lesson, setting)
        return lesson

    def _ask_setting(self, lesson: Lesson, setting: Setting) -> Lesson:
        say, puzzle, name = self.voice, lesson.request.puzzle, setting.name
        now = lesson.opened.settings.get(name, setting.default or "")
        titles = {
            v: value_title(say, puzzle, setting, v)
            for v in lesson.opened.choices.get(name) or setting.choices
        }
        lines = [MenuLine(value, title * (title != value)) for value, title in titles.items()]

        def understand(text: str) -> Lesson:
            value = _chosen(text, lines) if setting.choices else _match(text, lines) or text
            return lesson if value == now else open_lesson(lesson.with_setting(name, value))

        self._list(say.setting(puzzle, name), lines)
        return self._until_understood(now, understand, takes_any_word=not setting.choices)

    def _ask_mode(self, lesson: Lesson) -> Lesson:
        if lesson.request.mode == "play":
            return lesson
        say = self.voice
        lines = [MenuLine(mode, say(f"app.mode-{mode}")) for mode in lesson.modes]
        rivals = [MenuLine(row.name, self._title(lesson, row.name)) for row in lesson.rivals]
        lines += [MenuLine("race", say("app.mode-race"))] if rivals else []
        settings = {each.name: each for each in lesson.settings}
        lines += [MenuLine(name, setting_title(say, lesson, settings[name])) for name in settings]
        extras: dict[str, tuple[str, Callable[[Lesson], Lesson]]] = {
            "export": (say("menu.export"), self._ask_export)
        }
        if lesson.is_plan:
            extras["save"] = say("menu.save"), self._ask_saving
        if VIEW in lesson.opener.settings and len(lesson.views(lesson.algorithms[0])) > 1:
            lines.append(MenuLine("view", say("setting.view")))
        lines += [MenuLine(word, words) for word, (words, _) in extras.items()]

        def understand(text: str) -> Lesson:
            mode, rival = _chosen(text, lines), None
            if mode in extras:
                return extras[mode][1](lesson)
            if mode == "view":
                return self._ask_mode(self._ask_view(lesson))
            if mode in settings:
                return self._ask_mode(self._ask_setting(lesson, settings[mode]))
            if mode == "race":
                mode, rival = "step", self._pick(say("menu.rival"), rivals)
            return lesson_on(replace(lesson.request, mode=mode, vs=rival), lesson.opened)

        self._list(say("menu.mode"), lines)
        return self._until_understood("step", understand)

    def _ask_view(self, lesson: Lesson) -> Lesson:
        pictures = lesson.views(lesson.algorithms[0])
        lines = [MenuLine(each.name, view_title(self.voice, each)) for each in pictures]
        name = self._pick(self.voice("setting.view"), lines)
        return replace(lesson, request=lesson.request.with_option("view", name))

    def _ask_export(self, lesson: Lesson) -> Lesson:
        """Ask for a file, and then only for what its format can use."""
        stem = Path(lesson.opened.name).stem.replace(" ", "")
        file = self._ask_text("export-file", f"{stem}.html", _file_to_write)
        request = replace(lesson.request, export=file, output="export")
        if lesson.is_plan:
            count = self._ask_text(
                "export-count",
                "1",
                partial(whole_number, name="--count", least=1, most=MOST_PUZZLES),
            )
            request = replace(request, count=count if count > 1 else None)
        if file.suffix.lower() == ".html":
            key = self._ask_text(
                "export-key", "", lambda text: _file_to_write(text) if text else None
            )
            title, instructions = (
                self._ask_text(f"export-{name}", "", str) or None
                for name in ("title", "instructions")
            )
            request = replace(request, key=key, title=title, instructions=instructions)
        elif file.suffix.lower() != ".csv" and agrees(self.voice("menu.export-bare"), self.voice):
            request = replace(request, flags=request.flags | {"bare"})
        return replace(lesson, request=request)

    def _ask_saving(self, lesson: Lesson) -> Lesson:
        file = self._ask_text("save-file", f"{lesson.opened.name}.txt", _file_to_write)
        return replace(lesson, request=replace(lesson.request, save=file, mode=None))

    def _ask_text(
        self, key: str, default: str, understand: Callable[[str], Answer], **facts: str
    ) -> Answer:
        print("\n" + self.voice(f"menu.{key}", **facts))
        return self._until_understood(default, understand)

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


def _file_to_write(text: str) -> Path:
    return file_to_write(_typed_path(text))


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
