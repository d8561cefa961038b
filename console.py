"""The console's prompts: a puzzle, a file or size, an algorithm and a mode."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import puzzles
from commands.asking import (
    GoBack,
    MenuLine,
    MenuPage,
    agrees,
    ask_text,
    choose,
    drop_typed_keys,
    pick,
    typed_path,
)
from commands.doubts import open_asking
from commands.grammar import MOST_PUZZLES, OTHER_COMMANDS, file_to_write
from lang import LANGUAGES, Voice
from models.settings import VIEW, Setting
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
from puzzles.request import ASKED, Delivery, Marking, Model, Request, Teaching, is_script
from puzzles.samples import by_folder, files_in, or_shipped, own_half, sample, title_of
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
                    return self._ask_lesson(stated)
                if name == "mark":
                    from commands.mark_menu import ask_marking

                    return ask_marking(request)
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

    def _ask_lesson(self, request: Request, *, to_export: bool = False) -> Teaching:
        folder = f"examples/lessons/{self.voice.language}"
        paths = files_in("lessons", folder) or files_in("examples/lessons/en")
        lines = [MenuLine(path.name, title_of(path, _first_line)) for path in paths]
        named = {path.name: str(path) for path in paths}
        lines += [] if to_export else [MenuLine("export", self.voice("home.export-lesson"))]
        page = MenuPage(self.voice("lesson.prompt"), lines, is_files=True)
        word = choose(self.voice, page, next(iter(named), ""), str, bool)
        if word == "export":
            return self._ask_lesson(request, to_export=True)
        path = Path(named.get(word) or or_shipped(typed_path(word)) or "")
        if to_export:
            file = ask_text(self.voice, "menu.page-file", f"{path.stem}.html", _file_to_write)
            request = replace(request, delivery=Delivery(export=file), output="export")
        return Teaching(path, request)

    def _ask_puzzle(self) -> str:
        while True:
            say = self.voice
            others = [Voice(code) for code in LANGUAGES if code != say.language]
            languages = [MenuLine(other.language, other.habits.name) for other in others]
            print("\n" + say("menu.welcome"))
            print(*(other("menu.language", word=other.language) for other in others))
            names = (*puzzles.FOLDERS, *OTHER_COMMANDS)
            lines = [MenuLine(name, say(f"menu.{name}")) for name in names]
            with suppress(GoBack):
                word = choose(say, MenuPage(say("menu.puzzle"), lines, languages), names[0], str)
                if word not in LANGUAGES:
                    return word
                self.voice = Voice(word)

    def _ask_source(self, request: Request) -> Demo:
        say, opener = self.voice, puzzles.opener(request.puzzle)
        files, default = opener.files(), opener.default()
        paths: dict[str, Path] = {}

        def line_for(path: Path) -> MenuLine:
            word = f"{path.parent.name}/{path.name}" if path.name in paths else path.name
            paths[word] = path
            return MenuLine(word, own_half(request.lang, title_of(path, opener.title), path.name))

        own, *others = by_folder(files) or [[]]
        lines = list(map(line_for, own))
        for group in others:
            folder = group[0].parent.name
            words = say("menu.folder", folder=folder, count=len(group))
            lines.append(MenuLine(folder, words, list(map(line_for, group))))
        blank = (word for word in opener.sizes if say.has(f"{request.puzzle}.size.{word}"))
        lines += [MenuLine(word, size_title(say, request.puzzle, word)) for word in blank]

        def understand(text: str) -> Demo:
            return open_asking(with_source(request, str(paths.get(text) or typed_path(text))))

        page = MenuPage(say(f"{request.puzzle}.prompt"), lines, is_files=True)
        shown = next((word for word, path in paths.items() if str(path) == default), default)
        return choose(say, page, shown, understand, lambda text: not (lines and text.isdigit()))

    def _ask_algorithm(self, demo: Demo) -> Demo:
        say, first = self.voice, demo.algorithms[0].name
        rows = {row.name: row for row in demo.offered}
        lines = [MenuLine(name, self._title(demo, name)) for name in dict.fromkeys([first, *rows])]
        lines += [MenuLine("py", say("menu.own-code"))] if takes_code(demo.puzzle) else []
        programs = {}
        for row, request in in_python(demo.puzzle, demo.request, say.language):
            programs[f"{row.name}-py"] = request
            title = say("menu.in-python", title=self._title(demo, row.name))
            lines.append(MenuLine(f"{row.name}-py", title))

        def understand(name: str) -> Demo:
            if name in programs:
                return demo_on(programs[name], demo.opened)
            if name == "play":
                return demo_on(replace(demo.request, mode="play"), demo.opened)
            if name == "py":
                example = str(sample(EXERCISES[demo.request.puzzle]))
                return ask_text(say, "pupil.prompt", example, partial(self._ask_call, demo))
            return self._choose(demo, rows[name]) if name in rows else self._ask_call(demo, name)

        by_hand = [MenuLine("play", say("app.mode-play"))] * ("play" in demo.modes)
        page = MenuPage(say("menu.algorithm"), lines, by_hand)
        return choose(say, page, first, understand, lambda text: is_script(typed_path(text)))

    def _ask_call(self, demo: Demo, typed: str) -> Demo:
        """Take a pupil's file. If it defines no `solve`, ask what is to be called."""
        file = or_shipped(typed_path(typed)) or ""
        found = demo_on(replace(demo.request, algo=file), demo.opened)
        if not needs_call(Path(file)):
            return found
        call = ask_text(self.voice, "menu.call", "", str)
        return demo_on(replace(found.request, call=call or None), demo.opened)

    def _choose(self, demo: Demo, row: Algorithm[Model]) -> Demo:
        """Take an algorithm. What a maker needs to know is asked at once."""
        request = with_algorithm(demo.request, row)
        if row not in demo.opener.makers:
            return open_demo(request) if demo.is_plan else demo_on(request, demo.opened)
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

        def understand(value: str) -> Demo:
            return demo if value == now else open_asking(demo.with_setting(name, value))

        page, is_typed = MenuPage(say.setting(puzzle, name), lines), not setting.choices
        return choose(say, page, now, understand, lambda _: is_typed, any_word=is_typed)

    def _ask_mode(self, demo: Demo) -> Demo:
        if demo.request.mode == "play":
            return demo
        say = self.voice
        lines = [MenuLine(mode, say(f"app.mode-{mode}")) for mode in demo.modes]
        rivals = [MenuLine(row.name, self._title(demo, row.name)) for row in demo.rivals]
        lines += [MenuLine("race", say("app.mode-race"))] if rivals else []
        settings = {each.name: each for each in demo.settings}
        inner = [MenuLine(name, setting_title(say, demo, settings[name])) for name in settings]
        if VIEW in demo.opener.settings and len(demo.views(demo.algorithms[0])) > 1:
            inner.append(MenuLine("view", say("setting.view")))
        inner += [MenuLine("ask", say("quiz.ask"))] * demo.has_details
        lines += [MenuLine("settings", say("app.settings"), inner)] if inner else []
        lines.append(MenuLine("export", say("menu.export")))

        def understand(word: str) -> Demo:
            if word in ("export", "save"):
                return self._ask_export(demo, ".html" if word == "export" else ".txt")
            if word == "view":
                return self._ask_mode(self._ask_view(demo))
            if word == "ask":
                asked = [MenuLine(name, say(f"quiz.ask.{name}")) for name in ASKED]
                request = replace(demo.request, ask=pick(say, say("quiz.ask"), asked))
                return self._ask_mode(replace(demo, request=request))
            if word in settings:
                changed = self._ask_setting(demo, settings[word])
                for setting in (each for each in changed.settings if each.name == word):
                    print(setting_title(say, changed, setting))
                return self._ask_mode(changed)
            rival = pick(say, say("menu.rival"), rivals) if word == "race" else None
            mode = "step" if rival else word
            return demo_on(replace(demo.request, mode=mode, vs=rival), demo.opened)

        return choose(
            say, MenuPage(say("menu.mode"), lines, [MenuLine("save")]), "step", understand
        )

    def _ask_view(self, demo: Demo) -> Demo:
        pictures = demo.views(demo.algorithms[0])
        lines = [MenuLine(each.name, view_title(self.voice, each)) for each in pictures]
        name = pick(self.voice, self.voice("setting.view"), lines)
        return replace(demo, request=demo.request.with_option("view", name))

    def _ask_export(self, demo: Demo, ending: str) -> Demo:
        """Ask for a file, and then only for what its format can use."""
        stem = Path(demo.opened.name).stem.replace(" ", "")
        file = ask_text(self.voice, "menu.export-file", stem + ending, _file_to_write)
        if file.suffix.lower() in (".txt", *demo.puzzle.endings):
            saving = replace(demo.request, delivery=Delivery(save=file), mode=None)
            return replace(demo, request=saving)
        wish = Delivery(export=file)
        if demo.is_plan:
            count = ask_text(
                self.voice,
                "menu.export-count",
                "1",
                partial(whole_number, name="--count", least=1, most=MOST_PUZZLES),
            )
            wish = replace(wish, count=count if count > 1 else None)
        if file.suffix.lower() == ".html":
            kinds = ["worksheet", *(mode for mode in ("step", "predict") if mode in demo.modes)]
            lines = [MenuLine(kind, self.voice(f"home.which.{kind}")) for kind in kinds]
            if (mode := pick(self.voice, self.voice("home.which"), lines)) != "worksheet":
                wish = replace(wish, interactive=True)
                request = replace(demo.request, mode=mode, delivery=wish, output="export")
                return replace(demo, request=request)
            key = ask_text(self.voice, "menu.export-key", "", _file_if_any)
            title, instructions = (
                ask_text(self.voice, f"menu.export-{name}", "", str) or None
                for name in ("title", "instructions")
            )
            wish = replace(wish, key=key, title=title, instructions=instructions)
        elif file.suffix.lower() != ".csv" and agrees(self.voice("menu.export-bare"), self.voice):
            wish = replace(wish, bare=True)
        return replace(demo, request=replace(demo.request, delivery=wish, output="export"))

    def _title(self, demo: Demo, name: str) -> str:
        row = next(row for row in demo.offered if row.name == name)
        return Narrator(self.voice, demo.request.puzzle, row).title


def _first_line(text: str) -> str:
    return text.strip().partition("\n")[0]


def _file_to_write(text: str) -> Path:
    return file_to_write(typed_path(text))


def _file_if_any(text: str) -> Path | None:
    return _file_to_write(text) if text else None
