"""From a request to a graph: out of a graph file, a maze file, or a pupil's Python."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from models.errors import PuzzleError, blaming
from models.graph.files.kind import is_maze
from models.graph.files.reader import read_graph, title_in
from models.graph.graph import Graph, GraphError, Vertex, name_of
from models.graph.mazes import graph_of, is_cell, maze_of
from models.graph.settings import SETTINGS
from models.graph.trip import Trip
from models.maze.files import read_maze, title_in_text
from models.maze.maze import BLOCK, Maze
from models.phrase import Phrase
from models.textfile import read_text
from puzzles.graph import PUZZLE
from puzzles.graph.algorithms import WITH_TABLE
from puzzles.graph.clicks import chosen_vertex
from puzzles.puzzle import Opened, Opener
from puzzles.request import Request
from puzzles.samples import files_in
from puzzles.searches import (
    BESIDE_THE_MAZE,
    GRAPH,
    LISTS,
    MATRIX,
    MAZE,
    cell_option,
    conventions,
    default_maze,
)
from views.shapes import Point

OF_A_MAZE = replace(PUZZLE, views=(GRAPH, MAZE, *BESIDE_THE_MAZE, LISTS, MATRIX))
SMALL = replace(PUZZLE, algorithms=WITH_TABLE)
MOST_BESIDE_A_TABLE = 12  # More vertices need the whole board to be read from the back row.


class Limit(NamedTuple):
    """The most that can be handled, and the key of the sentence that says so."""

    key: str
    vertices: int
    edges: int

    def check(self, vertices: int, edges: int) -> None:
        """Refuse a graph that is larger."""
        if vertices > self.vertices or edges > self.edges:
            raise PuzzleError(self.key, vertices=self.vertices, edges=self.edges)


DRAWN = Limit("graph.too-big-to-draw", 200, 600)
DRAWN_SIDE = 101  # Of a maze, which needs no layout.
COMPUTED = Limit("graph.too-big", 250_000, 500_000)


def open_graph(request: Request) -> Opened[Trip]:
    """Read the file that a request names, as whichever it is."""
    path, reading = Path(request.source or default_maze()), request.options.get("as")
    is_drawn = request.output in ("window", "export")
    with blaming(path):
        text = read_text(path)
        if reading == "maze" or (reading is None and is_maze(text)):
            opened = _from_maze(text, request, is_drawn)
        else:
            opened = _from_graph(text, request, DRAWN if is_drawn else COMPUTED)
    said = (opened.summary,) if opened.summary and request.output in ("json", "export") else ()
    start, end = opened.model.start, opened.model.end
    ends = {"from": name_of(start), "to": "" if end is None else name_of(end)}
    ends |= conventions(request.options, of_cells=opened.model.maze is not None)
    return replace(opened, name=path.name, path=path, notes=said + opened.notes, settings=ends)


def _from_maze(text: str, request: Request, is_drawn: bool) -> Opened[Trip]:
    start, end = cell_option(request, "from"), cell_option(request, "to")
    reading = read_maze(text, start, end)
    maze = reading.maze
    if is_drawn and max(maze.width, maze.height) > DRAWN_SIDE:
        raise PuzzleError("graph.maze-too-big-to-draw", most=DRAWN_SIDE)
    COMPUTED.check(len(maze.ground) - maze.ground.count(BLOCK), 0)
    trip = Trip(graph_of(maze), maze.start, end, maze, start_chosen=start is not None)
    return replace(_opened(trip, "graph.read-maze"), title=reading.title, notes=reading.guesses)


def _from_graph(text: str, request: Request, limit: Limit) -> Opened[Trip]:
    # Each vertex may have a line and a place, and each edge a line each way. Count before reading.
    limit.check(0, len(re.findall(r"(?m)^[ \t]*[^\s#,;]", text)) // 2 - limit.vertices)
    reading = read_graph(text, directed=request.options.get("as") == "directed")
    graph = reading.graph
    limit.check(len(graph), len(graph.edges()))
    start, end = (
        chosen_vertex(graph, name, request.options[name]) if name in request.options else None
        for name in ("from", "to")
    )
    first: Vertex = graph.vertices()[0] if start is None else start
    opened = _opened(Trip(graph, first, end, start_chosen=start is not None), "graph.read-file")
    return replace(opened, title=reading.title, notes=reading.guesses)


def _opened(trip: Trip, key: str) -> Opened[Trip]:
    graph = trip.graph
    kind = "graph.directed" if graph.directed else "graph.undirected"
    summary = Phrase(key, graph=Phrase(kind, vertices=len(graph), edges=len(graph.edges())))
    if trip.maze:
        return Opened(OF_A_MAZE, trip, "Python", summary=summary)
    puzzle = SMALL if len(graph) <= MOST_BESIDE_A_TABLE else PUZZLE
    return Opened(puzzle, trip, "Python", summary=summary)


def adopt(request: Request) -> Opened[Trip] | None:
    """Take a Graph that was built in Python. A graph of cells is shown beside its maze."""
    model = request.model
    if not isinstance(model, Graph):
        return None
    if not model:
        raise GraphError("graph.empty")
    if maze := _maze_like(model):
        opened = _opened(Trip(model, maze.start, None, maze), "graph.read-python")
        views = (BESIDE_THE_MAZE[0], GRAPH, MAZE, *BESIDE_THE_MAZE[1:], LISTS, MATRIX)
        return replace(opened, puzzle=replace(OF_A_MAZE, views=views))
    DRAWN.check(len(model), len(model.edges()))
    graph = _with_names(model)
    return _opened(Trip(graph, graph.vertices()[0]), "graph.read-python")


def _maze_like(graph: Graph) -> Maze | None:
    """Give the maze that has just this graph's passages and costs, if there is one to draw."""
    cells = [cell for cell in graph.vertices() if is_cell(cell) and max(cell) <= DRAWN_SIDE]
    if graph.directed or len(cells) < len(graph):
        return None
    try:
        maze = maze_of(graph)
    except GraphError:
        return None
    moves = ((one, other) for one in cells for other in maze.neighbours(one))
    return maze if all(graph.cost(*move) == maze.cost(*move) for move in moves) else None


def _with_names(graph: Graph) -> Graph:
    """Copy a graph with a string for each vertex, as a file would have. Cells keep their places."""
    vertices = graph.vertices()
    name = name_of if len(set(map(name_of, vertices))) == len(vertices) else repr
    lists = {name(v): {name(o): graph.cost(v, o) for o in graph.neighbours(v)} for v in vertices}
    named = Graph.from_lists(lists, directed=graph.directed)
    places: dict[Vertex, Point] = {v: (v[1], -v[0]) for v in vertices if is_cell(v)}
    places |= graph.places
    taken = {place: vertex for vertex, place in places.items() if vertex in graph}
    named.places = {name(vertex): place for place, vertex in taken.items()}
    return named


def title(path: Path) -> str:
    """Give the title of a graph file or a maze file, or "" if there is none to be had."""
    try:
        text = read_text(path)
        return title_in_text(text) if is_maze(text) else title_in(text)
    except PuzzleError:
        return ""


OPENER = Opener(
    open_graph,
    PUZZLE,
    default_maze,
    SETTINGS,
    files=lambda: files_in("examples/graphs", "mazes"),
    title=title,
    adopt=adopt,
)
