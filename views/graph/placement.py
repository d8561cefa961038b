"""Where each part of a graph's picture goes. A maze's vertices stand where its cells do."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import parameter
from models.cells import shown
from models.graph.graph import Edge, Vertex
from models.graph.network import Node
from models.maze.maze import Maze
from models.steps import Item
from views.graph.geometry import Way, distance_to
from views.graph.names import name_lines
from views.grid import Grid, runs
from views.shapes import Line, Point, Rect, Shape, towards

SMALLEST_DETAILED_CELL = 12


class Placement:
    """The geometry of a picture. `size` is the height of its letters."""

    is_round = True  # Whether the vertices are discs, and not boxes.
    is_dotted = False  # Whether they are too small for their names.
    is_fine = False  # Whether they are too small to draw, so that the scenery is the whole graph.

    def __init__(self, size: float) -> None:
        self.size = size
        self._boxes: dict[Vertex, Rect] = {}
        self._ways: dict[Edge, Way] = {}
        self._tags: dict[Edge, Rect] = {}
        self._corners: dict[Vertex, dict[str, Point]] = {}

    def scenery(self) -> Iterable[Shape]:
        """Give the shapes that stand round the graph."""
        return ()

    def edges(self) -> Iterable[Edge]:
        """Give each edge once."""
        return self._ways

    def box(self, vertex: Node) -> Rect:
        """Give the area of a vertex."""
        return self._boxes[vertex]

    def name(self, vertex: Node) -> list[str]:
        """Give the lines of a vertex's name."""
        return name_lines(vertex)

    def way(self, one: Node, other: Node) -> Way:
        """Give the points of an edge, from the rim of one vertex to the rim of the other."""
        if (one, other) in self._ways:
            return self._ways[one, other]
        if (other, one) in self._ways:
            return self._ways[other, one][::-1]
        a, b = self.box(one), self.box(other)
        return self.rim(a, b.centre), self.rim(b, a.centre)

    def route(self, vertices: Sequence[Node]) -> Way:
        """Give the points of a path, through the middle of each vertex."""
        points = [self.box(vertices[0]).centre]
        for one, other in pairwise(vertices):
            points += [*self.way(one, other), self.box(other).centre]
        return tuple(points)

    def weight(self, one: Node, other: Node) -> Rect | None:
        """Give where the weight of an edge is written, if it is."""
        return self._tags.get((one, other))

    def corner(self, vertex: Node, purpose: str) -> Point:
        """Give the point beside a vertex for its "label", its "flag" or the "turtle"."""
        return self._corners[vertex][purpose]

    def beyond(self, vertex: Node, purpose: str, gap: float) -> Point:
        """Give a point a little way out from one of those corners, clear of the vertex's name."""
        corner, middle = self.corner(vertex, purpose), self.box(vertex).centre
        return towards(middle, corner, math.dist(middle, corner) + gap)

    def vertex_at(self, point: Point) -> Vertex | None:
        """Give the vertex that a click means."""
        near = [v for v, box in self._boxes.items() if box.inset(-self.size / 2).holds(point)]
        return min(near, key=lambda v: math.dist(self._boxes[v].centre, point), default=None)

    def edge_at(self, point: Point) -> Edge | None:
        """Give the edge that a click beside the vertices means."""
        ways = {ends: pairwise(self.way(*ends)) for ends in self.edges()}
        gaps = {ends: min(distance_to(point, *part) for part in way) for ends, way in ways.items()}
        gaps |= {ends: 0 for ends, tag in self._tags.items() if tag.holds(point)}
        near = (ends for ends, gap in gaps.items() if gap < max(5, self.size * 0.4))
        return min(near, key=gaps.__getitem__, default=None)

    def spot_at(self, point: Point) -> Item:
        """Give what a click beside the vertices means, if the graph can be edited."""
        return None

    def rim(self, box: Rect, goal: Point) -> Point:
        """Give the point where a line from the middle of a vertex leaves it."""
        x, y = box.centre
        if self.is_round:
            return towards((x, y), goal, box.width / 2)
        reach = max(abs(goal[0] - x) / box.width, abs(goal[1] - y) / box.height, 1e-9)
        return towards((x, y), goal, math.dist((x, y), goal) / reach / 2)


class MazePlacement(Placement):
    """Works each vertex out when it is asked for, so a large maze costs nothing to set up."""

    def __init__(self, maze: Maze, area: Rect) -> None:
        self._maze, self._grid = maze, Grid(maze.width, maze.height, area, origin=maze.origin)
        super().__init__(self._grid.side * 0.29)
        self.is_fine = self._grid.side < SMALLEST_DETAILED_CELL
        is_blank = self.size < parameter.SMALLEST_TEXT and not self.is_fine
        self._margin = self._grid.side * (0.28 if is_blank else 0.19)  # Edges gain what names lose.

    def scenery(self) -> Iterator[Shape]:
        maze, centre = self._maze, self._grid.centre
        yield from self._grid.numbers()
        rows, columns = range(1, maze.height + 1), range(1, maze.width + 1)
        for y in rows if self.is_fine else ():
            for a, b in runs(maze.passage((y, x), (y, x + 1)) for x in columns):
                yield Line((centre((y, a + 1)), centre((y, b + 1))), parameter.GREY, traced=True)
        for x in columns if self.is_fine else ():
            for a, b in runs(maze.passage((y, x), (y + 1, x)) for y in rows):
                yield Line((centre((a + 1, x)), centre((b + 1, x))), parameter.GREY, traced=True)

    def edges(self) -> Iterator[Edge]:
        for cell in self._maze.vertices():
            yield from ((cell, other) for other in self._maze.neighbours(cell) if cell < other)

    def route(self, vertices: Sequence[Node]) -> Way:
        return tuple(map(self._grid.centre, vertices))

    def corner(self, vertex: Node, purpose: str) -> Point:
        shares = {"label": (0.86, 0.15), "flag": (0.14, 0.12), "turtle": (0.16, 0.86)}[purpose]
        return self._grid.square(vertex).at(*shares)

    def box(self, vertex: Node) -> Rect:
        return self._grid.square(vertex).inset(self._margin)

    def name(self, vertex: Node) -> list[str]:
        return ["{},{}".format(*shown(vertex, self._maze.origin))]

    def vertex_at(self, point: Point) -> Vertex | None:
        cell = self._grid.cell_at(point)
        return cell if cell and self._maze.is_floor(cell) else None
