"""Reads what was typed: a number, a direction, or a name, for which it suggests the nearest."""

import re
from collections.abc import Iterable

from lang import words_for
from models.cells import DIRECTIONS, Cell
from models.errors import PuzzleError
from models.phrase import Phrase


def whole_number(text: str, name: str, least: int, most: int) -> int:
    """Read a whole number within limits. `name` says what it is, in the error."""
    if not re.fullmatch(r"[0-9]{1,30}", text.strip()) or not least <= int(text) <= most:
        raise PuzzleError("error.whole-number", name=name, text=text, least=least, most=most)
    return int(text)


def one_of(text: str, choices: Iterable[str], what: str, **facts: str) -> str:
    """Give the choice that was typed, in any letter case, or refuse it."""
    names = list(choices)
    if text.lower() not in names:
        raise unknown(what, text, names, **facts)
    return text.lower()


def unknown(what: str, text: str, names: list[str], **facts: str) -> PuzzleError:
    """Make the error for an unknown puzzle, algorithm, option or value."""
    from difflib import get_close_matches

    near = get_close_matches(text.lower(), names, 1, 0.7)
    if near and what == "option":
        advice = Phrase("error.did-you-mean", name=near[0])
    elif what == "option":
        advice = Phrase("error.see-help")
    else:
        advice = Phrase("error.choose-among", choices=tuple(names))
    return PuzzleError(f"error.unknown-{what}", text=text, advice=advice, **facts)


def read_direction(text: str) -> Cell | None:
    """Read a word such as `north`, `n` or `haut`."""
    ways = zip(("north", "east", "south", "west"), DIRECTIONS, strict=True)
    return next((way for name, way in ways if text.lower() in words_for(name)), None)
