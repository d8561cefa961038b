"""Tells a maze file from a graph file."""

import re

from models.graph.files.fields import GraphFormatError
from models.maze.files import looks_like_maze

_SMALL_NUMBERS = re.compile(r"[0-3]([ \t,;]+[0-3]){2}[ \t,;]*")
_NAMED_EDGE = r"[^#|+]*[^\W_oO][\"')]? *(--|->) *[\"(]?[^\W_]"
_PLACE = r"[^#|+@]+@ *\(?-?[0-9]"
_CELL = r"\([0-9]+, ?[0-9]+\)"
_SURELY_A_GRAPH = re.compile(f"{_NAMED_EDGE}|{_PLACE}|{_CELL}")


def is_maze(text: str) -> bool:
    """Tell whether a text is a maze. Rows such as `1 0 2`, which would do for both, are refused."""
    lines = (line.strip() for line in text.split("\n"))
    rows = [line for line in lines if line and not line.startswith("#")]
    if len(rows) > 1 and all(map(_SMALL_NUMBERS.fullmatch, rows)):
        raise GraphFormatError("graphfile.maze-or-graph")
    if rows and all(_SURELY_A_GRAPH.match(row[:500]) for row in rows):
        return False  # However much its comments look like walls.
    return looks_like_maze(text)
