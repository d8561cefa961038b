"""From a file's lines to its grid: finds the rows, and the reader that accepts them.

A family's reader is imported only for a text that may be of it, which keeps the launch quick.
"""

import re
from collections.abc import Mapping
from functools import partial
from importlib import import_module

from models.errors import PuzzleError
from models.maze.files.alphabet import respelt
from models.maze.files.grid import MazeGrid, first_reading
from models.maze.files.parts import (
    Parts,
    check_no_mistyped_header,
    check_notes,
    check_sizes,
    code_of,
    numbers_in,
    parts_of,
)
from models.maze.maze import MazeFormatError
from models.rows import Row


def find_parts(lines: list[Row], settings: Mapping[str, str]) -> Parts:
    """Sort the lines of a file. The rows come respelt, and the others as typed."""
    spelt = respelt(lines, settings)
    parts = None
    if any(re.match(r"(?i)\s*(height|width)\b", row.text) for row in lines[:30]):
        from models.maze.files.movingai import map_parts

        parts = map_parts(lines, spelt)
    parts = parts or parts_of(lines, spelt)
    if any(sign in text for _, text in lines for sign in "[({"):
        from models.maze.files.lists import list_parts

        return list_parts(lines, settings, parts.kind == "drawing") or parts
    return parts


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
        from models.maze.files.movingai import read_map

        return read_map(parts), rows[-1].line
    if parts.fault:
        raise parts.fault
    if parts.kind == "list":
        from models.maze.files.numbers import grid_of_cells

        return check_sizes(sizes, grid_of_cells(list(parts.strips))), rows[-1].line
    check_notes(parts)
    if not rows:
        raise MazeFormatError("mazefile.no-grid", parts.above[0].place(0) if parts.above else None)
    if len(sizes) == 1 and len(numbers_in(sizes)) == 6:
        from models.maze.files.sized import read_sized

        return read_sized(sizes[0], rows), rows[-1].line
    check_no_mistyped_header([*parts.above[-1:], *rows[:1]])
    whole = "\n".join(row.text for row in rows)
    is_table = parts.kind == "numbers" or all(re.search(r"\S[,;]", row.text) for row in rows[:2])
    is_thin = "thin" in settings
    is_fenced = "|" in whole or ("-" in whole and re.search("[+oO]-", whole))
    families = {  # Each with what a text must hold for it to be worth a try.
        "boxes": not whole.isascii() and re.search("[\u2500-\u2570\u2574-\u257f]", whole),
        "thin_walls": is_thin or is_fenced,
        "numbers": is_table and (" " not in settings.get("floor", "") or "\1" not in whole),
        "blocks": not is_thin and (parts.kind != "numbers" or "\1" in whole or "\2" in whole),
    }
    grid = first_reading([partial(_read_as, name, rows) for name, fits in families.items() if fits])
    return check_sizes(sizes, grid), rows[-1].line


def _read_as(family: str, rows: list[Row]) -> MazeGrid:
    grid: MazeGrid = import_module(f"models.maze.files.{family}").read_rows(rows)
    return grid
