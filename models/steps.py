"""What an algorithm tells the class: a Step for each thing that happens.

An algorithm is a generator. It yields Steps and returns its answer:

    cell = queue.popleft()
    yield Step("take", {cell: Role.DONE}, at=cell, queue=queue)
"""

from collections.abc import Callable, Generator, Hashable, Mapping
from contextlib import closing
from enum import Enum
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

Item = Hashable
"""Anything that can be marked: a cell, a vertex, or a tagged tuple such as `label(cell)`."""

Mark = Hashable
"""What an item is marked with: an immutable value, most often a Role. None rubs a mark out."""

Marks = Mapping[Any, Any]
"""Items with their marks. What type a mark has depends on its item."""

NOTHING: Marks = MappingProxyType({})


class Role(str, Enum):
    """The part that an item plays. Views choose how each one looks."""

    FRONTIER = "frontier"
    DONE = "done"
    BRANCH = "branch"
    DEAD_END = "dead-end"
    DUG = "dug"
    LINE = "line"
    CROSS = "cross"
    FOCUS = "focus"
    GOOD = "good"
    BAD = "bad"


Thing = TypeVar("Thing")


class Stack(list[Thing]):
    """A list that is used as a stack, and so is shown from its top."""


class Step:
    """One thing that happened.

    The `key` selects a sentence and a line of pseudocode in `lang/`. The `marks` stay until
    they are overwritten; those in `lit` show for this step only. `work` is how many units of
    work it took, where the usual rule of one a step is not fair. The `facts` fill the
    sentence and the panel; the fact `at` is also where the turtle stands.
    """

    __slots__ = ("facts", "key", "lit", "marks", "work")

    def __init__(
        self,
        key: str,
        marks: Marks = NOTHING,
        /,
        *,
        lit: Marks = NOTHING,
        work: int | None = None,
        **facts: Any,
    ) -> None:
        self.key = key
        self.marks = marks
        self.lit = lit
        self.work = work
        self.facts = facts

    def __repr__(self) -> str:
        return f"Step({self.key!r}, {dict(self.marks)!r}, {self.facts!r})"


INSIDE = "inside"
"""The key of a step that is passed over, unless one steps into it."""

ASKING = Step("asking")
"""The step of a frame while a question waits. A view then shows nothing that would answer it."""

BUSY = Step("busy")
"""Yield this every few milliseconds of silent work. It is never shown: it keeps keys alive."""

Returned = TypeVar("Returned")
Steps = Generator[Step, None, Returned]
"""The type of a running algorithm: `Steps[int]` yields Steps and returns an int."""


class Frame(NamedTuple):
    """A run as it stands at one step: all that a view needs to draw it."""

    marks: Marks
    step: Step
    lit: Marks = NOTHING
    at: Item = None


class Commentary:
    """Makes an algorithm's Steps, and keeps what only the class needs to see.

    Once it is hushed it gives BUSY, which costs nothing to make. So one algorithm serves both
    the class and `--json`. The facts of `panel` go into each of its steps.
    """

    def __init__(self, **panel: Any) -> None:
        self.is_hushed = False
        self._panel = panel

    def opening(self, marks: Marks = NOTHING, /, **facts: Any) -> Step:
        """Give the first step. Its facts may hold the algorithm's state, for whoever judges it."""
        step = Opening("start", marks, **facts, **self._panel)
        step.commentary = self
        return step

    def step(self, key: str, marks: Marks = NOTHING, /, **facts: Any) -> Step:
        """Give any later step."""
        return Step(key, marks, **facts, **self._panel)


class Opening(Step):
    """The first step of a Commentary, by which whoever runs the algorithm can hush it."""

    commentary: Commentary


def hush(first: Step) -> Step:
    """Spare an algorithm from making its later steps, if it has a Commentary."""
    if isinstance(first, Opening):
        first.commentary.is_hushed = True
    return first


def answer_of(steps: Steps[Returned]) -> Returned:
    """Run an algorithm to its end, unwatched, and give what it returns."""
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            answer: Returned = stop.value
            return answer


def amended(steps: Steps[Returned], amend: Callable[[Step], None]) -> Steps[Returned]:
    """Pass an algorithm's steps on, letting a function add to each."""
    with closing(steps):
        while True:
            try:
                step = next(steps)
            except StopIteration as stop:
                answer: Returned = stop.value
                return answer
            if step is not BUSY:
                amend(step)
            yield step


def label(item: Item) -> Item:
    """Name the mark for the number or short text written on an item."""
    return ("label", item)


def parent(item: Item) -> Item:
    """Name the mark that holds where an item was reached from, as the pair (parent, item)."""
    return ("parent", item)


def edge(one: Item, other: Item) -> Item:
    """Name the mark for the edge from one item to another."""
    return ("edge", one, other)


def route(name: str = "answer") -> Item:
    """Name the mark that holds a whole path, as a tuple. The turtle walks the "answer"."""
    return ("route", name)


def kind_of(item: Item) -> str:
    """Give the tag of a tagged item, such as "label", or "" for a plain cell or vertex."""
    return item[0] if isinstance(item, tuple) and isinstance(item[0], str) else ""
