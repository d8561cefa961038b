"""What the characters of a drawing mean: as `--wall` and `--floor` say, or else as usual."""

import re

from models.maze.maze import MazeFormatError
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


def respelt(lines: list[Row], wall: str = "", floor: str = "") -> list[Row]:
    """Put WALL and OPEN for the squares of emoji, and for the characters that the user names.

    They may have quotes round them, as on the command line.
    """
    wall, floor = (re.sub(r"""^(["'])(.+)\1$|\ufe0f""", r"\2", signs) for signs in (wall, floor))
    if both := set(wall) & set(floor):
        raise MazeFormatError("mazefile.wall-and-floor", letter=min(both))
    for black, white in ("10", "⬛⬜"):  # To name one of a pair is to swap the two.
        wall += white if black in floor and white not in floor else ""
        floor += black if white in wall and black not in wall else ""
    named = {**dict.fromkeys(wall, WALL.decode()), **dict.fromkeys(floor, OPEN.decode())}
    cases = {sign.swapcase(): named[sign] for sign in named if codes_of(sign) not in LETTERS}
    as_usual = set(wall) & set("#") | set(floor) & set(" ._")
    for sign, code in (_SQUARES | cases | named).items():
        if sign not in as_usual and any(sign in row.text for row in lines):
            lines = [Row(line, text.replace(sign, code)) for line, text in lines]
    return lines
