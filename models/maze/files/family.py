"""Tells which kind of drawing a file holds, from the characters that most of its lines use."""

import re
from collections import Counter
from typing import NamedTuple

from models.maze.files.grid import LETTERS
from models.maze.files.marks import PAIRS
from models.rows import Row


class Family(NamedTuple):
    """The characters of one kind of drawing, with letters as capitals."""

    walls: str
    floors: str
    spacing: str

    def count(self, text: str) -> int:
        """Count the characters of a text that draw a wall or a floor."""
        return sum(map(text.upper().count, self.walls + self.floors))

    def strays(self, text: str) -> str:
        """Give the characters of a text that have no meaning in this family."""
        known = self.walls + self.floors + self.spacing + LETTERS.decode()
        return text.upper().translate(dict.fromkeys(map(ord, known)))


BLOCKS = Family("#X%+*█Û@", "._~", " \t")  # A DOS file's █ is decoded as Û.
THIN = Family("+O-|", "._~#", " \t")
NUMBERS = Family("1", "023", " \t,;\"'[](){}")

SIZE_LINE = re.compile(
    r"\s*([0-9]{1,4}|-?[0-9]{1,30}((\s*[,;xX*\u00d7]\s*|\s+)-?[0-9]{1,30}){1,7})[\s,;]*"
    r"((#|//) ?[^\W\d]{3}.*)?"
)
"""A line of a few whole numbers, such as `7 5`, `7x5` or `5 5 0 0 4 4`, and perhaps a comment."""

LONGEST_LOOK = 10_000
"""No more than this many characters of a line are looked at, to tell what it is."""

_LETTER_RUN = re.compile(r"[^\W\d_]{3,}")
_LABELS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"[#/ ]*(?!xx)([^\W\d_]{2,3}|n°)\.? ?[0-9]{1,2}[.):]?",
        r"(# *)?[0-9]+ by [0-9]+",
        r"(# *)?v[0-9]+\.[0-9]+",
        r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{2,4}",
    )
]
_RULE = re.compile(r"([^\w\s]|_)\1*")
_MOST_SAMPLED = 100


def is_size_line(text: str) -> bool:
    """Tell whether a line could give the maze's size."""
    return len(text) < 300 and SIZE_LINE.fullmatch(text) is not None


def is_label(text: str) -> bool:
    """Tell whether a line is a title with hardly a word: `TP 3`, `# 10 by 10`, a date."""
    core = text.strip()
    if core.isupper() and core.isalnum() and BLOCKS.strays(core).isdigit():
        return False  # `BX5` is a row with a slip.
    return any(label.fullmatch(core) for label in _LABELS)


def is_word(letters: str) -> bool:
    """Tell `Maze`, `BFS` and `end` from `XXoXX`, `XBE` and `BoE`, which are bits of rows."""
    kinds = set(letters.upper()) - {"X"}
    if letters.upper().count("X") > 1 or len(kinds) < 2:
        return False
    if len(kinds) > 3 or (letters.istitle() and letters[0] != "X"):
        return True
    strays = len(BLOCKS.strays(letters))
    one_slip = len(letters) == 3 and strays == 1 and any(kinds > set(pair) for pair in PAIRS)
    return strays > 1 or (len(kinds) > 2 and not one_slip)


def has_word(text: str) -> bool:
    """Tell whether there is a word in a line."""
    return any(is_word(run[0]) for run in _LETTER_RUN.finditer(text))


def without_words(text: str) -> str:
    """Put a `w` in the place of each letter of each word."""
    return _LETTER_RUN.sub(lambda run: "w" * len(run[0]) if is_word(run[0]) else run[0], text)


def is_rule(text: str) -> bool:
    """Tell whether a line is one sign, repeated."""
    return _RULE.fullmatch(text.strip()) is not None


def sample_of(lines: list[Row]) -> list[str]:
    """Give the first lines that are neither words nor underlines: most are rows of the maze."""
    sample: list[str] = []
    under_words = False
    for text in (line.text[:LONGEST_LOOK] for line in lines if not line.text.isspace()):
        worded = has_word(text) or is_label(text)
        if not worded and not (under_words and is_rule(text)):
            sample.append(text)
        elif worded and len(sample) == 1 and is_rule(sample[0]):
            sample.clear()  # It was the top of a banner.
        if len(sample) == _MOST_SAMPLED:
            break
        under_words = worded
    return sample


def family_of(sample: list[str]) -> Family | None:
    """Let each line vote. One that could be a size line counts for less."""
    votes: Counter[Family | None] = Counter({None: 0, BLOCKS: 0, THIN: 0, NUMBERS: 0})
    for rank, text in enumerate(sample):
        if family := _vote(text):
            votes[family] += 1 if rank < 2 and is_size_line(text) else 3
    family = max(votes, key=votes.__getitem__)
    # Thin walls with long gaps have lines of bare posts, which pass for blocks.
    posts_only = all(_only_posts(text) for text in sample if _vote(text) is BLOCKS)
    return THIN if family is BLOCKS and votes[THIN] and posts_only else family


def _vote(text: str) -> Family | None:
    lines = text.count("|") + (text.count("-") if re.search("[+oO]", text) else 0)
    blocks = BLOCKS.count(text)
    if lines and "++" not in text and ("|" in text or lines + 2 * text.count("+") > blocks):
        return THIN if text.strip()[0] in "+oO|" or lines >= blocks else BLOCKS
    if NUMBERS.count(text) > blocks:
        return NUMBERS
    return BLOCKS if blocks or not BLOCKS.strays(text) else None


def _only_posts(text: str) -> bool:
    return "++" not in text and set(text) & set(BLOCKS.walls) <= {"+"}
