"""What a class can do with a graph."""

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
    if trip.maze:
        return write_maze(trip.maze, opened.title)
    settings = {"from": trip.name(trip.start)} if trip.start_chosen else {}
    settings |= {} if trip.end is None else {"to": trip.name(trip.end)}
    usual = conventions({}, of_cells=False) | {"view": "", "ties": "first"}
    settings |= {n: v for n, v in opened.settings.items() if n in usual and v != usual[n]}
    writer, graph = write_graph, in_order(trip, "file").graph
    if opened.path and opened.path.suffix.lower() in DOT:
        writer, graph = write_dot, trip.graph
    return writer(graph, opened.title, settings, trip.estimates, trip.comments)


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
