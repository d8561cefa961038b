"""From a file's lines to its grid: finds the rows, and the reader that accepts them."""

import re
from collections.abc import Mapping
from functools import partial

from models.errors import PuzzleError
from models.maze.files.alphabet import respelt
from models.maze.files.blocks import read_blocks
from models.maze.files.boxes import BOX, read_boxes
from models.maze.files.grid import MazeGrid, first_reading
from models.maze.files.lists import code_of, list_parts
from models.maze.files.movingai import map_parts, read_map
from models.maze.files.numbers import grid_of_cells, read_numbers
from models.maze.files.parts import Parts, check_notes, check_sizes, numbers_in, parts_of
from models.maze.files.sized import check_no_mistyped_header, read_sized
from models.maze.files.thin_walls import read_thin
from models.maze.maze import MazeFormatError
from models.rows import Row


def find_parts(lines: list[Row], settings: Mapping[str, str]) -> Parts:
    """Sort the lines of a file. The rows come respelt, and the others as typed."""
    spelt = respelt(lines, settings)
    parts = map_parts(lines, spelt) or parts_of(lines, spelt)
    has_brackets = any(sign in text for _, text in lines for sign in "[({")
    return (has_brackets and list_parts(lines, settings, parts.kind == "drawing")) or parts


def read_grid(lines: list[Row], settings: Mapping[str, str]) -> tuple[Parts, MazeGrid]:
    """Give the grid, and what each line was taken for."""
    lines = [Row(line, text.replace("…", "...")) for line, text in lines]  # An editor's doing.
    try:
        parts = find_parts(lines, settings)
        grid, last = _read(parts, settings)
    except PuzzleError as error:
        if place := error.place:  # Show what was typed, and not what it was respelt as.
            error.place = place._replace(text=(text := dict(lines).get(place.line, "")))
            if "letter" in error.cause.facts and (sign := text[(place.column or 1) - 1 :][:1]):
                error.cause.facts["letter"] = sign if sign.isprintable() else f"U+{ord(sign):04X}"
        raise
    inside = [row for row in lines if parts.rows[0].line <= row.line <= last]
    coded = parts.sizes + (inside if parts.kind == "list" else [])  # These may end in a comment.
    remarks = [Row(line, text[len(code_of(text)) :]) for line, text in coded]
    return parts._replace(below=remarks + [row for row in lines if row.line > last]), grid


def _read(parts: Parts, settings: Mapping[str, str]) -> tuple[MazeGrid, int]:
    """Give the grid, and the number of its last line."""
    rows, sizes = parts.rows, parts.sizes
    if parts.kind == "map":
        return read_map(parts), rows[-1].line
    if parts.fault:
        raise parts.fault
    if parts.kind == "list":
        return check_sizes(sizes, grid_of_cells(list(parts.strips))), rows[-1].line
    check_notes(parts)
    if not rows:
        raise MazeFormatError("mazefile.no-grid", parts.above[0].place(0) if parts.above else None)
    if len(sizes) == 1 and len(numbers_in(sizes)) == 6:
        return read_sized(sizes[0], rows), rows[-1].line
    check_no_mistyped_header([*parts.above[-1:], *rows[:1]])
    whole = "\n".join(row.text for row in rows)
    is_table = parts.kind == "numbers" or all(re.search(r"\S[,;]", row.text) for row in rows[:2])
    is_thin = "thin" in settings
    is_fenced = "|" in whole or ("-" in whole and re.search("[+oO]-", whole))
    readers = {  # Each with what a text must hold for it to be worth a try.
        read_boxes: not whole.isascii() and BOX.search(whole),
        read_thin: is_thin or is_fenced,
        read_numbers: is_table and (" " not in settings.get("floor", "") or "\1" not in whole),
        read_blocks: not is_thin and (parts.kind != "numbers" or "\1" in whole or "\2" in whole),
    }
    grid = first_reading([partial(reader, rows) for reader, fits in readers.items() if fits])
    return check_sizes(sizes, grid), rows[-1].line
