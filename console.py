"""The console: the prompts that lead to a lesson, and a lesson played as text."""

import codecs
import io
import os
import sys
import time
import unicodedata
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import views
from lang import LANGUAGES, Voice
from models.errors import PuzzleError, blaming
from models.phrase import Phrase
from models.steps import Answer, Frame
from player import catalog, typed
from player.catalog.rows import Algorithm, Status, Subject
from player.lesson import PUPIL_PUZZLES, Lesson, lesson_on, open_lesson, with_algorithm, with_source
from player.narration import Narrator, context, explain, narrator
from player.report import Report
from player.request import Request, quoted
from player.samples import sample
from player.session import Session
from player.timeline import Timeline
from views.shapes import Rect

TEXT_AREA = Rect(0, 0, 800, 600)  # A view needs an area, though text does not use it.
PLAIN_SIGNS = {"œ": "oe", "«": '"', "»": '"', "\u00d7": "x", "\u2019": "'", "→": "->", "·": "-"}


def spare_the_console() -> None:
    """Make what the console cannot print lose its accent, instead of stopping the program."""

    def plainer(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        text = "".join(PLAIN_SIGNS.get(c, c) for c in error.object[error.start : error.end])
        letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
        return "".join(letters).encode("ascii", "replace").decode(), error.end

    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # There is no console, as under pythonw.
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
    codecs.register_error("plainer", plainer)
    for stream, errors in (
        (sys.stdin, "replace"),
        (sys.stdout, "plainer"),
        (sys.stderr, "plainer"),
    ):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)


def stop_printing() -> None:
    """Send the rest of the output nowhere, or Python would fail on it again as it leaves."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def as_launched() -> str:
    """Give the words that started this program, such as `python3 ../puzzles/main.py`."""
    python = Path(sys.orig_argv[0] if sys.orig_argv else "").name.removesuffix(".exe")
    return f"{python or 'python'} {quoted(sys.argv[0])}"


def note(text: str) -> None:
    """Print a remark that is not part of the result."""
    print(text.rstrip(), file=sys.stderr)


def complain(error: PuzzleError, voice: Voice) -> None:
    """Print an error, with the line at fault."""
    note("\n".join(explain(error, voice)))


def has_keyboard() -> bool:
    """Tell whether a person can answer a prompt."""
    return sys.stdin.isatty()


def print_table(rows: Sequence[Sequence[Any]], voice: Voice) -> None:
    """Print rows in columns: the first to the left, the others to the right."""
    cells = [[voice.show(value) for value in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for first, *rest in cells:
        print(first.ljust(widths[0]), *map(str.rjust, rest, widths[1:]), sep="  ")


def with_progress(work: Generator[Phrase, None, Subject], voice: Voice) -> Subject:
    """Do long work, showing its progress on one line that a terminal rewrites."""
    end, width = ("\r", 70) if sys.stderr.isatty() else ("\n", 0)
    while True:
        try:
            print(voice.show(next(work)).ljust(width), end=end, file=sys.stderr, flush=True)
        except StopIteration as stop:
            print(" " * width, end=end, file=sys.stderr)
            subject: Subject = stop.value
            return subject


def confirm_overwrite(path: Path, voice: Voice, *, can_ask: bool) -> None:
    """Ask before a file is replaced. Raise unless the answer is yes."""
    with suppress(EOFError):
        if can_ask and has_keyboard():
            answer = input(voice("menu.overwrite", file=str(path)) + " ")
            if answer.strip().lower() in ("y", "yes", "o", "oui"):
                return
    with blaming(path):
        raise PuzzleError("error.exists")


def file_text(report: Report) -> str:
    """Give a puzzle as its file; or for a puzzle with no files, its final board and result."""
    lesson, result = report.lesson, report.result
    if lesson.puzzle.write and not report.subject.maker:
        return lesson.puzzle.write(report.subject)
    words = Narrator(Voice(lesson.request.lang), lesson.puzzle.name, report.algorithm)
    if lesson.puzzle.write:
        raise PuzzleError("error.nothing-made", result=words.sentence(result.step))
    view = views.build(lesson.subject.views[0], lesson.subject.model, TEXT_AREA)
    board = view.as_text(Frame(result.step.marks, result.step))
    return "\n".join([*board, words.sentence(result.step), ""])


# The menu.


class GoBack(Exception):  # noqa: N818  # It is a wish, not an error.
    """The user asked for the question before."""


class Line(NamedTuple):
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
            other = next(code for code in LANGUAGES if code != say.language)
            print("\n" + say("menu.welcome"))
            lines = [Line(name, say(f"menu.{name}")) for name in catalog.NAMES]
            try:
                word = self._pick(say("menu.puzzle"), [*lines, Line(other, say("menu.language"))])
            except GoBack:
                continue
            if word not in LANGUAGES:
                return word
            self.voice = Voice(word)

    def _ask_source(self, request: Request) -> Lesson:
        puzzle = catalog.puzzle(request.puzzle)
        paths = {path.name: path for path in puzzle.files()}
        lines = [Line(name, puzzle.title(path)) for name, path in paths.items()]
        self._list(self.voice(f"{puzzle.name}.prompt"), lines)

        def understand(text: str) -> Lesson:
            path = paths.get(_match(text, lines) or "")
            if path is None and lines and text.isdigit():
                raise PuzzleError("menu.not-offered", text=text, most=len(lines))
            return open_lesson(with_source(request, str(path or _typed_path(text))))

        default = puzzle.default()
        shown = next((name for name, path in paths.items() if str(path) == default), default)
        return self._until_understood(shown, understand)

    def _ask_algorithm(self, lesson: Lesson) -> Lesson:
        rows = {row.name: row for row in lesson.offered}
        lines = [Line(name, self._title(lesson, name)) for name in rows]
        lines += [Line("play", self.voice("app.mode-play"))] if "play" in lesson.modes else []
        lines += [Line("py", self.voice("menu.own-code"))] if lesson.takes_pupils else []

        def understand(text: str) -> Lesson:
            if _typed_path(text).lower().endswith(".py"):
                return lesson_on(replace(lesson.request, algo=_typed_path(text)), lesson.subject)
            name = _chosen(text, lines)
            if name == "play":
                return lesson_on(replace(lesson.request, mode="play"), lesson.subject)
            if name == "py":
                print("\n" + self.voice("pupil.prompt"))
                example = sample(PUPIL_PUZZLES[lesson.puzzle.name])
                return self._until_understood(str(example), understand)
            return self._ask_options(lesson, rows[name])

        self._list(self.voice("menu.algorithm"), lines)
        return self._until_understood(lesson.algorithms[0].name, understand)

    def _ask_options(self, lesson: Lesson, row: Algorithm) -> Lesson:
        request = with_algorithm(lesson.request, row)
        for option in lesson.puzzle.options:
            if row.name in option.serves:
                key = f"{lesson.puzzle.name}.{option.name}"
                lines = [Line(word, self.voice(f"{key}.{word}")) for word in option.choices]
                word = self._pick(self.voice(key), lines, option.default)
                request = request.with_option(option.name, None if word == option.default else word)
        return open_lesson(request) if row.makes else lesson_on(request, lesson.subject)

    def _ask_mode(self, lesson: Lesson) -> Lesson:
        if lesson.request.mode == "play":
            return lesson
        say = self.voice
        lines = [Line(mode, say(f"app.mode-{mode}")) for mode in lesson.modes]
        rivals = [Line(row.name, self._title(lesson, row.name)) for row in lesson.rivals]
        lines += [Line("race", say("app.mode-race"))] if rivals else []

        def understand(text: str) -> Lesson:
            mode, rival = _chosen(text, lines), None
            if mode == "race":
                mode, rival = "step", self._pick(say("menu.rival"), rivals)
            return lesson_on(replace(lesson.request, mode=mode, vs=rival), lesson.subject)

        self._list(say("menu.mode"), lines)
        return self._until_understood("step", understand)

    def _title(self, lesson: Lesson, name: str) -> str:
        row = next(row for row in lesson.offered if row.name == name)
        return Narrator(self.voice, lesson.puzzle.name, row).title

    def _pick(self, question: str, lines: list[Line], default: str | None = None) -> str:
        self._list(question, lines)
        return self._until_understood(default or lines[0].word, partial(_chosen, lines=lines))

    def _list(self, question: str, lines: list[Line]) -> None:
        print("\n" + question)
        width = max((len(line.word) for line in lines), default=0)
        for number, (word, description) in enumerate(lines, 1):
            print(f"  {number:>2}  {word:<{width}}  {description}".rstrip())

    def _until_understood(self, default: str, understand: Callable[[str], Answer]) -> Answer:
        while True:
            text = input(f"[{default}] > ").strip() or default
            if text.lower() in typed.QUIT:
                raise EOFError
            if text.lower() in typed.BACK:
                raise GoBack
            try:
                return understand(text)
            except PuzzleError as error:
                print("\n".join(explain(error, self.voice)))


def _typed_path(text: str) -> str:
    """Read a path as people give it: in quotes when dragged onto the console, or from `~`."""
    return os.path.expanduser(text.strip("\"'"))


def _match(text: str, lines: list[Line]) -> str | None:
    """Find the line whose number, word or description was typed."""
    for number, line in enumerate(lines, 1):
        names = (str(number), line.word, line.word.removesuffix(".txt"), line.description)
        if text.lower() in map(str.lower, names):
            return line.word
    return None


def _chosen(text: str, lines: list[Line]) -> str:
    if word := _match(text, lines):
        return word
    raise PuzzleError("menu.not-offered", text=text, most=len(lines))


# A lesson as text.


def board_text(session: Session, timeline: Timeline) -> str:
    """Give a board in plain characters."""
    view = views.build(session.view_name(timeline), timeline.model, TEXT_AREA)
    return "\n".join(view.as_text(session.frame(timeline)))


def play_as_text(lesson: Lesson) -> int:
    """Play a lesson in the terminal, a line a step. Give the exit status."""
    session = Session(lesson)
    with closing(session):
        session.settle()
        while _play_through(session) and session.lesson.has_sequel and session.made:
            session.solve()
            session.settle()
    results = [line.result for line in session.playback.track.timelines if line.result]
    for result in results:
        if result.error:
            raise result.error
    return int(any(result.status != Status.SOLVED for result in results))


def _play_through(session: Session) -> bool:
    """Play the session's lesson, and tell whether the user stayed to its end."""
    lesson, track, mode = session.lesson, session.playback.track, session.lesson.request.mode
    waits = mode in ("step", "play", "predict") or (mode is None and has_keyboard())
    session.playback.playing = False
    titles = " / ".join(narrator(session, line).title for line in track.timelines)
    print(
        f"\n{lesson.subject.name} - {titles}", *map(session.voice.show, context(lesson)), sep="\n"
    )
    if not session.over:
        print(board_text(session, session.timeline))
        if waits:
            print(typed.instructions(session))
    print(*typed.transcript(session), sep="\n")
    while not session.over:
        asks = waits and (session.quiz is None or session.quiz.question)
        text = _read_line() if asks else ""
        if text is None:  # The input has run out: a game stops, and a run plays on by itself.
            waits, text = False, "quit" if lesson.hand or has_keyboard() else ""
        if typed.means(session, text, typed.QUIT):
            return False
        if typed.means(session, text, typed.BOARD):
            print(board_text(session, session.timeline))
        elif typed.obey(session, text):
            if lesson.hand and not session.over:
                print(board_text(session, session.timeline))
            print(*typed.transcript(session), sep="\n")
        else:
            print(typed.instructions(session))
        if mode == "auto" and sys.stdout.isatty():
            time.sleep(1 / session.playback.speed)
    for line in track.timelines:
        print(board_text(session, line))
    print_notes(session)
    return True


def print_notes(session: Session) -> None:
    """Print what is worth keeping of a finished run, such as an ID to share."""
    for line in session.playback.track.timelines:
        for phrase in line.result.notes if line.result and not line.algorithm.script else ():
            note(session.voice.show(phrase))


def _read_line() -> str | None:
    try:
        return input("> ").strip()
    except EOFError:
        print()
        return None
