"""A value that a program has handed back: as a vertex, and as it is quoted in a sentence."""

from collections.abc import Hashable
from dataclasses import dataclass

from models.cells import is_pair

LONGEST_TEXT = 70


@dataclass(frozen=True)
class Other:
    """A value that is no number, text, sequence or dict, such as a set."""

    text: str

    def __repr__(self) -> str:
        return self.text


def frozen(value: object) -> Hashable:
    """Make a would-be vertex fit to look up: `[2, 3]` is the cell `(2, 3)`. Else give None."""
    if is_pair(value):
        return tuple(value)
    return value if isinstance(value, str) or type(value) is int else None


def as_typed(value: object) -> str:
    """Write the beginning of a value as Python does."""
    text = repr(value)
    return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…"
