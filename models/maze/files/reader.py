"""From a file to a maze: its settings, the reader that accepts its rows, then its two ends."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from models.cells import read_cell, read_order
from models.doubt import DoubtError
from models.errors import PuzzleError, blaming, counting_from
from models.maze.files.alphabet import letter_doubt
from models.maze.files.ends import End, choose_ends
from models.maze.files.grid import Mark
from models.maze.files.layouts import read_grid
from models.maze.maze import LARGEST_SIDE, Maze, MazeFormatError
from models.maze.settings import SETTINGS
from models.phrase import Phrase
from models.rows import Comments, comments_of, split_rows
from models.settings import Setting, Written, take_settings
from models.textfile import plain_text, read_text

IN_FILE = (*SETTINGS, Setting("thin", in_file=True), Setting("as", in_file=True))
_MOST_LINES = 5 * LARGEST_SIDE  # Thin walls take two lines a row; the rest is room for notes.


@dataclass(frozen=True)
class MazeFile:
    """A maze, with all else that its file says, and what had to be guessed."""

    maze: Maze
    title: str
    summary: Phrase
    guesses: tuple[Phrase, ...] = ()
    family: str = "blocks"
    settings: Mapping[str, str] = field(default_factory=dict)  # From the file, or the options.
    comments: Comments = field(default_factory=Comments)
    from_zero: bool = False  # Whether its writer is likely to count cells from 0.
    other_way: Mapping[str, str] = field(default_factory=dict)  # A wall and a floor that may swap.


def load_maze(path: Path) -> MazeFile:
    """Read a maze file."""
    with blaming(path), _as_format_error():
        return read_maze(read_text(path))


def read_maze(
    text: str,
    options: Mapping[str, str] | None = None,
    usual: Mapping[str, str] | None = None,
    *,
    asks: bool = False,
) -> MazeFile:
    """Read the text of a maze file.

    The `options`, which are settings as typed, override what the file says.
    The `usual` origin and order hold where neither gives one.
    If it `asks`, an unknown character raises a DoubtError.
    """
    with _as_format_error():
        text, options = plain_text(text).replace("\ufe0f", ""), options or {}  # It follows emoji.
        lines = list(islice(split_rows(text), _MOST_LINES + 1))
        if len(lines) > _MOST_LINES:
            raise MazeFormatError("mazefile.too-big", lines[-1].place(0), most=str(LARGEST_SIDE))
        written, lines = take_settings(lines, IN_FILE)
        settings = {**{name: value for name, (value, _) in written.items()}, **options}
        in_force = {"origin": "1", "order": "NESW", **(usual or {}), **settings}
        origin = int(in_force["origin"])
        with counting_from(origin):
            is_written = "order" in written and "order" not in options
            order = read_order(in_force["order"], written["order"].place if is_written else None)
            try:
                parts, grid = read_grid(lines, settings)
            except MazeFormatError as error:
                raise (asks and letter_doubt(error, settings)) or error from None
            if settings.keys() & {"start", "end"}:
                grid = replace(grid, marks=_own_marks(grid.marks, has_start="start" in settings))
            if not (settings.get("wall") or settings.get("floor")):
                pair = "10" if grid.family == "numbers" else "⬛⬜" if "⬜" in text else ""
                grid = replace(grid, other_way=dict(zip(("wall", "floor"), pair, strict=False)))
            first = _end("from", options, origin, written)
            chosen = choose_ends(grid, first, _end("to", options, origin, written))
    ends = {"start": chosen.names[0], "end": chosen.names[1]}
    return MazeFile(
        replace(grid.maze(chosen.start, chosen.end), origin=origin, order=order),
        parts.title,
        Phrase("mazefile.read", rows=grid.height, columns=grid.width, **ends),
        (*parts.guesses, *grid.guesses, *chosen.guesses),
        grid.family,
        settings,
        comments_of(text, parts.above, parts.below),
        from_zero=parts.kind == "list" or grid.family == "sized",
        other_way=grid.other_way,
    )


def _own_marks(marks: list[Mark], *, has_start: bool) -> list[Mark]:
    """Pair the user's own start or end, which was respelt S or E, with any other letter."""
    starts = (mark.letter == "S" if has_start else mark.letter != "E" for mark in marks)
    return [
        Mark("B" if is_start else "E", m.cell) for m, is_start in zip(marks, starts, strict=True)
    ]


@contextmanager
def _as_format_error() -> Iterator[None]:
    try:
        yield
    except (MazeFormatError, DoubtError):
        raise
    except PuzzleError as error:
        raise MazeFormatError(error.cause.key, error.place, **error.cause.facts) from None


def _end(
    name: str, options: Mapping[str, str], origin: int, file: dict[str, Written]
) -> End | None:
    """Give the start or the end that is asked for. A file counts from its own origin, or 1."""
    if name not in (*options, *file):
        return None
    text, place = (options[name], None) if name in options else file[name]
    if place:
        origin = int(file["origin"].value) if "origin" in file else 1
    if not (cell := read_cell(text, origin)):
        raise MazeFormatError("error.not-a-cell", place, option=name, text=text)
    return End([cell], "given", place=place)
