"""What all the pictures of a graph need to know, whether they are given a Trip or a Maze."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

from models.cells import shown
from models.graph.graph import Edge, Graph, Vertex, name_of
from models.graph.mazes import is_cell
from models.graph.network import Node
from models.graph.trip import Trip
from models.maze.maze import MUD, Maze
from models.steps import Frame, Role, label, parent

MOST_TEXT_LINES = 60
ROLE_LETTERS = {Role.FRONTIER: "o", Role.BRANCH: "+", Role.DONE: ".", Role.DEAD_END: "x"}


class Focus(NamedTuple):
    """The vertex and the edges that a step, or a click, is about."""

    vertex: Vertex | None
    edges: tuple[Edge, ...] = ()


class Subject:
    """A graph with its start and end. A maze stands in for its own graph: it has neighbours too."""

    def __init__(self, model: Trip | Maze) -> None:
        # A maze has no estimates, arrows or editing: a trip with no graph says just that.
        trip = model if isinstance(model, Trip) else Trip(Graph(), model.start, model.end, model)
        self.graph: Any = model if isinstance(model, Maze) else model.graph
        self.start, self.end, self.maze = trip.start, trip.end, trip.maze
        self.estimates, self.directed = trip.estimates, trip.graph.directed
        self.chosen, self.original = trip.chosen, trip.original
        self.weighted = MUD in model.ground if isinstance(model, Maze) else model.graph.weighted

    @cached_property
    def vertices(self) -> list[Vertex]:
        """The vertices, in order."""
        return list(self.graph.vertices())

    def written(self, vertex: Node) -> Node:
        """Give a vertex as the class writes it: a cell may be counted from 0."""
        return shown(vertex, self.maze.origin) if self.maze else vertex

    def has(self, vertex: Node) -> bool:
        """Tell whether something is a vertex."""
        if isinstance(self.graph, Maze):
            return is_cell(vertex) and self.graph.is_floor(vertex)
        return vertex in self.graph

    def has_edge(self, one: Node, other: Node) -> bool:
        """Tell whether an edge leads from one vertex to another."""
        return self.has(one) and other in self.graph.neighbours(one)

    def focus(self, frame: Frame) -> Focus:
        """Find what to light up: what is chosen or was clicked, or else where the step happens."""
        match self.chosen:
            case (vertex,):
                return Focus(vertex)
            case (one, other):
                return Focus(None, ((one, other),))
        for item, role in frame.lit.items():
            if role == Role.FOCUS and self.has(item):
                others = self.graph.neighbours(item)
                lit = (other for other in others if frame.lit.get(other) == Role.GOOD)
                return Focus(item, tuple((item, other) for other in lit))
        at, other = frame.at, frame.step.facts.get("other")
        if not self.has(at):
            return Focus(None)
        came_from_other = frame.step.marks.get(parent(at)) == (other, at)
        ends = (other, at) if came_from_other else (at, other)
        return Focus(at, (ends,) if self.has_edge(*ends) else ())

    def as_text(self, frame: Frame, estimates: Mapping[Vertex, float]) -> list[str]:
        """Write the adjacency lists, each after its vertex's role, and its label or its h."""
        lines = []
        for vertex in self.vertices[:MOST_TEXT_LINES]:
            letter = ROLE_LETTERS.get(frame.marks.get(vertex), " ")  # type: ignore[arg-type]
            h = estimates.get(vertex)
            tag = frame.marks.get(label(vertex), None if h is None else f"h={h}")
            head = name_of(self.written(vertex)) + ("" if tag is None else f" [{tag}]")
            others = ", ".join(
                name_of(self.written(other))
                + (f" ({self.graph.cost(vertex, other)})" if self.weighted else "")
                for other in self.graph.neighbours(vertex)
            )
            lines.append(f"{letter} {head}: {others}".rstrip())
        return lines + ["  ..."] * (len(self.vertices) > MOST_TEXT_LINES)
