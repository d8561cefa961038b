"""Splits a file into its title, its size lines and the rows of its maze."""

import re
from typing import NamedTuple

from models.maze.files.family import (
    BLOCKS,
    NUMBERS,
    Family,
    family_of,
    is_rule,
    is_size_line,
    sample_of,
)
from models.maze.files.grid import Grid
from models.maze.files.titles import TITLE_TAG, count_notes, look_of
from models.maze.maze import MazeFormatError
from models.rows import Row

_SIGNS = "#%/*=- \t"


class Parts(NamedTuple):
    """The parts of a file. `rows` may hold lines of spaces, which each reader judges.

    `last_words` is the nearest line above the rows that is no size line.
    """

    family: Family
    title: str
    sizes: list[Row]
    rows: list[Row]
    last_words: Row | None = None


def parts_of(lines: list[Row], family: Family | None = None) -> Parts:
    """Find the parts of a file, in a given family or in the one that it seems to be."""
    sample = sample_of(lines) or [line.text for line in lines if is_rule(line.text)]
    family = family or family_of(sample) or BLOCKS
    inked = [line for line in lines if line.text.strip(family.spacing)]
    # Among numbers, only the reader can tell a size line from a row.
    numeric = [line for line in inked if is_size_line(line.text) and family is not NUMBERS]
    look = look_of(family, [text for text in sample if not (numeric and is_size_line(text))])
    skipped = set(numeric)
    texts = [line for line in inked if line not in skipped]
    top = count_notes([line.text for line in texts], look)
    if top == len(texts):
        return Parts(family, title_in(texts), [], [])
    bottom = len(texts) - count_notes([line.text for line in reversed(texts[top + 1 :])], look)
    first, last = texts[top].line, texts[bottom - 1].line
    above = [line for line in inked if line.line < first]
    below = [line for line in inked if line.line > last]
    if below and below[0] in skipped and look.fits(below[0].text):
        last = below.pop(0).line  # Digits typed for the last row.
    if above and _is_digit_in_spaces(above[-1].text, look.lengths[0]):
        above.pop()
    start = above[-1].line if above else 0
    stop = below[0].line if below else lines[-1].line + 1
    sizes = [line for line in above if line in skipped or is_size_line(line.text)]
    words = [line for line in above if line not in sizes]
    rows = [line for line in lines if start < line.line < stop]
    return Parts(family, title_in(words), sizes, rows, words[-1] if words else None)


def _is_digit_in_spaces(text: str, length: int) -> bool:
    """Tell a row of spaces with a digit typed in it, which would pass for a size line."""
    return len(text) == length > 1 and re.fullmatch(" *[0-9] *", text) is not None


def title_in(lines: list[Row]) -> str:
    """Give the first of some lines that says something, without the signs round it."""
    for line in lines:
        if tag := TITLE_TAG.match(line.text):
            return line.text[tag.end() :].strip()
        if re.search(r"[^\W_]", line.text) and not line.text.startswith(("sep=", "```")):
            core = line.text.strip(';," \t')
            return (
                core.strip(_SIGNS) if core[0] in _SIGNS else core
            )  # `Maze for A*` keeps its star.
    return ""


def numbers_in(lines: list[Row]) -> list[int]:
    """Give the numbers of some size lines."""
    texts = (re.split("[#/]", line.text)[0] for line in lines)
    return [int(number) for text in texts for number in re.findall(r"-?[0-9]+", text)]


def check_sizes(sizes: list[Row], grid: Grid) -> None:
    """Refuse size lines, unless they give one side of the grid, or both in either order."""
    numbers = numbers_in(sizes)
    if len(numbers) > 2:
        raise MazeFormatError("mazefile.odd-header", sizes[-1].place(0), count=len(numbers))
    sides = [grid.width, grid.height]
    if numbers and numbers not in (sides, sides[::-1], sides[:1], sides[1:]):
        raise wrong_header(sizes[0], numbers, grid.width, grid.height)


def wrong_header(line: Row, numbers: list[int], width: int, height: int) -> MazeFormatError:
    """Make the error for a header that disagrees with the grid."""
    said = "x".join(map(str, numbers))
    facts = {"said": said, "rows": height, "columns": width}
    return MazeFormatError("mazefile.wrong-header", line.place(0), **facts)
