"""A walker that is watched: what the wall follower and the random walk have in common."""

from random import Random
from typing import Any

from models.cells import Cell
from models.maze.maze import Maze
from models.maze.walker import Walker
from models.steps import Item, Mark, Role, Step, parent


class Tour(Walker):
    """Keeps its whole `walk`, its `cost`, and where it first came to each cell from.

    `glimpsed` holds the cells that it has passed by and not entered. When there are none, it has
    been everywhere that the start leads to.
    """

    def __init__(self, maze: Maze, chance: Random | None = None) -> None:
        super().__init__(maze, chance)
        self.walk = [maze.start]
        self.cost = 0
        self.parents: dict[Cell, Cell | None] = {}
        self.glimpsed: set[Cell] = set()
        self._cells: dict[Cell, Cell] = {}  # One copy of each, or a long walk would fill memory.
        self._news: dict[Item, Mark] = {}
        self._discover(None)

    @property
    def moves(self) -> int:
        """How many moves it has made."""
        return len(self.walk) - 1

    @property
    def over(self) -> bool:
        """Whether it is on the end, or has been everywhere else that it can go."""
        return self.position == self.maze.end or not self.glimpsed

    def move(self, row: int, column: int) -> None:
        """Move as any walker does, and keep a record."""
        origin = self.position
        super().move(row, column)
        self.walk.append(self._cells.setdefault(self.position, self.position))
        self.cost += self.maze.cost(origin, self.position)
        if self.position not in self.parents:
            self._discover(origin)

    def step(self, key: str, **facts: Any) -> Step:
        """Tell the class where it stands, and what it has found since the last Step."""
        marks, self._news = self._news, {}
        visited = len(self.visited)
        return Step(key, marks, at=self.position, moves=self.moves, visited=visited, **facts)

    def _discover(self, origin: Cell | None) -> None:
        here = self.position
        self.parents[here] = origin
        self.glimpsed.discard(here)
        self._news[here] = Role.DONE
        if origin:
            self._news[parent(here)] = (origin, here)
        for other in self.maze.neighbours(here):
            if other not in self.visited:
                self.glimpsed.add(other)
                self._news[other] = Role.FRONTIER
