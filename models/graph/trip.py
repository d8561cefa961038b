"""A question put to a graph: where to start, and perhaps where to stop."""

from dataclasses import dataclass

from models.graph.graph import Graph, Vertex
from models.maze.maze import Maze


@dataclass(frozen=True)
class Trip:
    """A graph with a start, an end if there is one, and the maze that it came from, if any.

    `start_chosen` tells a start that was asked for from one that is only the default.
    """

    graph: Graph
    start: Vertex
    end: Vertex | None = None
    maze: Maze | None = None
    start_chosen: bool = False
