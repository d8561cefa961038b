"""Tells the spaces that are floor from those that lie round a maze of blocks, or between cells."""

import re
from collections import Counter
from itertools import zip_longest

from models.maze.files.alphabet import GAP, OPEN, codes_of
from models.maze.files.grid import Strip, check_size
from models.maze.maze import MazeFormatError
from models.phrase import Phrase
from models.rows import Row

_BLANK = b" \t"


def cells_of(rows: list[Row], walls: bytes) -> tuple[list[Strip], list[Phrase]]:
    """Give rows in which only the cells are left, with the guesses that this took."""
    codes = {row: codes_of(row.text) for row in rows}
    inked = [row for row in rows if codes[row].strip(_BLANK)]
    drawn = [codes[row] for row in inked]
    left = min(len(line) - len(line.lstrip(_BLANK)) for line in drawn)
    right = max(len(line.rstrip(_BLANK)) for line in drawn)
    widest = max(inked, key=lambda row: len(row.text.rstrip()))
    check_size((right - left + 1) // 2, len(inked), widest.place(0))
    cores = [line[left:].rstrip(_BLANK) for line in drawn]
    dots = sum(core.count(sign) for core in cores for sign in b"._" + OPEN)
    dotted = dots > 0
    if _is_spaced_out(cores, walls, dotted):
        strips = [_spaced_out(row, codes[row], left, right) for row in inked]
        return strips, [Phrase("mazefile.guess-spaced")]

    airy = not dotted or any(b" " in core for core in cores)  # Floor is a space.
    if airy and len(set(map(len, cores))) > 1 and len(set(map(len, drawn))) > 1:
        _check_no_stray_space(inked, [line.rstrip(_BLANK) for line in drawn], walls, dots)
    framed = _is_framed(cores, walls)
    inside = rows[rows.index(inked[0]) : rows.index(inked[-1]) + 1]
    guesses = []
    if framed or not airy:
        kept = [row for row in inside if codes[row].strip(_BLANK) or len(codes[row]) >= right]
        lines = [codes[row][left:].rstrip(_BLANK) or b" " * (right - left) for row in kept]
    else:
        _check_none_longer(inked)
        typed = 0, max(len(codes[row].rstrip(b"\t")) for row in inked)
        if (left, right) != typed:
            guesses.append(Phrase("mazefile.guess-margin"))
        left, right = typed
        kept = _with_blank_edges(rows, inside, right)
        lines = [codes[row].rstrip(b"\t")[:right] for row in kept]
    check_size(right - left, len(kept), widest.place(0))

    if blank := [row for row in kept if not codes[row].strip(_BLANK)]:
        guesses.append(Phrase("mazefile.guess-blank-row", line=str(blank[0].line)))
    if airy and (short := [row for row in kept if len(codes[row]) < right]):
        guesses.append(Phrase("mazefile.guess-short-row", line=str(short[0].line)))
    padded = (GAP * left + line.ljust(right - left if airy else 0) for line in lines)
    return [Strip(line, row.place) for line, row in zip(padded, kept, strict=True)], guesses


def _check_no_stray_space(rows: list[Row], lines: list[bytes], walls: bytes, dots: int) -> None:
    """Refuse the row that a space puts out of line, before the others are padded to match it."""
    *_, second, longest = sorted(lines, key=len)
    inks = [len(line) - line.count(b" ") for line in lines]
    if dots and (len(set(inks)) == 1 or dots > 2 * (sum(map(len, lines)) - sum(inks))):
        shapes = [re.sub(rb"\S", b"#", line) for line in lines]
        usual = Counter(sorted(shapes, key=len)).most_common(1)[0][0]
        rank = next(y for y, shape in enumerate(shapes) if shape != usual)
        index = next(x for x, (a, b) in enumerate(zip_longest(usual, shapes[rank])) if a != b)
    else:  # Among floors of space, it shows only where it pushes a wall out of the frame.
        walled = sum(len(line) == len(longest) - 1 and line[-1] in walls for line in lines)
        sticks_out = len(longest) > len(second) and longest[-1] in walls and b" " in longest
        if not (sticks_out and walled > max(1, len(lines) // 2)):
            return
        rank, index = lines.index(longest), len(longest) - 1
    raise MazeFormatError("mazefile.stray-space", rows[rank].place(index))


def _check_none_longer(rows: list[Row]) -> None:
    """Refuse the only row with a cell too many, where no editor can have stripped the others."""
    *others, longest = sorted(rows, key=lambda row: len(row.text))
    is_alone = len(others) > 1 and {len(row.text) for row in others} == {len(longest.text) - 1}
    if is_alone and any(row.text[-1] == " " for row in rows):
        raise MazeFormatError("mazefile.stray-space", longest.place(len(longest.text) - 1))


def _is_framed(cores: list[bytes], walls: bytes) -> bool:
    """Tell whether the top and the bottom row are wall, but for an opening or two."""
    width = max(map(len, cores))
    outline = bytes(ord("#" if code in walls else " ") for code in range(256))
    edges = (core.ljust(width).translate(outline) for core in (cores[0], cores[-1]))
    return width > 2 and all(map(_is_wall, edges))


def _is_wall(edge: bytes) -> bool:
    """Accept one opening between two walls, or up to two anywhere in a row that is mostly wall."""
    gaps = len(re.findall(b" +", edge))
    return (gaps == 1 and edge == edge.strip()) or (gaps <= 2 and 2 * edge.count(b"#") > len(edge))


def _is_spaced_out(cores: list[bytes], walls: bytes, dotted: bool) -> bool:
    """Tell whether a space was typed after each cell, as in `# . . #`."""
    if len(cores) < 2 or any(core[1::2].strip(_BLANK) for core in cores):
        return False
    cells = [core[::2] for core in cores]
    if dotted:
        return len(cells[0]) > 1 and not any(b" " in row for row in cells)
    return len(cells) > 2 and len(cells[0]) > 3 and _is_framed(cells, walls)


def _spaced_out(row: Row, codes: bytes, left: int, right: int) -> Strip:
    cells = bytearray(right)
    cells[left::2] = codes.ljust(right)[left:right:2]
    return Strip(bytes(cells), row.place)


def _with_blank_edges(rows: list[Row], inside: list[Row], width: int) -> list[Row]:
    """Add the lines of spaces that touch the top or the bottom, and are exactly a row long."""
    full = {row.line: row for row in rows if row.text == " " * width}
    first, last = inside[0].line, inside[-1].line
    while first - 1 in full:
        first -= 1
    while last + 1 in full:
        last += 1
    return [row for row in rows if first <= row.line <= last]
