"""Predict mode: asks about the next step before it is taken, and keeps the score."""

from models.phrase import Phrase
from models.steps import Item
from player.timeline import Timeline
from puzzles.puzzle import Algorithm
from puzzles.question import Question


class Quiz:
    """The questions of one run. Each counts once, however often the class goes back."""

    def __init__(self, timeline: Timeline) -> None:
        self.right = self.answered = 0
        self.asks_which = True  # Whether its answers are items, which a list's order gives away.
        self._timeline = timeline
        self._settled: set[int] = set()
        self._posed: tuple[int, Question] | None = None
        self._verdict: tuple[int, Phrase] | None = None

    @property
    def question(self) -> Question | None:
        """The question that is waiting at this step, if any."""
        return self._posed[1] if self._posed and self._posed[0] == self._timeline.index else None

    @property
    def verdict(self) -> Phrase | None:
        """What to say of the answer that led to this step, if any."""
        here = self._verdict and self._verdict[0] == self._timeline.index
        return self._verdict[1] if self._verdict and here else None

    @property
    def score(self) -> Phrase:
        """The score so far."""
        return Phrase("app.score", right=self.right, answered=self.answered)

    def pose(self) -> bool:
        """Ask about the next step if it is a decision, and tell whether a question waits."""
        line = self._timeline
        ask = line.algorithm.ask if isinstance(line.algorithm, Algorithm) else None
        if ask and not self.question and line.index not in self._settled and (step := line.peek()):
            question = ask(line.model, line.frame, step)
            self._posed = (line.index, question) if question else None
            self.asks_which = not question.choices if question else self.asks_which
        return self.question is not None

    def answer(self, guess: Item) -> None:
        """Judge a guess, then take the step."""
        if question := self.question:
            is_right = guess in question.answers
            self.answered += 1
            self.right += is_right
            self.reveal()
            taken = question.choices or guess == self._timeline.frame.at
            key = "app.wrong" if not is_right else "app.right" if taken else "app.right-too"
            self._verdict = (self._timeline.index, Phrase(key))

    def reveal(self) -> None:
        """Take the step without an answer."""
        self._settled.add(self._timeline.index)
        self._posed = self._verdict = None
        self._timeline.forward()
