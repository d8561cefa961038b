"""The pictures of a graph's algorithms, and which of them a graph opens on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from models.graph.bellman_ford import bellman_ford
from models.graph.best_first import dijkstra
from models.graph.bfs import bfs
from models.graph.graph import Vertex
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.steps import Steps
from puzzles.puzzle import Algorithm, Puzzle
from puzzles.searches import GRAPH, GRAPH_VIEWS, LISTS, MATRIX, tables
from views.graph import as_graph, as_matrix, spanning, table
from views.graph.board import GraphView
from views.graph.boxes import BoxesView, boxes
from views.graph.routers import routers
from views.shapes import Rect
from views.table import table_alone, with_table
from views.view import Picture, View

MOST_BESIDE_A_TABLE = 12  # More vertices need the whole board to be read from the back row.
OPEN_ON_A_TABLE = ("dijkstra", "astar", "greedy", "all-paths", "prim", "kruskal", "bellman-ford")


def is_dense(trip: Trip) -> bool:
    """Tell whether a graph that nobody has placed would be a tangle, and a well-filled table."""
    size, edges = len(trip.graph), trip.graph.edges()
    most = max(3 * size - 6, size * size / 6)  # Past 3n - 6, some edges must cross.
    if size < 5 or len(edges) <= most or len(trip.graph.places) == size:
        return False
    return len({frozenset(ends) for ends in edges if ends[0] != ends[1]}) > most


def _board(model: Trip | Maze, area: Rect) -> View:
    return (as_matrix if isinstance(model, Trip) and is_dense(model) else as_graph)(model, area)


def _routers(search: Callable[[Trip, Vertex], Steps[object]], turn: str) -> Picture[Trip]:
    return with_table("routers", BOARD, partial(routers, search, turn))


BOARD, ESTIMATED = Picture("graph", _board), Picture("graph", partial(GraphView, estimated=True))
TABLES, AIMED_TABLES = tables(BOARD), tables(ESTIMATED)
EDGES_ADDED = with_table("edges", BOARD, partial(spanning.edges, rejects=False))
EDGES_JUDGED = with_table("edges", BOARD, partial(spanning.edges, rejects=True))
FREE = with_table("rounds", BOARD, partial(table.rounds, "free", "sorted"))
CHANGES = with_table("rounds", BOARD, table.changes)
DISTANCE_TABLE = table_alone("distance-table", spanning.distance_table)

FOR_SMALL_GRAPHS: dict[str, tuple[Picture[Trip], ...]] = {
    "bfs": (_routers(lambda trip, v: bfs(trip.graph, v), "take"),),
    "dijkstra": (
        Picture("boxes", BoxesView, boxes),
        _routers(lambda trip, v: dijkstra(trip.graph, v, None, trip.rank), "take"),
    ),
    "bellman-ford": (_routers(lambda trip, v: bellman_ford(trip.graph, v, trip.rank), "round"),),
    "prim": (DISTANCE_TABLE,),
}
"""Pictures that give each vertex a column or a box, and so need a small graph."""


def suited(puzzle: Puzzle[Trip], trip: Trip) -> Puzzle[Trip]:
    """Give the puzzle with the pictures that suit a graph which is no maze."""
    dense = is_dense(trip)
    rows = tuple(_suited(row, len(trip.graph), dense) for row in puzzle.algorithms)
    return replace(puzzle, algorithms=rows, views=(MATRIX, GRAPH, LISTS) if dense else GRAPH_VIEWS)


def _suited(row: Algorithm[Trip], size: int, dense: bool) -> Algorithm[Trip]:
    """A row opens on its first picture, and in a race on its last."""
    if size <= table.MOST_COLUMNS:
        row = replace(row, more_views=row.more_views + FOR_SMALL_GRAPHS.get(row.name, ()))
    board = GRAPH
    if row.name in ("astar", "greedy"):
        board, row = ESTIMATED, replace(row, words=())
    elif dense:
        first = DISTANCE_TABLE if DISTANCE_TABLE in row.more_views else MATRIX
        wide = tuple(replace(each, whole=bool(each.board)) for each in row.more_views)
        return replace(row, views=(first, GRAPH, LISTS, MATRIX), more_views=wide)
    elif row.name not in OPEN_ON_A_TABLE:
        return replace(row, views=())
    has_room = size <= MOST_BESIDE_A_TABLE
    return replace(row, views=(row.more_views[0] if has_room else board, LISTS, MATRIX, board))
