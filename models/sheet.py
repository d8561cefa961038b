"""A run made ready for paper: what the player hands to the exports."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from models.steps import Frame

Table = Sequence[Sequence[Any]]
"""Rows of words and numbers, the headings first."""


class Sheet(NamedTuple):
    """One algorithm on one puzzle, from its `first` frame to its `last`.

    `trace` has a row a step. `exercise` is its start, a row for each unit of work, for a pupil
    to fill in. `legend` gives the words for the view's swatches, and `words` those of a Phrase.
    `convention` is what a pupil must know for a trace by hand to match ours.
    """

    title: str
    goal: str
    convention: str
    context: str
    view: str
    model: Any
    first: Frame
    last: Frame
    sentence: str
    legend: Mapping[str, str]
    code: Sequence[str]
    trace: Table
    exercise: Table
    words: Callable[[Any], str]
