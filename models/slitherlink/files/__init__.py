"""Slitherlink files: a grid of digits in any common layout, or a line for sharing."""

import re
from functools import partial
from typing import NamedTuple

from models.errors import PuzzleError
from models.phrase import Phrase
from models.rows import TAG, Comments, Row, comments_of, text_with, title_in, unread_grid
from models.slitherlink import codes
from models.slitherlink.board import LARGEST, Board
from models.slitherlink.files import layouts
from models.slitherlink.files.layouts import NONE, SEPARATORS, Heading, read_spaced, read_table
from models.slitherlink.files.margins import find_rows, gaps, is_spoilt_row, rulers

MOST_LINES, MOST_CHARACTERS = 10 * LARGEST, 20 * LARGEST**2

_HEADER = re.compile(
    r'[ \t,;]*"?(\d{1,9})"?(?: +| *[\t,;] *)"?(?!0\b)(\d{1,9})"?[ \t,;"]*', re.ASCII
)
_SIZE = re.compile(r" *(\d{1,9}) ?[xX\u00d7] ?(\d{1,9}) *", re.ASCII)


class BoardFile(NamedTuple):
    """A puzzle, with its title, what was guessed in reading it, and the lines round it."""

    board: Board
    title: str = ""
    guesses: tuple[Phrase, ...] = ()
    comments: Comments = Comments()


def write_board(board: Board, title: str = "", comments: Comments | None = None) -> str:
    """Give the text of a file that reads back as this puzzle, with its notes."""

    def title_read(text: str) -> str | None:
        reading = read_board(text)
        return reading.title if reading.board == board else None

    return text_with(list(board.rows()), title, comments, title_read)


def read_board(text: str) -> BoardFile:
    """Read a grid, a Loopy ID, or a puzz.link file or address. If there are several, they agree."""
    lines = text.replace("…", "...").removesuffix("\n").split("\n", MOST_LINES)
    if len(text) > MOST_CHARACTERS or "\n" in lines[-1].strip():
        raise PuzzleError("slitherlink_file.too-long", most=LARGEST)
    rows = [Row(number, line) for number, line in enumerate(lines, 1)]
    untagged = [Row(row.line, "") if TAG.match(row.text) else row for row in rows]
    saved = layouts.read_saved(untagged)
    reading, span = (BoardFile(saved[0]), saved[1]) if saved else _read_typed(untagged, rows)
    above = [row for row in rows if row.text and row.line < span.start]
    below = [row for row in rows if row.text and row.line >= span.stop]
    words = [row for row in above if not (codes.is_code(row.text) or _SIZE.fullmatch(row.text))]
    title = title_in([row for row in words if not row.text.startswith(("sep=", "```"))])
    return reading._replace(title=title, comments=comments_of(text, above, below))


def _read_typed(rows: list[Row], tagged_too: list[Row]) -> tuple[BoardFile, range]:
    """Read a grid or a code. Give the numbers of the grid's lines too."""
    shared = [row for row in rows if codes.is_code(row.text) and not codes.is_credit(row.text)]
    sizes = {row: found.groups() for row in rows if (found := _SIZE.fullmatch(row.text))}
    apart = {*shared, *sizes, *(row for row in rows if row.text.startswith("```"))}
    rest = [Row(row.line, "") if row in apart else row for row in rows]
    grid = find_rows(rest)
    if any(row.text.strip(SEPARATORS + ' "') for row in grid):
        span = range(grid[0].line, grid[-1].line + 1)
        notes = [row for row in rest if row.text.strip() and row.line not in span]
        if unread := unread_grid(notes, len(grid)):
            raise PuzzleError("slitherlink_file.unread", unread.place())
        reading = _read_grid(grid, rest)
    elif shared := shared or codes.codes_among_words(tagged_too):
        reading, span = BoardFile(codes.read_code(shared[0])), range(shared[0].line, shared[0].line)
    else:
        raise PuzzleError("slitherlink_file.no-grid")
    for row in shared:
        for below in rows[row.line :][:1]:
            codes.check_unbroken(row, below)
        if codes.read_code(row) != reading.board:
            raise PuzzleError("slitherlink_file.second-puzzle", row.place())
    sides = {"rows": reading.board.height, "columns": reading.board.width}
    for row, numbers in sizes.items():
        if sorted(map(int, numbers)) != sorted(sides.values()):
            raise PuzzleError("slitherlink_file.heading", row.place(), **sides)
    return reading, span


def _read_grid(grid: list[Row], lines: list[Row]) -> BoardFile:
    """Read the first line as `rows columns` and as a row of the grid. Just one of them must fit."""
    first = next(row for row in grid if row.text.strip(SEPARATORS + ' "'))
    if not (found := _HEADER.fullmatch(first.text)):
        return _read_plain(grid, lines)
    readings, faults = [], []
    for read in (partial(_read_under, Heading(first, int(found[1]), int(found[2]))), _read_plain):
        try:
            readings.append(read(grid, lines))
        except PuzzleError as fault:
            faults.append(fault)
    if len(readings) != 1:
        raise faults[0] if faults else PuzzleError("slitherlink_file.header-or-row", first.place())
    return readings[0]


def _read_plain(grid: list[Row], lines: list[Row]) -> BoardFile:
    """Read a grid that has no header to say where it ends."""
    for row in rulers(grid):
        raise PuzzleError("slitherlink_file.ruler", row.place())
    above, below = lines[: grid[0].line - 1][-1:], lines[grid[-1].line :][:1]
    above = [row for row in above if is_spoilt_row(row.text, grid[0].text)]
    below = [row for row in below if is_spoilt_row(row.text, grid[-1].text)]
    board = read_table([*above, *grid, *below])
    return BoardFile(board, guesses=gaps(grid, board.width))


def _read_under(header: Heading, grid: list[Row], lines: list[Row]) -> BoardFile:
    """Read the grid under a header. Spaces stand for squares only if nothing else makes sense."""
    below = [row for row in grid if row.line > header.row.line]
    text = "\n".join(row.text for row in below)
    try:
        return BoardFile(read_table(below, header))
    except PuzzleError:
        has_gaps = re.search(r"\S\S +\S|\S +\S\S|\S  +\S", text)
        is_wide = sum(len(row.text.rstrip()) > header.width for row in below) * 2 > len(below)
        if is_wide or set(text) & set(SEPARATORS) or (set(text) & set(NONE) and not has_gaps):
            raise
    # Rows with no number look empty, so they are counted on the file's own lines.
    end = next((row.line - 1 for row in lines[grid[-1].line :] if row.text.strip()), len(lines))
    board = read_spaced(lines[header.row.line : end], header)
    if below and max(len(row.text) for row in below) < header.width:
        return BoardFile(board, guesses=(Phrase("slitherlink_file.padded", columns=header.width),))
    return BoardFile(board)
