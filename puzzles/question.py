"""What predict mode asks. It is plain data, so that the page for home can ask the same."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from models.phrase import Phrase
from models.steps import NOTHING, Item, Marks, kind_of

YES_OR_NO = ("yes", "no")
NO_MORE = ("choice", "no-more")
"""The answer that there is no such item, where a question allows it."""


class Question(NamedTuple):
    """What the class is asked before a step, with every answer that is right.

    An answer is an item of the board, such as a vertex or an `edge(one, other)` either way round;
    or a number; or one of the `choices` (`choice.<word>` in the puzzle's topic). Of several that
    tie, the run takes the one where the step's turtle stands, or else the first.

    The key of a slip's sentence is its kind, which the entry `<key>.kind` names at the end.
    """

    phrase: Phrase
    answers: Collection[Item]
    choices: tuple[str, ...] = ()
    lit: Marks = NOTHING  # What it is about. Nothing else is lit while it waits.
    slips: Mapping[Any, Phrase] = NOTHING  # Why each likely wrong answer is wrong,
    otherwise: Phrase = Phrase("quiz.other")  # and why any other is. Neither tells the right one.
    tie: Phrase = Phrase("quiz.possible")  # Said of a right answer that the run does not take.
    is_number: bool = False
    or_no_more: bool = False  # Whether NO_MORE is offered, right or not.
    is_detail: bool = False  # Whether `--ask choices` leaves it out.
    then: "Question | None" = None  # The next one about the same step.

    @property
    def wants(self) -> str:
        """What an answer is: a "word", a "number", an "edge", or any other "item"."""
        if self.choices or self.is_number:
            return "word" if self.choices else "number"
        return sort_of(next(iter(self.answers)))


def sort_of(item: Item) -> str:
    """Tell an "edge" from any other "item"."""
    return "edge" if kind_of(item) == "edge" else "item"


def in_turn(questions: Iterable[Question | None]) -> Question | None:
    """Join the questions about one step, and give the first."""
    first = None
    for question in reversed(list(filter(None, questions))):
        first = question._replace(then=first)
    return first
