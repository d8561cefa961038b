"""A list of rows, in the way of Python, JSON or Java. A row is a list of cells, or a string.

maze = [[2, 1, 3],  # A comment.
        [0, 0, 0]]
"""

import re
from bisect import bisect
from itertools import accumulate

from models.errors import Place
from models.maze.files.alphabet import codes_of
from models.maze.files.grid import Grid, Strip, check_size, unknown_character
from models.maze.files.numbers import grid_of_cells, grid_of_table
from models.maze.files.parts import SIZE_LINE, Parts
from models.maze.maze import MazeFormatError
from models.rows import Row

_CELL = r"[-0-9#X%+*█@._~\x01\x02BESGFADP]"
_OPENING = re.compile(
    rf"""[\[({{](?=[\s\\]*([\[({{]\s*(['"] ['"]|['"]?{_CELL})|['"]( |{_CELL}){{2,}}['"]\s*,))""",
    re.I,
)
_COMMENT = re.compile(r"""(?:[^#/'"]+|'[^']*'|"[^"]*"|['"]|/(?!/))*""")  # All that is before it.
_ROW = re.compile(
    r"""[\s,\\]*(?:[\[({]([^\[\](){}]*)([\])}])?|"([^"\n]*)"|'([^'\n]*)'|([\])}]))?"""
)
_ANOTHER = re.compile(r"(?m)(\[)\s*\[\s*[0-3]\s*,\s*[0-3]\s*,|^([\s,\[]*[0-3][0-3\s,\]]*)$")
_THREE_CELLS = re.compile(r"[\s\\]*[\[({]([^\])},]*,){2}")
_PAIR = re.compile(r"\s*[\[(]\s*-?[0-9]+\s*,\s*-?[0-9]+\s*[\])]")


def code_of(text: str) -> str:
    """Give a line without its comment."""
    found = _COMMENT.match(text) if "#" in text or "//" in text else None
    return found[0] if found else text


class _Source:
    """A file's lines as one text without comments."""

    def __init__(self, lines: list[Row]) -> None:
        texts = [code_of(line.text) for line in lines]
        self._lines, self.text = lines, "\n".join(texts)
        self._starts = [0, *accumulate(len(text) + 1 for text in texts)]

    def opening(self) -> re.Match[str] | None:
        """Find the maze's list. One of pairs is taken last: it is likely to hold moves or cells."""
        wider = (
            one for one in _OPENING.finditer(self.text) if not _PAIR.match(self.text, one.end())
        )
        return next(wider, None) or _OPENING.search(self.text)

    def place(self, index: int) -> Place:
        """Point at a character."""
        rank = bisect(self._starts, index) - 1
        return self._lines[rank].place(index - self._starts[rank])

    def strip(self, first: int, last: int) -> Strip:
        """Cut a row out. A quoted space is floor, where other spaces only part the cells."""
        text = self.text[first:last].replace("' '", "'.'").replace('" "', '"."')
        return Strip(codes_of(text), lambda x: self.place(first + x))


def list_parts(lines: list[Row], spelt: list[Row], has_drawing: bool) -> Parts | None:
    """Take every line from the opening of a list of rows. Its reader finds where it closes."""
    source = _Source(spelt)
    if not (found := source.opening()):
        return None
    if has_drawing and not _THREE_CELLS.match(source.text, found.end()):
        return None  # It lists places in the drawing.
    first = source.place(found.start()).line
    above = [row for row in lines if row.line < first]
    if any(re.fullmatch(r"[0-3]([\s,;]+[0-3]){2,}|[0-3]{3,}", row.text.strip()) for row in above):
        return None  # The list is only a note under a maze.
    sizes = [row for row in above if SIZE_LINE.fullmatch(row.text)]
    rows = [row for row in spelt if row.line >= first]
    return Parts("list", [row for row in above if row not in sizes], sizes, rows, [])


def read_list(lines: list[Row]) -> tuple[Grid, int]:
    """Give the grid, and the number of the line where the list closes."""
    source, strips = _Source(lines), list[Strip]()
    opening = source.opening()
    assert opening, "list_parts found it"
    for row in _ROW.finditer(source.text, opening.end()):  # It always matches, if only nothing.
        if row[5]:
            break
        if row.lastindex is None and row.end() < len(source.text):
            raise unknown_character(source.place(row.end()), "numbers")
        if row.lastindex in (None, 1):
            raise MazeFormatError("mazefile.open-list", source.place(row.end()))
        strips.append(source.strip(*row.span(1 if row[2] else row.lastindex or 0)))
        check_size(1, len(strips), source.place(row.end()))
    more = re.compile(r"[ \t,]*([\[({])").match(source.text, row.end())
    if more := more or _ANOTHER.search(source.text, row.end()):
        raise MazeFormatError("mazefile.after-list", source.place(more.start(more.lastindex or 0)))
    grid = grid_of_cells(strips) if opening[1][0] in "'\"" else grid_of_table(strips)
    return grid, source.place(row.end()).line
