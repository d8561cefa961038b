"""A question put to a graph: where to start, and perhaps where to stop."""

from dataclasses import dataclass

from models.graph.graph import Graph, Vertex
from models.maze.maze import Maze


@dataclass(frozen=True)
class Trip:
    """A graph with a start, an end if there is one, and the maze that it came from."""

    graph: Graph
    start: Vertex
    end: Vertex | None
    maze: Maze


def graph_of(maze: Maze) -> Graph:
    """Make a vertex of each cell and an edge of each passage."""
    return Graph({cell: dict.fromkeys(maze.neighbours(cell), 1) for cell in maze.vertices()})
