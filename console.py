"""The console's prompts: a puzzle, a file or size, an algorithm and a mode."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import puzzles
from commands.asking import (
    GoBack,
    MenuLine,
    agrees,
    chosen,
    drop_typed_keys,
    matching,
    pick,
    show_menu,
    typed_path,
    until_understood,
)
from commands.grammar import MOST_PUZZLES, file_to_write
from commands.lesson_file import first_line
from lang import LANGUAGES, Voice
from models.errors import PuzzleError
from models.settings import VIEW, Setting
from models.steps import Answer
from player.demo import (
    Demo,
    demo_on,
    open_demo,
    with_algorithm,
    with_source,
)
from player.narration import Narrator, setting_title, size_title, value_title, view_title
from puzzles.program.examples import EXERCISES, in_python, needs_call, takes_code
from puzzles.puzzle import Algorithm
from puzzles.request import Delivery, Marking, Model, Request, Teaching, is_script
from puzzles.samples import files_in, or_shipped, own_half, sample
from puzzles.typed import whole_number


class Menu:
    """Asks for a puzzle, a file or size, an algorithm and a mode. EOFError means "leave"."""

    def __init__(self, request: Request) -> None:
        self.voice = Voice(request.lang)
        self._request = request

    def ask(self, seed: int) -> Demo | Marking | Teaching:
        """Give what is wished for. One can go back at every question."""
        while True:
            name = self._ask_puzzle()
            request = replace(self._request, seed=seed, lang=self.voice.language)
            with suppress(GoBack):
                if name == "lesson":
                    stated = replace(request, flags=request.flags | {"lang"})
                    return Teaching(self._ask_lesson(), stated)
                if name == "mark":
                    return self._ask_marking(request)
                return self._ask_demo(replace(request, puzzle=name))

    def resume(self, language: str) -> None:
        """Go on after a window has closed, in its language."""
        self.voice = Voice(language)
        drop_typed_keys()

    def _ask_demo(self, request: Request) -> Demo:
        questions = [self._ask_algorithm, self._ask_mode]
        demos = [self._ask_source(request)]
        while len(demos) <= len(questions) and not demos[-1].is_empty:
            try:
                demos.append(questions[len(demos) - 1](demos[-1]))
            except GoBack:
                demos = demos[:-1] or [self._ask_source(request)]
        return demos[-1]

    def _ask_lesson(self) -> Path:
        folder = f"examples/lessons/{self.voice.language}"
        paths = files_in("lessons", folder) or files_in("examples/lessons/en")
        lines = [MenuLine(path.name, first_line(path)) for path in paths]
        named = {path.name: str(path) for path in paths}
        show_menu(self.voice("lesson.prompt"), lines)
        file = until_understood(
            self.voice,
            next(iter(named), ""),
            lambda text: named.get(matching(text, lines) or "", typed_path(text)),
        )
        return Path(or_shipped(file) or "")

    def _ask_marking(self, request: Request) -> Marking:
        from models.program.judges.tasks import TASKS

        folder = self._ask_text("mark-folder", ".", typed_path)
        lines = [MenuLine(name, self.voice(f"mark.task.{name}")) for name in TASKS]
        task = pick(self.voice, self.voice("menu.mark-task"), lines)
        example = f"f({', '.join(TASKS[task].arguments)})"
        call = self._ask_text("mark-call", "", str, example=example) or None
        own = or_shipped(self._ask_text("mark-on", "", typed_path)) or None
        export = self._ask_text("mark-export", "", _file_if_any)
        request = replace(request, source=own, task=task, call=call)
        return Marking(Path(folder), replace(request, delivery=Delivery(export=export)))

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
                word = pick(self.voice, say("menu.puzzle"), lines)
            except GoBack:
                continue
            if word not in LANGUAGES:
                return word
            self.voice = Voice(word)

    def _ask_source(self, request: Request) -> Demo:
        opener = puzzles.opener(request.puzzle)
        paths = {path.name: path for path in opener.files()}
        lines = [
            MenuLine(name, own_half(request.lang, opener.title(path), name))
            for name, path in paths.items()
        ]
        lines += [
            MenuLine(word, size_title(self.voice, request.puzzle, word))
            for word in opener.sizes
            if word[0].islower()
        ]
        show_menu(self.voice(f"{request.puzzle}.prompt"), lines)

        def understand(text: str) -> Demo:
            word = matching(text, lines)
            if word is None and lines and text.isdigit():
                raise PuzzleError("menu.not-offered", text=text, most=len(lines))
            return open_demo(
                with_source(request, str(paths.get(word, word)) if word else typed_path(text))
            )

        default = opener.default()
        shown = next((name for name, path in paths.items() if str(path) == default), default)
        return until_understood(self.voice, shown, understand)

    def _ask_algorithm(self, demo: Demo) -> Demo:
        rows = {row.name: row for row in demo.offered}
        lines = [MenuLine(name, self._title(demo, name)) for name in rows]
        lines += [MenuLine("play", self.voice("app.mode-play"))] if "play" in demo.modes else []
        lines += [MenuLine("py", self.voice("menu.own-code"))] if takes_code(demo.puzzle) else []
        programs = {}
        for row, request in in_python(demo.puzzle, demo.request, self.voice.language):
            programs[f"{row.name}-py"] = request
            title = self.voice("menu.in-python", title=self._title(demo, row.name))
            lines.append(MenuLine(f"{row.name}-py", title))

        def understand(text: str) -> Demo:
            if is_script(typed_path(text)):
                return self._ask_call(demo, typed_path(text))
            name = chosen(text, lines)
            if name in programs:
                return demo_on(programs[name], demo.opened)
            if name == "play":
                return demo_on(replace(demo.request, mode="play"), demo.opened)
            if name == "py":
                print("\n" + self.voice("pupil.prompt"))
                example = sample(EXERCISES[demo.request.puzzle])
                return until_understood(self.voice, str(example), understand)
            return self._choose(demo, rows[name])

        show_menu(self.voice("menu.algorithm"), lines)
        return until_understood(self.voice, demo.algorithms[0].name, understand)

    def _ask_call(self, demo: Demo, file: str) -> Demo:
        """Take a pupil's file. If it defines no `solve`, ask what is to be called."""
        found = demo_on(replace(demo.request, algo=file), demo.opened)
        if not needs_call(Path(file)):
            return found
        call = self._ask_text("call", "", str)
        return demo_on(replace(found.request, call=call or None), demo.opened)

    def _choose(self, demo: Demo, row: Algorithm[Model]) -> Demo:
        """Take an algorithm. What a maker needs to know is asked at once."""
        request = with_algorithm(demo.request, row)
        if row not in demo.opener.makers:
            return demo_on(request, demo.opened)
        demo = open_demo(request)
        for setting in demo.opener.settings:
            if row.name in setting.serves:
                demo = self._ask_setting(demo, setting)
        return demo

    def _ask_setting(self, demo: Demo, setting: Setting) -> Demo:
        say, puzzle, name = self.voice, demo.request.puzzle, setting.name
        now = demo.opened.settings.get(name, setting.default or "")
        titles = {
            v: value_title(say, puzzle, setting, v)
            for v in demo.opened.choices.get(name) or setting.choices
        }
        lines = [MenuLine(value, title * (title != value)) for value, title in titles.items()]

        def understand(text: str) -> Demo:
            value = chosen(text, lines) if setting.choices else matching(text, lines) or text
            return demo if value == now else open_demo(demo.with_setting(name, value))

        show_menu(say.setting(puzzle, name), lines)
        return until_understood(self.voice, now, understand, any_word=not setting.choices)

    def _ask_mode(self, demo: Demo) -> Demo:
        if demo.request.mode == "play":
            return demo
        say = self.voice
        lines = [MenuLine(mode, say(f"app.mode-{mode}")) for mode in demo.modes]
        rivals = [MenuLine(row.name, self._title(demo, row.name)) for row in demo.rivals]
        lines += [MenuLine("race", say("app.mode-race"))] if rivals else []
        settings = {each.name: each for each in demo.settings}
        lines += [MenuLine(name, setting_title(say, demo, settings[name])) for name in settings]
        extras: dict[str, tuple[str, Callable[[Demo], Demo]]] = {
            "export": (say("menu.export"), self._ask_export)
        }
        if demo.is_plan:
            extras["save"] = say("menu.save"), self._ask_saving
        if VIEW in demo.opener.settings and len(demo.views(demo.algorithms[0])) > 1:
            lines.append(MenuLine("view", say("setting.view")))
        lines += [MenuLine(word, words) for word, (words, _) in extras.items()]

        def understand(text: str) -> Demo:
            mode, rival = chosen(text, lines), None
            if mode in extras:
                return extras[mode][1](demo)
            if mode == "view":
                return self._ask_mode(self._ask_view(demo))
            if mode in settings:
                return self._ask_mode(self._ask_setting(demo, settings[mode]))
            if mode == "race":
                mode, rival = "step", pick(self.voice, say("menu.rival"), rivals)
            return demo_on(replace(demo.request, mode=mode, vs=rival), demo.opened)

        show_menu(say("menu.mode"), lines)
        return until_understood(self.voice, "step", understand)

    def _ask_view(self, demo: Demo) -> Demo:
        pictures = demo.views(demo.algorithms[0])
        lines = [MenuLine(each.name, view_title(self.voice, each)) for each in pictures]
        name = pick(self.voice, self.voice("setting.view"), lines)
        return replace(demo, request=demo.request.with_option("view", name))

    def _ask_export(self, demo: Demo) -> Demo:
        """Ask for a file, and then only for what its format can use."""
        stem = Path(demo.opened.name).stem.replace(" ", "")
        file = self._ask_text("export-file", f"{stem}.html", _file_to_write)
        wish = Delivery(export=file)
        if demo.is_plan:
            count = self._ask_text(
                "export-count",
                "1",
                partial(whole_number, name="--count", least=1, most=MOST_PUZZLES),
            )
            wish = replace(wish, count=count if count > 1 else None)
        if file.suffix.lower() == ".html":
            key = self._ask_text("export-key", "", _file_if_any)
            title, instructions = (
                self._ask_text(f"export-{name}", "", str) or None
                for name in ("title", "instructions")
            )
            wish = replace(wish, key=key, title=title, instructions=instructions)
        elif file.suffix.lower() != ".csv" and agrees(self.voice("menu.export-bare"), self.voice):
            wish = replace(wish, bare=True)
        return replace(demo, request=replace(demo.request, delivery=wish, output="export"))

    def _ask_saving(self, demo: Demo) -> Demo:
        file = self._ask_text("save-file", f"{demo.opened.name}.txt", _file_to_write)
        return replace(demo, request=replace(demo.request, delivery=Delivery(save=file), mode=None))

    def _ask_text(
        self, key: str, default: str, understand: Callable[[str], Answer], **facts: str
    ) -> Answer:
        print("\n" + self.voice(f"menu.{key}", **facts))
        return until_understood(self.voice, default, understand)

    def _title(self, demo: Demo, name: str) -> str:
        row = next(row for row in demo.offered if row.name == name)
        return Narrator(self.voice, demo.request.puzzle, row).title


def _file_to_write(text: str) -> Path:
    return file_to_write(typed_path(text))


def _file_if_any(text: str) -> Path | None:
    return _file_to_write(text) if text else None
