"""Every sentence that a user reads, in English and in French.

A key such as `maze.bfs.take` is the entry `bfs.take` of `TEXT` in `lang/en/maze.py`.
Placeholders are those of `str.format`, with three more ways to show a fact:

    {moves:move|moves}   the number, then the singular or the plural
    {queens:list}        [2, 0, 3, 1]
    {path:route}         A - B - C
"""

import os
import sys
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from string import Formatter
from typing import Any

from models.phrase import Phrase, Sample

LANGUAGES = ("en", "fr")


def system_language() -> str:
    """Give the computer's language if we speak it, else English."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"))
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


@dataclass(frozen=True)
class Voice(Formatter):
    """Turns keys and Phrases into sentences in one language."""

    language: str

    def __call__(self, key: str, /, **facts: Any) -> str:
        """Give the sentence for a key, filled with facts."""
        return self.vformat(self.template(key), (), facts)

    def has(self, key: str) -> bool:
        """Tell whether there is a sentence for a key."""
        name, _, entry = key.partition(".")
        return entry in topic(self.language, name)

    def template(self, key: str) -> str:
        """Give the sentence for a key with its placeholders unfilled."""
        name, _, entry = key.partition(".")
        return topic(self.language, name)[entry]

    def show(self, value: Any) -> str:
        """Put a Phrase into words, or write a number, a cell or a list as a reader expects."""
        if isinstance(value, Phrase):
            return self(value.key, **value.facts)
        if isinstance(value, int | float):
            return self._number(value)
        if isinstance(value, Sample):
            more = "…" if value.length > len(value.first) else ""
            return ", ".join(map(self.show, value.first)) + more
        if isinstance(value, tuple) and [type(part) for part in value] == [int, int]:
            return f"({value[0]},{value[1]})"
        if isinstance(value, tuple | list):
            return ", ".join(map(self.show, value))
        return str(value)

    def format_field(self, value: Any, format_spec: str) -> str:
        """Fill one placeholder."""
        if "|" in format_spec:
            one, many = format_spec.split("|")
            singular = value < 2 if self.language == "fr" else value == 1
            return f"{self._number(value)} {one if singular else many}"
        if format_spec in ("list", "route"):
            cut = isinstance(value, Sample) and value.length > len(value.first)
            items = value.first if isinstance(value, Sample) else value
            words = [self.show(item) for item in items] + ["…"] * cut
            return f"[{', '.join(words)}]" if format_spec == "list" else " - ".join(words)
        return format(self.show(value), format_spec)

    def _number(self, value: float) -> str:
        text = f"{value:,}" if isinstance(value, int) else f"{value:,.12g}"
        return text.replace(",", "\u00a0").replace(".", ",") if self.language == "fr" else text
