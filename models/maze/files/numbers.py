"""Numbers: 1 is a wall, 0 floor, 2 the start and 3 the end, with or without separators.

2,1,3
0,0,0
"""

import re

from models.maze.files.alphabet import GAP, LETTERS, OPEN, WALL, WALLS, codes_of
from models.maze.files.grid import MazeGrid, Strip, grid_of, masked
from models.maze.maze import MazeFormatError
from models.rows import Row

_BLANK = b" \t\n\"'"
_CELLS = b"0123_~" + LETTERS + OPEN + b"".join(WALLS)
_BRACKETED = re.compile(rb"(\s*[\[({]+)([^\])}]*)([\])}][\s,;\])}]*)")
_DECIMALS = re.compile(rb"(?<=[0-3])(\.0*(E\+00)?|E\+00)(?![0-9])")  # 1.0, as numpy writes it.


def read_rows(rows: list[Row]) -> MazeGrid:
    """Read a row of cells from each line, which may have brackets round it."""
    strips = []
    for row in (row for row in rows if row.text.strip(" \t,;\"'[](){}")):
        found = _BRACKETED.fullmatch(codes := codes_of(row.text))
        strips.append(Strip(b" " * len(found[1]) + found[2] if found else codes, row.place))
    if not strips:
        raise MazeFormatError("mazefile.no-grid", rows[0].place(0))
    return grid_of_table(strips)


def grid_of_table(strips: list[Strip]) -> MazeGrid:
    """Put rows of cells together, once their separators are checked."""
    cut = [_separated(strip) for strip in strips]
    margin = min(empty for _, empty in cut)
    for strip, empty in cut:
        if empty > margin:
            raise MazeFormatError("mazefile.empty-cell", strip.place(0))
    return grid_of_cells([strip for strip, _ in cut])


def grid_of_cells(strips: list[Strip]) -> MazeGrid:
    """Read cells as numbers if there is a digit among them, or else as blocks."""
    if any(re.search(b"[0-9]", strip.codes) for strip in strips):
        return grid_of("numbers", strips, b"1" + WALL, b"0" + OPEN, b"23" + LETTERS)
    return grid_of("blocks", strips)


def _separated(strip: Strip) -> tuple[Strip, int]:
    """Mask a row's separators. Count its empty cells on the left, which a spreadsheet may add."""
    codes = strip.codes
    if b"." in codes or b"+" in codes:
        codes = _DECIMALS.sub(lambda found: b" " * len(found[0]), codes)
    first = len(codes) - len(codes.lstrip(_BLANK + b",;"))
    core = codes[first:].rstrip(_BLANK + b",;")
    separator = next((sign for sign in (b";", b",", b"\t") if sign in core), b"")
    blank = _BLANK.replace(separator, b"")
    signs = _CELLS if re.search(b"[0-9]", core) else _CELLS + b"."
    cells = bytes.maketrans(signs, b"0" * len(signs))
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
