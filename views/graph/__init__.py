"""Pictures of graphs. Each is imported when it is first drawn, to keep a maze's launch quick."""

from models.graph.trip import Trip
from models.maze.maze import Maze
from views.shapes import Rect
from views.view import View


def as_graph(model: Trip | Maze, area: Rect) -> View:
    """Draw vertices and edges."""
    from views.graph.board import GraphView

    return GraphView(model, area)


def as_estimated_graph(model: Trip | Maze, area: Rect) -> View:
    """Draw vertices and edges, with each vertex's estimate under its name."""
    from views.graph.board import GraphView

    return GraphView(model, area, estimated=True)


def as_boxes(trip: Trip, area: Rect) -> View:
    """Draw each vertex as a box, for Dijkstra's working."""
    from views.graph.boxes import BoxesView

    return BoxesView(trip, area)


def as_lists(model: Trip | Maze, area: Rect) -> View:
    """Draw the adjacency lists."""
    from views.graph.lists import ListView

    return ListView(model, area)


def as_matrix(model: Trip | Maze, area: Rect) -> View:
    """Draw the adjacency matrix."""
    from views.graph.matrix import MatrixView

    return MatrixView(model, area)
