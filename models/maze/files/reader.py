"""From a file to a maze: its settings, the reader that accepts its rows, then its two ends."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path

from models.cells import Cell, read_cell, read_order
from models.errors import PuzzleError, blaming, counting_from
from models.maze.files.alphabet import respelt
from models.maze.files.blocks import read_blocks
from models.maze.files.boxes import BOX, read_boxes
from models.maze.files.ends import End, choose_ends
from models.maze.files.grid import Grid, first_reading
from models.maze.files.lists import code_of, list_parts, read_list
from models.maze.files.movingai import map_parts, read_map
from models.maze.files.numbers import read_numbers
from models.maze.files.parts import Parts, check_notes, check_sizes, numbers_in, parts_of
from models.maze.files.sized import check_no_mistyped_header, read_sized
from models.maze.files.thin_walls import read_thin
from models.maze.maze import LARGEST_SIDE, Maze, MazeFormatError
from models.maze.settings import SETTINGS
from models.phrase import Phrase
from models.rows import Comments, Row, comments_of, split_rows, title_in
from models.settings import Setting, Written, take_settings
from models.textfile import plain_text, read_text

IN_FILE = (*SETTINGS, Setting("thin", in_file=True))
_MOST_LINES = 5 * LARGEST_SIDE  # Thin walls take two lines a row; the rest is room for notes.
_SIZE = re.compile(r"\s*[1-9][0-9]{0,3}([\s,;xX*\u00d7]+[1-9][0-9]{0,3})?[\s,;]*")


@dataclass(frozen=True)
class Reading:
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


def load_maze(path: Path, start: Cell | None = None, end: Cell | None = None) -> Reading:
    """Read a maze file. `start` and `end` override what the file says."""
    with blaming(path), _as_format_error():
        return read_maze(read_text(path), start, end)


def read_maze(
    text: str,
    start: Cell | None = None,
    end: Cell | None = None,
    options: Mapping[str, str] | None = None,
    usual: Mapping[str, str] | None = None,
) -> Reading:
    """Read the text of a maze file.

    `start`, `end` and `options`, which are settings as typed, override what the file says.
    The `usual` origin and order hold where neither gives one.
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
            parts, grid = _read_grid(lines, settings)
            first = _end("from", start, options, origin, written)
            last = _end("to", end, options, origin, written)
            other_way = {} if any(alphabet_of(settings)) else _other_way(grid, text)
            try:
                chosen = choose_ends(grid, first, last)
            except MazeFormatError as error:
                if other_way and error.cause.key.endswith(("no-ends", "in-wall")):
                    error.cause = Phrase(
                        "mazefile.or-other-way-round", cause=error.cause, **other_way
                    )
                raise
        try:
            order = read_order(in_force["order"])
        except PuzzleError as error:
            error.place = written["order"].place if "order" in {*written} - {*options} else None
            raise
    ends = {"start": chosen.names[0], "end": chosen.names[1]}
    return Reading(
        replace(grid.maze(chosen.start, chosen.end), origin=origin, order=order),
        title_above(parts),
        Phrase("mazefile.read", rows=grid.height, columns=grid.width, **ends),
        (*parts.guesses, *grid.guesses, *chosen.guesses),
        grid.family,
        settings,
        comments_of(text, parts.above, parts.below),
        from_zero=parts.kind == "list" or grid.family == "sized",
        other_way=other_way,
    )


@contextmanager
def _as_format_error() -> Iterator[None]:
    try:
        yield
    except MazeFormatError:
        raise
    except PuzzleError as error:
        raise MazeFormatError(error.cause.key, error.place, **error.cause.facts) from None


def _end(
    name: str, cell: Cell | None, options: Mapping[str, str], origin: int, file: dict[str, Written]
) -> End | None:
    """Give the start or the end that is asked for. A file counts from its own origin, or 1."""
    if cell or name not in (*options, *file):
        return End([cell], "given") if cell else None
    text, place = (options[name], None) if name in options else file[name]
    if place:
        origin = int(file["origin"].value) if "origin" in file else 1
    if not (cell := read_cell(text, origin)):
        raise MazeFormatError("error.not-a-cell", place, option=name, text=text)
    return End([cell], "given", place=place)


def _other_way(grid: Grid, text: str) -> dict[str, str]:
    """Name the wall and the floor, if they are a pair that some people use the other way round."""
    pair = "10" if grid.family == "numbers" else "⬛⬜" if "⬜" in text else ""
    return dict(zip(("wall", "floor"), pair, strict=False))


def alphabet_of(settings: Mapping[str, str]) -> list[str]:
    """Give the characters named as wall and as floor, without the quotes that a shell needs."""
    values = (settings.get(name, "").replace("\ufe0f", "") for name in ("wall", "floor"))
    return [re.sub(r"""^(["'])(.+)\1$""", r"\2", value) for value in values]


def find_parts(lines: list[Row], spelt: list[Row]) -> Parts:
    """Sort the lines of a file, which come as typed and respelt."""
    if found := map_parts(lines, spelt):
        return found
    parts = parts_of(lines, spelt)
    listed = list_parts(lines, spelt) if not parts.is_drawn else None
    return listed or parts


def title_above(parts: Parts) -> str:
    """Give the first words above the maze that are not code."""
    is_code = re.compile(r"import |from \S+ import |\w+ *=" if parts.kind == "list" else "sep=|```")
    return title_in([row for row in parts.above if not is_code.match(row.text)])


def _read_grid(lines: list[Row], settings: Mapping[str, str]) -> tuple[Parts, Grid]:
    typed = dict(lines)
    lines = [Row(line, text.replace("…", "...")) for line, text in lines]  # An editor's doing.
    wall, floor = alphabet_of(settings)
    try:
        parts = find_parts(lines, respelt(lines, wall, floor))
        if parts.kind == "map":
            return parts, read_map(parts)
        remarks = [Row(line, text[len(code_of(text)) :]) for line, text in parts.sizes]
        if parts.kind == "list":
            grid, last = read_list(parts.rows)
            inside = (row for row in lines if parts.rows[0].line <= row.line <= last)
            remarks += [Row(line, text[len(code_of(text)) :]) for line, text in inside]
            remarks += [row for row in lines if row.line > last]
            check_sizes(parts.sizes, grid)
        else:
            check_notes(parts)
            if not parts.rows:
                raise MazeFormatError("mazefile.no-grid", lines[0].place(0) if lines else None)
            grid = first_reading(_readers(parts, typed, "thin" in settings, " " in floor))
    except PuzzleError as error:
        if place := error.place:  # Show what was typed, and not what it was respelt as.
            line = typed.get(place.line, "").replace("…", "...")
            error.place = place._replace(text=line)
            if "letter" in error.cause.facts and (sign := line[(place.column or 1) - 1 :][:1]):
                error.cause.facts["letter"] = sign if sign.isprintable() else f"U+{ord(sign):04X}"
        raise
    return parts._replace(below=[row for row in remarks if row.text] + parts.below), grid


def _readers(
    parts: Parts, typed: dict[int, str], thin: bool, airy: bool
) -> list[Callable[[], Grid]]:
    """List the ways in which the rows might be read."""

    def sized(reader: Callable[[list[Row]], Grid], count: int = 0) -> Callable[[], Grid]:
        return lambda: check_sizes(parts.sizes + heads[:count], reader(rows[count:]))

    rows = [
        row for row in parts.rows if parts.kind != "numbers" or airy or row.text.strip(' \t,;"')
    ]
    heads = [Row(row.line, typed[row.line]) for row in rows[:-1][:2]]
    if parts.kind == "numbers":
        like = len(re.findall(r"\w", typed[rows[-1].line]))
        small = re.compile(rf"(\W*[0-3]\b){{{like}}}\W*")  # It is a row, however wrong the rest.
        sizes = [
            _SIZE.fullmatch(code_of(row.text)) and not small.fullmatch(row.text) for row in heads
        ]
        counts = [count for count in range(len(heads) + 1) if all(sizes[:count])]
        readers = [read_blocks] if airy else [read_numbers, read_blocks]
        return [sized(reader, count) for count in counts for reader in readers]
    if any(not row.text.isascii() and BOX.search(row.text) for row in rows):
        return [sized(read_boxes), sized(read_blocks)]
    if len(parts.sizes) == 1 and len(numbers_in(parts.sizes)) == 6:
        return [partial(read_sized, parts.sizes[0], rows)]
    check_no_mistyped_header([*parts.above[-1:], *rows[:1]])
    fenced = thin or any("|" in row.text or re.search("[+oO]-", row.text) for row in rows)
    parted = any(re.search(r"\S[,;\t]", row.text) for row in rows[:2])
    return [
        *map(sized, [read_thin] * fenced + [read_blocks] * (not thin) + [read_numbers] * parted)
    ]
