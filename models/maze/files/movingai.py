"""MovingAI maps, the path-finding benchmarks. Moves are four-way, whatever the `type`.

type octile
height 2
width 3
map
.@.
...
"""

import re
from dataclasses import replace

from models.maze.files.grid import Grid, Strip, check_size, check_widths, codes_of, grid_of, masked
from models.maze.files.parts import title_in, wrong_header
from models.maze.maze import MazeFormatError
from models.phrase import Phrase
from models.rows import Row

_HEADER = re.compile(r"\s*(?:(type)\s+\S+|(height|width)\s+([0-9]{1,30})|(map))\s*", re.IGNORECASE)
_WALLS, _FLOORS = b"@OTW", b".GS"
_LONGEST_HEAD = 30


def header_of(lines: list[Row]) -> dict[str, Row]:
    """Give the lines of a map's header by their first word, or none if this is no map."""
    header: dict[str, Row] = {}
    for line in lines[:_LONGEST_HEAD]:
        if _HEADER.fullmatch(line.text):
            header[line.text.split()[0].lower()] = line
    return header if len(header) >= 3 else {}


def title_above(header: dict[str, Row], lines: list[Row]) -> str:
    """Give the title that stands above a header, if any."""
    return title_in(lines[: lines.index(min(header.values()))])


def read_map(header: dict[str, Row], lines: list[Row]) -> Grid:
    """Read the `height` rows that follow the word `map`."""
    for word in ("height", "width", "map"):
        if word not in header:
            raise MazeFormatError(
                "mazefile.no-header-line", max(header.values()).place(0), word=word
            )
    width, height = (int(header[word].text.split()[1]) for word in ("width", "height"))
    check_size(width, height, header["width" if width > height else "height"].place(0))
    rows = [line for line in lines if line.line > header["map"].line and line.text.strip()]
    strips = [Strip(_without_margins(codes_of(row.text)), row.place) for row in rows[: height + 1]]
    sizes = {strip.size() for strip in strips[:height]}
    if not 0 < height <= len(rows) or (len(sizes) == 1 and sizes != {width}):
        line = header["width" if 0 < height <= len(rows) else "height"]
        raise wrong_header(line, [width, height], strips[0].size() if strips else 0, len(rows))
    check_widths(strips[:height], width)
    grid = grid_of("movingai", strips[:height], _WALLS, _FLOORS)
    if len(rows) > height and not strips[height].codes.strip(_WALLS + _FLOORS + b"\0"):
        guess = Phrase("mazefile.guess-more-rows", line=str(rows[height].line))
        return replace(grid, guesses=(guess,))
    return grid


def _without_margins(codes: bytes) -> bytes:
    indent = len(codes) - len(codes.lstrip())
    return masked(codes[:indent], b" \t") + codes.strip()
