"""Tells a title or a note from a row with a slip in it.

A line that could be either is a row: the reader then refuses it aloud, where a dropped row would
change the maze in silence.
"""

import re
from typing import NamedTuple

from models.maze.files.alphabet import LETTERS
from models.rows import TAG, Row

_WORD = re.compile(r"(?<![^\W_])([^\W\d_]{3,})[0-9]{0,4}(?![^\W_])")
_LABEL = re.compile(  # A title with hardly a word: `TP 3`, `# 10 by 10`, `2nde`, a date.
    r"[#/ ]*((?!xx|(?-i:.X)[0-9])([^\W\d_]{2,3}|n°)\.? ?[0-9]{1,2}[.):]?|[0-9]+ by [0-9]+"
    r"|v[0-9]+\.[0-9]+|[1-6](?:nde|ère|ème))|[0-9]{1,4}([-/.])[0-9]{1,2}\3[0-9]{2,4}",
    re.IGNORECASE,
)
_RULE = re.compile(r"([^\w\s]|_)\1*")
_HEADING = re.compile(r"#{1,3} \w.*|([^\w\s])\1* .* \1+")
_SOLID = re.compile(r"[#xX%+*█Û@\x01]{3,}|[1\x01][1\x01\s,;]+|[+oO┌└].*[+oO┐┘]")
_SAVED_ROW = re.compile(r"[#.~BE]+|[+|][-+| #~BE]+")
_BESIDE_SIGNS = set(LETTERS.decode() + " \t,;")


def is_words(text: str) -> bool:
    """Tell `Maze`, `BFS` and `TP 3` from `XXoXX`, `XBE` and `BAC3D1`, which are bits of rows."""
    for word in (found[1] for found in _WORD.finditer(text)):
        letters = set(word.upper()) - {"X"}
        enough = len(letters) > 2 or len(letters - _BESIDE_SIGNS) > 1 or word.istitle()
        if enough and len(letters) > 1 and word.upper().count("X") < 2:
            return True
    return _LABEL.fullmatch(text.strip()) is not None


def is_rule(text: str) -> bool:
    """Tell whether a line is one sign, repeated."""
    return _RULE.fullmatch(text.strip()) is not None


def is_solid(text: str) -> bool:
    """Tell whether a row is wall from side to side, which closes the maze."""
    return _SOLID.fullmatch(text.strip()) is not None


class RowPattern(NamedTuple):
    """What the sure rows of a file are like: their width, and their walls and floors."""

    width: int
    signs: frozenset[str]
    is_airy: bool  # Whether floor is a space, so that a row may be as short as it likes.

    def count(self, text: str) -> int:
        """Count the characters of a text that the rows draw with."""
        return sum(map(text.upper().count, self.signs))

    def strays(self, text: str) -> set[str]:
        """Give the characters of a text that have no place in the rows."""
        return set(text.upper()) - self.signs - _BESIDE_SIGNS

    def fits(self, text: str) -> bool:
        """Tell whether a line is as long as a row, give or take a character."""
        return len(text.rstrip()) - 1 <= self.width <= len(text) + 1


def look_of(rows: list[Row]) -> RowPattern:
    """Find what some rows are like."""
    used = set("".join(row.text for row in rows[:9] + rows[-9:]).upper())
    is_airy = used.isdisjoint("._01|-\2")
    signs = used.union("#" * is_airy, "0123" if used & {"0", "1"} else "") - _BESIDE_SIGNS
    return RowPattern(max(len(row.text.rstrip()) for row in rows), frozenset(signs), is_airy)


def is_short_title(lines: list[Row]) -> bool:
    """Tell a first line such as `So`, above rows as we save them, from which it differs in all."""
    if len(lines) < 2 or not all(_SAVED_ROW.fullmatch(row.text) for row in lines[1:]):
        return False
    text, look = lines[0].text, look_of(lines[1:])
    is_foreign = look.strays(text) and not re.search(r"[#.+|]|[xX]{2}", text)
    return bool(is_foreign and re.search(r"[^\W\d_]", text)) and not look.fits(text)


def last_row(edge: Row, beyond: list[Row], look: RowPattern) -> Row:
    """Go outwards from a sure row, and give the last line that may be a row too."""
    texts, is_row = dict(beyond), True
    for row in beyond:
        if TAG.match(row.text) or row.text.lower().startswith(("sep=", "```", '"""', "'''")):
            continue
        cells, like = (re.findall(r"[^\s,;]+", line) for line in (row.text, edge.text))
        if len(cells) == len(like) < 2 * sum(cell in "0123\1\2" for cell in cells):
            is_row = True  # As is `NaN,1,1`, in a table of three columns.
        elif is_rule(row.text):
            is_outer = not is_row and not look.fits(row.text)  # A note parts it from the rows.
            is_row = not is_outer and not _is_decoration(row, edge, texts, look)
        elif is_words(row.text):
            is_row = _is_row_with_words(row.text, edge.text, look)
        else:
            is_row = not _is_remark(row.text, is_solid(edge.text), look)
        edge = row if is_row else edge
    return edge


def _is_remark(text: str, closed: bool, look: RowPattern) -> bool:
    """Judge a line with no word in it. `Q3` and `(c) 2024` are too unlike a row to be one."""
    strays, signs = look.strays(text), look.count(text)
    if not re.search(r"[^\W_]", text) or signs > sum(map(text.upper().count, strays)):
        return False
    if signs < 2 and len(strays) > (1 if closed and not signs else 2):
        return True
    return bool(strays) and not look.fits(text) and (closed or not look.is_airy)


def _is_decoration(row: Row, edge: Row, texts: dict[int, str], look: RowPattern) -> bool:
    """Judge a line of one repeated sign: it may underline a title, or frame a banner."""
    rule, (above, below) = row.text.strip(), (texts.get(row.line + way, "") for way in (-1, 1))
    if (look.count(rule) or rule[0] in "#%+*█@._~") and rule[0] != "-" and look.fits(row.text):
        return False
    if is_solid(edge.text) and (rule[0] == "-" or not look.count(rule)):
        return True
    framing = any(texts.get(row.line + way) == row.text for way in (-2, 2))
    if len(rule) < 3:
        return rule == "#" and ("# " in (above[:2], below[:2]) or not look.count(rule))
    if is_words(above) or (framing and is_words(below)):
        return framing or is_solid(edge.text) or len(rule) > look.width or not look.count(rule)
    return not look.count(rule) and not look.fits(row.text) and rule[0] != "."


def _is_row_with_words(text: str, edge: str, look: RowPattern) -> bool:
    """Tell `##oops##` and `#B  #  <- start` from `# My maze` and `### My maze ###`."""
    core, closed = text.strip(), is_solid(edge)
    for part in (text[: look.width], text[-look.width :]):
        whole_row = look.count(part) > 1 and not look.strays(part) and not is_words(part)
        if whole_row and not (_HEADING.fullmatch(core) or (closed and is_solid(part))):
            return True
    if not look.fits(text):
        return False
    inside = core.lstrip("#").removesuffix(".")
    touching = re.findall(r"(?<=[^\W\d_]{3})[\W_]|[\W_](?=[^\W\d_]{3})", inside)
    if look.count("".join(touching)):
        return True
    most_strays = 2 if text != core else 1 if _LABEL.fullmatch(core) and core.isalnum() else -1
    is_slip = len(text) == look.width and len(look.strays(text)) <= most_strays
    walled = look.count(core[0] + core[-1]) == 2 and core[-1] != "."
    return not closed and bool(
        is_slip or walled or 2 * look.count(core) >= len(re.sub(r"[\s,;]", "", core))
    )
