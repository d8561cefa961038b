"""Thin walls: fences and rows of cells take turns.

+---+---+
| B   E |
+---+---+

The pitch is the number of characters from one post to the next, 4 here. So `line[::pitch]` is
all that stands on the posts' columns, and `line[1::pitch]` has a character of each cell.
"""

import re
from collections import Counter
from itertools import pairwise

from models.cells import EAST, NORTH, SOUTH, WEST, Cell
from models.errors import Place
from models.maze.files.alphabet import LETTERS, OPEN, WALL, codes_of
from models.maze.files.grid import (
    MOST_MARKS,
    Mark,
    MazeGrid,
    Strip,
    check_characters,
    check_size,
    find_marks,
    unknown_character,
)
from models.maze.maze import BLOCK, FLOOR, MUD, SIDE, MazeFormatError
from models.phrase import Phrase
from models.rows import Row

_POSTS = b"+O"
_IN_CELL = b" ._~#" + WALL + OPEN + LETTERS
WIDEST_PITCH = 6
_MARK = re.compile(b"[%s]" % LETTERS)


def read_rows(rows: list[Row]) -> MazeGrid:
    """Read fences and the rows of cells between them."""
    return grid_of_fences(_unindented(_with_open_rows(rows)))


def grid_of_fences(strips: list[Strip], pitch: int = 0) -> MazeGrid:
    """Read lines that begin with the first post. The pitch is measured, if it is not given."""
    check_characters(strips, _POSTS + b"-|" + _IN_CELL, "thin")
    pitch = pitch or _pitch_of(strips)
    usual = Counter(len(strip.codes) for strip in strips[::2]).most_common(1)[0][0]
    width = max(1, (usual + pitch // 2 - 1) // pitch)
    height, length = len(strips) // 2, width * pitch + 1
    check_size(width, height, strips[0].place(0))
    marks: list[Mark] = []
    lines, guesses = [], []
    for y, strip in enumerate(strips):
        if len(strip.codes) > length:
            raise _misplaced(strip, len(strip.codes) - len(strip.codes[length:].lstrip()))
        line = bytearray(strip.codes.ljust(length))
        for x in find_marks(strip.codes, LETTERS) if len(marks) <= MOST_MARKS else ():
            cell = min(y // 2 + 1, height), min(x // pitch + 1, width)
            marks.append(Mark(chr(line[x]), cell))
            if (y in (0, 2 * height) and x % pitch) or (y % 2 and x in (0, length - 1)):
                guesses.append(Phrase("mazefile.guess-doorway", letter=chr(line[x]), cell=cell))
                line[x] = ord(" ")
        lines.append(bytes(line))
        (_check_cells if y % 2 else _check_fence)(Strip(lines[-1], strip.place), pitch)
    if len(strips) % 2 == 0 or height == 0:
        raise MazeFormatError("mazefile.unfinished", strips[-1].place(0))

    def place_of(cell: Cell) -> Place:
        strip, x = strips[2 * cell[0] - 1], (cell[1] - 1) * pitch
        mark = _MARK.search(strip.codes, x, x + pitch + 1)
        return strip.place(mark.start() if mark else x + pitch // 2)

    ground = b"".join(_ground(line, pitch) for line in lines[1::2])
    walls = _walls(lines, pitch)
    return MazeGrid("thin", width, height, ground, marks, place_of, walls, tuple(guesses[:2]))


def _with_open_rows(rows: list[Row]) -> list[Row]:
    """Drop blank lines, but for one between two fences: that is a row with no wall in it."""
    inked = [row for row in rows if row.text.strip()]
    kept = inked[:1]
    for above, row in pairwise(inked):
        if row.line > above.line + 1 and all(re.search("[+oO]", r.text) for r in (above, row)):
            kept.append(Row(above.line + 1, ""))
        kept.append(row)
    return kept


def _unindented(rows: list[Row]) -> list[Strip]:
    """Cut off the indent that most fences have."""
    indents = Counter(len(row.text) - len(row.text.lstrip()) for row in rows[::2])
    indent = indents.most_common(1)[0][0]

    def strip_of(row: Row) -> Strip:
        if margin := row.text[:indent].lstrip():
            whole = Strip(codes_of(row.text), row.place)
            raise _misplaced(whole, len(row.text[:indent]) - len(margin))
        return Strip(codes_of(row.text[indent:].rstrip()), lambda x: row.place(indent + x))

    return [strip_of(row) for row in rows]


def _pitch_of(strips: list[Strip]) -> int:
    """Give the usual pitch, so that a post out of line is blamed and not the others."""
    fences = [strip.codes for strip in strips[:18:2]]
    spans = (span for fence in fences for span in re.split(b"[+O]", fence, maxsplit=99)[1:-1])
    pitches = Counter(len(span) + 1 for span in spans if 0 < len(span) < WIDEST_PITCH)
    if not pitches:
        raise MazeFormatError("mazefile.no-fence", strips[0].place(0))
    return pitches.most_common(1)[0][0]


def _check_fence(strip: Strip, pitch: int) -> None:
    """Refuse a fence, unless each span between two posts is all dashes or all spaces."""
    line = strip.codes
    if not any(post in line for post in _POSTS):
        raise MazeFormatError("mazefile.no-fence", strip.place(0))
    spans = {line[x::pitch] for x in range(1, pitch)}
    sound = len(spans) == 1 and not spans.pop().translate(None, b"- ")
    if sound and not line[::pitch].translate(None, _POSTS + b"-| ") and line.strip() == line:
        return
    for x, code in enumerate(line):
        post = _POSTS + (b"-|" if x in (0, len(line) - 1) else b"-| ")
        if code not in (b"- " if x % pitch else post):
            raise _misplaced(strip, x)
    x = next(x for x in range(len(line)) if x % pitch > 1 and line[x] != line[x - 1])
    raise MazeFormatError("mazefile.half-wall", strip.place(x))


def _check_cells(strip: Strip, pitch: int) -> None:
    """Refuse a row, unless its walls stand under posts and all else between them."""
    allowed = [b"| ."] + [_IN_CELL] * (pitch - 1)
    if any(strip.codes[x::pitch].translate(None, allowed[x]) for x in range(pitch)):
        wrong = (x for x, code in enumerate(strip.codes) if code not in allowed[x % pitch])
        raise _misplaced(strip, next(wrong))


def _misplaced(strip: Strip, x: int) -> MazeFormatError:
    code, place = strip.codes[x : x + 1], strip.place(x)
    if code in LETTERS:
        return MazeFormatError("mazefile.mark-off-cell", place, letter=code.decode())
    if code == b" ":
        return MazeFormatError("mazefile.no-post", place)
    if code in _POSTS + b"-|":
        return MazeFormatError("mazefile.out-of-line", place, letter=code.decode())
    return unknown_character(place, "thin")


def _ground(line: bytes, pitch: int) -> bytes:
    """Give the ground of a row. A `~` or a `#` may stand anywhere in its cell."""
    ground = bytearray([FLOOR]) * (len(line) // pitch)
    for sign, kind in ((b"~", MUD), (b"#", BLOCK), (WALL, BLOCK)):
        if sign in line:
            for found in re.finditer(sign, line):
                ground[found.start() // pitch] = kind
    return bytes(ground)


def _walls(lines: list[bytes], pitch: int) -> bytes:
    """Add up the closed sides of each cell.

    Each side gives a byte for every cell, its bit or 0. Read as one huge number each, the four
    sides are added in one go, as no byte carries over into the next.
    """
    sides = {
        NORTH: [line[1::pitch] for line in lines[:-1:2]],
        EAST: [line[pitch::pitch] for line in lines[1::2]],
        SOUTH: [line[1::pitch] for line in lines[2::2]],
        WEST: [line[:-1:pitch] for line in lines[1::2]],
    }
    total = 0
    for way, drawn in sides.items():
        bits = bytes(SIDE[way] if code in b"-|" else 0 for code in range(256))
        total += int.from_bytes(b"".join(drawn).translate(bits), "big")
    return total.to_bytes(sum(map(len, sides[NORTH])), "big")
