"""Accounts for each line of a file: it gives a size, is a row of the maze, or is a note.

A line that could be a row with a slip in it is a row. The reader then refuses it aloud, where a
dropped row would change the maze in silence. What a release saved as a note must stay one.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from models.maze.files.alphabet import LETTERS, Spelling, codes_of, respelt
from models.maze.files.grid import Strip
from models.phrase import Phrase
from models.rows import TAG, Row, title_in

SIZE_LINE = re.compile(
    r"\s*(?P<sizes>[0-9]{1,4}|-?[0-9]{1,30}((\s*[,;xX*\u00d7]\s*|\s+)-?[0-9]{1,30}){1,7})[\s,;]*"
    r"(?P<comment>(#|//) ?[^\W\d]{3}.*)?"
)
"""A line of a few whole numbers, such as `7 5`, `7x5` or `5 5 0 0 4 4`, and perhaps a comment."""

DRAWN = re.compile(r"(?i)[-#X%+*█Û@._~O|\x01\x02\u2500-\u257fBESGFADP \t]+")
_SAVED_ROW = re.compile(r"[#.~BE]+|[+|][-+| #~BE]+")
_SLIP = re.compile(" +[0-9] *|[0-9] +")  # A digit typed in a row of spaces would pass for a size.
_NUMBERS = re.compile(r"(?i)(?=.*[0-9])[0-9BESGFADP\s,;\"'\[\](){}.+]+")
_RULE = re.compile(r"\s*([^\w\s]|_)\1*\s*")  # It may be a row, an underline or a banner's edge.
_SOLID = re.compile(r"\s*([#xX%+*█Û@\x01]{3,}|[1\x01][1\x01\s,;]+|[+oO┌└].*[+oO┐┘])\s*")
_HEADING = re.compile(r"#{1,3} \w.*|([^\w\s])\1* .* \1+")
_WORD = re.compile(r"(?<![^\W_])([^\W\d_]{3,})[0-9]{0,4}(?![^\W_])")
_BY_A_WORD = re.compile(r"(?<=[^\W\d_]{3})(?!-)[\W_]|(?!-)[\W_](?=[^\W\d_]{3})")
_LABEL = re.compile(  # A title with hardly a word: `TP 3`, `# 10 by 10`, `2nde`, a date.
    r"(?i)[#/ ]*((?!xx|(?-i:.X)[0-9])([^\W\d_]{2,3}|n°)\.? ?[0-9]{1,2}[.):]?|[0-9]+ by [0-9]+"
    r"|v[0-9]+\.[0-9]+|[1-6](?:nde|ère|ème))|[0-9]{1,4}([-/.])[0-9]{1,2}\3[0-9]{2,4}"
)
_MARKS = set(LETTERS.decode() + " \t,;")  # And all else that may stand beside walls and floors.
_LONGEST_LOOK, _LONGEST_ROW = 200, 20_000  # The first tells what a line is, and keeps this quick.


class Parts(NamedTuple):
    """The lines that make the maze. All the others are notes, above or below."""

    kind: str  # "drawing", "numbers", "list" or "map".
    lines: list[Row]
    sizes: list[Row]
    strips: list[Strip]
    span: range  # The numbers of the lines that the rows take up.
    guesses: tuple[Phrase, ...] = ()
    remarks: Sequence[Row] = ()  # The notes inside the span.

    @property
    def above(self) -> list[Row]:
        """The notes above the rows."""
        return [row for row in self.lines if row.line < self.span.start and row not in self.sizes]

    @property
    def below(self) -> list[Row]:
        """All the other notes, with the comments that follow the sizes."""
        comments = (Row(line, re.sub("^[^#/]*", "", text)) for line, text in self.sizes)
        return [*comments, *self.remarks, *(r for r in self.lines if r.line >= self.span.stop)]

    @property
    def title(self) -> str:
        """The first words above the maze that are not code."""
        code = r"import |from \S+ import |\w+ *=" if self.kind == "list" else "sep=|```"
        return title_in([row for row in self.above if not re.match(code, row.text)])


class RowPattern:
    """What the sure rows of a file are like: their width, and their walls and floors."""

    def __init__(self, rows: list[Row]) -> None:
        used = set("".join(row.text for row in rows[:9] + rows[-9:]).upper())
        self.width = max(len(row.text.rstrip()) for row in rows)
        self.is_airy = used.isdisjoint("._01|-\2")  # Floor is a space, so a row may be short.
        self.signs = used.union("#" * self.is_airy, "0123" * bool(used & {"0", "1"})) - _MARKS

    def count(self, text: str) -> int:
        """Count the characters of a text that the rows draw with."""
        return sum(map(text.upper().count, self.signs))

    def strays(self, text: str) -> set[str]:
        """Give the characters of a text that have no place in the rows."""
        return set(text.upper()) - self.signs - _MARKS

    def fits(self, text: str) -> bool:
        """Tell whether a line is as long as a row, give or take a character."""
        return len(text.rstrip()) - 1 <= self.width <= len(text) + 1


def parts_of(lines: list[Row], spelling: Spelling) -> Parts:
    """Find the lines that can only be rows, then those next to them that may be."""
    spelt = {line: respelt(text, spelling) for line, text in lines}
    titles = (row for row in lines if " " in row.text and is_words(row.text))  # Despite `--wall m`.
    spelt |= {line: text for line, text in titles if not re.search("[\1\2]{2}", spelt[line])}
    inked = [Row(line, text[:_LONGEST_ROW]) for line, text in spelt.items() if text.strip(" \t,;")]
    inked = inked[1:] if _is_short_title(inked) else inked
    kind, sizes, sure = _sure_rows(inked, dict(lines))
    if not sure:
        return Parts(kind, lines, [], [], range(0))
    pattern = RowPattern(sure)
    sizes -= {line for line, text in inked if _SLIP.fullmatch(text) and len(text) == pattern.width}
    before = [row for row in inked if row.line < sure[0].line and row.line not in sizes]
    after = [row for row in inked if row.line > sure[-1].line]
    after = [row for row in after if row.line not in sizes or pattern.fits(row.text)]
    top, bottom = _last_row(sure[0], before[::-1], pattern), _last_row(sure[-1], after, pattern)
    above = [row for row in lines if row.line < top.line and row.text.strip()]
    below = [row for row in lines if row.line > bottom.line and row.text.strip()]
    span = range(above[-1].line + 1 if above else 1, below[0].line if below else lines[-1].line + 1)
    strips = [Strip(codes_of(respelt(r.text, spelling)), r.place) for r in lines if r.line in span]
    guesses = tuple(
        Phrase("mazefile.guess-note", line=str(note.line))
        for edge, near in ((top, above[-1:]), (bottom, below[:1]))
        for note in near
        if abs(note.line - edge.line) == 1 and len(note.text) == pattern.width
        if not (note.line in sizes or _SOLID.fullmatch(edge.text) or note.text.startswith("Title:"))
    )
    return Parts(kind, lines, [row for row in above if row.line in sizes], strips, span, guesses)


def numbers_in(lines: list[Row]) -> list[int]:
    """Give the numbers of some size lines."""
    texts = (re.split("[#/]", line.text)[0] for line in lines)
    return [int(number) for text in texts for number in re.findall(r"-?[0-9]+", text)]


def is_words(text: str) -> bool:
    """Tell `Maze`, `BFS` and `TP 3` from `XXoXX`, `XBE` and `BAC3D1`, which are bits of rows."""
    for word in _WORD.findall(text[:_LONGEST_LOOK]):
        letters = set(word.upper()) - {"X"}
        enough = len(letters) > 2 or len(letters - _MARKS) > 1 or word.istitle()
        if enough and len(letters) > 1 and word.upper().count("X") < 2:
            return True
    return len(text) < _LONGEST_LOOK and _LABEL.fullmatch(text.strip()) is not None


def _sure_rows(lines: list[Row], typed: dict[int, str]) -> tuple[str, set[int], list[Row]]:
    """Give the kind of rows, the lines that hold sizes, and the lines that can only be rows."""
    sizes = {line for line, _ in lines if SIZE_LINE.fullmatch(typed[line][:_LONGEST_LOOK])}
    wordless = [row for row in lines if row.line in sizes or not is_words(row.text)]
    counted = sizes | {line for line, _ in wordless if _NUMBERS.fullmatch(typed[line])}
    numbers = [row for row in wordless if row.line in counted]
    others = [row for row in wordless if row.line not in counted]
    varied = [row for row in others if not _RULE.fullmatch(row.text[:_LONGEST_LOOK])]
    drawn = [row for row in varied if DRAWN.fullmatch(row.text[:_LONGEST_LOOK])]
    if any(re.search("[+oO]-+[+oO]", row.text) for row in drawn):  # Then `A*` is no row.
        drawn = [row for row in drawn if re.search("[+oO|]", row.text)]
    if drawn or (counted == sizes and len(numbers) <= len(others)):
        return "drawing", sizes, drawn or varied or others
    sizes = set()
    while len(sizes) < 2 and len(numbers) > 1 and _gives_size(typed[numbers[0].line], numbers[1:]):
        sizes.add(numbers.pop(0).line)
    return "numbers", sizes, numbers


def _gives_size(text: str, rows: list[Row]) -> bool:
    """Tell `4 4`, `10 10` or `3x2` from the first of some rows of numbers."""
    if not (found := SIZE_LINE.fullmatch(text)):
        return False
    digits, last = (re.findall("[0-9A-Za-z\1\2]", each) for each in (found["sizes"], rows[-1].text))
    sizes = numbers_in([Row(0, text)])
    if len(sizes) == 1:  # The next line may be the other size.
        is_size = sizes[0] in (len(last), len(rows), len(rows) - 1) or max(digits) > "3"
        return is_size and len(digits) != len(last) and digits[0] != "0"
    is_row = len(digits) == len(last) == 2 and (max(digits) <= "3" or len(rows) not in sizes)
    return len(sizes) == 2 and 0 not in sizes and not is_row


def _is_short_title(lines: list[Row]) -> bool:
    """Tell a first line such as `So` or `7x5`, which a release saved above rows unlike it."""
    if len(lines) < 2 or not all(_SAVED_ROW.fullmatch(text) for _, text in lines[1:]):
        return False
    text, pattern = lines[0].text, RowPattern(lines[1:])
    foreign = sum(map(text.upper().count, pattern.strays(text) | {","}))
    is_foreign = foreign >= max(1, len(re.findall("[#.+|]", text))) and "XX" not in text.upper()
    is_label = re.search(r"[^\W\d_]", text) is not None and not is_words(text)
    is_unlike = len(set(text)) > 2 and not re.search("[-#Xx.~_+| \1\2]", text)  # Such as `a;b;c`.
    is_unlike &= any("B" in row.text for row in lines[1:])
    return is_label and (is_unlike or (is_foreign and not pattern.fits(text)))


def _last_row(edge: Row, beyond: list[Row], pattern: RowPattern) -> Row:
    """Go outwards from a sure row, and give the last line that may be a row too."""
    texts = dict(beyond)
    for index, row in enumerate(beyond):
        if TAG.match(row.text) or row.text.lower().startswith(("sep=", "```", '"""', "'''")):
            continue
        if not _RULE.fullmatch(row.text):
            edge = row if _is_spoilt_row(row.text, edge.text, pattern) else edge
        elif index == 0 or beyond[index - 1] == edge or pattern.fits(row.text):
            edge = edge if _is_decoration(row, edge.text, texts, pattern) else row
    return edge


def _is_decoration(row: Row, edge: str, texts: dict[int, str], pattern: RowPattern) -> bool:
    """Judge a line of one sign: it may underline a title, edge a banner or be an empty comment."""
    rule, is_foreign = row.text.strip(), "-" in row.text or not pattern.count(row.text)
    if pattern.fits(row.text) and (not is_foreign or rule[0] in "#%+*█@._~"):
        return False
    is_comment = not pattern.is_airy or any(
        texts.get(row.line + n, "")[:2] == "# " for n in (-1, 1)
    )
    if _SOLID.fullmatch(edge) or (rule == "#" and is_comment):
        return True
    is_frame = row.text in (texts.get(row.line - 2), texts.get(row.line + 2))
    if len(rule) > 2 and (is_frame or is_words(texts.get(row.line - 1, ""))):
        return is_foreign or is_frame or len(rule) > pattern.width
    return len(rule) > 2 and is_foreign and not pattern.fits(row.text) and rule[0] != "."


def _is_spoilt_row(text: str, edge: str, pattern: RowPattern) -> bool:
    """Tell `##oops##`, `NaN,1,1` and `#B  #  <- start` from `Q3` and `### My maze ###`."""
    cells, like = (re.findall(r"[^\s,;]+", line) for line in (text, edge))
    if len(cells) == len(like) < 2 * sum(cell in "0123\1\2" for cell in cells):
        return True
    signs, strays, is_closed = pattern.count(text), pattern.strays(text), _SOLID.fullmatch(edge)
    if not is_words(text):
        if not re.search(r"[^\W_]", text) or signs > sum(map(text.upper().count, strays)):
            return True
        is_near = not strays or pattern.fits(text) or (pattern.is_airy and not is_closed)
        return is_near and (signs > 1 or len(strays) <= (1 if is_closed and not signs else 2))
    for part in (text[: pattern.width], text[-pattern.width :]):
        is_whole = pattern.count(part) > 1 and not pattern.strays(part) and not is_words(part)
        if is_whole and not (_HEADING.fullmatch(text) or (is_closed and _SOLID.fullmatch(part))):
            return True
    core = re.sub(r"^\.\.\.(?=\w+ )|\.$", "", text.strip())  # Such dots are punctuation.
    has_few_slips = len(strays) <= 2 if text != text.strip() else signs > len(strays) == 1
    is_slip = has_few_slips and len(text) == pattern.width
    is_drawn = is_slip or pattern.count(core[0] + core[-1]) == 2 or 2 * signs >= len("".join(cells))
    is_glued = pattern.count("".join(_BY_A_WORD.findall(core.lstrip("#")))) > 0
    return pattern.fits(text) and (is_glued or (is_drawn and not is_closed))
