"""A maze is a graph: a cell is a vertex, and an open passage is an edge."""

from typing import TypeGuard

from models.cells import Cell, all_cells, beside
from models.graph.graph import Graph, GraphError, Vertex, name_of
from models.maze.maze import BLOCK, FLOOR, LARGEST_SIDE, MUD, SIDE, Maze


def graph_of(maze: Maze) -> Graph:
    """Make a vertex of each cell and an edge of each passage.

    An edge costs what the move costs: 5 into mud, and 1 back out of it.
    """
    return Graph.from_lists(
        {
            cell: {other: maze.cost(cell, other) for other in maze.neighbours(cell)}
            for cell in maze.vertices()
        }
    )


def is_cell(vertex: Vertex) -> TypeGuard[Cell]:
    """Tell whether a vertex is a (row, column), counted from 1."""
    if not isinstance(vertex, tuple) or len(vertex) != 2:
        return False
    return all(type(number) is int and 1 <= number <= LARGEST_SIDE for number in vertex)


def maze_of(graph: Graph, start: Cell | None = None, end: Cell | None = None) -> Maze:
    """Make a maze of a graph of cells, with a wall wherever there is no edge.

    By default it goes from the first cell to the last, in reading order.
    """
    cells = _cells(graph)
    for cell in (start, end):
        if cell is not None and cell not in graph:
            raise GraphError("graph.not-a-vertex", name=name_of(cell))
    width, height = max(column for _, column in cells), max(row for row, _ in cells)
    grid = all_cells(width, height)
    moves = [(one, other) for one in cells for other in graph.neighbours(one)]
    mud = {other for one, other in moves if graph.cost(one, other) == MUD}
    ground = bytes(MUD if cell in mud else FLOOR if cell in graph else BLOCK for cell in grid)
    maze = Maze(width, height, ground, start or min(cells), end or max(cells))
    if BLOCK in ground and sum(len(maze.neighbours(cell)) for cell in cells) == len(moves):
        return maze  # The missing cells are wall enough.
    walls = bytes(
        sum(bit for way, bit in SIDE.items() if not graph.has_edge(cell, beside(cell, way)))
        for cell in grid
    )
    return Maze(width, height, bytes(kind or FLOOR for kind in ground), maze.start, maze.end, walls)


def _cells(graph: Graph) -> list[Cell]:
    """List the vertices, having checked that they and their edges fit on a grid."""
    if not graph:
        raise GraphError("graph.empty")
    cells = []
    for vertex in graph.vertices():
        if not is_cell(vertex):
            raise GraphError("graph.not-a-cell", name=name_of(vertex))
        cells.append(vertex)
    for cell in cells:
        next_door = [beside(cell, way) for way in SIDE]
        for other in graph.neighbours(cell):
            if other not in next_door or not graph.has_edge(other, cell):
                raise GraphError("graph.not-a-passage", one=name_of(cell), other=name_of(other))
    return cells
