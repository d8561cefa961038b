"""A question put to a graph: where to start, and perhaps where to stop."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from models.cells import shown
from models.graph.graph import Graph, Vertex, name_of
from models.graph.mazes import is_cell
from models.graph.network import Rank
from models.letters import alphabetical
from models.maze.maze import Maze

if TYPE_CHECKING:
    from models.graph.files.comments import Comment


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
    order: str = "file"  # Or "alphabetical": how the graph's lists are ordered, if it is no maze.
    estimates: Mapping[Vertex, float] = field(default_factory=dict)  # h, where the file gives it.
    ties: str = "first"  # Or "alphabetical": which goes first, of several that could.
    is_checked: bool = False  # Whether Bellman-Ford runs too, and will show up a wrong answer.
    comments: tuple["Comment", ...] = field(default=(), compare=False)  # Its file's, for saving.
    unsorted: Graph | None = field(default=None, compare=False)  # While `graph` is alphabetical.
    original: "Trip | None" = field(default=None, compare=False)  # As it was when editing began.
    chosen: tuple[Vertex, ...] = field(default=(), compare=False)  # The vertex or edge to edit.

    @property
    def origin(self) -> int:
        """What the class counts cells from."""
        return self.maze.origin if self.maze else 1

    @property
    def rank(self) -> Rank | None:
        """What breaks a tie between vertices, unless it goes to the first that came."""
        return None if self.ties == "first" else lambda vertex: alphabetical(name_of(vertex))

    def with_an_end(self) -> "Trip":
        """Give a pupil's code an end to search for: the maze's, or else the last vertex."""
        if self.end is not None:
            return self
        return replace(self, end=self.maze.end if self.maze else self.graph.vertices()[-1])

    def name(self, vertex: Vertex) -> str:
        """Give a vertex's name as the class writes it."""
        return name_of(shown(vertex, self.origin) if is_cell(vertex) else vertex)
