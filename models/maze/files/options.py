"""The line of a file that says what a drawing cannot: `--from 1,1 --to 1,1 --thin`."""

from typing import NamedTuple

from models.cells import read_cell
from models.maze.files.ends import End
from models.maze.maze import MazeFormatError
from models.maze.settings import SETTINGS
from models.rows import Row
from models.settings import Setting, take_settings


class Options(NamedTuple):
    """A start and an end, as on the command line, and whether the walls are thin."""

    start: End | None = None
    end: End | None = None
    thin: bool = False


def take_options(lines: list[Row]) -> tuple[Options, list[Row]]:
    """Read the lines of options, and give the other lines back."""
    found, others = take_settings(
        lines, [*SETTINGS, Setting("thin", in_file=True)], MazeFormatError
    )
    ends = {}
    for name, (value, place) in found.items():
        if name != "thin" and (cell := read_cell(value)):
            ends[name] = End([cell], "given", place=place)
        elif name != "thin" or value:
            raise MazeFormatError("mazefile.bad-option", place)
    return Options(ends.get("from"), ends.get("to"), "thin" in found), others
