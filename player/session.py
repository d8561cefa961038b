"""A lesson in progress, and all that a teacher can do to it. The window and `--text` show it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import parameter
from lang import LANGUAGES, Voice
from models.errors import PuzzleError
from models.phrase import Phrase
from models.steps import Frame, Item, Step, Steps
from models.textfile import write_text
from player.catalog.rows import Algorithm, Gesture, Remark, Subject
from player.lesson import Lesson, lesson_on, open_lesson, with_algorithm, with_source
from player.playback import END, SLICE_SECONDS, Playback
from player.quiz import Quiz
from player.request import Request
from player.timeline import Timeline
from player.watch import Watch

READING_SECONDS = 3.0
"""How long a verdict stays before predict mode plays on."""


class Prompt(NamedTuple):
    """A question for the teacher, with the key of each button's word and what it does."""

    phrase: Phrase
    buttons: Mapping[str, Callable[[], None]]


class Session:
    """Holds the lesson, its playback, and any edits. A change that fails changes nothing."""

    def __init__(self, lesson: Lesson) -> None:
        self.voice = Voice(lesson.request.lang)
        self.editing = False
        self.view_number = 0
        self.fresh = True  # Whether the board is new, and so should be traced.
        self.remark: Remark | None = None
        self.prompt: Prompt | None = None
        self.trouble: PuzzleError | None = None
        self._before_edits: list[Subject] = []
        self._swapped = False
        self._task: Steps[Remark] | None = None
        self._watch = Watch(lesson.files)
        self.playback = Playback(lesson.track(), parameter.FIRST_SPEED)
        self._begin(lesson)

    @property
    def timeline(self) -> Timeline:
        """The only timeline, or the first of a race."""
        return self.playback.track.timelines[0]

    @property
    def busy(self) -> bool:
        """Whether there is work for `tick` to get on with."""
        return self.playback.busy or self._task is not None

    @property
    def over(self) -> bool:
        """Whether the run has ended, or the game is won."""
        return self.timeline.step.key == "won" if self.lesson.hand else self.playback.track.finished

    @property
    def unsaved(self) -> bool:
        """Whether there are edits that no file holds."""
        return bool(self._before_edits)

    @property
    def made(self) -> Subject | None:
        """The puzzle that a maker has just finished."""
        line = self.timeline
        return line.result.made if line.finished and line.result else None

    def frame(self, timeline: Timeline) -> Frame:
        """Give what to draw, with what a remark or a question lights up."""
        aside = self.remark or (self.quiz and self.quiz.question)
        return timeline.frame._replace(lit=aside.lit) if aside else timeline.frame

    def view_name(self, timeline: Timeline) -> str:
        """Name the picture to draw."""
        names = self.lesson.views(timeline.algorithm)
        return names[self.view_number % len(names)]

    # Time passing.

    def tick(self) -> None:
        """Do a slice of whatever is under way."""
        was_playing = self.playback.playing
        if self._task:
            self._think(self._task)
        else:
            self.playback.tick()
        if self.lesson.has_sequel and (was_playing or self._rushing):
            self.solve()

    def settle(self) -> None:
        """Finish whatever is under way, where no screen needs attention meanwhile."""
        while self.busy:
            self.tick()

    def poll(self) -> None:
        """Reload if a file was saved."""
        changed = self._watch.changed()
        if changed and self.lesson.subject.path not in changed:
            self._attempt(lambda: lesson_on(self.lesson.request, self.lesson.subject), again=True)
        elif changed:
            self.reload()

    def interrupt(self) -> None:
        """Stop long work and drop any remark or prompt, as every key and click does."""
        self.playback.stop()
        self.remark = self.prompt = self._task = None
        self._rushing = False

    def close(self) -> None:
        """Stop the algorithms."""
        self.playback.track.close()

    # Moving and playing.

    def forward(self) -> None:
        """Step on: reveal an answer, or go from a new puzzle to solving it."""
        if self.quiz and self.quiz.question:
            self.quiz.reveal()
            self.playback.wait(READING_SECONDS)
        elif self.lesson.has_sequel and self.made:
            self.solve()
        else:
            self.playback.step(+1)

    def undo(self) -> None:
        """Take back an edit, or else a step."""
        if self.editing and self._before_edits:
            self._begin(lesson_on(self.lesson.request, self._before_edits.pop()), "instant")
        else:
            self.playback.step(-1)

    @property
    def click_mode(self) -> str:
        """What a click is for: "edit", "play", "predict" or "inspect"."""
        if self.editing:
            return "edit"
        return "play" if self.lesson.hand else "predict" if self.quiz else "inspect"

    def touch(self, gesture: Gesture, timeline: Timeline | None = None) -> None:
        """Act on a click, a drag or a move."""
        lesson, line = self.lesson, timeline or self.timeline
        if self.editing and lesson.puzzle.edit:
            self._edit(lesson.puzzle.edit(lesson.subject, gesture))
        elif lesson.hand and self.over:
            self.remark = Remark(Phrase("app.already-won"))
        elif lesson.hand:
            reply = lesson.hand.act(line.model, line.frame, gesture)
            if isinstance(reply, Step):
                line.append(reply)
            else:
                self.remark = reply
        elif self.quiz and self.quiz.pose():
            if self.quiz.question and not self.quiz.question.choices:
                self.answer(gesture.target)
        elif lesson.puzzle.inspect:
            self.playback.playing = False
            self.remark = lesson.puzzle.inspect(line.model, line.frame, gesture.target)

    def answer(self, guess: Item) -> None:
        """Answer the waiting question."""
        if self.quiz:
            self.quiz.answer(guess)
            self.playback.wait(READING_SECONDS)

    def hint(self) -> None:
        """Look for a hint, in slices."""
        hand = self.lesson.hand
        if hand and hand.hint and not self.over:
            self.start(hand.hint(self.timeline.model, self.timeline.frame))

    def start(self, task: Steps[Remark]) -> None:
        """Pause, and begin work that is done in slices and ends with a remark."""
        self.playback.playing = False
        self._task = task
        self._think(task)

    # Changing the lesson.

    def next_language(self) -> None:
        """Switch language, staying on this step."""
        number = LANGUAGES.index(self.voice.language) + 1
        self.voice = Voice(LANGUAGES[number % len(LANGUAGES)])

    def next_view(self) -> None:
        """Switch picture, staying on this step."""
        self.view_number = (self.view_number + 1) % len(self.lesson.views(self.timeline.algorithm))

    def open(self, request: Request) -> None:
        """Go to another file, size or option."""

        def make() -> Lesson:
            lesson = open_lesson(request)
            if lesson.subject.prepare:
                raise PuzzleError("error.console-only")
            return lesson

        def go() -> None:
            if self._attempt(make):
                self._before_edits.clear()
                self._swapped = self.editing = False
                self.fresh = True

        self.unless_unsaved(go)

    def open_source(self, text: str) -> None:
        """Go to a typed file, size or ID."""
        self.open(with_source(self.lesson.request, text))

    def choose(self, row: Algorithm) -> None:
        """Go to another algorithm. A maker starts again from the plan."""
        request = with_algorithm(self.lesson.request, row)
        if row.makes:
            self.open(request)
        else:
            self.rerun(request)

    def rerun(self, request: Request) -> None:
        """Go to another algorithm or mode, on the puzzle as it stands."""
        subject, made = self.lesson.subject, self.made

        def make() -> Lesson:
            lesson = lesson_on(request, subject)
            return lesson.sequel(made) if made and lesson.has_sequel else lesson

        self.editing = False
        if self._attempt(make) and self.lesson.has_sequel:
            self._rush()

    def solve(self) -> None:
        """Go on from a puzzle just made to solving it."""
        if made := self.made:
            self._attempt(lambda: self.lesson.sequel(made))

    def reload(self) -> None:
        """Read the files again. If they are wrong, the last good puzzle stays."""

        def read() -> Lesson:
            request, puzzle, subject = self.lesson.request, self.lesson.puzzle, self.lesson.subject
            if subject.path:
                subject = puzzle.open(request)
                subject = puzzle.swap(subject) if self._swapped and puzzle.swap else subject
            return lesson_on(request, subject)

        def go() -> None:
            if self._attempt(read, again=True) and self.lesson.subject.path:
                self._before_edits.clear()

        if self.lesson.subject.path:
            self.unless_unsaved(go)
        else:
            go()

    def swap(self) -> None:
        """Exchange the start and the end."""
        lesson, swap = self.lesson, self.lesson.puzzle.swap
        if swap and not lesson.subject.maker:
            self._swapped ^= self._attempt(
                lambda: lesson_on(lesson.request, swap(lesson.subject)), again=True
            )

    # Editing and saving.

    def toggle_editing(self) -> None:
        """Enter or leave edit mode, where the search reruns after each click."""
        if self.lesson.puzzle.edit and not self.editing:
            self.solve()
            if not self.lesson.subject.maker:
                request = replace(self.lesson.request, mode="instant")
                self.editing = self._attempt(lambda: lesson_on(request, self.lesson.subject))
        else:
            self.editing = False

    @property
    def savable(self) -> Subject | None:
        """The puzzle that `save` would write."""
        subject = self.made if self.lesson.subject.maker else self.lesson.subject
        return subject if self.lesson.puzzle.write else None

    def save(self, path: Path) -> None:
        """Write the puzzle, and follow that file from now on. Ask before calling this."""
        subject, puzzle = self.savable, self.lesson.puzzle
        if subject is None or puzzle.write is None:
            return
        try:
            write_text(path, puzzle.write(subject))
        except PuzzleError as error:
            self.trouble = error
            return
        self._before_edits.clear()
        if puzzle.edit and not self.lesson.subject.maker:
            self._swapped = False
            request = replace(self.lesson.request, source=str(path), options={})
            self._attempt(lambda: open_lesson(request), again=True)
        self._watch = Watch(self.lesson.files)
        self.remark = Remark(Phrase("app.saved", file=path.name))

    def unless_unsaved(self, action: Callable[[], None]) -> None:
        """Do something that would drop the edits; if there are any, ask first."""
        if self.unsaved:
            self.prompt = Prompt(
                Phrase("app.unsaved"), {"app.keep": self.interrupt, "app.discard": action}
            )
        else:
            action()

    def _edit(self, reply: Subject | Remark) -> None:
        if isinstance(reply, Remark):
            self.remark = reply
        else:
            self._before_edits.append(self.lesson.subject)
            self._begin(lesson_on(self.lesson.request, reply), "instant")

    def _attempt(self, make: Callable[[], Lesson], *, again: bool = False) -> bool:
        """Begin a lesson if it can be made. Run `again`, it goes as the last one was going."""
        try:
            lesson = make()
        except PuzzleError as error:
            self.trouble = error
            return False
        mode = lesson.request.mode
        if again and mode in (None, "step", "instant"):
            ended = self.playback.track.finished
            mode = "auto" if self.playback.playing else "instant" if ended else mode
        self.trouble = None
        self._begin(lesson, mode)
        return True

    def _begin(self, lesson: Lesson, mode: str | None = None) -> None:
        track = lesson.track()
        self.interrupt()
        self.close()
        self.lesson = lesson
        mode = mode or lesson.request.mode
        asks = mode == "predict" and not lesson.has_sequel
        self.quiz = Quiz(track.timelines[0]) if asks else None
        self.playback = Playback(track, self.playback.speed, self.quiz.pose if self.quiz else bool)
        if lesson.files != self._watch.paths:
            self._watch = Watch(lesson.files)
        if lesson.has_sequel and mode in ("instant", "play", "predict"):
            self._rush()
        elif mode == "instant":
            self.playback.seek(END)
        elif mode in ("auto", "predict"):
            self.playback.toggle()

    def _rush(self) -> None:
        """Make the puzzle at once, to get to the lesson about it."""
        self._rushing = True
        self.playback.seek(END)
        self.solve()

    def _think(self, task: Steps[Remark]) -> None:
        deadline = perf_counter() + SLICE_SECONDS
        try:
            while perf_counter() < deadline:
                next(task)
        except StopIteration as stop:
            self.remark, self._task = stop.value, None
        except PuzzleError as error:
            self.trouble, self._task = error, None
