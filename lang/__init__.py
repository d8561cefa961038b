"""Every sentence that a user reads, in one folder for each language.

A key such as `maze.bfs.take` is the entry `bfs.take` of `TEXT` in `lang/en/maze.py`.
Placeholders are those of `str.format`, with three more ways to show a fact:

    {moves:move|moves}   the number, then the singular or the plural
    {queens:list}        [2, 0, 3, 1]
    {path:route}         A - B - C
"""

import os
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from string import Formatter
from typing import NamedTuple

from models.cells import is_pair, shown
from models.phrase import Boxed, Fact, Phrase, Sample, Struck

LANGUAGES = tuple(
    sorted(
        (
            folder.name
            for folder in os.scandir(__path__[0])
            if re.fullmatch("[a-z]{2}", folder.name)
        ),
        key=lambda code: (code != "en", code),
    )
)


class Language(NamedTuple):
    """How a language writes. Its folder's `__init__.py` gives this as LANGUAGE."""

    name: str
    decimal_point: str
    thousands: str
    csv_separator: str
    is_singular: Callable[[float], bool]


def system_language() -> str:
    """Give the computer's language if we speak it, else English."""
    wishes = [wish[:2] for wish in os.environ.get("LANGUAGE", "").split(":")]  # Such as "br:fr".
    settings = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    settings[:0] = [wish for wish in wishes if wish in LANGUAGES]
    name = next(filter(None, settings), "")
    if not name and sys.platform == "win32":
        import locale

        name = locale.setlocale(locale.LC_CTYPE)  # Such as "French_France.1252".
    code = name[:2].lower()
    return code if code in LANGUAGES else "en"


@cache
def topic(language: str, name: str) -> dict[str, str]:
    """Give all the sentences of one topic."""
    sentences: dict[str, str] = import_module(f"lang.{language}.{name}").TEXT
    return sentences


@cache
def words_for(meaning: str) -> list[str]:
    """List what may be typed for a meaning, such as "quit". Every language is understood."""
    return [word for code in LANGUAGES for word in topic(code, "typed")[meaning].split()]


@dataclass(frozen=True)
class Voice(Formatter):
    """Turns keys and Phrases into sentences in one language. It counts cells from `origin`."""

    language: str
    origin: int = 1

    @cached_property
    def habits(self) -> Language:
        """How its language writes numbers, plurals and spreadsheets."""
        habits: Language = import_module(f"lang.{self.language}").LANGUAGE
        return habits

    @property
    def next(self) -> "Voice":
        """The voice of the next language."""
        return Voice(LANGUAGES[(LANGUAGES.index(self.language) + 1) % len(LANGUAGES)], self.origin)

    def __call__(self, key: str, /, **facts: Fact) -> str:
        """Give the sentence for a key, filled with facts."""
        return self.vformat(self.template(key), (), facts)

    def has(self, key: str) -> bool:
        """Tell whether there is a sentence for a key."""
        name, _, entry = key.partition(".")
        return entry in topic(self.language, name)

    def setting(self, puzzle: str, entry: str) -> str:
        """Give the words of a setting: the puzzle's own, or else those that all share."""
        return self(f"{puzzle if self.has(f'{puzzle}.{entry}') else 'setting'}.{entry}")

    def template(self, key: str) -> str:
        """Give the sentence for a key with its placeholders unfilled."""
        name, _, entry = key.partition(".")
        return topic(self.language, name)[entry]

    def show(self, value: Fact) -> str:
        """Put a Phrase into words, or write a number, a cell or a list as a reader expects."""
        if isinstance(value, Phrase):
            return self(value.key, **value.facts)
        if isinstance(value, int | float):
            return self._number(value)
        if isinstance(value, Boxed):
            return f"[{self.show(value.value)}]"
        if isinstance(value, Struck):
            return f"~{self.show(value.value)}~"
        if isinstance(value, Sample):
            more = "…" if value.length > len(value.first) else ""
            return ", ".join(map(self.show, value.first)) + more
        if isinstance(value, tuple) and is_pair(value):
            return "({},{})".format(*shown(value, self.origin))
        if isinstance(value, tuple | list):
            return ", ".join(map(self.show, value))
        return str(value)

    def format_field(self, value: Fact, format_spec: str) -> str:
        """Fill one placeholder."""
        if "|" in format_spec and isinstance(value, int | float):
            one, many = format_spec.split("|")
            return f"{self._number(value)} {one if self.habits.is_singular(value) else many}"
        if format_spec in ("list", "route") and isinstance(value, Sequence):
            cut = isinstance(value, Sample) and value.length > len(value.first)
            items = value.first if isinstance(value, Sample) else value
            words = [self.show(item) for item in items] + ["…"] * cut
            return f"[{', '.join(words)}]" if format_spec == "list" else " - ".join(words)
        return format(self.show(value), format_spec)

    def _number(self, value: float) -> str:
        text = f"{value:,}" if isinstance(value, int) else f"{value:,.12g}"
        return text.translate(
            {ord(","): self.habits.thousands, ord("."): self.habits.decimal_point}
        )
