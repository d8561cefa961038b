"""Something to say, not yet in any language."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from itertools import islice
from typing import Any, Literal, NamedTuple

Fact = Hashable | Collection[Hashable]
"""What can fill a sentence: a number, a name, a cell or a Phrase, or several of them."""

MOST_IN_A_SOLUTION = 20_000


class Phrase:
    """The key of a sentence in `lang/`, with the facts that fill it. Facts may be Phrases."""

    __slots__ = ("facts", "key")

    def __init__(self, key: str, /, **facts: Any) -> None:
        self.key = key
        self.facts = facts

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.key, self.facts) == (other.key, other.facts)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Phrase({self.key!r}, {self.facts!r})"


class Sample(NamedTuple):
    """A queue, stack or list as it was at one step: its length and its first few items."""

    length: int
    first: tuple[Fact, ...]
    kind: Literal["list", "queue", "pile"] = "list"  # A pile is a stack: its top is first.
    last: tuple[Fact, ...] = ()  # Of a long queue: the few at its back.


def listed(items: Iterable[Fact], length: int) -> Sample:
    """Give the fact `solution` of a last step: a path, an order... It is cut only if it is huge."""
    return Sample(length, tuple(islice(items, MOST_IN_A_SOLUTION)))


Table = Sequence[Sequence[Fact]]
"""Rows of words and numbers, the headings first."""


class Boxed(NamedTuple):
    """An entry of a table that is final, and so has a box round it: in plain text, brackets."""

    value: Fact


class Struck(NamedTuple):
    """An entry of a table that no longer counts, and is struck out: in plain text, `~5~`."""

    value: Fact
