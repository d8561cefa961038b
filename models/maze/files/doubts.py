"""Asks about a maze file, where another likely reading would give another answer."""

import re
from contextlib import suppress

from models.cells import shown
from models.doubt import DoubtError, Interpretation, Options
from models.maze.files.alphabet import signs_of
from models.maze.files.ends import is_walled_in
from models.maze.files.reader import MazeFile, find_parts, read_maze, settings_and_lines
from models.maze.maze import Maze, MazeFormatError
from models.maze.shortest import shortest
from models.phrase import Phrase

_ZERO_IS_WALL = re.compile(r"(?i)\b0 ?[=:] ?(mur|wall)|(mur|wall)s? ?[=:] ?0\b")  # In a note.
_ENDS = ("start|d[eé]part|d[eé]but|entr[eé]e|source", "end|goal|exit|target|arriv|sortie|fin")
_PAIR = r" *([0-9]{1,4}) *, *([0-9]{1,4}) *[)\]]? *(#|$)"


def read_or_ask(text: str, usual: Options, options: Options) -> MazeFile:
    """Read a text in one way, or raise the first doubt, for `settled` to try its ways."""

    def other(way: Interpretation) -> MazeFile | None:
        with suppress(MazeFormatError):
            return read_maze(text, {**options, **way.settings}, usual)
        return None

    _, settings, lines = settings_and_lines(text, options)
    wall, floor = "⬛⬜" if "⬜" in text else "10"
    walls = [_drawing(sign, "wall", settings) for sign in (floor, wall)]
    try:
        reading = read_maze(text, options, usual)
    except MazeFormatError as error:
        ways = _cures(error, settings)
        if not ways and not (floor in text and _moves(other(walls[0]))):
            raise
        ways = [way._replace(needs_consent=True) for way in ways or walls[:1]]
        raise DoubtError(error.cause.key, error.place, ways, **error.cause.facts) from None

    def doubt(name: str, ways: list[Interpretation]) -> DoubtError:
        return DoubtError(f"mazefile.{name}", find_parts(lines, settings).strips[0].place(0), ways)

    guesses = {guess.key.removeprefix("mazefile.guess-") for guess in reading.guesses}
    if reading.pair and ("wall" in settings or not is_walled_in(reading.maze)):
        swapped = other(walls[0])
        has_corners = reading.summary.facts["end"].key == "mazefile.at-corner"  # Both are floor.
        is_odd = _ZERO_IS_WALL.search(text, 0, 9999) or not (has_corners or _moves(reading))
        if swapped and (is_odd or is_walled_in(swapped.maze)) and _moves(swapped):
            raise doubt("which-wall", walls)
    margins = [_way("margin", "none"), _way("margin", "floor")]
    if "margin" in guesses and (bare := other(margins[0])) and _moves(bare) != _moves(reading):
        raise doubt("which-margin", margins)
    if "french" in guesses and re.search(r"(?i)\bentr[ée]e|\bsortie", text):
        raise doubt("which-start", [_way("start", "E", end="S"), _way("start", "S", end="E")])
    if reading.from_zero and guesses & {"ends", "start", "end"}:
        ways = _named_ends(text, reading.maze)
        if ways[1:]:
            raise doubt("which-ends", ways)
    return reading


def _named_ends(text: str, maze: Maze) -> list[Interpretation]:
    """List the ends that `start = (2, 0)` and `end = (0, 4)` may mean, and then those guessed."""
    guessed = [shown(maze.start, 0), shown(maze.end, 0)]
    found = [re.search(rf"(?im)^\s*(?:{name})\w* *= *[(\[]?{_PAIR}", text) for name in _ENDS]
    readings = [
        [
            (int(at[row]), int(at[3 - row])) if at else cell
            for at, cell in zip(found, guessed, strict=True)
        ]
        for row in (1, 2)
    ]
    pairs = dict.fromkeys(tuple(f"{r},{c}" for r, c in ends) for ends in [*readings, guessed])
    return [
        Interpretation(Phrase("mazefile.ends", start=a, end=b), {"origin": "0", "from": a, "to": b})
        for a, b in (pairs if readings[0] != guessed else ())
    ]


def length_of(reading: MazeFile) -> Phrase:
    """Say what a reading gives, to tell it from another."""
    moves = _moves(reading)
    return Phrase("mazefile.no-way") if moves is None else Phrase("mazefile.way", moves=moves)


def _cures(error: MazeFormatError, settings: Options) -> list[Interpretation]:
    """List what an unknown character may draw, or what to do about code that changes a list."""
    if error.cause.key == "mazefile.changed":
        return [_way("run", "no")]
    sign = error.cause.facts.get("letter", "")
    if error.cause.key != "mazefile.unknown-character" or len(sign) != 1:
        return []
    is_alone = error.place is not None and error.place.text.count(sign) == 1
    marks = [role for role in ("start", "end") if is_alone and role not in settings]
    return [_drawing(sign, role, settings) for role in (*marks, "wall", "floor")]


def _drawing(sign: str, role: str, settings: Options) -> Interpretation:
    """Give the way in which one more character is a wall or floor, or is the start or the end."""
    signs = signs_of(settings, role) + sign
    return Interpretation(Phrase(f"doubt.{role}", value=sign), {role: signs})


def _way(name: str, value: str, **more: str) -> Interpretation:
    return Interpretation(Phrase(f"mazefile.{name}-{value}"), {name: value, **more})


def _moves(reading: MazeFile | None) -> int | None:
    path = shortest(reading.maze) if reading else None
    return len(path) - 1 if path else None
