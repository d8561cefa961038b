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

_MOST_LINES, _MOST_CHARACTERS = 200, 100_000
_INK = re.compile("[#%+*█@._~|\1\2\u2500-\u257f]|[Xx].*[Xx]|o-+o| o |- -")
_SAYS_SO = re.compile(
    r"(?im)^[ \t]*((#: )?--(.* --)?(wall|floor|start|end|thin|as[ =]+\S*maze)\b"
    r"|(width|height) \d+\s+map\b)"
)


def title_of(path: Path) -> str:
    """Give the title of a maze file, or "" if it has none or cannot be read."""
    try:
        return title_in_text(read_text(path))
    except PuzzleError:
        return ""


def title_in_text(text: str) -> str:
    """Give the title that a text would be read with."""
    return _first_parts(text).title


def is_drawn(text: str) -> bool:
    """Tell a drawing, or a text that says it is a maze. A table or a list could be a matrix."""
    parts = _first_parts(text)
    rows = [row.text for row in parts.rows if row.text.strip()]
    drawn = [row for row in rows if _INK.search(row) and len(DRAWN.sub("", row)) <= 1]  # One slip.
    is_drawing = parts.kind not in ("numbers", "list") and 2 * len(drawn) >= len(rows) > 0
    return is_drawing or bool(_SAYS_SO.search(text, 0, _MOST_CHARACTERS))


def _first_parts(text: str) -> Parts:
    try:
        written, lines = take_settings(list(islice(split_rows(text), _MOST_LINES)), IN_FILE)
        return find_parts(lines, {name: value for name, (value, _) in written.items()})
    except PuzzleError:
        return Parts("drawing", [], [], [], [])
