"""Graphs in the catalog."""

from dataclasses import replace

from models.cells import read_cell
from models.graph.bfs import bfs
from models.graph.graph import Vertex
from models.graph.trip import Trip, graph_of
from models.maze.files import write_maze
from models.phrase import Phrase
from models.steps import Step, route
from player.catalog.maze import default_file, inspect, open_maze
from player.catalog.rows import Algorithm, Option, Outcome, Puzzle, Result, Status, Subject, gave_up
from player.request import Request
from player.samples import files_in


def open_graph(request: Request) -> Subject:
    """Read a maze file as a graph."""
    subject = open_maze(request)
    maze = subject.model
    graph = graph_of(maze)
    trip = Trip(graph, maze.start, maze.end if "to" in request.options else None, maze)
    summary = Phrase("graph.summary", vertices=len(graph.vertices()), edges=len(graph.edges()))
    return replace(subject, model=trip, views=("graph", "maze"), summary=summary)


def name_of(vertex: Vertex) -> str:
    """Give a vertex's name: a cell is written `(2,3)`."""
    return str(vertex).replace(" ", "")


def judge(trip: Trip, outcome: Outcome) -> Result:
    """State what a search reached, and its path if it had an end to find."""
    vertices = len(trip.graph.vertices())
    sizes = {"vertices": vertices, "edges": len(trip.graph.edges())}
    if outcome.out_of_time:
        return gave_up(**sizes)
    path, order = outcome.answer
    fields = {**sizes, "order": list(map(name_of, order))}
    if trip.end is None:
        return Result(Status.SOLVED, fields, Step("explored", reached=len(order), total=vertices))
    if path is None:
        return Result(Status.NO_SOLUTION, fields, Step("no-solution", end=trip.end))
    length = len(path) - 1
    step = Step("solved", {route(): tuple(path)}, at=trip.end, length=length)
    return Result(
        Status.SOLVED, {**fields, "path": list(map(name_of, path)), "length": length}, step
    )


PUZZLE = Puzzle(
    "graph",
    open_graph,
    algorithms=(
        Algorithm(
            "bfs",
            lambda trip, _: bfs(trip.graph, trip.start, trip.end),
            judge,
            work=("take",),
            notable=("dead-end",),
            panel=("queue",),
            legend=("start", "end", "frontier", "done", "parent", "path"),
        ),
    ),
    default=default_file,
    options=(Option("from"), Option("to")),
    files=lambda: files_in("mazes"),
    write=lambda subject: write_maze(subject.model.maze),
    read_item=lambda _, text: read_cell(text),
    inspect=lambda trip, frame, vertex: inspect(trip.maze, frame, vertex),
)
