"""Thin walls in box drawing. It is redrawn in `+`, `-` and `|`, for the reader of thin walls.

┌───┬───┐      ┌─┬───┐   The narrow form has no lines for the cells:
│ B │ E │      │ ╵ ╷ │   the arms of two posts meet where there is a wall.
└───┴───┘      └───┴─┘
"""

import re
import unicodedata
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise, zip_longest
from math import gcd

from models.maze.files.alphabet import codes_of
from models.maze.files.grid import MazeGrid, Strip, first_reading
from models.maze.files.thin_walls import WIDEST_PITCH, grid_of_fences
from models.phrase import Phrase
from models.rows import Row

BOX = re.compile("[\u2500-\u2570\u2574-\u257f]")
_PACKED = re.compile("[┌└┬┴][┐┘┬┴]")  # Posts with no room between them.


@cache
def _arms(sign: str) -> set[str]:
    """Give the ways that a character reaches, which Unicode spells out in its name."""
    name = unicodedata.name(sign) if BOX.match(sign) else ""
    name = name.replace("VERTICAL", "UP DOWN").replace("HORIZONTAL", "LEFT RIGHT")
    return set(name.split()) & {"UP", "DOWN", "LEFT", "RIGHT"}


def _widened(text: str) -> str:
    return "".join(sign + ("─" if "RIGHT" in _arms(sign) else " ") for sign in text)


def read_rows(rows: list[Row]) -> MazeGrid:
    """Read either form, with posts as far apart as the walls allow."""
    rows = [row for row in rows if row.text.strip()]
    stretch = 1
    indent = min(len(row.text) - len(row.text.lstrip()) for row in rows)
    if _PACKED.search(rows[0].text + " " + rows[-1].text):
        rows, indent, stretch = [Row(line, _widened(text)) for line, text in rows], 2 * indent, 2
    plain = {"UP DOWN": "|", "LEFT RIGHT": "-"}
    table = {
        ord(sign): next((to for ways, to in plain.items() if _arms(sign) == set(ways.split())), "+")
        for sign in set("".join(row.text for row in rows))
        if _arms(sign)
    }

    def strip_of(row: Row) -> Strip:
        codes = codes_of(row.text[indent:].rstrip().translate(table))
        return Strip(codes, lambda x: row.place((indent + x) // stretch))

    strips = [strip_of(row) for row in rows]
    is_wide = len(rows) % 2 and not any(re.search(b"[-+]", strip.codes) for strip in strips[1::2])
    texts = None if is_wide else [row.text[indent:] for row in rows]
    span = gcd(*(found.start() for found in re.finditer(b"[+|]", strips[0].codes)))
    sizes = range(WIDEST_PITCH, 1, -1) if span <= WIDEST_PITCH else (4, 3, 2, 5)
    pitches = [pitch for pitch in sizes if span % pitch == 0] or [2]
    return first_reading([partial(_read, strips, texts, pitch) for pitch in pitches])


def _read(strips: list[Strip], narrow: list[str] | None, pitch: int) -> MazeGrid:
    def fence(strip: Strip) -> Strip:
        codes = bytearray(strip.codes.ljust(max(len(strips[0].codes), len(strips[-1].codes))))
        codes[::pitch] = codes[::pitch].translate(bytes.maketrans(b" -|", b"+++"))
        return Strip(bytes(codes), strip.place)

    if narrow is None:
        strips = [strip if y % 2 else fence(strip) for y, strip in enumerate(strips)]
        return grid_of_fences(strips, pitch)
    lines, loose = [fence(strips[0])], []
    for strip, (above, below) in zip(strips[1:], pairwise(narrow), strict=True):
        posts = zip_longest(above[::pitch], below[::pitch], fillvalue=" ")
        halves = [("DOWN" in _arms(one)) + ("UP" in _arms(other)) for one, other in posts]
        walls = (" " * (pitch - 1)).join(" |"[count // 2] for count in halves)
        lines += [Strip(walls.rstrip().encode(), strip.place), fence(strip)]
        loose += [str(strip.place(0).line)] if 1 in halves else []
    guesses = [Phrase("mazefile.guess-half-wall", line=line) for line in loose[:1]]
    grid = grid_of_fences(lines, pitch)
    return replace(grid, guesses=(*grid.guesses, *guesses))
