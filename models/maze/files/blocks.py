"""Mazes whose cells are solid or free: drawn in blocks, or written in numbers.

#####      1,1,1,1,1      Among blocks a space is floor, unless it lies round the maze.
#B E#      1,2,0,3,1      Among numbers it only parts the cells, as a comma does.
#####      1,1,1,1,1
"""

import re

from models.maze.files.alphabet import GAP, LETTERS, OPEN, WALL, WALLS
from models.maze.files.grid import MazeGrid, Strip, check_size, grid_of, marks_in, walls_of
from models.maze.maze import MazeFormatError
from models.phrase import Phrase

_BLANK = b" \t\n\\\"'"
_AROUND = _BLANK + b",;[](){}"
_CELLS = b"0123_~" + LETTERS + OPEN + b"".join(WALLS)
_DECIMALS = re.compile(rb"(?<=[0-3])(\.0*(E\+00)?|E\+00)(?![0-9])")  # 1.0, as numpy writes it.


def read_numbers(rows: list[Strip]) -> MazeGrid:
    """Read a row of cells from each line, which may have brackets round it."""
    cut = [separated(row) for row in rows if row.codes.strip(_AROUND)] or [(rows[0], 0)]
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


def separated(strip: Strip) -> tuple[Strip, int]:
    """Mask a row's separators. Count its empty cells on the left, which a spreadsheet may add."""
    codes = strip.codes
    if b"." in codes or b"+" in codes:
        codes = _DECIMALS.sub(lambda found: b" " * len(found[0]), codes)
    first = len(codes) - len(codes.lstrip(_AROUND))
    core = codes[first:].rstrip(_AROUND)
    separator = next((sign for sign in (b";", b",", b"\t") if sign in core), b"")
    blank = _BLANK.replace(separator, b"")
    signs = _CELLS if re.search(b"[0-9]", core) else _CELLS + b"."
    outline = core.translate(bytes.maketrans(signs, b"0" * len(signs)))
    shape = outline.translate(None, blank) if separator else outline
    between = b"[%s]*" % re.escape(blank) if separator else b""
    is_packed = not separator and outline.translate(None, blank) == outline
    for cause, sign in (("empty-cell", separator), ("no-separator", b"0")):
        twice = sign and not is_packed and sign * 2 in shape  # This is far quicker than the search.
        if twice and (found := re.search(sign + between + sign, outline)):
            raise MazeFormatError(f"mazefile.{cause}", strip.place(first + found.end() - 1))
    empty = codes.count(separator, 0, first) if separator else 0
    return Strip(GAP * first + core, strip.place).without(blank + separator), empty


def read_blocks(rows: list[Strip], margin: str | None = None) -> MazeGrid:
    """Read rows of blocks. `margin` says what the spaces beside a maze with no frame are."""
    walls = walls_of(rows)
    strips, guesses = _cells_of(rows, walls, margin)
    grid = grid_of("blocks", strips, walls)._replace(guesses=tuple(guesses))
    is_pacman = walls == b"%" and grid.marks.keys() - {"G"} == {"P"}
    return _as_pacman(grid, strips) if is_pacman else grid


def _cells_of(
    rows: list[Strip], walls: bytes, margin: str | None
) -> tuple[list[Strip], list[Phrase]]:
    """Give rows in which only the cells are left, with the guesses that this took."""
    inked = [row for row in rows if row.codes.strip()]
    left = min(len(codes) - len(codes.lstrip()) for codes, _ in inked)
    cores = [codes[left:].rstrip() for codes, _ in inked]
    widest = max(cores, key=len)
    right = left + len(widest)
    check_size((len(widest) + 1) // 2, len(rows), inked[cores.index(widest)].place(0))
    is_dotted = any(sign in core for core in cores for sign in b"._" + OPEN)
    if _is_spaced_out(cores, walls, is_dotted):
        return [_cut(row, left, right, 2) for row in inked], [Phrase("mazefile.guess-spaced")]

    inside = rows[rows.index(inked[0]) : rows.index(inked[-1]) + 1]
    kept = [row for row in inside if row.codes.strip() or len(row.codes) >= right]
    if is_dotted and not any(b" " in core for core in cores):  # No row may be short.
        return [_cut(row, left, len(row.codes.rstrip()) or right) for row in kept], _noted(kept, 0)
    _check_no_stray_space(inked, walls, is_dotted)
    if _is_framed(cores, walls):
        return [_cut(row, left, right) for row in kept], _noted(kept, right)
    _check_none_longer(inked)
    length = max(len(codes.rstrip(b"\t")) for codes, _ in inked)
    kept = _with_blank_edges(rows, inside, length)
    guesses = [Phrase("mazefile.guess-margin")] if len(widest) < length and not margin else []
    if margin != "none":
        left, right = 0, length
    check_size(right - left, len(kept), inked[0].place(0))
    return [_cut(row, left, right) for row in kept], guesses + _noted(kept, right)


def _cut(row: Strip, left: int, right: int, step: int = 1) -> Strip:
    """Keep the cells of a row between two columns. If it is short, fill it up with floor."""
    cells = bytearray(GAP * right)
    cells[left::step] = row.codes.rstrip().ljust(right)[left:right:step]
    return Strip(bytes(cells), row.place)


def _noted(rows: list[Strip], length: int) -> list[Phrase]:
    """Point out the first row that is all spaces, and the first that is filled up."""
    blank = [("blank", row) for row in rows if not row.codes.strip()]
    short = [("short", row) for row in rows if len(row.codes) < length]
    firsts = blank[:1] + short[:1]
    return [Phrase(f"mazefile.guess-{kind}-row", line=str(row.line())) for kind, row in firsts]


def _is_framed(cores: list[bytes], walls: bytes) -> bool:
    """Tell whether the top and the bottom row are wall, but for an opening or two."""
    width = max(map(len, cores))
    outline = bytes(ord("#" if code in walls else " ") for code in range(256))
    for core in (cores[0], cores[-1]):
        edge = core.ljust(width).translate(outline)
        is_mostly_wall = len(re.findall(b" +", edge)) <= 2 and 2 * edge.count(b"#") > width
        if not (is_mostly_wall or re.fullmatch(b"#+ +#+", edge)):
            return False
    return width > 2


def _is_spaced_out(cores: list[bytes], walls: bytes, is_dotted: bool) -> bool:
    """Tell whether a space was typed after each cell, as in `# . . #`."""
    if len(cores) < 2 or any(core[1::2].strip() for core in cores):
        return False
    cells = [core[::2] for core in cores]
    if is_dotted:
        return len(cells[0]) > 1 and not any(b" " in row for row in cells)
    return len(cells) > 2 and len(cells[0]) > 3 and _is_framed(cells, walls)


def _with_blank_edges(rows: list[Strip], inside: list[Strip], length: int) -> list[Strip]:
    """Add the lines of spaces that touch the top or the bottom, and are exactly a row long."""
    full = {row.line() for row in rows if row.codes == b" " * length}
    first, last = inside[0].line(), inside[-1].line()
    while first - 1 in full:
        first -= 1
    while last + 1 in full:
        last += 1
    return [row for row in rows if first <= row.line() <= last]


def _check_no_stray_space(rows: list[Strip], walls: bytes, is_dotted: bool) -> None:
    """Refuse the row that a space makes too long, before the others are filled up to match it."""
    lines = [row.codes.rstrip() for row in rows]
    longest = max(lines, key=len)
    shorter = [line for line in lines if len(line) < len(longest)]
    if not shorter or len({len(row.codes) for row in rows}) == 1:
        return
    row = rows[lines.index(longest)]
    sizes = {len(line.replace(b" ", b"")) for line in shorter}
    is_alone = len(shorter) == len(lines) - 1
    is_odd = is_alone and b" " not in b"".join(shorter)
    if is_dotted and len(sizes) == 1 and (len(longest.replace(b" ", b"")) in sizes or is_odd):
        indent = min(len(line) - len(line.lstrip()) for line in lines)
        raise MazeFormatError("mazefile.stray-space", row.place(max(0, longest.find(b" ", indent))))
    in_line = [line for line in shorter if len(line) == len(longest) - 1 and line[-1] in walls]
    sticks_out = is_alone and longest[-1] in walls and b" " in longest
    if sticks_out and len(in_line) > max(1, len(lines) // 2):  # Among spaces, only this shows.
        raise MazeFormatError("mazefile.stray-space", row.place(len(longest) - 1))


def _check_none_longer(rows: list[Strip]) -> None:
    """Refuse the only row with a cell too many, where no editor can have stripped the others."""
    *others, longest = sorted(rows, key=Strip.size)
    is_alone = len(others) > 1 and {row.size() for row in others} == {longest.size() - 1}
    if is_alone and any(row.codes.endswith(b" ") for row in rows):
        raise MazeFormatError("mazefile.stray-space", longest.place(longest.size() - 1))


def _as_pacman(grid: MazeGrid, strips: list[Strip]) -> MazeGrid:
    """Mark Pacman's dot as the end, unless dots are how the floor is drawn."""
    cells = b"".join(strip.codes for strip in strips).replace(GAP, b"")
    count, has_ghosts = cells.count(b"."), b"G" in cells
    if count == 0 or (count > 1 and (has_ghosts or b" " not in cells)):
        return grid
    guesses = (*grid.guesses, Phrase("mazefile.guess-ghosts")) if has_ghosts else grid.guesses
    return grid._replace(marks=marks_in(cells, grid.maze.width, b"P."), guesses=guesses)
