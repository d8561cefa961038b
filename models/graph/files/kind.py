"""Under `graph`, a file is a maze only if it is drawn as one, or only the maze reader takes it."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from models.doubt import DoubtError, Options, settled
from models.errors import PuzzleError
from models.graph.files.reader import GraphFile, format_of, read_once, size_of
from models.maze.files import MazeFile
from models.maze.files.preview import is_drawn
from models.maze.settings import ALPHABET
from models.phrase import Phrase

_WALLS = re.compile(r"[^\w\s]{3}|[Xx]{3}|[.#~]{2}")
_EDGE = re.compile(r"(?m)^\w+ ?(--|->) ?\w+\b(?!-)|^\|?[-: ]+-\|[-: |]+$")  # Or a table's rule.
_NO_EDGE_MEANT = re.compile(r'["@]|--as\b|0[,; \t]+0')  # Names, places, or a matrix of zeros.

AnyFile = GraphFile | MazeFile


def read_either(
    text: str,
    options: Options,
    as_maze: Callable[[Options], MazeFile],
    run: Callable[[str], str] | None = None,
) -> AnyFile:
    """Read a text as whichever it is. `run` gives the variables that running it leaves."""
    return settled(partial(_read, text, as_maze, run), options, _size)


def _read(
    text: str,
    as_maze: Callable[[Options], MazeFile],
    run: Callable[[str], str] | None,
    options: Options,
) -> AnyFile:
    if options.get("as", "").endswith("maze") or options.keys() & {*ALPHABET}:
        return as_maze(options)
    if options.keys() & {"as", "name", "run"}:
        return read_once(text, options, run)
    if is_drawn(text):
        try:
            return as_maze(options)
        except PuzzleError:  # Edges under a banner look drawn too, and so does a matrix of dashes.
            if not (_EDGE.search(text) or format_of(text) or _has_edges(text, options)):
                raise
    try:
        reading = read_once(text, options, run)
    except PuzzleError as fault:
        is_asked = isinstance(fault, DoubtError) and not all(w.needs_consent for w in fault.ways)
        if not (is_asked or format_of(text)):
            with suppress(PuzzleError):  # But one row may be `A B`, and the other lines its notes.
                if (maze := as_maze(options)).maze.height > 1 or "\n" not in text.strip():
                    return maze
        raise
    if not (reading.graph.edges() or _NO_EDGE_MEANT.search(text)):
        with suppress(PuzzleError):
            return as_maze(options)
    return reading


def _has_edges(text: str, options: Options) -> bool:
    with suppress(PuzzleError):
        graph = read_once(text, options).graph
        return bool(graph.edges()) and not any(_WALLS.search(str(v)) for v in graph.vertices())
    return False


def _size(reading: AnyFile) -> Phrase:
    return size_of(reading) if isinstance(reading, GraphFile) else reading.summary
