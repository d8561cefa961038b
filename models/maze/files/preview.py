"""What can be told from the top of a file, without reading the maze."""

import re
from itertools import islice
from pathlib import Path

from models.errors import PuzzleError
from models.maze.files.layouts import find_parts
from models.maze.files.parts import DRAWN, Parts
from models.maze.files.reader import IN_FILE
from models.rows import split_rows
from models.settings import take_settings
from models.textfile import read_text

_MOST_LINES = 200
_INK = re.compile("[#%+*█@._~|\1\2\u2500-\u257f]|[Xx].*[Xx]|o-+o| o ")


def title_of(path: Path) -> str:
    """Give the title of a maze file, or "" if it has none or cannot be read."""
    try:
        return title_in_text(read_text(path))
    except PuzzleError:
        return ""


def title_in_text(text: str) -> str:
    """Give the title that a text would be read with."""
    return _first_parts(text).title


def looks_like_maze(text: str) -> bool:
    """Tell whether a text is drawn as a maze, even with a mistake in it, and not as a graph."""
    parts = _first_parts(text)
    rows = [row.text.strip() for row in parts.rows if row.text.strip()]
    if parts.kind == "numbers":  # An edge has two or three numbers, and they are seldom 0 or 1.
        return len([row for row in rows if len(re.findall("[01]", row)) > 2]) * 2 > len(rows)
    drawn = [row for row in rows if DRAWN.fullmatch(row) and _INK.search(row)]
    return parts.kind in ("list", "map") or 2 * len(drawn) >= len(rows) > 0


def _first_parts(text: str) -> Parts:
    try:
        written, lines = take_settings(list(islice(split_rows(text), _MOST_LINES)), IN_FILE)
        return find_parts(lines, {name: value for name, (value, _) in written.items()})
    except PuzzleError:
        return Parts("drawing", [], [], [], [])
