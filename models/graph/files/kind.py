"""Under `graph`, a file is a maze only if it is drawn as one, or only the maze reader takes it."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from models.errors import PuzzleError
from models.graph.files.reader import Reading
from models.maze.files import Reading as MazeReading
from models.maze.files import looks_like_maze
from models.phrase import Phrase

_SIGN = re.compile(r"""[^\w\s,;:"'()\[\]{}=>]|[Xx_]""")
_LETTER = re.compile(r"[^\W_Xx]")
_WALLS = re.compile(r"[^\w\s]{3}|[Xx]{3}|[.#~]{2}")
_MAZE_LINE = re.compile(
    r"(?im)^[ \t]*(--(.* --)?(wall|floor|thin|as[ =]+maze)\b|(width|height) \d+\s+map\b)"
)
_GRAPH_LINE = re.compile(r"(?m)^\w+ ?(--|->) ?\w+\b(?!-)|^\|[-: ]+-\|")
_NO_EDGE_MEANT = re.compile(r'["@]|--as\b|0[,; \t]+0')  # Names, places, or a matrix of zeros.
_LOOK = 100_000


def is_drawn(text: str) -> bool:
    """Tell whether at least half of a text's lines hold more signs than letters and digits."""
    lines = [line[:500] for line in text[:_LOOK].split("\n", 200)[:200] if line.strip()]
    lines = [
        line if re.search('"[,;]"', line) else re.sub('"[^"]*"', "name", line) for line in lines
    ]
    drawn = sum(len(_SIGN.findall(line)) > len(_LETTER.findall(line)) for line in lines)
    return 2 * drawn >= len(lines) or bool(_MAZE_LINE.search(text[:_LOOK]))


def read_either(
    text: str, as_graph: Callable[[], Reading], as_maze: Callable[[], MazeReading]
) -> Reading | MazeReading:
    """Read a text as whichever it is. If it is neither, blame it as what it is drawn as."""
    if is_drawn(text):
        try:
            return as_maze()
        except PuzzleError as fault:  # A matrix of dashes, or edges under a banner, look drawn too.
            try:
                reading = as_graph()
            except PuzzleError as other:
                raise (other if _GRAPH_LINE.search(text) else fault) from None
            names = map(str, reading.graph.vertices())
            if not reading.graph.edges() or any(map(_WALLS.search, names)):
                raise
            return reading
    try:
        reading = as_graph()
    except PuzzleError as fault:
        if fault.cause.key in ("graphfile.foreign", "graph.too-big"):
            raise
        try:
            maze = as_maze()
        except PuzzleError:
            raise fault from None
        if maze.maze.height == 1 and "\n" in text.strip():  # `A B`, and the rest taken for notes.
            raise
        return _with_loops(maze) if fault.cause.key == "graphfile.maze-or-matrix" else maze
    graph = reading.graph
    if not (graph.edges() or _NO_EDGE_MEANT.search(text)) and looks_like_maze(text):
        return as_maze()  # Even with a slip in it: its rows are no vertices and comments.
    is_bare = not graph.edges() or (len(graph) <= 2 and any(a == b for a, b in graph.edges()))
    is_numbers = len(text) < _LOOK and all(str(vertex).isdigit() for vertex in graph.vertices())
    if (is_bare or is_numbers) and "as" not in reading.settings:
        with suppress(PuzzleError):
            maze = as_maze()
            if any(guess.key == "graphfile.loops" for guess in reading.guesses):
                return _with_loops(maze)
            guesses = (*reading.guesses, Phrase("graphfile.graph-or-maze"))
            return maze if is_bare else replace(reading, guesses=guesses)
    return reading


def _with_loops(maze: MazeReading) -> MazeReading:
    return replace(maze, guesses=(*maze.guesses, Phrase("graphfile.maze-or-loops")))
