"""A lesson file under way: which card or demo is showing, and the way on and back."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import puzzles
from models.errors import Place, PuzzleError, at_line, blaming
from models.phrase import Phrase
from player.demo import Demo, check_view, open_demo
from player.session import Prompt, Session
from player.watch import Watch
from puzzles.request import Request, Teaching
from puzzles.samples import HOME

SHIPPED = (HOME / "examples/programs", HOME / "examples/exercises", HOME / "examples/lessons")


class Card(NamedTuple):
    """Text for the class, and under it the answers that have been revealed so far."""

    text: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()


class DemoLine(NamedTuple):
    """A command that opens a window, as it was typed and as it is understood."""

    place: Place
    command: str
    request: Request


class Lesson:
    """The parts that `read` finds in a lesson file, all checked.

    `agrees` is asked before others' Python is run, and `prepare` does a study's long work.
    """

    def __init__(
        self,
        teaching: Teaching,
        read: Callable[[Path], list[Card | DemoLine]],
        prepare: Callable[[Demo], Demo],
        agrees: Callable[[Phrase], bool],
    ) -> None:
        self.path, self.request = path, request = teaching
        self._read_parts, self._prepare = read, prepare
        self.number = 0
        self.parts: list[Card | DemoLine] = []
        self._allowed: set[str] = set()
        self._prepared: dict[str, Demo] = {}  # Long work is done once, before the class.
        self._left_at: dict[int, int] = {}  # The step at which each demo was left.
        self._fault: PuzzleError | None = None  # What is wrong with the file as last saved.
        self._watch = Watch([path])
        self._read(agrees)
        languages = (line.request.lang for line in self.demo_lines if "lang" in line.request.flags)
        if "lang" not in request.flags:
            self.request = replace(request, lang=next(languages, request.lang))

    @property
    def demo_lines(self) -> list[DemoLine]:
        """The demos, in order."""
        return [part for part in self.parts if isinstance(part, DemoLine)]

    @property
    def card(self) -> Card | None:
        """The card that is showing, unless a demo is."""
        part = self.parts[self.number]
        return part if isinstance(part, Card) else None

    @property
    def whole_card(self) -> Card:
        """The card that is showing, as it will be once all its answers are."""
        card = self.card or Card()
        for part in self.parts[self.number + 1 :]:
            if isinstance(part, Card) and (part.text, part.answers[:-1]) == card and part.answers:
                card = part
            elif isinstance(part, Card):
                break
        return card

    @property
    def progress(self) -> Phrase:
        """How far the lesson has got."""
        return Phrase("lesson.menu", number=self.number + 1, count=len(self.parts))

    @property
    def first_demo(self) -> Demo:
        """The first demo, which waits behind any opening cards."""
        return self.demo(self.demo_lines[0])

    def demo(self, line: DemoLine) -> Demo:
        """Open a demo from its files as they are now. What it leaves unsaid is the lesson's."""
        mine, flags = self.request, line.request.flags
        seed = line.request.seed if "seed" in flags else mine.seed
        timeout = line.request.timeout if "timeout" in flags else mine.timeout
        request = replace(
            line.request, lang=mine.lang, output=mine.output, seed=seed, timeout=timeout
        )
        with blaming(self.path), at_line(line.place):
            if line.command not in self._prepared:
                demo = check_view(open_demo(request))
                if not (demo.study and demo.study.measure):
                    return demo
                self._prepared[line.command] = self._prepare(demo)
        return self._prepared[line.command]

    def forward(self, session: Session) -> None:
        """Step on, or at the end of a demo or a card, go to what follows."""
        is_over = session.playback.track.finished and not session.demo.makes_first
        if self.card or is_over:
            self.go(session, self.number + 1)
        else:
            session.forward()

    def back(self, session: Session) -> None:
        """Step back, or from the start of a demo or a card, go to where the last was left."""
        if self.card or session.playback.track.index == 0:
            self.go(session, self.number - 1, resume=True)
        else:
            session.playback.step(-1)

    def jump(self, session: Session, direction: int) -> None:
        """Leave a demo for the next part, or a card for the next demo; with -1, the demo before."""
        numbers = [n for n, part in enumerate(self.parts) if isinstance(part, DemoLine)][
            ::direction
        ]
        ahead = (n for n in numbers if (n - self.number) * direction > 0)
        is_leaving = direction > 0 and not self.card
        self.go(session, self.number + 1 if is_leaving else next(ahead, self.number + direction))

    def summary(self, number: int) -> str:
        """Name a demo in a menu: by its command, with no folders."""
        part = self.parts[number]
        return (
            re.sub(r"\S*[/\\]| --lang \w+", "", part.command) if isinstance(part, DemoLine) else ""
        )

    def go(self, session: Session, number: int, *, resume: bool = False) -> None:
        """Show one part, if there is such a one."""

        def show() -> None:
            if not self.card:
                self._left_at[self.number] = session.playback.track.index
            session.playback.playing = False
            session.before_edits.clear()
            session.guesses_read = False
            session.trouble = session.file_trouble = self._fault
            self.number, part = number, self.parts[number]
            if isinstance(part, DemoLine):
                session.editing, session.chosen_view = False, ""
                session.fresh = session.attempt(lambda: self.demo(part))
                session.watch = Watch(session.demo.files)
                if session.fresh and resume and number in self._left_at:
                    session.playback.seek(self._left_at[number])

        if 0 <= number < len(self.parts):
            session.unless_unsaved(show)

    def poll(self, session: Session) -> None:
        """Read the file again if it was saved, and stay at the same place in it."""
        if self._watch.changed():
            self._reload(session, partial(self._ask, session))

    def _ask(self, session: Session, question: Phrase) -> bool:
        """Put a question in the window. It is a no, until its button reloads with a yes."""
        run = partial(self._reload, session, lambda _: True)
        session.prompt = Prompt(
            question, {"lesson.do-not-run": session.interrupt, "lesson.run": run}
        )
        return False

    def _reload(self, session: Session, agrees: Callable[[Phrase], bool]) -> None:
        old = self.parts
        try:
            self._read(agrees)
        except PuzzleError as error:
            session.trouble = session.file_trouble = self._fault = error
            return
        session.trouble = session.file_trouble = self._fault = None
        self._left_at.clear()
        was, now = _contents(old), _contents(self.parts)
        same = [n for n, content in enumerate(now) if content == was[self.number]]
        self.number = min(
            same or [min(self.number, len(now) - 1)], key=lambda n: abs(n - self.number)
        )
        if not same:
            self.go(session, self.number)

    def _read(self, agrees: Callable[[Phrase], bool]) -> None:
        """Check every demo. If one is wrong, nothing changes."""
        parts = self._read_parts(self.path)
        demo_lines = [part for part in parts if isinstance(part, DemoLine)]
        unknown = {
            code: line for line in demo_lines[::-1] for code in self._python_in(line.request)
        }
        with blaming(self.path):
            if not demo_lines:
                raise PuzzleError("lesson.no-demo")
            new = sorted(unknown.keys() - self._allowed)
            if new and not agrees(Phrase("lesson.may-run", code=new)):
                raise PuzzleError("lesson.not-run", unknown[new[0]].place, code=new[0])
        self._allowed.update(unknown)
        for line in demo_lines:
            self.demo(line)
        self.parts = parts

    def _python_in(self, request: Request) -> list[str]:
        """List the files and expressions that a demo would run, and that we did not ship."""
        files, call = request.scripts, request.call or request.options.get("call")
        is_run = request.puzzle not in puzzles.NAMES or request.options.get("run") == "yes"
        if request.source and is_run:  # A program to trace, or one that builds a graph.
            files.append(request.source)
        calls = [call] if call and not _is_shipped(self.path) else []
        return [name for name in files if not _is_shipped(Path(name))] + calls


def _is_shipped(path: Path) -> bool:
    return any(path.resolve().is_relative_to(folder) for folder in SHIPPED)


def _contents(parts: list[Card | DemoLine]) -> list[str | Card]:
    """Describe parts without their line numbers, which any edit may change."""
    return [part.command if isinstance(part, DemoLine) else part for part in parts]
