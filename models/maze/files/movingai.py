"""MovingAI maps, the path-finding benchmarks. Moves are four-way, whatever the `type`.

type octile
height 2
width 3
map
.@.
...
"""

import re

from models.maze.files.alphabet import OPEN, WALL, codes_of
from models.maze.files.grid import MazeGrid, Strip, check_size, check_widths, grid_of, masked
from models.maze.files.parts import Parts, wrong_header
from models.maze.maze import MazeFormatError
from models.phrase import Phrase
from models.rows import Row

_HEADER = re.compile(r"\s*(type\s+\S+|(height|width)\s+[0-9]{1,30}|map)\s*", re.IGNORECASE)
_WALLS, _FLOORS = b"@OTW" + WALL, b".GS" + OPEN
_LONGEST_HEAD = 30


def map_parts(lines: list[Row], spelt: list[Row]) -> Parts | None:
    """Take the `height` rows that follow the word `map`, if there is the header of a map."""
    head = (row for row in lines[:_LONGEST_HEAD] if _HEADER.fullmatch(row.text))
    header = {row.text.split()[0].lower(): row for row in head}
    if len(header) < 3:
        return None
    for word in sorted({"height", "width", "map"} - set(header)):
        raise MazeFormatError("mazefile.no-header-line", max(header.values()).place(0), word=word)
    first, height = header["map"].line, int(header["height"].text.split()[1])
    rows = [row for row in spelt if row.line > first and row.text.strip()][:height]
    below = [row for row in lines if row.line > (rows[-1].line if rows else first)]
    more = [row for row in below if codes_of(row.text).strip()][:1]
    more = [row for row in more if not codes_of(row.text).strip(_WALLS + _FLOORS + b" ")]
    guesses = tuple(Phrase("mazefile.guess-more-rows", line=str(row.line)) for row in more)
    above = [row for row in lines if row.line < first and row not in header.values()]
    return Parts("map", above, [header["width"], header["height"]], rows, below, guesses)


def read_map(parts: Parts) -> MazeGrid:
    """Read the rows of a map."""
    width, height = (int(row.text.split()[1]) for row in parts.sizes)
    check_size(width, height, parts.sizes[height >= width].place(0))
    strips = [Strip(masked(codes_of(row.text), b" \t"), row.place) for row in parts.rows]
    sizes, is_short = [strip.size() for strip in strips], not 0 < height == len(strips)
    if is_short or (len(set(sizes)) == 1 and sizes[0] != width):
        raise wrong_header(parts.sizes[is_short], [width, height], max([0, *sizes]), len(strips))
    check_widths(strips, width)
    return grid_of("movingai", strips, _WALLS, _FLOORS, b"")
