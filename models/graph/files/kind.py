"""Tells a maze file from a graph file."""

import re

from models.graph.files.fields import GraphFormatError
from models.maze.files import looks_like_maze

_SMALL_NUMBERS = re.compile(r"[0-9]([ \t,;]+[0-9]){1,2}[ \t,;]*")
_NAMED_EDGE = re.compile(r"(?m)^[^#|+\n]*[^\W_oO][\"')]? *(--|->) *[\"(]?[^\W_]")


def is_maze(text: str) -> bool:
    """Tell whether a text is a maze. Rows that would do for either are refused."""
    if not looks_like_maze(text):
        return False
    lines = [line.strip() for line in text.split("\n")]
    rows = [line for line in lines if line and not line.startswith("#")]
    if rows and all(map(_SMALL_NUMBERS.fullmatch, rows)):
        raise GraphFormatError("graphfile.maze-or-graph")
    return not _NAMED_EDGE.search(text)
