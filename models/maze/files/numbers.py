"""Numbers: 1 is a wall, 0 floor, 2 the start and 3 the end, with or without separators.

2,1,3
0,0,0
"""

import re

from models.maze.files.family import is_size_line
from models.maze.files.grid import GAP, LETTERS, Grid, Strip, codes_of, grid_of, masked
from models.maze.files.parts import check_sizes, numbers_in
from models.maze.maze import MazeFormatError
from models.rows import Row

_BLANK = b" \t\n\"'"
_CELLS = b"0123" + LETTERS
_BRACKETED = re.compile(rb"(\s*[\[({])([^\])}]*)([\])}][\s,;]*)")
_DECIMALS = re.compile(rb"(?<=[0-3])(\.0*(E\+00)?|E\+00)(?![0-9])")  # 1.0, as numpy writes it.


def read_numbers(sizes: list[Row], rows: list[Row]) -> Grid:
    """Read a row of numbers from each line. The first lines may give the size."""
    rows = [row for row in rows if row.text.strip(" \t,;\"'[](){}")]
    while len(rows) > 1 and len(sizes) < 2 and _gives_size(rows[0], rows[1:]):
        sizes, rows = [*sizes, rows[0]], rows[1:]
    grid = grid_of_numbers([Strip(_unbracketed(codes_of(row.text)), row.place) for row in rows])
    check_sizes(sizes, grid)
    return grid


def grid_of_numbers(strips: list[Strip]) -> Grid:
    """Put rows of numbers together, once their separators are checked."""
    cut = [_separated(strip) for strip in strips]
    margin = min(empty for _, empty in cut)
    for strip, empty in cut:
        if empty > margin:
            raise MazeFormatError("mazefile.empty-cell", strip.place(0))
    return grid_of("numbers", [strip for strip, _ in cut], b"1", b"0", b"23" + LETTERS)


def _gives_size(line: Row, rest: list[Row]) -> bool:
    """Tell `4 4` or `10 10` from a first row."""
    if not is_size_line(line.text):
        return False
    numbers = numbers_in([line])
    own, last = (re.findall("[0-9A-Za-z]", row.text[:20_000]) for row in (line, rest[-1]))
    if len(numbers) > 2:
        return len(own) != len(last) and max(numbers) > 3
    if len(numbers) == 2 and max(numbers) > 3:
        return len(last) != 2 or len(rest) in numbers
    if len(own) == len(last):  # `3x2` is as long as a row of its maze.
        return "x" in line.text.lower() and sorted(numbers) == sorted([len(last), len(rest)])
    sides = len(last), len(rest), len(rest) - 1  # The next line may be the other size.
    return not set(own) <= {"0", "1"} or (0 not in numbers and numbers[0] in sides)


def _unbracketed(codes: bytes) -> bytes:
    """Blank the brackets of a line such as `[1, 0, 1],`."""
    found = _BRACKETED.fullmatch(codes)
    return b" " * len(found[1]) + found[2] if found else codes


def _separated(strip: Strip) -> tuple[Strip, int]:
    """Mask a row's separators. Count its empty cells on the left, which a spreadsheet may add."""
    codes = strip.codes
    if b"." in codes or b"+" in codes:
        codes = _DECIMALS.sub(lambda found: b" " * len(found[0]), codes)
    first = len(codes) - len(codes.lstrip(_BLANK + b",;"))
    core = codes[first:].rstrip(_BLANK + b",;")
    separator = next((sign for sign in (b";", b",", b"\t") if sign in core), b"")
    blank = _BLANK.replace(separator, b"")
    cells = bytes.maketrans(_CELLS, b"0" * len(_CELLS))
    shape = core.translate(cells, blank if separator else b"")
    between = b"[%s]*" % blank if separator else b""
    if separator and separator * 2 in shape:
        found = re.search(separator + between + separator, core)
        assert found
        raise MazeFormatError("mazefile.empty-cell", strip.place(first + found.end() - 1))
    if b"00" in shape and (separator or shape.translate(None, blank) != shape):
        found = re.search(b"0" + between + b"0", core.translate(cells))
        assert found
        raise MazeFormatError("mazefile.no-separator", strip.place(first + found.end() - 1))
    empty = codes.count(separator, 0, first) if separator else 0
    return Strip(GAP * first + masked(core, blank + separator), strip.place), empty
