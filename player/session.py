"""From one lesson to the next: other files and algorithms, reloading, editing and saving."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from models.errors import PuzzleError
from models.phrase import Phrase
from models.textfile import write_text
from player.catalog.rows import Algorithm, Gesture, Remark, Subject
from player.lesson import Lesson, lesson_on, open_lesson, with_algorithm, with_source
from player.playback import END
from player.request import Request
from player.stage import Stage
from player.timeline import Timeline
from player.watch import Watch


class Prompt(NamedTuple):
    """A question for the teacher, with the key of each button's word and what it does."""

    phrase: Phrase
    buttons: Mapping[str, Callable[[], None]]


class Session(Stage):
    """A Stage whose lesson can be changed. A change that fails changes nothing."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self.editing = False
        self.fresh = True  # Whether the board is new, and so should be traced.
        self.prompt: Prompt | None = None
        self._file_trouble: PuzzleError | None = None  # It stays until the file is mended.
        self._before_edits: list[Subject] = []
        self._swapped = self._rushing = False
        self._watch = Watch(lesson.files)
        self.begin(lesson, lesson.request.mode)

    @property
    def click_mode(self) -> str:
        """What a click is for, as a view's `item_at` takes it."""
        return "edit" if self.editing else super().click_mode

    @property
    def unsaved(self) -> bool:
        """Whether there are edits that no file holds."""
        return bool(self._before_edits)

    def begin(self, lesson: Lesson, mode: str | None) -> None:
        """Begin a lesson. A puzzle that is only wanted ready-made is made at once."""
        is_rushed = lesson.has_sequel and mode in ("instant", "play", "predict")
        super().begin(lesson, "instant" if is_rushed else mode)
        if lesson.files != self._watch.paths:
            self._watch = Watch(lesson.files)
        if is_rushed:
            self._rush()

    def tick(self) -> None:
        """Do a slice of work, and play on from making a puzzle to solving it."""
        was_playing = self.playback.playing
        super().tick()
        if self.lesson.has_sequel and (was_playing or self._rushing):
            self.solve()

    def interrupt(self) -> None:
        """Stop long work. A prompt is dropped too, which keeps the edits."""
        super().interrupt()
        self.prompt, self.trouble, self._rushing = None, self._file_trouble, False

    def forward(self) -> None:
        """Step on, which at the end of making a puzzle goes on to solving it."""
        if self.lesson.has_sequel and self.made:
            self.solve()
        else:
            super().forward()

    def poll(self) -> None:
        """Reload if a file was saved."""
        changed = self._watch.changed()
        if changed and self.lesson.subject.path not in changed:
            self._reread(lambda: lesson_on(self.lesson.request, self.lesson.subject))
        elif changed:
            self.reload()

    def open(self, request: Request) -> None:
        """Go to another file, size or option."""

        def make() -> Lesson:
            lesson = open_lesson(request)
            if lesson.subject.prepare:
                raise PuzzleError("error.console-only")
            return lesson

        def go() -> None:
            was_editing, self.editing = self.editing, False
            if not self._attempt(make):
                self.editing = was_editing
            else:
                self._before_edits.clear()
                self._swapped = False
                self.trouble = self._file_trouble = None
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
            if self._reread(read) and self.lesson.subject.path:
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
                request = self.lesson.request
                if request.mode in ("play", "predict"):  # There, a click has another use.
                    request = replace(request, mode="step")
                self.editing = True
                self.editing = self._attempt(lambda: lesson_on(request, self.lesson.subject))
        else:
            self.editing = False

    def touch(self, gesture: Gesture, timeline: Timeline | None = None) -> None:
        """Act on a click, a drag or a move: in edit mode, by changing the puzzle."""
        lesson = self.lesson
        if not (self.editing and lesson.puzzle.edit):
            super().touch(gesture, timeline)
        elif isinstance(reply := lesson.puzzle.edit(lesson.subject, gesture), Remark):
            self.remark = reply
        elif self._attempt(lambda: lesson_on(lesson.request, reply)):
            self._before_edits.append(lesson.subject)

    def undo(self) -> None:
        """Take back an edit, or else a step."""
        if not (self.editing and self._before_edits):
            self.playback.step(-1)
        elif self._attempt(lambda: lesson_on(self.lesson.request, self._before_edits[-1])):
            self._before_edits.pop()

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
            self._reread(lambda: open_lesson(request))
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

    def _reread(self, make: Callable[[], Lesson]) -> bool:
        """Begin a lesson from files that were saved, or keep showing what is wrong with them."""
        self._file_trouble = None
        is_good = self._attempt(make, again=True)
        self._file_trouble = self.trouble
        return is_good

    def _attempt(self, make: Callable[[], Lesson], *, again: bool = False) -> bool:
        """Begin a lesson if it can be made. Run `again`, it goes as the last one was going."""
        try:
            lesson = make()
        except PuzzleError as error:
            self.trouble = error
            return False
        mode = "instant" if self.editing else lesson.request.mode
        if again and not self.editing and mode in (None, "step", "instant"):
            ended = self.playback.track.finished
            mode = "auto" if self.playback.playing else "instant" if ended else mode
        self.begin(lesson, mode)
        return True

    def _rush(self) -> None:
        """Make the puzzle at once, to get to the lesson about it."""
        self._rushing = True
        if not self.playback.busy:
            self.playback.seek(END)
        self.solve()
