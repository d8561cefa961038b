"""What stands above the rows: their sizes, or one of two headers that say how to read them.

3 2 0 0 2 0      Sized: `width height          type octile      A MovingAI map, as in
_ X _            startX startY endX endY`,     height 1         the benchmarks of
_ _ _            counted from 0.               width 3          path-finding.
                                               map
                                               .@.
"""

import re

from models.maze.files.alphabet import GAP, OPEN, WALL, Spelling, codes_of, respelt
from models.maze.files.grid import End, MazeGrid, Strip
from models.maze.files.parts import DRAWN, Parts, is_words, numbers_in
from models.maze.maze import MazeFormatError
from models.phrase import Phrase
from models.rows import Row, unread_grid

_MAP_LINE = re.compile(r"\s*(type\s+\S+|(height|width)\s+[0-9]{1,30}|map)\s*", re.IGNORECASE)
_MISTYPED = re.compile(r"\s*(?:-?[0-9]+\s+)*(?!-?[0-9]+(?:\s|$))(\S+)(?:\s+-?[0-9]+)*\s*")
MAP_WALLS, MAP_FLOORS = b"@OTW" + WALL, b".GS" + OPEN


def check_notes(parts: Parts) -> None:
    """Refuse a text with no rows, or with notes that are rather a grid or a mistyped header."""
    if row := unread_grid(parts.above + parts.below, len(parts.strips)):
        known = DRAWN.match(row.text)
        raise Strip(b"", row.place).unknown(known.end() % len(row.text) if known else 0, "blocks")
    if not parts.strips:
        raise MazeFormatError("mazefile.no-grid", parts.lines[0].place(0) if parts.lines else None)
    for row in [*parts.above[-1:], Row(*parts.strips[0].place(0)[:2])]:
        found = _MISTYPED.fullmatch(row.text[:200])
        if found and len(found[0].split()) in (5, 6) and not is_words(row.text):
            raise MazeFormatError("mazefile.not-a-number", row.place(found.start(1)), text=found[1])


def under_header(lines: list[Row], grid: MazeGrid) -> MazeGrid:
    """Refuse size lines, unless they give one side, both in either order, or a sized header."""
    numbers, sides = numbers_in(lines), [grid.maze.width, grid.maze.height]
    if numbers in (sides, sides[::-1], sides[:1], sides[1:], []):
        return grid
    if len(numbers) > 2 and (len(numbers), len(lines)) != (6, 1):
        raise MazeFormatError("mazefile.odd-header", lines[-1].place(0), count=len(numbers))
    if numbers[:2] != sides:
        facts = {"said": "x".join(map(str, numbers[:2])), "rows": sides[1], "columns": sides[0]}
        raise MazeFormatError("mazefile.wrong-header", lines[0].place(0), **facts)
    start, end = (numbers[3] + 1, numbers[2] + 1), (numbers[5] + 1, numbers[4] + 1)
    for letter, cells in grid.marks.items():
        for cell in sorted(set(cells) - {start, end}):
            raise MazeFormatError("mazefile.mark-and-header", grid.place_of(cell), letter=letter)
    places = [lines[0].place(one.start()) for one in re.finditer(r"-?[0-9]+", lines[0].text)]
    named = End([start], place=places[2]), End([end], place=places[4])
    return grid._replace(family="sized", named=named)


def map_parts(lines: list[Row], spelling: Spelling) -> Parts | None:
    """Take the `height` rows that follow the word `map`, if there is the header of a map."""
    head = (row for row in lines[:30] if _MAP_LINE.fullmatch(row.text))
    header = {row.text.split()[0].lower(): row for row in head}
    if len(header) < 3:
        return None
    for word in sorted({"height", "width", "map"} - set(header)):
        raise MazeFormatError("mazefile.no-header-line", max(header.values()).place(0), word=word)
    sizes = [header["height"], header["width"]]
    height, _ = numbers_in(sizes)
    rows = [row for row in lines if row.line > header["map"].line and row.text.strip()]
    strips = [Strip(codes_of(respelt(r.text, spelling)), r.place).without(b" \t") for r in rows]
    more = [row for row in strips[height:][:1] if not row.codes.strip(MAP_WALLS + MAP_FLOORS + GAP)]
    guesses = tuple(Phrase("mazefile.guess-more-rows", line=str(row.line())) for row in more)
    span = range(min(header.values()).line, max([header["map"], *rows[:height]]).line + 1)
    return Parts("map", lines, sizes, strips[:height], span, guesses)
