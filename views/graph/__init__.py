"""Pictures of graphs. Each is imported when it is first drawn, to keep a maze's launch quick."""

from models.graph.trip import Trip
from models.maze.maze import Maze
from views.shapes import Rect
from views.view import View


def as_graph(model: Trip | Maze, area: Rect) -> View:
    """Draw vertices and edges."""
    from views.graph.board import GraphView

    return GraphView(model, area)


def as_lists(model: Trip | Maze, area: Rect) -> View:
    """Draw the adjacency lists."""
    from views.graph.lists import ListView

    return ListView(model, area)


def as_matrix(model: Trip | Maze, area: Rect) -> View:
    """Draw the adjacency matrix."""
    from views.graph.matrix import MatrixView

    return MatrixView(model, area)
