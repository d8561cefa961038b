"""Which syntax a graph file uses: the first line with a clear separator decides."""

import re
from enum import Enum
from itertools import islice

from models.graph.files.fields import TypedLine, is_number, is_quoted

ARROW = re.compile(r"<-+>?|--+>?|->|<?=>|[\u2190\u2192\u2194]|[\u2013\u2014]>")
DASH = re.compile(r" [-\u2013] |\u2014")  # What a word processor makes of `--`.
_TELLING = 1000  # So many lines choose the syntax. All the others are then held to it.


class Syntax(Enum):
    """The ways to write a graph, each with an example."""

    ARROWS = "A -- B : 7"
    DASHES = "A - B : 7"
    LISTS = "A: B C D"
    SEMICOLONS = "A;B;7"
    TABS = "A<tab>B<tab>7"
    COMMAS = "A,B,7"
    SPACES = "A B 7"


def syntax_of_line(text: str) -> Syntax | None:
    """Tell the syntax that a line's separators suggest. A single word suggests none."""
    before, colon, after = text.partition(":")
    if ARROW.search(text):
        return Syntax.ARROWS
    if ";" in before:
        return Syntax.SEMICOLONS
    if DASH.search(before) and (is_number(after) if colon else not re.search("[,\t]", text)):
        return Syntax.DASHES
    if colon and not re.search("[,\t].", before.strip()):
        return Syntax.LISTS
    if "\t" in text and not re.search(r", ?\t|\t ?,", text):
        return Syntax.TABS
    if "," in text and not _is_spaced_edge(text):
        return Syntax.COMMAS
    return Syntax.SPACES if " " in text else None


def syntax_of(lines: list[TypedLine]) -> tuple[Syntax, TypedLine]:
    """Tell a file's syntax, and the line that shows it."""
    telling = (line for line in lines if not line.text.isalnum() and not is_quoted(line.text))
    lines = list(islice(telling, _TELLING))
    for line in lines:
        if ARROW.search(line.text):  # No other syntax has a use for an arrow.
            return Syntax.ARROWS, line
    firsts: dict[Syntax, TypedLine] = {}
    for line in lines:
        if syntax := syntax_of_line(line.text):
            firsts.setdefault(syntax, line)
    if firsts.keys() == {Syntax.TABS, Syntax.SPACES} and all(
        len(line.text.split()) <= 2 or _is_spaced_edge(line.text) for line in lines
    ):
        return Syntax.SPACES, min(firsts.values())  # The tabs only line the columns up.
    # Spaces and dashes are also found in names, so any other separator counts for more.
    weak = (Syntax.DASHES, Syntax.SPACES)
    ranked = [*(kind for kind in firsts if kind not in weak), *weak]
    firsts.setdefault(Syntax.SPACES, TypedLine(1, "", ""))
    return next((kind, firsts[kind]) for kind in ranked if kind in firsts)


def _is_spaced_edge(text: str) -> bool:
    words = text.split()
    return len(words) == 3 and is_number(words[2]) and "," not in words[0] + words[1]
