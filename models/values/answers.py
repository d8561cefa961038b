"""A value that a program has handed back: as a vertex, and as it is quoted in a sentence."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

from models.cells import is_pair

LONGEST_TEXT = 70


@dataclass(frozen=True)
class Other:
    """A value that is no number, text, sequence or dict, such as a set."""

    text: str

    def __repr__(self) -> str:
        return self.text


class WithChanges(NamedTuple):
    """The answer of a call that has changed the values that it was given, and those values."""

    value: object
    given: object


class Numeral(int):
    """A number that equals another without being the same object, as any past 256 may."""


def rebuilt(value: object) -> Any:
    """Undo the child's `portable`."""
    if isinstance(value, list):
        return list(map(rebuilt, value))
    if not isinstance(value, dict):
        return value
    [(kind, content)] = value.items()
    if kind == "other":
        return Other(content)
    if kind == "changed":
        return WithChanges(*rebuilt(content))
    if kind == "pairs":
        return {_key(key): item for key, item in rebuilt(content)}
    return set(map(_key, rebuilt(content))) if kind == "set" else tuple(rebuilt(content))


def _key(value: object) -> Hashable:
    try:
        hash(value)
    except TypeError:
        return frozen(value) or Other(as_typed(value))
    return value


def frozen(value: object) -> Hashable:
    """Make a would-be vertex fit to look up: `[2, 3]` is the cell `(2, 3)`. Else give None."""
    if is_pair(value):
        return tuple(value)
    return value if isinstance(value, str) or type(value) is int else None


def as_typed(value: object) -> str:
    """Write the beginning of a value as Python does."""
    text = repr(value)
    return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…"
