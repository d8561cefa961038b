"""Thin walls: fences and rows of cells take turns.

+---+---+      ┌───┬───┐      ┌─┬───┐   Box drawing is first redrawn in `+`, `-` and `|`.
| B   E |      │ B │ E │      │ ╵ ╷ │   Its narrow form has no lines for the cells: the
+---+---+      └───┴───┘      └───┴─┘   arms of two posts meet where there is a wall.

The pitch is the number of characters from one post to the next, 4 here. So `line[::pitch]` is
all that stands on the posts' columns, and `line[1::pitch]` has a character of each cell.
"""

import re
import unicodedata
from functools import cache
from itertools import pairwise, zip_longest
from math import gcd

from models.cells import EAST, NORTH, SOUTH, WEST, Cell
from models.errors import Place
from models.maze.files.alphabet import LETTERS, OPEN, WALL
from models.maze.files.grid import MOST_MARKS, MarkedCells, MazeGrid, Strip, check_size, commonest
from models.maze.maze import BLOCK, FLOOR, MUD, SIDE, Maze, MazeFormatError
from models.phrase import Phrase

_POSTS = b"+O"
_IN_CELL = b" ._~#" + WALL + OPEN + LETTERS
_WIDEST_PITCH = 6
FENCED = re.compile(rb"(?s)(?!.*\+\+\+)\s*([+O|].*[-|]|-.*\|)")  # `+++` is a wall of blocks.
_PACKED = re.compile("[┌└┬┴][┐┘┬┴]")  # Posts with no room between them.
_STRAIGHT: dict[tuple[str, ...], int] = {("UP", "DOWN"): ord("|"), ("LEFT", "RIGHT"): ord("-")}
BOX = re.compile("[\u2500-\u2570\u2574-\u257f]")
_MARK = re.compile(b"[%s]" % LETTERS)


def read_thin_walls(rows: list[Strip]) -> MazeGrid:
    """Read fences and the rows of cells between them."""
    rows = _with_open_rows([row for row in rows if row.codes.strip()])
    indent = commonest(len(codes) - len(codes.lstrip()) for codes, _ in rows[::2])
    strips = [_unindented(row, indent) for row in rows]
    spans = (span for codes, _ in strips[:18:2] for span in re.split(b"[+O]", codes[:400])[1:-1])
    pitches = [len(span) + 1 for span in spans if 0 < len(span) < _WIDEST_PITCH]
    return _grid_of_fences(strips, commonest(pitches or [2]))


def _grid_of_fences(strips: list[Strip], pitch: int) -> MazeGrid:
    """Read lines that begin with the first post."""
    usual = commonest(len(codes) for codes, _ in strips[::2])
    width, height = max(1, (usual + pitch // 2 - 1) // pitch), len(strips) // 2
    length = width * pitch + 1
    check_size(width, height, strips[0].place(0))
    marks: MarkedCells = {}
    lines, guesses = [], []
    for y, strip in enumerate(strips):
        line = bytearray(strip.codes.ljust(length))
        is_enough = sum(map(len, marks.values())) > MOST_MARKS + 1  # To refuse them.
        for found in () if is_enough else _MARK.finditer(strip.codes):
            letter, x = found[0].decode(), found.start()
            cell = min(y // 2 + 1, height), min(x // pitch + 1, width)
            marks.setdefault(letter, []).append(cell)
            if (y in (0, 2 * height) and x % pitch) or (y % 2 and x in (0, length - 1)):
                guesses.append(Phrase("mazefile.guess-doorway", letter=letter, cell=cell))
                line[x] = ord(" ")
        lines.append(bytes(line[:length]))
        _check_line(Strip(lines[-1], strip.place), pitch, is_fence=y % 2 == 0)
        if beyond := strip.codes[length:].lstrip():
            raise _misplaced(strip, len(strip.codes) - len(beyond))
    if len(strips) % 2 == 0 or height == 0:
        raise MazeFormatError("mazefile.unfinished", strips[-1].place(0))

    def place_of(cell: Cell) -> Place:
        strip, x = strips[2 * cell[0] - 1], (cell[1] - 1) * pitch
        mark = _MARK.search(strip.codes, x, x + pitch + 1)
        return strip.place(mark.start() if mark else x + pitch // 2)

    ground = b"".join(_ground(line, pitch) for line in lines[1::2])
    maze = Maze(width, height, ground, (1, 1), (1, 1), _walls(lines, pitch))
    return MazeGrid("thin", maze, marks, place_of, tuple(guesses[:2]))


def _with_open_rows(rows: list[Strip]) -> list[Strip]:
    """Put back an empty line between two fences: it is a row with no wall in it."""
    kept = rows[:1]
    for above, row in pairwise(rows):
        are_fences = re.search(b"[+O]", above.codes) and re.search(b"[+O]", row.codes)
        if are_fences and row.line() > above.line() + 1:
            kept.append(Strip(b"", row.place))
        kept.append(row)
    return kept


def _unindented(row: Strip, indent: int) -> Strip:
    if margin := row.codes[:indent].lstrip():
        raise _misplaced(row, row.codes.index(margin))
    return Strip(row.codes[indent:].rstrip(), lambda x: row.place(indent + x))


def _check_line(strip: Strip, pitch: int, *, is_fence: bool) -> None:
    """Refuse a character that may not stand in its column, and a fence that is not whole."""
    line = strip.codes
    if is_fence and not any(post in line for post in _POSTS):
        raise MazeFormatError("mazefile.no-fence", strip.place(0))
    at_posts, between = (_POSTS + b"-| ", b"- ") if is_fence else (b"| .", _IN_CELL)
    allowed = [at_posts] + [between] * (pitch - 1)
    if any(line[x::pitch].translate(None, allowed[x]) for x in range(pitch)):
        wrong = (x for x, code in enumerate(line) if code not in allowed[x % pitch])
        raise _misplaced(strip, next(wrong))
    for x in (0, len(line) - 1):
        if is_fence and line[x] == ord(" "):
            raise MazeFormatError("mazefile.no-post", strip.place(x))
    if is_fence and len({line[x::pitch] for x in range(1, pitch)}) > 1:
        x = next(x for x in range(len(line)) if x % pitch > 1 and line[x] != line[x - 1])
        raise MazeFormatError("mazefile.half-wall", strip.place(x))


def _misplaced(strip: Strip, x: int) -> MazeFormatError:
    code, place = strip.codes[x : x + 1], strip.place(x)
    if code in LETTERS:
        return MazeFormatError("mazefile.mark-off-cell", place, letter=code.decode())
    if code in _POSTS + b"-|":
        return MazeFormatError("mazefile.out-of-line", place, letter=code.decode())
    return strip.unknown(x, "thin")


def _ground(line: bytes, pitch: int) -> bytes:
    """Give the ground of a row. A `~` or a `#` may stand anywhere in its cell."""
    ground = bytearray([FLOOR]) * (len(line) // pitch)
    for found in re.finditer(b"[~#%s]" % WALL, line):
        ground[found.start() // pitch] = MUD if found[0] == b"~" else BLOCK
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


def read_boxes(rows: list[Strip]) -> MazeGrid:
    """Read either form, with posts as far apart as the walls allow."""
    rows = [row for row in rows if row.codes.strip()]
    indent = min(len(codes) - len(codes.lstrip()) for codes, _ in rows)
    texts = [row.place(0).text[indent:] for row in rows]
    stretch = 2 if _PACKED.search(f"{texts[0]} {texts[-1]}") else 1
    strips = [_redrawn(row, indent, stretch) for row in rows]
    posts = [{found.start() for found in re.finditer(b"[+|]", codes)} for codes, _ in strips]
    span, closest = gcd(*posts[0]), gcd(*set().union(*posts))
    sizes = range(_WIDEST_PITCH, 1, -1) if span <= _WIDEST_PITCH else (4, 3, 2, 5)
    pitches = [size for size in sizes if span % size == 0] or [2]
    pitch = next((size for size in pitches if closest % size == 0), pitches[0])
    loose = []
    if len(rows) % 2 == 0 or any(re.search(b"[-+]", codes) for codes, _ in strips[1::2]):
        for y, (above, below) in enumerate(pairwise(texts)):  # The narrow form.
            pairs = zip_longest(above, below, fillvalue=" ")
            halves = [("DOWN" in _arms(one)) + ("UP" in _arms(other)) for one, other in pairs]
            walls = "".join(("|" if count == 2 else " ").ljust(stretch) for count in halves)
            strips.insert(2 * y + 1, Strip(walls.rstrip().encode(), strips[2 * y + 1].place))
            if 1 in halves:
                loose.append(Phrase("mazefile.guess-half-wall", line=str(rows[y + 1].line())))
    for y in range(0, len(strips), 2):  # A post may be drawn as a straight line, or not at all.
        codes = bytearray(strips[y].codes.ljust(max(len(strips[0].codes), len(strips[-1].codes))))
        codes[::pitch] = codes[::pitch].translate(bytes.maketrans(b" -|", b"+++"))
        strips[y] = Strip(bytes(codes), strips[y].place)
    grid = _grid_of_fences(strips, pitch)
    return grid._replace(guesses=(*grid.guesses, *loose[:1]))


def _redrawn(row: Strip, indent: int, stretch: int) -> Strip:
    """Redraw a line without its indent. To stretch it is to add a character after each."""
    codes = bytearray()
    for sign, code in zip(row.place(0).text[indent:], row.codes[indent:], strict=True):
        arms = _arms(sign)
        codes.append(_STRAIGHT.get(arms, ord("+")) if arms else code)
        if stretch > 1:
            codes += b"-" if "RIGHT" in arms else b" "
    return Strip(bytes(codes.rstrip()), lambda x: row.place(indent + x // stretch))


@cache
def _arms(sign: str) -> tuple[str, ...]:
    """Give the ways that a character reaches, which Unicode spells out in its name."""
    name = unicodedata.name(sign) if BOX.match(sign) else ""
    name = name.replace("VERTICAL", "UP DOWN").replace("HORIZONTAL", "LEFT RIGHT")
    return tuple(way for way in ("UP", "DOWN", "LEFT", "RIGHT") if way in name.split())
