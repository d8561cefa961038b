"""Predict mode: asks about the next step before it is taken, and keeps the score."""

from collections import Counter
from typing import Any, NamedTuple

from models.phrase import Fact, Phrase
from models.steps import Item, edge, kind_of
from player.timeline import Timeline
from puzzles.puzzle import Algorithm
from puzzles.question import NO_MORE, Question


class Reply(NamedTuple):
    """What is said to a guess."""

    is_right: bool
    phrase: Phrase


class Quiz:
    """The questions of one run. Each counts once, by its first try, however often one goes back."""

    def __init__(self, timeline: Timeline, topic: str, ask: str) -> None:
        self.right = self.answered = 0
        self._slips: Counter[str] = Counter()
        self._timeline, self._topic, self._ask = timeline, topic, ask
        self._waiting: dict[int, Question | None] = {}  # At each step that has been asked about.
        self._missed: set[int] = set()  # The steps whose question is on its second try.
        self._verdict: tuple[int, Phrase] | None = None

    @property
    def question(self) -> Question | None:
        """The question that is waiting at this step, if any."""
        return self._waiting.get(self._timeline.index)

    @property
    def verdict(self) -> Phrase | None:
        """What to say of the last answer, if it was given here or led here."""
        here = self._verdict and self._verdict[0] == self._timeline.index
        return self._verdict[1] if self._verdict and here else None

    @property
    def score(self) -> Phrase:
        """The score so far, with the kind of slip that has come most often."""
        score = Phrase("quiz.score", right=self.right, answered=self.answered)
        for key, count in self._slips.most_common(1):
            return Phrase("quiz.most-often", score=score, kind=Phrase(f"{key}.kind"), count=count)
        return score

    def pose(self) -> bool:
        """Ask about the next step if it is a decision, and tell whether a question waits."""
        line = self._timeline
        ask = line.algorithm.ask if isinstance(line.algorithm, Algorithm) else None
        step = line.peek() if line.index not in self._waiting else None
        if ask and step and (question := self._first_wanted(ask(line.model, line.frame, step))):
            self._waiting[line.index], self._verdict = question, None
        return self.question is not None

    def buttons(self, question: Question) -> dict[Item, Phrase]:
        """Give the answers that are words."""
        answers = [*question.choices, *[NO_MORE] * question.or_no_more]
        return {answer: self._word(answer) for answer in answers}

    def replies(self, question: Question) -> dict[Item, Reply]:
        """Give the reply to each guess that has its own. An edge may be given either way round."""
        replies = {guess: Reply(False, phrase) for guess, phrase in question.slips.items()}
        replies |= dict.fromkeys(question.answers, Reply(True, question.tie))
        replies[self._taken(question)] = Reply(True, Phrase("quiz.right"))
        edges = (guess for guess in replies if kind_of(guess) == "edge")
        return {turned(guess): replies[guess] for guess in edges} | replies

    def solution(self, question: Question) -> Phrase:
        """Tell the answer that the run takes."""
        answer: Fact = self._taken(question)
        if answer in self.buttons(question):
            answer = self._word(answer)
        return Phrase("quiz.solution", answer=named(answer))

    def answer(self, guess: Item) -> None:
        """Judge a guess. A wrong one gets its reason and a second try, and then the solution."""
        if not (question := self.question):
            return
        is_right, phrase = self.replies(question).get(guess, Reply(False, question.otherwise))
        index = self._timeline.index
        if is_first_try := index not in self._missed:
            self.answered += 1
            self.right += is_right
        if is_right:
            self._go_on(question, phrase)
        elif is_first_try:
            self._missed.add(index)
            self._slips[phrase.key] += 1
            self._verdict = (index, Phrase("quiz.again", reason=phrase))
        else:
            self._go_on(question, Phrase("quiz.wrong", solution=self.solution(question)))

    def reveal(self) -> None:
        """Tell the solution without an answer."""
        if question := self.question:
            self._go_on(question, self.solution(question))

    def _go_on(self, question: Question, verdict: Phrase) -> None:
        """Ask the next question about this step, or else take the step."""
        line = self._timeline
        self._missed.discard(line.index)
        self._waiting[line.index] = self._first_wanted(question.then)
        if not self.question:
            line.forward()
        self._verdict = (line.index, verdict)

    def _first_wanted(self, question: Question | None) -> Question | None:
        while question and question.is_detail and self._ask != "all":
            question = question.then
        return question

    def _taken(self, question: Question) -> Item:
        step = self._timeline.peek()
        at = step and step.facts.get("at")
        is_at = question.wants == "item" and at in question.answers
        return at if is_at else next(iter(question.answers))

    def _word(self, answer: Item) -> Phrase:
        return Phrase("quiz.no-more" if answer == NO_MORE else f"{self._topic}.choice.{answer}")


def turned(item: Any) -> Item:
    """Give an edge the other way round."""
    return edge(item[2], item[1])


def named(item: Any) -> Fact:
    """Give an item as a sentence can hold it: an edge by its two ends."""
    return Phrase("quiz.edge", ends=item[1:]) if kind_of(item) == "edge" else item
