"""What the characters of a drawing mean: as `--wall` and `--floor` say, or else as usual."""

import re

from models.doubt import Options
from models.maze.maze import MazeFormatError
from models.maze.settings import ALPHABET

WALL, OPEN = b"\1", b"\2"
"""What the user's own walls and floors become. No text holds them, and all readers know them."""

GAP = b"\0"
"""Stands for a character that is no cell, such as an indent or a comma."""

WALLS = (b"#X" + WALL, b"%", b"+", b"*", b"\xdb", b"@")
"""A file keeps to one of these: among `#` walls, a `*` or an `@` means something else."""

FLOORS = b" ._~" + OPEN
LETTERS = b"BESGFADP"
"""The letters that can mark a start or an end."""

Spelling = dict[int, str]
_SQUARES = {**dict.fromkeys("⬛■◼◾", WALL.decode()), **dict.fromkeys("⬜□◻◽", OPEN.decode())}


def codes_of(text: str) -> bytes:
    """Give a byte for each character, with letters as capitals. █ gets the one that DOS gave it."""
    return text.replace("█", "\xdb").encode("latin-1", "replace").upper()


def signs_of(settings: Options, name: str) -> str:
    """Give the characters that a setting names. They may have quotes round them, as in a shell."""
    return re.sub(r"""^(["'])(.+)\1$|\ufe0f""", r"\2", settings.get(name, ""))


def spelling_of(settings: Options) -> Spelling:
    """Give the usual sign for each square of emoji, and for each character that the user names."""
    wall, floor, start, end = (signs_of(settings, name) for name in ALPHABET)
    if len(start) > 1 or len(end) > 1:
        raise MazeFormatError("mazefile.one-mark")
    if both := set(wall) & set(floor):
        raise MazeFormatError("mazefile.wall-and-floor", letter=min(both))
    for black, white in ("10", "⬛⬜"):  # To name one of a pair is to swap the two.
        wall += white if black in floor and white not in floor else ""
        floor += black if white in wall and black not in wall else ""
    named = dict.fromkeys(set(wall) - set("#"), WALL.decode())
    named |= dict.fromkeys(set(floor) - set(" ._"), OPEN.decode())
    named |= dict.fromkeys(start, "S") | dict.fromkeys(end, "E")
    own = [sign for sign in named if sign in (start, end) or codes_of(sign) not in LETTERS]
    cases = {sign.swapcase(): named[sign] for sign in own}
    return {ord(sign): code for sign, code in (_SQUARES | cases | named).items() if len(sign) == 1}


def respelt(text: str, spelling: Spelling) -> str:
    """Put a text in the usual signs. Most are already, and `translate` is slow on a huge one."""
    return text.translate(spelling) if any(chr(code) in text for code in spelling) else text
