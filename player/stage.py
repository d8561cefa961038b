"""One lesson under way: its steps, its questions, and moves made by hand."""

from time import perf_counter

import parameter
from lang import LANGUAGES, Voice
from models.errors import PuzzleError
from models.phrase import Phrase
from models.steps import Frame, Item, Step, Steps
from player.catalog.rows import Gesture, Remark, Subject
from player.lesson import Lesson
from player.playback import END, SLICE_SECONDS, Playback
from player.quiz import Quiz
from player.timeline import Timeline

READING_SECONDS = 3.0
"""How long a verdict stays before predict mode plays on."""


class Stage:
    """Plays a lesson. A `remark` or a `trouble` is shown until the next key or click."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.voice = Voice(lesson.request.lang)
        self.view_number = 0
        self.playback = Playback(lesson.track(), parameter.FIRST_SPEED)
        self.quiz: Quiz | None = None
        self.remark: Remark | None = None
        self.trouble: PuzzleError | None = None
        self._task: Steps[Remark] | None = None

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
    def made(self) -> Subject | None:
        """The puzzle that a maker has just finished."""
        line = self.timeline
        return line.result.made if line.finished and line.result else None

    @property
    def click_mode(self) -> str:
        """What a click is for, as a view's `item_at` takes it."""
        return "play" if self.lesson.hand else "predict" if self.quiz else "inspect"

    def frame(self, timeline: Timeline) -> Frame:
        """Give what to draw, with what a remark or a question lights up."""
        aside = self.remark or (self.quiz and self.quiz.question)
        return timeline.frame._replace(lit=aside.lit) if aside else timeline.frame

    def view_name(self, timeline: Timeline) -> str:
        """Name the picture to draw."""
        names = self.lesson.views(timeline.algorithm)
        return names[self.view_number % len(names)]

    def next_language(self) -> None:
        """Switch language, staying on this step."""
        number = LANGUAGES.index(self.voice.language) + 1
        self.voice = Voice(LANGUAGES[number % len(LANGUAGES)])

    def next_view(self) -> None:
        """Switch picture, staying on this step."""
        self.view_number = (self.view_number + 1) % len(self.lesson.views(self.timeline.algorithm))

    def begin(self, lesson: Lesson, mode: str | None) -> None:
        """Put a lesson in this one's place, and set it going as a mode says."""
        track = lesson.track()
        self.interrupt()
        self.close()
        self.lesson = lesson
        self.quiz = Quiz(track.timelines[0]) if mode == "predict" else None
        self.playback = Playback(track, self.playback.speed, self.quiz.pose if self.quiz else bool)
        if mode == "instant":
            self.playback.seek(END)
        elif mode in ("auto", "predict"):
            self.playback.toggle()

    def tick(self) -> None:
        """Do a slice of whatever is under way."""
        if self._task:
            self._think(self._task)
        else:
            self.playback.tick()

    def settle(self) -> None:
        """Finish whatever is under way, where no screen needs attention meanwhile."""
        while self.busy:
            self.tick()

    def interrupt(self) -> None:
        """Stop long work and drop what was being said, as every key and click does."""
        self.playback.stop()
        self.remark = self.trouble = self._task = None

    def close(self) -> None:
        """Stop the algorithms."""
        self.playback.track.close()

    def forward(self) -> None:
        """Step on. If a question is waiting, that reveals its answer."""
        if self.quiz and self.quiz.question:
            self.quiz.reveal()
            self.playback.wait(READING_SECONDS)
        else:
            self.playback.step(+1)

    def touch(self, gesture: Gesture, timeline: Timeline | None = None) -> None:
        """Act on a click, a drag or a move."""
        lesson, line = self.lesson, timeline or self.timeline
        if lesson.hand and self.over:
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

    def _think(self, task: Steps[Remark]) -> None:
        deadline = perf_counter() + SLICE_SECONDS
        try:
            while perf_counter() < deadline:
                next(task)
        except StopIteration as stop:
            self.remark, self._task = stop.value, None
        except PuzzleError as error:
            self.trouble, self._task = error, None
