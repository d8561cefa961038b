"""The line of a file that says what a drawing cannot: `--from 1,1 --to 1,1 --thin`."""

import re
from typing import NamedTuple

from models.maze.files.ends import End
from models.maze.maze import MazeFormatError
from models.rows import Row

_LINE = re.compile(r"\s*--(from|to|thin)\b", re.IGNORECASE)
_OPTION = re.compile(r"\s*--(?:thin|(from|to)[ =]+([0-9]{1,9}) *, *([0-9]{1,9}))\s*", re.IGNORECASE)


class Options(NamedTuple):
    """A start and an end, as on the command line, and whether the walls are thin."""

    start: End | None = None
    end: End | None = None
    thin: bool = False


def take_options(lines: list[Row]) -> tuple[Options, list[Row]]:
    """Read the lines of options, and give the other lines back."""
    ends: dict[str, End] = {}
    thin = False
    for line in (line for line in lines if _LINE.match(line.text)):
        index = 0
        while index < len(line.text):
            option = _OPTION.match(line.text, index)
            name = ((option and option[1]) or "").lower()
            if not option or name in ends or (thin and not name):
                raise MazeFormatError("mazefile.bad-option", line.place(index))
            if name:
                cell = int(option[2]), int(option[3])
                ends[name] = End([cell], "given", place=line.place(option.start(2)))
            thin = thin or not name
            index = option.end()
    others = [line for line in lines if not _LINE.match(line.text)]
    return Options(ends.get("from"), ends.get("to"), thin), others
