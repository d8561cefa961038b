"""A graph as labelled vertices and edges."""

from collections.abc import Iterable, Iterator
from typing import Any

import parameter
from models.graph.trip import Trip, graph_of
from models.steps import Frame, Item, Role, kind_of, route
from views.grid import Grid
from views.shapes import Disc, Layer, Line, Point, Rect, Shape, Text, arrowhead, towards
from views.signs import LIT_COLOURS, end_sign, stroke_swatch
from views.view import View


def view(model: Any, area: Rect) -> View:
    """Picture a trip, or a maze as a graph."""
    is_trip = isinstance(model, Trip)
    return GraphView(
        model if is_trip else Trip(graph_of(model), model.start, model.end, model), area
    )


class GraphView(View):
    """Each vertex stands where its cell does, so that the maze and the graph line up."""

    def __init__(self, trip: Trip, area: Rect) -> None:
        self.trip = trip
        self.grid = Grid(trip.maze.width, trip.maze.height, area)
        self.radius = self.grid.side * 0.32
        self.pen = max(1.0, self.grid.side * 0.03)
        self.turtle_size = max(14.0, self.grid.side * 0.36)

    def board(self) -> Iterator[Shape]:
        graph, radius, pen = self.trip.graph, self.radius, self.pen
        yield from self.grid.numbers()
        for vertex in graph.vertices():
            at = self._point(vertex)
            yield Disc(at, radius, parameter.PAPER, parameter.INK, pen, traced=True)
            yield Text(at, str(vertex)[1:-1].replace(" ", ""), radius * 0.85, room=radius * 1.7)
        for ends in graph.edges():
            yield Line(tuple(map(self._point, ends)), parameter.GREY, pen, traced=True)
        yield _start_ring(self._point(self.trip.start), radius)
        if self.trip.end is not None:
            x, y = self._point(self.trip.end)
            yield from end_sign(
                Rect(x - 1.5 * radius, y - 1.8 * radius, 1.3 * radius, 1.3 * radius)
            )

    def mark(self, item: Any, value: Any) -> Iterable[Shape]:
        kind = kind_of(item)
        if kind == "route":
            points = tuple(map(self._point, value))
            return [Line(points, parameter.RED, self.pen * 5, Layer.PATH, traced=item == route())]
        if kind == "parent":
            origin, vertex = map(self._point, value)
            return _arrow(vertex, towards(origin, vertex, self.radius), self.pen * 2)
        return () if kind else _role_shapes(self._point(item), self.radius, value)

    def locate(self, item: Any) -> Point | None:
        x, y = self._point(item)
        return x + self.radius * 1.1, y - self.radius * 1.1

    def item_at(self, point: Point, mode: str) -> Item:
        cell = self.grid.cell_at(point)
        return cell if cell and self.trip.maze.is_floor(cell) else None

    def swatch(self, name: str, area: Rect) -> Iterable[Shape]:
        if name == "start":
            return [_start_ring(area.centre, area.width * 0.33)]
        if name in ("end", "path") and self.trip.end is not None:
            return end_sign(area) if name == "end" else stroke_swatch(area, parameter.RED)
        if name == "parent":
            return _arrow(area.at(1, 0.5), area.at(0, 0.5), area.width * 0.13)
        return _role_shapes(area.centre, area.width * 0.42, name)

    def as_text(self, frame: Frame) -> list[str]:
        graph = self.trip.graph
        lists = ((vertex, graph.neighbours(vertex)) for vertex in graph.vertices())
        return [
            f"{vertex}: {' '.join(map(str, others))}".replace(", ", ",") for vertex, others in lists
        ]

    def _point(self, vertex: Any) -> Point:
        return self.grid.centre(vertex)


def _start_ring(at: Point, radius: float) -> Shape:
    return Disc(at, radius * 1.22, "", parameter.BLUE, max(2.0, radius * 0.16))


def _arrow(tail: Point, tip: Point, width: float) -> list[Shape]:
    shaft = Line((tail, towards(tip, tail, width * 2)), parameter.BLUE, width, Layer.LINK)
    return [shaft, arrowhead(tail, tip, width * 3.2, parameter.BLUE)]


def _role_shapes(at: Point, radius: float, role: Any) -> list[Shape]:
    if role in LIT_COLOURS:
        return [Disc(at, radius * 1.2, "", LIT_COLOURS[role], max(2.0, radius * 0.2), Layer.TOP)]
    if role == Role.DONE:
        return [Disc(at, radius, parameter.PALE_BLUE, parameter.BLUE, radius * 0.09, Layer.TINT)]
    if role == Role.FRONTIER:
        return [
            Disc(at, radius, parameter.PALE_ORANGE, parameter.ORANGE, radius * 0.25, Layer.TINT)
        ]
    return []
