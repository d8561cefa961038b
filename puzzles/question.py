"""What predict mode asks."""

from collections.abc import Collection
from typing import NamedTuple

from models.phrase import Phrase
from models.steps import NOTHING, Item, Marks

YES_OR_NO = ("yes", "no")


class Question(NamedTuple):
    """What the class is asked before a step, with every answer that is right.

    With `choices`, an answer is one of those words (`choice.<word>` in the puzzle's topic);
    without, it is an item of the board. `lit` shows what the question is about.
    """

    phrase: Phrase
    answers: Collection[Item]
    choices: tuple[str, ...] = ()
    lit: Marks = NOTHING
