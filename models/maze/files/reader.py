"""From a file or a value to a maze: its rows, the reader of their family, then its two ends."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from models.cells import read_cell, read_order
from models.doubt import Options
from models.errors import PuzzleError, blaming, counting_from
from models.maze.files.alphabet import spelling_of
from models.maze.files.blocks import grid_of_cells, read_blocks, read_numbers
from models.maze.files.ends import choose_ends
from models.maze.files.grid import End, MazeGrid, grid_of
from models.maze.files.headers import MAP_FLOORS, MAP_WALLS, check_notes, map_parts, under_header
from models.maze.files.parts import Parts, numbers_in, parts_of
from models.maze.files.thin_walls import BOX, FENCED, read_boxes, read_thin_walls
from models.maze.maze import LARGEST_SIDE, Maze, MazeFormatError
from models.maze.settings import SETTINGS
from models.phrase import Phrase
from models.rows import Comments, Row, comments_of, split_rows
from models.settings import Setting, Written, take_settings
from models.textfile import plain_text, read_text

_Written = dict[str, Written]
_IN_FILE = (*SETTINGS, Setting("thin", in_file=True), Setting("as", in_file=True))
_MOST_LINES = 5 * LARGEST_SIDE  # Thin walls take two lines a row; the rest is room for notes.


@dataclass(frozen=True)
class MazeFile:
    """A maze, with all else that its file says, and what had to be guessed."""

    maze: Maze
    title: str
    summary: Phrase
    guesses: tuple[Phrase, ...] = ()
    family: str = "blocks"
    settings: Options = field(default_factory=dict)  # From the file, or the options.
    comments: Comments = field(default_factory=Comments)
    from_zero: bool = False  # Whether its writer is likely to count cells from 0.
    pair: str = ""  # A wall and a floor that some people use the other way round.


def load_maze(path: Path) -> MazeFile:
    """Read a maze file."""
    with blaming(path), _as_format_error():
        return read_maze(read_text(path))


def read_maze(text: str, options: Options | None = None, usual: Options | None = None) -> MazeFile:
    """Read the text of a maze file, and ask nothing.

    The `options`, which are settings as typed, override what the file says.
    The `usual` origin and order hold where neither gives one.
    """
    with _as_format_error():
        text, options = plain_text(text).replace("\ufe0f", ""), options or {}  # It follows emoji.
        written, settings, lines = settings_and_lines(text.replace("…", "..."), options)
        in_force = {"origin": "1", "order": "NESW", **(usual or {}), **settings}
        origin = int(in_force["origin"])
        is_written = "order" in written and "order" not in options
        order = read_order(in_force["order"], written["order"].place if is_written else None)
    with counting_from(origin):
        parts = find_parts(lines, settings)
        grid = under_header(parts.sizes, _grid_of(parts, settings))
        given = (_end(name, options, origin, written) for name in ("from", "to"))
        maze, names, guesses = choose_ends(grid, settings, *given)
    pair = "⬛⬜" if "⬜" in text else "10" if grid.family == "numbers" else ""
    return MazeFile(
        replace(maze, origin=origin, order=order),
        parts.title,
        Phrase("mazefile.read", rows=maze.height, columns=maze.width, **names),
        (*parts.guesses, *grid.guesses, *guesses),
        grid.family,
        settings,
        comments_of(text, parts.above, parts.below),
        from_zero=parts.kind == "list" or grid.family == "sized",
        pair="" if set(pair) & set(settings.get("wall", "") + settings.get("floor", "")) else pair,
    )


def settings_and_lines(text: str, options: Options) -> tuple[_Written, Options, list[Row]]:
    """Give the settings that a text holds, those in force, and its other lines."""
    lines = list(islice(split_rows(text), _MOST_LINES + 1))
    if len(lines) > _MOST_LINES:
        raise MazeFormatError("mazefile.too-big", lines[-1].place(0), most=str(LARGEST_SIDE))
    written, lines = take_settings(lines, _IN_FILE, MazeFormatError)
    return written, {**{name: value for name, (value, _) in written.items()}, **options}, lines


def top_parts(text: str) -> Parts:
    """Sort only the first lines of a text, which is enough for a menu."""
    _, settings, lines = settings_and_lines("\n".join(text.split("\n", 200)[:200]), {"run": "no"})
    return find_parts(lines, settings)


def find_parts(lines: list[Row], settings: Options) -> Parts:
    """Find the rows: under the header of a map, in a list, or else among the notes."""
    spelling = spelling_of(settings)
    parts = map_parts(lines, spelling) or parts_of(lines, spelling)
    if parts.kind != "map" and any(sign in text for _, text in lines for sign in "[({"):
        from models.maze.files.lists import list_parts  # Only now: it would slow every launch.

        return list_parts(parts, settings) or parts
    return parts


def _grid_of(parts: Parts, settings: Options) -> MazeGrid:
    """Hand the rows to the one family that has their signs."""
    rows, top = parts.strips, parts.strips[:9]
    is_table = parts.kind == "numbers" or all(re.search(rb"\S[,;]", row.codes) for row in rows[:2])
    if parts.kind == "list":
        return grid_of_cells(rows)
    check_notes(parts)
    if parts.kind == "map":
        return grid_of("movingai", rows, MAP_WALLS, MAP_FLOORS, letters=b"")
    if len(numbers_in(parts.sizes)) == 6 and any(re.search(b"[._]", row.codes) for row in top):
        return grid_of("sized", [row.without(b" \t") for row in rows if row.codes.strip()])
    if any(BOX.search(row.place(0).text) for row in top):
        return read_boxes(rows)
    if "thin" in settings or FENCED.match(b"\n".join(row.codes for row in rows)):
        return read_thin_walls(rows)
    if is_table and not (" " in settings.get("floor", "") and "wall" in settings):
        return read_numbers(rows)
    return read_blocks(rows, settings.get("margin"))


@contextmanager
def _as_format_error() -> Iterator[None]:
    try:
        yield
    except MazeFormatError:
        raise
    except PuzzleError as error:
        raise MazeFormatError(error.cause.key, error.place, **error.cause.facts) from None


def _end(name: str, options: Options, origin: int, file: _Written) -> End | None:
    """Give the start or the end that is asked for. A file counts from its own origin, or 1."""
    if name not in (*options, *file):
        return None
    text, place = (options[name], None) if name in options else file[name]
    if place:
        origin = int(file["origin"].value) if "origin" in file else 1
    if not (cell := read_cell(text, origin)):
        raise MazeFormatError("error.not-a-cell", place, option=name, text=text)
    return End([cell], place=place)
