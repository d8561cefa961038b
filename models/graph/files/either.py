"""Under `graph`, a file is a maze if it is drawn as one, or if only the maze reader accepts it."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from models.doubt import DoubtError, Options, settled
from models.errors import PuzzleError
from models.graph.files.reader import GraphFile, format_of, read_once, size_of
from models.graph.graph import Graph
from models.maze.files.doubts import length_of, read_or_ask
from models.maze.files.reader import MazeFile, top_parts
from models.maze.settings import ALPHABET
from models.phrase import Phrase

AnyFile = GraphFile | MazeFile
VariablesAfter = Callable[[str], str]

_TOP = 100_000  # Characters.
_SAYS_MAZE = re.compile(
    r"(?i)--(wall|floor|start|end|thin|as[ =]+\S*maze)\b|(width|height) \d+\s+map\b"
)
_WALL_ROW = re.compile(  # A drawing's signs, one letter from side to side, or packed digits.
    rb"(?=.*([#%+*@._~|\xdb\x01\x02]|X.*X|O-|\?\?))[-#%+*@._~|?\xdb\x01\x02XOBESGFADP \t]{2,}"
    rb"|([A-Z4-9])([ ,;\t]*\2){3,}|(?=.*2)(?=.*3)[0-3]{9,}"
)
_NO_BANNER = re.compile(  # A mark, an inner wall, or a gap between two posts.
    r"(?m)^(?!.*\w\w)( *#.*\w.*# *$|.*#[ .]+#+[ .])|^[-+ ]*\+ +\+[-+ ]*$"
)
_WALLS = re.compile(r"[^\w\s]{3}|([^\W\d])\1\1|[.#~]{2}")
_EDGE = re.compile(r"(?m)^\w+ ?(--|->) ?\w+\b(?!-)|^\|?[-: ]+-\|[-: |]+$")  # Or a table's rule.
_NO_EDGE_MEANT = re.compile(r'["@]|--as\b|0[,; \t]+0')  # Names, places, or a matrix of zeros.


def read_either(
    text: str, options: Options, usual: Options, run: VariablesAfter | None = None
) -> AnyFile:
    """Take a drawing for a maze; else try the graph readers; else the maze reader.

    `usual` has a maze's conventions, and `run` gives the variables that running a text leaves.
    """
    maze_once = partial(read_or_ask, text, usual)

    def once(given: Options) -> AnyFile:
        if given.get("as", "").endswith("maze") or given.keys() & {*ALPHABET}:
            return maze_once(given)
        return read_once(text, given, run)

    if options.keys() & {"as", "name", *ALPHABET}:
        return settled(once, options, _size)
    as_maze = partial(settled, maze_once, options, length_of)
    if is_drawn(text):
        try:
            return as_maze()
        except PuzzleError as error:  # Edges under a banner look drawn too, as do dots in a matrix.
            is_graph = _EDGE.search(text) or format_of(text) or _has_edges(text, options)
            if _is_about_a_maze(error) or not is_graph:
                raise
    try:
        reading = settled(once, options, _size)
    except PuzzleError as fault:
        is_asked = isinstance(fault, DoubtError) and not all(w.needs_consent for w in fault.ways)
        maze = None if is_asked or format_of(text) else _maze_if_any(as_maze)
        if maze and (maze.maze.height > 1 or "\n" not in text.strip()):  # Not `A B` among notes.
            return maze
        raise
    if isinstance(reading, MazeFile) or reading.graph.edges() or _NO_EDGE_MEANT.search(text):
        return reading
    return as_maze() if _has_walls(reading.graph) else _maze_if_any(as_maze) or reading


def _size(reading: AnyFile) -> Phrase:
    return size_of(reading) if isinstance(reading, GraphFile) else length_of(reading)


def is_drawn(text: str) -> bool:
    """Tell a drawing, even with slips, or what says that it is a maze. Numbers may be a matrix."""
    rows = []
    with suppress(PuzzleError):
        rows = [codes[:200].strip(b" \t,;\0") for codes, _ in top_parts(text).strips]
    has_walls = any(map(_WALL_ROW.fullmatch, [*rows, b"".join(rows)]))
    return has_walls or bool(_SAYS_MAZE.search(text, 0, _TOP))


def _maze_if_any(as_maze: Callable[[], MazeFile]) -> MazeFile | None:
    """Give the maze that a text is, or ask about it."""
    try:
        return as_maze()
    except PuzzleError as error:
        if _is_about_a_maze(error):
            raise
        return None


def _is_about_a_maze(error: PuzzleError) -> bool:
    """Tell a question about a maze that was read. A strange character may mean that it is none."""
    return isinstance(error, DoubtError) and "letter" not in error.cause.facts


def _has_edges(text: str, options: Options) -> bool:
    """Tell whether a graph is read, and not from a maze's title or a row such as `m m m`."""
    with suppress(PuzzleError):
        graph = read_once(text, options).graph
        is_plain = all(one != other for one, other in graph.edges()) and not _has_walls(graph)
        return bool(graph.edges()) and is_plain and not _NO_BANNER.search(text)
    return False


def _has_walls(graph: Graph) -> bool:
    return any(_WALLS.search(str(vertex)) for vertex in graph.vertices())
