"""From a file to a maze: hands the text to the reader of its family, then finds the two ends."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from models.cells import Cell
from models.errors import PuzzleError, blaming
from models.maze.files.blocks import read_blocks
from models.maze.files.ends import End, choose_ends
from models.maze.files.family import BLOCKS, NUMBERS, THIN, family_of, sample_of
from models.maze.files.grid import Grid, unknown_character
from models.maze.files.lists import read_lists
from models.maze.files.movingai import header_of, read_map, title_above
from models.maze.files.numbers import read_numbers
from models.maze.files.options import Options, take_options
from models.maze.files.parts import check_sizes, parts_of
from models.maze.files.sized import check_no_mistyped_header, is_sized, read_sized
from models.maze.files.thin_walls import read_thin
from models.maze.maze import LARGEST_SIDE, Maze, MazeFormatError
from models.phrase import Phrase
from models.rows import Row, split_rows
from models.textfile import plain_text, read_text

_MOST_LINES = 5 * LARGEST_SIDE  # Thin walls take two lines a row; the rest is room for notes.


@dataclass(frozen=True)
class Reading:
    """A maze, with its title, one line on how its file was read, and what was guessed."""

    maze: Maze
    title: str
    summary: Phrase
    guesses: tuple[Phrase, ...] = ()


def load_maze(path: Path, start: Cell | None = None, end: Cell | None = None) -> Reading:
    """Read a maze file. `start` and `end` override what the file says."""
    with blaming(path), _as_format_error():
        return _read(read_text(path), start, end)


def read_maze(text: str, start: Cell | None = None, end: Cell | None = None) -> Reading:
    """Read the text of a maze file. `start` and `end` override what it says."""
    with _as_format_error():
        return _read(plain_text(text), start, end)


@contextmanager
def _as_format_error() -> Iterator[None]:
    try:
        yield
    except MazeFormatError:
        raise
    except PuzzleError as error:
        raise MazeFormatError(error.cause.key, error.place, **error.cause.facts) from None


def _read(text: str, start: Cell | None, end: Cell | None) -> Reading:
    options, lines = take_options(_lines_of(text))
    title, grid, named = _read_grid(lines, options)
    chosen = choose_ends(
        grid,
        End([start], "given") if start else options.start or named.start,
        End([end], "given") if end else options.end or named.end,
    )
    summary = Phrase(
        "mazefile.read",
        family=Phrase(f"mazefile.family-{grid.family}"),
        width=str(grid.width),
        height=str(grid.height),
        start=chosen.names[0],
        end=chosen.names[1],
    )
    maze = grid.maze(chosen.start, chosen.end)
    return Reading(maze, title, summary, (*grid.guesses, *chosen.guesses))


def _lines_of(text: str) -> list[Row]:
    lines = list(islice(split_rows(text), _MOST_LINES + 1))
    if len(lines) > _MOST_LINES:
        raise MazeFormatError("mazefile.too-big", lines[-1].place(0), most=str(LARGEST_SIDE))
    return lines


def _read_grid(lines: list[Row], options: Options) -> tuple[str, Grid, Options]:
    """Give the title, the grid, and the start and end if a header names them."""
    if header := header_of(lines):
        return title_above(header, lines), read_map(header, lines), Options()
    family = THIN if options.thin else family_of(sample_of(lines))
    if family in (NUMBERS, None) and (listed := read_lists(lines)):
        return *listed, Options()
    family, title, sizes, rows, last_words = parts_of(lines, family)
    if not rows:
        raise _no_maze(lines)
    if family is NUMBERS:
        return title, read_numbers(sizes, rows), Options()
    if family is BLOCKS and is_sized(sizes):
        grid, start, end = read_sized(sizes[0], rows)
        return title, grid, Options(start, end)
    check_no_mistyped_header(last_words)
    grid = read_thin(rows) if family is THIN else read_blocks(rows)
    check_sizes(sizes, grid)
    return title, grid, Options()


def _no_maze(lines: list[Row]) -> MazeFormatError:
    """Point at a drawing in characters that we do not know, if there is one."""
    for line in lines:
        if sample_of([line]) and (strays := BLOCKS.strays(line.text).strip("0123456789")):
            return unknown_character(
                line.place(max(0, line.text.upper().find(strays[0]))), "blocks"
            )
    return MazeFormatError("mazefile.no-grid", lines[0].place(0) if lines else None)
