"""Checks a typed name against the known ones, and suggests the nearest."""

from collections.abc import Iterable

from models.errors import PuzzleError
from models.phrase import Phrase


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
