"""What the characters of a drawing mean: as `--wall` and `--floor` say, or else as usual."""

import re

from models.doubt import DoubtError, Interpretation, Options
from models.errors import PuzzleError
from models.maze.maze import MazeFormatError
from models.maze.settings import ALPHABET
from models.phrase import Phrase
from models.rows import Row

WALL, OPEN = b"\1", b"\2"
"""What the user's own walls and floors become. No text holds them, and all readers know them."""

GAP = b"\0"
"""Stands for a character that is no cell, such as an indent or a comma."""

WALLS = (b"#X" + WALL, b"%", b"+", b"*", b"\xdb", b"@")
"""A file keeps to one of these: among `#` walls, a `*` or an `@` means something else."""

FLOORS = b" ._~" + OPEN
LETTERS = b"BESGFADP"
"""The letters that can mark a start or an end."""

_SQUARES = {**dict.fromkeys("⬛■◼◾", WALL.decode()), **dict.fromkeys("⬜□◻◽", OPEN.decode())}


def codes_of(text: str) -> bytes:
    """Give a byte for each character, with letters as capitals. █ gets the one that DOS gave it."""
    return text.replace("█", "\xdb").encode("latin-1", "replace").upper()


def respelt(lines: list[Row], settings: Options) -> list[Row]:
    """Put the usual signs for the squares of emoji, and for the characters that the user names.

    They may have quotes round them, as on the command line.
    """
    wall, floor, start, end = (_signs(settings, name) for name in ALPHABET)
    if len(start) > 1 or len(end) > 1:
        raise MazeFormatError("mazefile.one-mark")
    if both := set(wall) & set(floor):
        raise MazeFormatError("mazefile.wall-and-floor", letter=min(both))
    for black, white in ("10", "⬛⬜"):  # To name one of a pair is to swap the two.
        wall += white if black in floor and white not in floor else ""
        floor += black if white in wall and black not in wall else ""
    named = {**dict.fromkeys(wall, WALL.decode()), **dict.fromkeys(floor, OPEN.decode())}
    named |= dict.fromkeys(start, "S") | dict.fromkeys(end, "E")
    cases = {sign.swapcase(): named[sign] for sign in named if codes_of(sign) not in LETTERS}
    as_usual = set(wall) & set("#") | set(floor) & set(" ._")
    codes = (_SQUARES | cases | named).items()
    used = {s: c for s, c in codes if s not in as_usual and any(s in row.text for row in lines)}
    table = str.maketrans({sign: code for sign, code in used.items() if len(sign) == 1})
    return [Row(line, text.translate(table)) for line, text in lines] if table else lines


def letter_doubt(error: PuzzleError, settings: Options) -> DoubtError | None:
    """Turn the refusal of a character into the question of what it draws."""
    sign = str(error.cause.facts.get("letter", ""))
    if error.cause.key != "mazefile.unknown-character" or len(sign) != 1:
        return None
    is_alone = bool(error.place and error.place.text.count(sign) == 1)
    roles = [*(name for name in ALPHABET[2:] if is_alone and name not in settings), *ALPHABET[:2]]
    ways = []
    for role in roles:
        phrase, signs = Phrase(f"doubt.{role}", value=sign), _signs(settings, role) + sign
        ways.append(Interpretation(phrase, {role: signs}, needs_consent=True))
    return DoubtError(error.cause.key, error.place, ways, **error.cause.facts)


def _signs(settings: Options, name: str) -> str:
    return re.sub(r"""^(["'])(.+)\1$|\ufe0f""", r"\2", settings.get(name, ""))
