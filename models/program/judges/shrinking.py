"""The puzzles that are one step simpler than another, among which a fault is sought again."""

from collections.abc import Iterator
from dataclasses import replace

from models.graph.graph import Graph, Vertex
from models.graph.trip import Trip
from models.maze.maze import BLOCK, FLOOR, Maze
from models.program.judges.ideas import size_of

LARGEST = 200  # Vertices or cells. The teacher's own puzzle may have more, and is left whole.

Edges = list[tuple[Vertex, Vertex, float]]


def simpler(puzzle: Maze | Trip | int) -> list[Maze | Trip]:
    """List them, simplest first."""
    size = size_of(puzzle)
    if isinstance(puzzle, int) or size[0] > LARGEST:
        return []
    found = _mazes(puzzle) if isinstance(puzzle, Maze) else _trips(puzzle)
    return sorted((each for each in found if size_of(each) < size), key=size_of)


def _trips(trip: Trip) -> Iterator[Maze | Trip]:
    graph = trip.graph
    edges = [(*edge, graph.cost(*edge)) for edge in graph.edges()]

    def made(kept: Edges, gone: Vertex = None, heir: Vertex = None) -> Trip:
        """Keep some edges. A vertex may go, and leave its edges and its part to another."""
        new = Graph(directed=graph.directed)
        new.reorder(vertex for vertex in graph.vertices() if vertex != gone)
        name = {vertex: vertex for vertex in graph.vertices()} | {gone: heir}
        renamed = ((name[one], name[other], weight) for one, other, weight in kept)
        new.add_new_edges(edge for edge in renamed if None not in edge and edge[0] != edge[1])
        return Trip(new, name[trip.start], name[trip.end])

    yield from (made(edges, v) for v in graph.vertices() if v not in (trip.start, trip.end))
    yield made([(one, other, (weight + 1) // 2) for one, other, weight in edges])
    for n, (one, other, weight) in enumerate(edges):
        if {one, other} != {trip.start, trip.end}:
            yield made(edges, max(one, other, key=str), min(one, other, key=str))
        yield made(edges[:n] + edges[n + 1 :])
        for lighter in (1, (weight + 1) // 2):
            yield made([*edges[:n], (one, other, lighter), *edges[n + 1 :]])


def _mazes(maze: Maze) -> Iterator[Maze | Trip]:
    if maze.walls:
        return
    for axis, length in enumerate((maze.height, maze.width)):
        for gone in range(2, length):  # The outer wall stays, if there is one.
            smaller = _without_line(maze, axis, gone)
            are_merged = smaller.start == smaller.end and maze.start != maze.end
            if smaller.is_floor(smaller.start) and smaller.is_floor(smaller.end) and not are_merged:
                yield smaller
    for cell in maze.vertices():
        for kind in (FLOOR,) if cell in (maze.start, maze.end) else (FLOOR, BLOCK):
            ground = bytearray(maze.ground)
            ground[maze.index(cell)] = kind
            yield replace(maze, ground=bytes(ground))


def _without_line(maze: Maze, axis: int, gone: int) -> Maze:
    """Take out a row or a column. An end that was on it moves to the next."""
    kept = (k for n, k in enumerate(maze.ground) if divmod(n, maze.width)[axis] != gone - 1)
    start, end = (
        (row - (axis == 0 and row > gone), column - (axis == 1 and column > gone))
        for row, column in (maze.start, maze.end)
    )
    return Maze(maze.width - axis, maze.height - 1 + axis, bytes(kept), start, end)
