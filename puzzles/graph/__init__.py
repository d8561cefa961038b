"""What a class can do with a graph."""

from models.errors import PuzzleError
from models.graph.editing import in_order
from models.graph.files.writer import write_dot, write_graph
from models.graph.trip import Trip
from models.maze.files import write_maze
from puzzles.graph.algorithms import ALGORITHMS, task
from puzzles.graph.clicks import convention, inspect, read_vertex
from puzzles.graph.editing import edit, gestures
from puzzles.graph.hand import HAND
from puzzles.puzzle import Opened, Puzzle
from puzzles.searches import GRAPH_VIEWS, conventions

DOT = (".dot", ".gv")


def write(opened: Opened[Trip]) -> str:
    """Give the text of a puzzle's file: a maze stays a maze."""
    trip = opened.model
    is_dot = opened.path and opened.path.suffix.lower() in DOT
    if trip.maze and is_dot:
        raise PuzzleError("error.other-format", ending=DOT[0], ours=".txt")
    if trip.maze:
        return write_maze(trip.maze, opened.title)
    settings = {"from": trip.name(trip.start)} if trip.start_chosen else {}
    settings |= {} if trip.end is None else {"to": trip.name(trip.end)}
    usual = conventions({}, of_cells=False) | {"view": "", "ties": "first"}
    settings |= {n: v for n, v in opened.settings.items() if n in usual and v != usual[n]}
    graph = trip.graph if is_dot else in_order(trip, "file").graph
    return (write_dot if is_dot else write_graph)(
        graph, opened.title, settings, trip.estimates, trip.comments
    )


PUZZLE = Puzzle[Trip](
    ALGORITHMS,
    views=GRAPH_VIEWS,
    read_item=read_vertex,
    nodes=lambda trip: trip.graph.vertices(),
    inspect=inspect,
    convention=convention,
    write=write,
    endings=DOT,
    edit=edit,
    gestures=gestures,
    task=task,
    hand=HAND,
)
