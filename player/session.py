"""A demo under way, and the way to the next one. A change that fails changes nothing."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import parameter
import puzzles
from lang import Voice
from models.errors import PuzzleError
from models.phrase import Phrase
from models.steps import ASKING, Frame, Item, Steps
from player.demo import Demo, demo_on, open_demo, with_algorithm, with_source
from player.playback import END, SLICE_SECONDS, Playback
from player.quiz import Quiz
from player.race import Track
from player.timeline import Timeline
from player.watch import Watch
from puzzles.puzzle import Algorithm, Gesture, Opened, Remark
from puzzles.request import Model, Request
from views.view import Picture

READING_SECONDS = 3.0
"""How long a verdict stays before predict mode plays on."""

Action = Callable[[], object]


class Prompt(NamedTuple):
    """A question for the teacher, with the key of each button's word and what it does."""

    phrase: Phrase
    buttons: Mapping[str, Action]


class Typing(NamedTuple):
    """What has been typed in edit mode, the puzzle before it, and why it is refused, if it is."""

    text: str
    before: Opened[Model]
    edits: int  # How many there were before it.
    refusal: Remark | None = None


class Session:
    """All that a screen shows. A `remark` or a `trouble` stays until the next key or click.

    `gestures`, `editing`, `saving` and `reloading` each do a job on it.
    """

    def __init__(self, demo: Demo) -> None:
        self.demo = demo
        self.voice = demo.voice
        self.chosen_view = ""  # The name of a picture that was picked here, not asked for.
        self.fresh = True  # Whether the board is new, and so should be traced.
        self.playback = Playback(demo.track(), parameter.FIRST_SPEED)
        self.quiz: Quiz | None = None
        self.remark: Remark | None = None
        self.prompt: Prompt | None = None
        self.trouble: PuzzleError | None = None
        self.guesses_read = False  # Whether what was guessed about the file has been put away.
        self.editing = False
        self.typing: Typing | None = None
        self.before_edits: list[Opened[Model]] = []
        self.watch = Watch(demo.files)
        self.file_trouble: PuzzleError | None = None  # It stays until the file is mended.
        self._task: Steps[object] | None = None
        self._making_at_once = False
        self._set_going(self.playback.track, demo.request.mode)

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
        return self.timeline.step.key == "won" if self.demo.hand else self.playback.track.finished

    @property
    def made(self) -> Opened[Model] | None:
        """The puzzle that a maker has just finished."""
        line = self.timeline
        return line.result.made if line.finished and line.result else None

    @property
    def unsaved(self) -> bool:
        """Whether there are edits that no file holds."""
        return bool(self.before_edits)

    @property
    def gestures(self) -> Collection[str]:
        """The kinds of gesture that would change the puzzle now, besides the mouse's."""
        return () if self.demo.is_plan else self.demo.puzzle.gestures(self.demo.opened.model)

    @property
    def unchosen(self) -> Opened[Model]:
        """The puzzle, with nothing chosen in it for editing."""
        opened, edit = self.demo.opened, self.demo.puzzle.edit
        if not (self.editing and edit and "done" in self.gestures):
            return opened
        reply = edit(opened, Gesture("done", None))
        return opened if isinstance(reply, Remark) else reply

    @property
    def in_play(self) -> bool:
        """Whether a game has been begun by hand, and not yet won."""
        return bool(self.demo.hand and self.timeline.index) and not self.over

    @property
    def click_mode(self) -> str:
        """What a click is for, as a view's `item_at` takes it."""
        if self.editing:
            return "edit"
        return "play" if self.demo.hand else "predict" if self.quiz else "inspect"

    def frame(self, timeline: Timeline) -> Frame:
        """Give what to draw, with what a remark or a question lights up."""
        if self.quiz and (question := self.quiz.question):
            return Frame(timeline.marks, ASKING, question.lit)
        return timeline.frame._replace(lit=self.remark.lit) if self.remark else timeline.frame

    def picture(self, timeline: Timeline) -> Picture[Model]:
        """Give the picture to draw: the one that was picked, or else the demo's."""
        pictures = self.demo.views(timeline.algorithm)
        usual = pictures[self.demo.view_number(timeline.algorithm)]
        if self.editing and timeline.algorithm.views and usual.name != self.demo.view_name:
            usual = timeline.algorithm.views[-1]  # A table would push the board about.
        return next((each for each in pictures if each.name == self.chosen_view), usual)

    def next_language(self) -> None:
        """Switch language, staying on this step."""
        self.voice = self.voice.next

    def next_view(self) -> None:
        """Switch picture, staying on this step."""
        names = [each.name for each in self.demo.views(self.timeline.algorithm)]
        self.chosen_view = names[(names.index(self.picture(self.timeline).name) + 1) % len(names)]

    # Playing.

    def forward(self, *, into: bool = False) -> None:
        """Step on: to the answer of a waiting question, or from making a puzzle to solving it."""
        if self.demo.makes_first and self.made:
            self.solve()
        elif self.quiz and self.quiz.question:
            self.quiz.reveal()
            self.playback.wait(READING_SECONDS)
        else:
            self.playback.step(+1, into=into)

    def answer(self, guess: Item) -> None:
        """Answer the waiting question."""
        if self.quiz:
            self.quiz.answer(guess)
            self.playback.wait(READING_SECONDS)

    def start(self, task: Steps[Remark | None]) -> None:
        """Pause, and begin work that is done in slices and may end with a remark."""
        self.playback.playing = False
        self._task = task
        self.tick()

    def tick(self) -> None:
        """Do a slice of whatever is under way."""
        was_playing, deadline = self.playback.playing, perf_counter() + SLICE_SECONDS
        if self._task is None:
            self.playback.tick()
        try:
            while self._task and perf_counter() < deadline:
                next(self._task)
        except StopIteration as stop:
            self.remark, self._task = stop.value or self.remark, None
        except PuzzleError as error:
            self.trouble, self._task = error, None
        if self.demo.makes_first and (was_playing or self._making_at_once):
            self.solve()

    def settle(self) -> None:
        """Finish whatever is under way, where no screen needs attention meanwhile."""
        while self.busy:
            self.tick()

    def interrupt(self) -> None:
        """Stop long work and drop what was being said, as every key and click does."""
        self.playback.stop()
        self.remark = self.prompt = self.typing = self._task = None
        self.trouble, self._making_at_once = self.file_trouble, False

    def close(self) -> None:
        """Stop the algorithms."""
        self.playback.track.close()

    # Changing the demo.

    def open(self, request: Request) -> None:
        """Go to another file, size or setting."""

        def make() -> Demo:
            demo = open_demo(request)
            if demo.study and demo.study.measure:
                raise PuzzleError("error.console-only")
            self.editing = False
            return demo

        def go() -> None:
            if self.attempt(make):
                self.before_edits.clear()
                self.watch = Watch(self.demo.files)
                self.trouble = self.file_trouble = None
                self.fresh, self.guesses_read = True, False

        self.unless_lost(go)

    def open_source(self, source: Path | str) -> None:
        """Go to another file, or to a size or an ID as it was typed."""
        self.open(with_source(self.demo.request, str(source)))

    def change_puzzle(self, name: str) -> None:
        """Go to another puzzle, on its usual file or size."""
        request = Request(name, lang=self.voice.language, timeout=self.demo.request.timeout)
        self.open(with_source(request, puzzles.opener(name).default()))

    def choose(self, row: Algorithm[Model]) -> None:
        """Go to another algorithm. A maker starts again from the plan."""
        go = self.open if row in self.demo.opener.makers else self.rerun
        go(with_algorithm(self.demo.request, row))

    def rerun(self, request: Request) -> None:
        """Go to another algorithm or mode, on the puzzle as it stands."""
        opened, made = self.unchosen, self.made

        def make() -> Demo:
            demo = demo_on(request, opened)
            self.editing = False
            return demo.solving(made) if made and demo.makes_first else demo

        def go() -> None:
            if self.attempt(make) and self.demo.makes_first:
                self._make_at_once()

        self.unless_in_play(go)

    def solve(self) -> None:
        """Go on from a puzzle just made to solving it."""
        if made := self.made:
            self.attempt(lambda: self.demo.solving(made))

    def unless_lost(self, action: Action) -> None:
        """Do something that would drop both the edits and the game, asking once if need be."""
        (self.unless_unsaved if self.unsaved else self.unless_in_play)(action)

    def unless_unsaved(self, action: Action) -> None:
        """Do something that would drop the edits; if there are any, ask first."""
        if self.unsaved:
            buttons = {"app.keep": self.interrupt, "app.discard": action}
            self.prompt = Prompt(Phrase("app.unsaved"), buttons)
        else:
            action()

    def unless_in_play(self, action: Action) -> None:
        """Do something that would start the game again; if it is under way, ask first."""
        if self.in_play:
            buttons = {"app.play-on": self.interrupt, "app.give-up": action}
            self.prompt = Prompt(Phrase("app.in-play"), buttons)
        else:
            action()

    def attempt(self, make: Callable[[], Demo], *, again: bool = False) -> bool:
        """Begin a demo if it can be made. Run `again`, it goes as the last one was going."""
        with self.showing_trouble():
            self._begin(make(), again=again)
            return True
        return False

    @contextmanager
    def showing_trouble(self) -> Iterator[None]:
        """Leave the block at bad input, and have the screen say what is wrong."""
        try:
            yield
        except PuzzleError as error:
            self.trouble = error

    def _begin(self, demo: Demo, *, again: bool) -> None:
        """Put a demo in this one's place, and set it going."""
        mode = "instant" if self.editing else demo.request.mode
        if again and not self.editing and mode in (None, "step", "instant"):
            if self.playback.playing:
                mode = "auto"
            elif self.playback.track.finished:
                mode = "instant"
        track = demo.track()
        self.interrupt()
        self.close()
        asks_anew = demo.view_name and demo.view_name != self.demo.view_name
        if asks_anew or demo.request.puzzle != self.demo.request.puzzle:
            self.chosen_view = ""
        self.demo, self.voice = demo, Voice(self.voice.language, demo.voice.origin)
        if demo.files != self.watch.paths:
            self.watch = Watch(demo.files)
        self._set_going(track, mode)

    def _set_going(self, track: Track, mode: str | None) -> None:
        demo = self.demo
        self.editing |= demo.is_empty
        asks = mode == "predict" and not demo.makes_first
        self.quiz = Quiz(track.timelines[0], demo.request.puzzle, demo.ask) if asks else None
        self.playback = Playback(track, self.playback.speed, self.quiz.pose if self.quiz else None)
        if demo.makes_first and mode in ("instant", "play", "predict"):
            self._make_at_once()
        elif mode == "instant":
            self.playback.seek(END)
        elif mode in ("auto", "predict"):
            self.playback.toggle()

    def _make_at_once(self) -> None:
        """Make the puzzle unwatched, to get to the demo about it."""
        self._making_at_once = True
        if not self.playback.busy:
            self.playback.seek(END)
        self.solve()
