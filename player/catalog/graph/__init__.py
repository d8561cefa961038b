"""Graphs in the catalog."""

from player.catalog.graph.algorithms import ALGORITHMS
from player.catalog.graph.opening import READINGS, adopt, open_graph, title, write
from player.catalog.graph.vertices import convention, inspect, read_vertex
from player.catalog.maze.opening import default_file
from player.catalog.rows import Option, Puzzle
from player.samples import files_in

PUZZLE = Puzzle(
    "graph",
    open_graph,
    algorithms=ALGORITHMS,
    default=default_file,
    options=(Option("from"), Option("to"), Option("as", choices=READINGS)),
    files=lambda: files_in("examples/graphs", "mazes"),
    title=title,
    write=write,
    read_item=read_vertex,
    inspect=inspect,
    convention=convention,
    adopt=adopt,
)
