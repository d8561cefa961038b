"""Slitherlink files: a grid of digits in any common layout, or a line for sharing."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from models.errors import PuzzleError, blaming
from models.phrase import Phrase
from models.rows import TAG, Comments, Row, comments_of, find_rows, text_with, title_in, unread_grid
from models.slitherlink import codes
from models.slitherlink.board import LARGEST, Board
from models.slitherlink.files import margins
from models.slitherlink.files.layouts import CLUES, NONE, SEPARATORS, read_spaced, read_table
from models.slitherlink.files.puzzlink import read_saved
from models.textfile import read_text

MOST_LINES, MOST_CHARACTERS = 10 * LARGEST, 20 * LARGEST**2

_HEADER = re.compile(r'[ \t,;]*"?(\d{1,9})"?(?: +| *[\t,;] *)"?(\d{1,9})"?[ \t,;"]*', re.ASCII)


class BoardFile(NamedTuple):
    """A puzzle, with its title and what was guessed in reading it."""

    board: Board
    title: str = ""
    guesses: tuple[Phrase, ...] = ()


def load_board(path: Path) -> BoardFile:
    """Read a Slitherlink file."""
    with blaming(path):
        return read_board(read_text(path))


def write_board(board: Board, title: str = "", comments: Comments | None = None) -> str:
    """Give the text of a file that reads back as this puzzle, with its notes."""

    def title_read(text: str) -> str | None:
        reading = read_board(text)
        return reading.title if reading.board == board else None

    return text_with(list(board.rows()), title, comments, title_read)


def read_board(text: str) -> BoardFile:
    """Read a grid, a Loopy ID, or a puzz.link file or address. If there are several, they agree."""
    return read_with_comments(text)[0]


def read_with_comments(text: str) -> tuple[BoardFile, Comments]:
    """Read a puzzle, and keep the lines above and below it."""
    whole = text.replace("…", "...")  # An editor's doing.
    lines = whole.removesuffix("\n").split("\n", MOST_LINES)
    if len(text) > MOST_CHARACTERS or "\n" in lines[-1].strip():
        raise PuzzleError("slitherlink_file.too-long", most=LARGEST)
    rows = [Row(number, line) for number, line in enumerate(lines, 1)]
    untagged = [Row(row.line, "") if TAG.match(row.text) else row for row in rows]
    saved = read_saved(untagged)
    reading, first, last = (
        (BoardFile(saved[0]), *saved[1:]) if saved else _read_typed(untagged, rows)
    )
    above, below = ([row for row in part if row.text] for part in (rows[: first - 1], rows[last:]))
    words = [row for row in above if not (codes.is_code(row.text) or margins.is_size(row))]
    title = title_in([row for row in words if not row.text.startswith(("sep=", "```"))])
    return reading._replace(title=title), comments_of(text, above, below)


def _read_typed(rows: list[Row], tagged_too: list[Row]) -> tuple[BoardFile, int, int]:
    """Read a grid or a code. Give the numbers of the grid's first and last lines too."""
    shared = [row for row in rows if codes.is_code(row.text) and not codes.is_credit(row.text)]
    headings = list(filter(margins.is_size, rows))
    apart = {*shared, *headings, *(row for row in rows if row.text.startswith("```"))}
    rest = [Row(row.line, "") if row in apart else row for row in rows]
    grid = find_rows(rest, CLUES + NONE + SEPARATORS)
    if any(row.text.strip(SEPARATORS + ' "') for row in grid):
        grid = margins.without_rulers([row for row in grid if row.text.strip(" ")])
        first, last = grid[0].line, grid[-1].line
        notes = [row for row in rest if row.text.strip() and not first <= row.line <= last]
        if unread := unread_grid(notes, len(grid)):
            raise PuzzleError("slitherlink_file.unread", unread.place())
        reading = _read_grid(grid, rest)
    elif shared := shared or codes.codes_among_words(tagged_too):
        reading, first = BoardFile(codes.read_code(shared[0])), shared[0].line
        last = first - 1
    else:
        raise PuzzleError("slitherlink_file.no-grid")
    for row in shared:
        for below in rows[row.line :][:1]:
            codes.check_unbroken(row, below)
        if codes.read_code(row) != reading.board:
            raise PuzzleError("slitherlink_file.second-puzzle", row.place())
    for row in headings:
        margins.check_heading(row, reading.board)
    return reading, first, last


def _read_grid(grid: list[Row], lines: list[Row]) -> BoardFile:
    """Decide whether the first line is `rows columns`, or is a row of the grid."""
    first = next(row for row in grid if row.text.strip(SEPARATORS + ' "'))
    header = _HEADER.fullmatch(first.text)
    if not header:
        return _read_plain(grid, lines)
    plain = None
    with suppress(PuzzleError):
        plain = _read_plain(grid, lines)
    try:
        reading = _read_under(first, int(header[2]), int(header[1]), grid, lines)
    except PuzzleError:
        if plain:
            return plain
        raise
    if plain:
        raise PuzzleError("slitherlink_file.header-or-row", first.place())
    return reading


def _read_plain(grid: list[Row], lines: list[Row]) -> BoardFile:
    """Read a grid that has no header to say where it ends."""
    if rulers := margins.rulers(grid):
        raise PuzzleError("slitherlink_file.ruler", rulers[0].place())
    board = read_table(margins.with_spoilt_rows(grid, lines))
    return BoardFile(board, guesses=margins.gaps(grid, board))


def _read_under(
    header: Row, width: int, height: int, grid: list[Row], lines: list[Row]
) -> BoardFile:
    """Read the grid under a header. Spaces stand for squares only if nothing else makes sense."""
    below = [row for row in grid if row.line > header.line]
    signs = set("".join(row.text for row in below))
    gapped = [row for row in below if re.search(r"\S\S +\S|\S +\S\S|\S  +\S", row.text)]
    try:
        return BoardFile(read_table(below, (header, width, height)))
    except PuzzleError:
        too_wide = sum(len(row.text.rstrip()) > width for row in below) * 2 > len(below)
        if too_wide or signs & set(SEPARATORS) or (signs & set(NONE) and not gapped):
            raise
    # Rows with no number look empty, so they are counted on the file's own lines.
    end = grid[-1].line
    while end < len(lines) and not lines[end].text.strip():
        end += 1
    board = read_spaced(lines[header.line : end], header, width, height)
    is_short = below and max(len(row.text) for row in below) < width
    guess = Phrase("slitherlink_file.padded", columns=width)
    return BoardFile(board, guesses=(guess,) if is_short else ())
