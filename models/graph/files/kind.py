"""Under `graph`, a file is a maze only if it is drawn as one, or only the maze reader takes it."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from models.errors import PuzzleError
from models.graph.files.reader import GraphFile
from models.maze.files import MazeFile
from models.maze.files.preview import is_drawn, looks_like_maze
from models.phrase import Phrase

_WALLS = re.compile(r"[^\w\s]{3}|[Xx]{3}|[.#~]{2}")
_NO_EDGE_MEANT = re.compile(r'["@]|--as\b|0[,; \t]+0')  # Names, places, or a matrix of zeros.
_GRAPH_LINE = re.compile(r"(?m)^\w+ ?(--|->) ?\w+\b(?!-)|^\|[-: ]+-\|")
_LONGEST = 100_000  # A longer graph of numbers is not tried as a maze, only for a note.
_FINAL = ("graphfile.foreign", "graph.too-big")  # No other reading would make these any less true.


def read_either(
    text: str, as_graph: Callable[[], GraphFile], as_maze: Callable[[], MazeFile]
) -> GraphFile | MazeFile:
    """Read a text as whichever it is. If it is neither, blame it as what it is drawn as."""
    if is_drawn(text):
        try:
            return as_maze()
        except PuzzleError as fault:  # A matrix of dashes, or edges under a banner, look drawn too.
            try:
                graph = (reading := as_graph()).graph
            except PuzzleError as other:
                raise (
                    other if other.cause.key in _FINAL or _GRAPH_LINE.search(text) else fault
                ) from None
            if not graph.edges() or any(_WALLS.search(str(name)) for name in graph.vertices()):
                raise
            return reading
    try:
        reading = as_graph()
    except PuzzleError as fault:
        with suppress(PuzzleError):
            is_alone = "\n" not in text.strip()  # Else one row may be `A B`, and the rest notes.
            if fault.cause.key not in _FINAL and ((maze := as_maze()).maze.height > 1 or is_alone):
                return _with_loops(maze) if fault.cause.key == "graphfile.maze-or-matrix" else maze
        raise
    graph = reading.graph
    if not (graph.edges() or _NO_EDGE_MEANT.search(text)) and looks_like_maze(text):
        return as_maze()  # Even with a slip in it: its rows are no vertices and comments.
    is_bare = not graph.edges() or (len(graph) <= 2 and any(a == b for a, b in graph.edges()))
    is_numbers = len(text) < _LONGEST and all(str(vertex).isdigit() for vertex in graph.vertices())
    if (is_bare or is_numbers) and "as" not in reading.settings:
        with suppress(PuzzleError):
            maze = as_maze()
            if any(guess.key == "graphfile.loops" for guess in reading.guesses):
                return _with_loops(maze)
            guesses = (*reading.guesses, Phrase("graphfile.graph-or-maze"))
            return maze if is_bare else replace(reading, guesses=guesses)
    return reading


def _with_loops(maze: MazeFile) -> MazeFile:
    return replace(maze, guesses=(*maze.guesses, Phrase("graphfile.maze-or-loops")))
