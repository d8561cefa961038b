"""Tells a maze file from a graph file."""

import re

from models.graph.files.fields import GraphFormatError
from models.graph.files.tables import is_matrix
from models.maze.files import looks_like_maze

LONGEST_LOOK = 500

_SMALL_NUMBERS = re.compile(r"[0-3]([ \t,;]+[0-3]){2}[ \t,;]*")
_GRAPH_LINE = re.compile(
    r"""
      [^#|+]*[^\W_oO]['")]?[ ]*(--|->)[ ]*["(]?[^\W_]  # An edge between two names,
    | [^#|+@]+@[ ]*\(?-?[0-9]                          # a place,
    | \([0-9]+,[ ]?[0-9]+\)                            # a cell for a name,
    | (\w+|".*")([ ]--[ ]|[ ]->[ ]|[ ]@[ ][-0-9]|:) | "([^"]|"")*"$  # or what we write.
    """,
    re.VERBOSE,
)
_NAME = r'"?[^\W\d_][^,;\t]*'
_TABLE_ROW = re.compile(rf"[,;\t]*{_NAME}[,;\t]+{_NAME}([,;\t]|$)")
_DRAWN = re.compile(r'(?=[^"]{3})[\W_]*([^\W_][\W_]*)?')  # Signs, with one letter at most.
_COMMENT = re.compile(r"#+[ =*-]*#*$|.*[^\W_]{3}")  # A rule, a frame or words, but no corridor.


def is_maze(text: str) -> bool:
    """Tell whether a text is a maze. Rows such as `1 0 2`, which would do for both, are refused."""
    lines = [line.strip()[:LONGEST_LOOK] for line in text.split("\n")]
    rows = [line for line in lines if line and line[0] != "#"]
    if len(rows) > 1 and all(map(_SMALL_NUMBERS.fullmatch, rows)):
        raise GraphFormatError("graphfile.maze-or-graph")
    if _is_table(rows):
        return False
    if not looks_like_maze(text):  # It may still be a drawing, in a style that we cannot read.
        return 2 * sum(_DRAWN.fullmatch(row) is not None for row in rows) > max(4, len(rows))
    # The comments of a short graph file can outnumber its edges, and pass for walls.
    comments = (line for line in lines if line.startswith("#"))
    return not (rows and all(map(_GRAPH_LINE.match, rows)) and all(map(_COMMENT.match, comments)))


def _is_table(rows: list[str]) -> bool:
    """Tell rows that begin with names, such as `A;B;1.5`, from a maze in a spreadsheet."""
    if len(rows) < 2 or not any(re.search("[,;\t] ?[0-9]", row) for row in rows):
        return False
    cells = [re.split(r"\s*[,;\t]\s*", row) for row in rows]
    return all(map(_TABLE_ROW.match, rows)) or is_matrix(cells)
