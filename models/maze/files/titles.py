"""Tells a title or a note from a row with a slip in it.

Only the lines at the top and the bottom of a file are judged. When in doubt a line is kept as a
row: the reader then refuses it aloud, where a dropped row would change the maze in silence.
"""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from models.maze.files.family import (
    BLOCKS,
    LONGEST_LOOK,
    NUMBERS,
    THIN,
    Family,
    has_word,
    is_label,
    is_rule,
    without_words,
)

TITLE_TAG = re.compile(r"\s*(title|titre)\s*:", re.IGNORECASE)

_SEPARATOR_HINT = re.compile(r"sep=.", re.IGNORECASE)  # Excel's first line.
_HEADING = re.compile(r"#{1,3} \w.*|([^\w\s])\1* .* \1+")


@dataclass(frozen=True)
class Look:
    """What the rows of a file are like: their usual lengths, and the symbols in them."""

    family: Family
    lengths: tuple[int, ...]
    symbols: frozenset[str]

    def fits(self, text: str) -> bool:
        """Tell whether a line is as long as a row, give or take a character."""
        own = len(text), len(text.rstrip())
        return any(abs(one - other) <= 1 for one in own for other in self.lengths)

    def is_solid(self, text: str) -> bool:
        """Tell whether a line is a wall from side to side, which closes the maze."""
        core = text.strip().upper()
        if self.family is THIN:
            return core[:1] in ("+", "O") and core[-1] == core[0]
        spacing = "" if self.family is BLOCKS else self.family.spacing
        return self.fits(text) and len(core) > 2 and not core.strip(self.family.walls + spacing)

    def is_airy(self) -> bool:
        """Tell whether floor is a space, so that a row may be as short as it likes."""
        return self.family is BLOCKS and self.symbols.isdisjoint("._")

    def count(self, text: str) -> int:
        """Count the characters of a text that the rows draw with."""
        return sum(map(text.upper().count, self.symbols))


def look_of(family: Family, sample: list[str]) -> Look:
    """Find what the rows are like, from the lines that have no words."""
    rows = [text for text in sample if family.count(text) >= len(family.strays(text))] or sample
    lengths = _usual([len(row) for row in rows]), _usual([len(row.rstrip()) for row in rows])
    used = "".join(row for row in rows if len(row) in lengths or len(row.rstrip()) in lengths)
    return Look(family, lengths, frozenset(used.upper()) & set(family.walls + family.floors))


def _usual(lengths: list[int]) -> int:
    counts = Counter(reversed(lengths))
    return max(counts, key=counts.__getitem__, default=0)


def count_notes(texts: list[str], look: Look) -> int:
    """Count the lines that are no rows, going inwards from one end of a file."""
    notes: list[str] = []
    for text, inner in pairwise(text[:LONGEST_LOOK] for text in [*texts, ""]):
        if not (
            _is_decoration(text, notes, inner, look)
            if is_rule(text)
            else _is_note(text, inner, look)
        ):
            break
        notes.append(text)
    return len(notes)


def _is_decoration(text: str, outer: list[str], inner: str, look: Look) -> bool:
    """Judge a line of one repeated sign, such as a title's underline or a banner's edge."""
    sign, under_words = text.strip()[0], bool(outer)
    lone = len(text.strip()) == 1 and not (outer and outer[-1].startswith(sign))
    open_edge = look.is_airy() and not (look.is_solid(inner) or has_word(inner))
    if lone and open_edge and look.family.strays(sign):
        return False  # A row of spaces, with a slip in it.
    if sign in "`\"'":
        return True
    if sign == "-" or look.family.strays(sign):
        return under_words or has_word(inner) or look.is_solid(inner) or not look.fits(text)
    if look.fits(text):
        return False
    if outer and (text == outer[0] or (text.strip() == "#" and outer[-1].startswith("# "))):
        return True  # A banner's other edge, or an empty comment.
    over_words = has_word(inner) and _is_note(inner, "", look)
    unused = sign not in look.symbols and not (sign == "#" and look.is_airy())
    return over_words or (under_words and (unused or look.is_solid(inner)))


def _is_note(text: str, inner: str, look: Look) -> bool:
    """Judge a line. `inner` is the next one towards the middle of the file."""
    if TITLE_TAG.match(text) or _SEPARATOR_HINT.fullmatch(text):
        return True
    if look.family is NUMBERS and _is_spoilt_table_row(text, inner):
        return False
    if is_label(text):
        return not (look.fits(text) and text.isalnum() and look.count(text) > 1)
    closed = look.is_solid(inner)
    strays = len(look.family.strays(text))
    if has_word(text):  # Two wrong keys beside a mark can spell a word: `Bqz  `.
        drawn = text != text.strip() or look.count(text.strip("#.")) > 1
        slip = len(text) == look.lengths[0] and strays <= 2 and drawn and not closed
        return not slip and not _is_row_with_words(without_words(text), closed, look)
    slips, signs = len(set(look.family.strays(text))), look.family.count(text)
    if signs < 2 and slips > (1 if closed and not look.count(text) else 2):
        return True  # Too many slips, and too little of a row.
    if strays == 0 or look.fits(text) or signs > strays:
        return False
    return closed or strays > 2 or not look.is_airy()


def _is_spoilt_table_row(text: str, inner: str) -> bool:
    """Tell `NaN,1,1,1` and `1;#REF!;1`, which have a row's cells, from a title."""
    own, next_row = (re.findall(r"[^\s,;]+", line) for line in (text, inner))
    return len(own) == len(next_row) < 2 * sum(cell in ("0", "1", "2", "3") for cell in own)


def _is_row_with_words(text: str, closed: bool, look: Look) -> bool:
    """Tell `##oops##` and `#B  #  <- start` from `# My maze` and `### My maze ###`."""
    width = look.lengths[1]
    for part, rest in ((text[:width], text[width:]), (text[-width:], text[:-width])):
        whole_row = "w" in rest and look.family.count(part) > 1 and not look.family.strays(part)
        if whole_row and not (_HEADING.fullmatch(text.strip()) or (closed and look.is_solid(part))):
            return True
    if not look.fits(text):
        return False
    core = text.strip()
    inside = core.lstrip("#").removesuffix(".")
    touching = "".join(re.findall(r"(?<=w)[^w]|[^w](?=w)", inside))
    if look.family is BLOCKS and look.count(touching):
        return True
    walled = look.count(core[0] + core[-1]) == 2 and core[-1] != "."
    ink = len(core) - sum(map(core.count, look.family.spacing))
    return not closed and (walled or 2 * look.count(core) >= ink)
