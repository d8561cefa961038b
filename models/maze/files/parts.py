"""Accounts for each line of a file: it gives a size, is a row of the maze, or is a note."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from models.maze.files.grid import MazeGrid, Strip, unknown_character
from models.maze.files.notes import is_rule, is_short_title, is_solid, is_words, last_row, look_of
from models.maze.maze import MazeFormatError
from models.phrase import Phrase
from models.rows import Row, title_in, unread_grid

SIZE_LINE = re.compile(
    r"\s*(?P<sizes>[0-9]{1,4}|-?[0-9]{1,30}((\s*[,;xX*\u00d7]\s*|\s+)-?[0-9]{1,30}){1,7})[\s,;]*"
    r"(?P<comment>(#|//) ?[^\W\d]{3}.*)?"
)
"""A line of a few whole numbers, such as `7 5`, `7x5` or `5 5 0 0 4 4`, and perhaps a comment."""

DRAWN = re.compile(r"[-#X%+*█Û@._~O|\x01\x02\u2500-\u257fBESGFADP \t]+", re.IGNORECASE)
_FENCE = re.compile("[+oO]-+[+oO]")
_NUMBERS = re.compile(r"(?=.*[0-9])[0-9BESGFADP\s,;\"'\[\](){}.+]+", re.IGNORECASE)
_COMMENT = re.compile(r"""(?:[^#/'"]+|'[^']*'|"[^"]*"|['"]|/(?!/))*""")  # All that is before it.
_LONGEST_LOOK, _LONGEST_ROW = 200, 20_000  # The first tells what a line is, and keeps this quick.


class Parts(NamedTuple):
    """The lines that make the maze. All the others are notes, above or below."""

    kind: str  # "drawing", "numbers", "list", "map", or "other" if no line is surely a row.
    above: list[Row]
    sizes: list[Row]
    rows: list[Row]
    below: list[Row]
    guesses: tuple[Phrase, ...] = ()
    strips: Sequence[Strip] = ()  # The rows of a list, already read,
    fault: MazeFormatError | None = None  # or else why they cannot be.

    @property
    def title(self) -> str:
        """The first words above the maze that are not code."""
        code = r"import |from \S+ import |\w+ *=" if self.kind == "list" else "sep=|```"
        return title_in([row for row in self.above if not re.match(code, row.text)])


def parts_of(lines: list[Row], spelt: list[Row]) -> Parts:
    """Find the rows among the lines, which come as typed and respelt. There may be none."""
    typed = {line: text.strip()[:_LONGEST_LOOK] for line, text in lines}
    inked = [Row(line, text[:_LONGEST_ROW]) for line, text in spelt if text.strip(" \t,;")]
    inked = inked[1:] if is_short_title(inked) else inked
    sizes = {row.line for row in inked if SIZE_LINE.fullmatch(typed[row.line])}
    wordless = [r for r in inked if r.line in sizes or not is_words(r.text.strip()[:_LONGEST_LOOK])]
    numbers = [r for r in wordless if r.line in sizes or _NUMBERS.fullmatch(typed[r.line])]
    others = sorted(set(wordless) - set(numbers))
    plain = [row for row in others if not is_rule(row.text.strip()[:_LONGEST_LOOK])]
    drawn = [row for row in plain if DRAWN.fullmatch(row.text.strip()[:_LONGEST_LOOK])]
    if any(_FENCE.search(row.text) for row in drawn):  # Among thin walls, `A*` is no row of blocks.
        drawn = [row for row in drawn if re.search("[+oO|]", row.text)]
    kind, sure = "drawing" if drawn else "other", drawn or plain or others
    if not drawn and (len(numbers) > len(others) or any(row.line not in sizes for row in numbers)):
        kind, sure, sizes = "numbers", numbers, set()
        while len(sizes) < 2 and _gives_size([typed[row.line] for row in sure], sure[-1].text):
            sizes.add(sure.pop(0).line)
    if not sure:
        return Parts(kind, lines, [], [], [])
    look = look_of(sure)
    rest = [row for row in inked if row.line not in sizes or _is_digit_typed(row, look.width)]
    top = last_row(sure[0], [row for row in rest[::-1] if row.line < sure[0].line], look)
    rest = [row for row in inked if row.line not in sizes or look.fits(row.text)]
    end = last_row(sure[-1], [row for row in rest if row.line > sure[-1].line], look)
    above = [row for row in lines if row.line < top.line and row.text.strip()]
    below = [row for row in lines if row.line > end.line and row.text.strip()]
    start, stop = above[-1].line if above else 0, below[0].line if below else lines[-1].line + 1
    rows = [row for row in spelt if start < row.line < stop]
    guesses = tuple(
        Phrase("mazefile.guess-note", line=str(note.line))
        for edge, near in ((top, above[-1:]), (end, below[:1]))
        for note in near
        if abs(note.line - edge.line) == 1 and len(note.text) == look.width
        if note.line not in sizes and not is_solid(edge.text) and note.text[:6] != "Title:"
    )
    notes = [row for row in above if row.line not in sizes]
    header = [row for row in above if row.line in sizes]
    return Parts(kind, notes, header, rows, below, guesses)


def _gives_size(texts: list[str], bottom: str) -> bool:
    """Tell `4 4`, `10 10` or `3x2` from the first of some rows of numbers."""
    if len(texts) < 2 or not (found := SIZE_LINE.fullmatch(texts[0])):
        return False
    own, last = (re.findall("[0-9A-Za-z\1\2]", text) for text in (found["sizes"], bottom))
    numbers = numbers_in([Row(0, texts[0])])
    if len(numbers) == 1:
        sides = len(last), len(texts) - 1, len(texts) - 2  # The next line may be the other size.
        return len(own) != len(last) and own[0] != "0" and (numbers[0] in sides or max(own) > "3")
    is_row = len(own) == len(last) == 2 and (max(own) <= "3" or len(texts) - 1 not in numbers)
    return len(numbers) == 2 and 0 not in numbers and not is_row


def _is_digit_typed(row: Row, width: int) -> bool:
    """Tell a row of spaces with a digit typed in it, which would pass for a size line."""
    return len(row.text) == width > 1 and re.fullmatch(" *[0-9] *", row.text) is not None


def check_notes(parts: Parts) -> None:
    """Refuse notes that are more of a grid than the rows are: the alphabet is unknown."""
    if row := unread_grid([*parts.above, *parts.below], len(parts.rows)):
        known = DRAWN.match(row.text)
        raise unknown_character(row.place(known.end() % len(row.text) if known else 0), "blocks")


def check_no_mistyped_header(lines: list[Row]) -> None:
    """Refuse a header with a slip in it, which would otherwise pass for a title."""
    for line in lines:
        words = list(re.finditer(r"\S+", line.text[:200]))
        slips = [word for word in words if not re.fullmatch("-?[0-9]+", word[0])]
        if len(words) in (5, 6) and len(slips) == 1 and not is_words(line.text):
            place = line.place(slips[0].start())
            raise MazeFormatError("mazefile.not-a-number", place, text=slips[0][0])


def code_of(text: str) -> str:
    """Give a line without its comment."""
    found = _COMMENT.match(text) if "#" in text or "//" in text else None
    return found[0] if found else text


def numbers_in(lines: list[Row]) -> list[int]:
    """Give the numbers of some size lines."""
    texts = (re.split("[#/]", line.text)[0] for line in lines)
    return [int(number) for text in texts for number in re.findall(r"-?[0-9]+", text)]


def check_sizes(sizes: list[Row], grid: MazeGrid) -> MazeGrid:
    """Refuse size lines, unless they give one side of the grid, or both in either order."""
    numbers = numbers_in(sizes)
    if len(numbers) > 2:
        raise MazeFormatError("mazefile.odd-header", sizes[-1].place(0), count=len(numbers))
    sides = [grid.width, grid.height]
    if numbers and numbers not in (sides, sides[::-1], sides[:1], sides[1:]):
        raise wrong_header(sizes[0], numbers, grid.width, grid.height)
    return grid


def wrong_header(line: Row, numbers: list[int], width: int, height: int) -> MazeFormatError:
    """Make the error for a header that disagrees with the grid."""
    facts = {"said": "x".join(map(str, numbers)), "rows": height, "columns": width}
    return MazeFormatError("mazefile.wrong-header", line.place(0), **facts)
