"""A run made ready for paper."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from lang import Voice
from models.phrase import Table
from models.steps import Frame
from views.shapes import Rect
from views.view import View


class Page(NamedTuple):
    """One algorithm on one puzzle, from its `first` frame to its `last`.

    `trace` has a row a step. `exercise` is its start, a row for each unit of work, for a pupil
    to fill in. `legend` gives the words for the view's swatches.
    `convention` is what a pupil must know for a trace by hand to match ours.
    """

    title: str
    goal: str
    convention: str
    context: str
    view: Callable[[Rect], View]
    first: Frame
    last: Frame
    sentence: str
    legend: Mapping[str, str]
    code: Sequence[str]
    trace: Table
    exercise: Table
    voice: Voice
