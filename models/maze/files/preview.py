"""What can be told from the top of a file, without reading the maze."""

import re
from itertools import islice
from pathlib import Path

from models.errors import PuzzleError
from models.maze.files.family import LONGEST_LOOK, NUMBERS, THIN, Family, has_word
from models.maze.files.lists import title_of_lists
from models.maze.files.movingai import header_of, title_above
from models.maze.files.options import take_options
from models.maze.files.parts import parts_of
from models.rows import Row, split_rows
from models.textfile import read_start

_MOST_LINES = 200
_LISTS = re.compile(r"[\[({]\s*[\[({][0-3,\s]*[\])}]")


def title_of(path: Path) -> str:
    """Give the title of a maze file, or "" if it has none or cannot be read."""
    try:
        return title_in_text(read_start(path))
    except PuzzleError:
        return ""


def title_in_text(text: str) -> str:
    """Give the title that a text would be read with."""
    try:
        options, lines = take_options(_first_lines(text))
    except PuzzleError:
        return ""
    if header := header_of(lines):
        return title_above(header, lines)
    parts = parts_of(lines, THIN if options.thin else None)
    if parts.rows and parts.family is not NUMBERS:
        return parts.title
    listed = title_of_lists(lines)
    return parts.title if listed is None else listed


def looks_like_maze(text: str) -> bool:
    """Tell whether a text is meant as a maze, even with a mistake in it, and not as a graph."""
    lines = _first_lines(text)
    if header_of(lines):
        return True
    parts = parts_of(lines)
    rows = [row.text for row in parts.rows if row.text.strip()]
    if rows and parts.family is not NUMBERS:
        others = [row for row in rows if not _is_drawn(row, parts.family)]
        lone_marks = len(others) < len(rows) and all(len(row.strip()) == 1 for row in others)
        return 2 * len(others) < len(rows) + (len(rows) == 2) or lone_marks
    whole = "\n".join(line.text for line in lines)
    if listed := _LISTS.search(whole):
        rows = re.findall(r"[\[({]([^\[\](){}]*)[\])}]", whole[listed.start() :])
    return _is_number_grid(rows)


def _first_lines(text: str) -> list[Row]:
    rows = islice(split_rows(text), _MOST_LINES)
    return [Row(line, text[:LONGEST_LOOK]) for line, text in rows]


def _is_drawn(row: str, family: Family) -> bool:
    """Tell `#B  #` and `+--+` from `A B`, `X Y` and `A -- B`."""
    if family is THIN:
        return row.strip()[0] in "+oO|"
    signs = family.count(row) - (row.upper().count("X") == 1)
    return signs >= max(1, len(family.strays(row))) and not has_word(row)


def _is_number_grid(rows: list[str]) -> bool:
    """Tell rows of 0 and 1 from a list of edges, whose lines are short and name many vertices."""
    digits = [re.findall("[0-9]", row) for row in rows]
    width = max(map(len, digits[1:] or digits), default=0)
    others = sum(len(row) - row.count("0") - row.count("1") for row in digits if len(row) == width)
    return width > 2 and others <= max(2, width * len(rows) // 10)
