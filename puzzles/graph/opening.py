"""From a request to a graph: out of a graph file, a maze file, or a pupil's Python."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from lang import Voice
from models.cells import is_pair
from models.doubt import DoubtError, answerable
from models.errors import PuzzleError, blaming
from models.graph.editing import empty_page, in_order
from models.graph.files.comments import title_in
from models.graph.files.draft import DIRECTIONS
from models.graph.files.either import AnyFile, is_drawn, read_either
from models.graph.files.reader import GraphFile, format_of
from models.graph.graph import Graph, GraphError, Vertex, name_of
from models.graph.mazes import graph_of, is_cell, maze_of
from models.graph.settings import SETTINGS, VERTEX_ORDERS
from models.graph.trip import Trip
from models.maze.files import MazeFile, read_maze, write_maze
from models.maze.files.reader import top_parts
from models.maze.files.writer import ends_without_letters
from models.maze.maze import BLOCK, Maze
from models.textfile import read_text
from models.values.readings import graph_in
from puzzles.graph import PUZZLE
from puzzles.graph.clicks import chosen_vertex
from puzzles.graph.making import PLAN, SIZES, GraphPlan, open_plan
from puzzles.graph.pictures import suited
from puzzles.graph.sizes import COMPUTED, DRAWN, DRAWN_SIDE, Limit, summary_of
from puzzles.puzzle import Opened, Opener
from puzzles.request import Request
from puzzles.samples import files_in
from puzzles.searches import (
    BESIDE_THE_MAZE,
    GRAPH,
    LISTS,
    MATRIX,
    MAZE,
    conventions,
    default_maze,
)
from puzzles.typed import one_of
from views.shapes import Point

OF_A_MAZE = replace(PUZZLE, views=(GRAPH, MAZE, *BESIDE_THE_MAZE, LISTS, MATRIX), endings=())
EMPTY_PAGES = ("empty", "empty-directed")
LONGEST_TRIED = 100_000  # Characters. A longer file is not read in every way, only for a menu.


def open_graph(request: Request) -> Opened[Trip] | Opened[GraphPlan]:
    """Read the file that a request names, as whichever it is, or plan a new graph."""
    if "new" in request.options:
        return open_plan(request, lambda graph: _of_graph(GraphFile(graph, ""), request))
    if "kind" in request.options:
        raise PuzzleError("graph.kind-needs-new")
    path = Path(request.source or default_maze())
    if request.source in EMPTY_PAGES and not path.is_file():
        return _open_empty(request)
    with blaming(path), answerable(request):
        text = read_text(path)
        reading = _read(text, request)
        if isinstance(reading, GraphFile):
            opened = _of_graph(reading, request)
            kind = "directed" if reading.graph.directed else "undirected"
        else:
            opened, kind = _of_maze(reading, request), "maze"
    has_menu = request.output in ("window", "text") and len(text) < LONGEST_TRIED
    has_menu = has_menu and request.options.get("run") != "yes"  # It would run once for each.
    if has_menu and len(others := _readings(text, reading, request)) > 1:
        settings = {**opened.settings, "as": request.options.get("as", kind).split(",")[-1]}
        opened = replace(opened, settings=settings, choices={**opened.choices, "as": others})
    said = (opened.summary,) if opened.summary and request.output in ("json", "export") else ()
    return replace(opened, name=path.name, path=path, notes=said + opened.notes)


def _readings(text: str, shown: AnyFile, request: Request) -> tuple[str, ...]:
    """List the values of `--as` that are worth a line of a menu: they fit, and change something."""
    if not isinstance(shown, GraphFile) and "as" not in request.options and is_drawn(text):
        return ()
    found, given = [], request.options.get("as", "").split(",")[-1]
    for kind in dict.fromkeys((*DIRECTIONS, "graph", "maze", given or "graph")):
        try:
            other = _read(text, request.with_option("as", kind))
        except PuzzleError as error:
            found += [kind] * (kind in DIRECTIONS and isinstance(error, DoubtError))
            continue
        is_same = isinstance(other, GraphFile) and other.graph == getattr(shown, "graph", None)
        if kind in (*DIRECTIONS, given) or not is_same:
            found.append(kind)
    return tuple(found)


def _open_empty(request: Request) -> Opened[Trip]:
    from puzzles.graph.editing import showing

    if request.output != "window":
        raise PuzzleError("graph_editing.needs-a-window")
    for name in sorted(request.options.keys() - {"order", "style", "ties", "view"}):
        raise PuzzleError("error.clash", one=request.source, other=f"--{name}")
    given = conventions({}, of_cells=False) | dict(request.options)
    order = one_of(given["order"], VERTEX_ORDERS, "value", option="order")
    page = in_order(empty_page(directed=request.source != "empty"), order)
    page = replace(page, ties=given.get("ties", page.ties))
    name = Voice(request.lang)("graph_editing.name")
    return showing(replace(_opened(page, given), name=name), page)


def _read(text: str, request: Request) -> AnyFile:
    @cache
    def run(source: str) -> str:
        from puzzles.graph.running import variables_after

        return variables_after(source, request)

    # A vertex may have three lines, and an edge a line each way. Count before reading.
    limit = _limit(request)
    if text.count("\n") > 2 * limit.edges and not format_of(text) and not is_drawn(text):
        lines = len(re.findall(r"\n[ \t]*[^\s#,;]", text))
        limit.check(0, (lines - 3 * limit.vertices) // 2)
    return read_either(text, request.options, conventions({}, of_cells=True), run)


def _limit(request: Request) -> Limit:
    return DRAWN if request.output in ("window", "export") else COMPUTED


def _of_maze(reading: MazeFile, request: Request) -> Opened[Trip]:
    maze = reading.maze
    if _limit(request) is DRAWN and max(maze.width, maze.height) > DRAWN_SIDE:
        raise PuzzleError("graph.maze-too-big-to-draw", most=DRAWN_SIDE)
    COMPUTED.check(len(maze.ground) - maze.ground.count(BLOCK), 0)
    marks = ends_without_letters(maze).keys() - request.options.keys()  # These stand for B and E.
    asked = reading.settings.keys() - marks
    end = maze.end if "to" in asked else None
    trip = Trip(graph_of(maze), maze.start, end, maze, start_chosen="from" in asked)
    kept = {n: v for n, v in reading.settings.items() if n in ("origin", "order", "style", "view")}
    text = partial(write_maze, maze, comments=reading.comments, settings=kept)
    puzzle = replace(OF_A_MAZE, write=lambda opened: text(opened.title))
    opened = _opened(trip, {**request.options, **reading.settings})
    return replace(opened, puzzle=puzzle, title=reading.title, notes=reading.guesses)


def _of_graph(reading: GraphFile, request: Request) -> Opened[Trip]:
    graph = reading.graph
    _limit(request).check(len(graph), len(graph.edges()))
    given = {name: written.value for name, written in reading.settings.items()}
    given |= request.options
    chosen: dict[str, Vertex] = {}
    given = conventions(given, of_cells=False) | given
    for name, text in given.items():
        try:
            if name in ("from", "to"):
                chosen[name] = chosen_vertex(graph, name, text)
            elif name == "order":
                given[name] = one_of(text, VERTEX_ORDERS, "value", option=name)
        except PuzzleError as error:
            if name in reading.settings and name not in request.options:
                error.place = reading.settings[name].place
            raise
    trip = Trip(
        graph,
        chosen.get("from", graph.vertices()[0]),
        chosen.get("to"),
        start_chosen="from" in chosen,
        estimates=reading.estimates,
        comments=reading.comments,
    )
    trip = in_order(trip, given["order"]) if given["order"] != trip.order else trip
    opened = replace(_opened(trip, given), title=reading.title, notes=reading.guesses)
    if len(reading.names) < 2:
        return opened
    settings = {**opened.settings, "name": given.get("name", reading.names[0])}
    choices = {**opened.choices, "name": reading.names}
    return replace(opened, settings=settings, choices=choices)


def _opened(trip: Trip, given: Mapping[str, str]) -> Opened[Trip]:
    """Give a trip the line above its board, and the settings that the menus offer."""
    ends = {"from": trip.name(trip.start), "to": "" if trip.end is None else trip.name(trip.end)}
    trip = replace(trip, ties=given.get("ties", trip.ties))
    settings = ends | conventions(given, of_cells=trip.maze is not None) | {"ties": trip.ties}
    settings |= {"view": given["view"]} if "view" in given else {}
    summary = summary_of(trip)
    if trip.maze:
        return Opened(OF_A_MAZE, trip, "Python", None, "", summary, (), settings, trip.origin)
    puzzle, choices = suited(PUZZLE, trip), {"order": VERTEX_ORDERS}
    return Opened(puzzle, trip, "Python", summary=summary, settings=settings, choices=choices)


def adopt(request: Request) -> Opened[Trip] | None:
    """Take a graph that was built in Python. A graph of cells is shown beside its maze."""
    if (graph := graph_in(request.model)) is None:
        return None
    if not graph:
        raise GraphError("graph.empty")
    if not (maze := _maze_like(graph)):
        return _of_graph(GraphFile(_with_names(graph), ""), request)
    if request.options:  # The class has chosen otherwise than the program.
        opened = _of_maze(
            read_maze(write_maze(maze), request.options, conventions({}, of_cells=True)), request
        )
    else:
        opened = _opened(Trip(graph, maze.start, None, maze), {})
    views = (BESIDE_THE_MAZE[0], GRAPH, MAZE, *BESIDE_THE_MAZE[1:], LISTS, MATRIX)
    return replace(opened, puzzle=replace(OF_A_MAZE, views=views))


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
    cells = (v for v in vertices if is_pair(v))
    places: dict[Vertex, Point] = {cell: (cell[1], -cell[0]) for cell in cells}
    places |= graph.places
    taken = {place: vertex for vertex, place in places.items() if vertex in graph}
    named.places = {name(vertex): place for place, vertex in taken.items()}
    return named


OPENER = Opener(
    open_graph,
    PUZZLE,
    default_maze,
    SETTINGS,
    PLAN,
    files=lambda: files_in("examples/graphs", "mazes"),
    title=lambda text: (is_drawn(text) and top_parts(text).title) or title_in(text),
    sizes=(*SIZES, *EMPTY_PAGES),
    adopt=adopt,
)
