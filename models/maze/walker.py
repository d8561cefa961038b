"""Someone who walks in a maze, one cell at a time."""

from random import Random
from typing import Any

from models.cells import Cell
from models.maze.maze import ImpossibleMoveError, Maze
from models.steps import Item, Mark, Role, Step, parent


class Walker:
    """Begins on the start. It has a `position`, and the cells that it has `visited`."""

    def __init__(self, maze: Maze, chance: Random | None = None) -> None:
        self.maze = maze
        self.position = maze.start
        self.visited = {maze.start}
        self._chance = chance or Random()

    def move(self, row: int, column: int) -> None:
        """Go to a cell next door. Any other move raises ImpossibleMoveError and changes nothing."""
        here, there = self.position, (row, column)
        if abs(row - here[0]) + abs(column - here[1]) != 1:
            raise ImpossibleMoveError("maze.not-next-door", at=here, cell=there)
        if not self.maze.contains(there):
            raise ImpossibleMoveError("maze.outside", at=here)
        if not self.maze.passage(here, there):
            raise ImpossibleMoveError("maze.blocked", at=here, cell=there)
        self.position = there
        self.visited.add(there)

    def auto_move(self) -> None:
        """Make one legal move at random. Walled in, it raises ImpossibleMoveError."""
        choices = self.maze.neighbours(self.position)
        if not choices:
            raise ImpossibleMoveError("maze.leads-nowhere", cell=self.position)
        self.move(*self._chance.choice(choices))


class Tour(Walker):
    """A walker that is watched. It keeps its `walk`, and where it first came to each cell from.

    `glimpsed` holds the cells that it has passed by and not entered. When there are none, it has
    been everywhere that the start leads to.
    """

    def __init__(self, maze: Maze, chance: Random | None = None) -> None:
        super().__init__(maze, chance)
        self.walk: list[Cell] = []
        self.parents: dict[Cell, Cell | None] = {}
        self.glimpsed: set[Cell] = set()
        self._cells: dict[Cell, Cell] = {}  # One copy of each, or a long walk would fill memory.

    @property
    def over(self) -> bool:
        """Whether it is on the end, or has been everywhere else that it can go."""
        return self.position == self.maze.end or not self.glimpsed

    def step(self, key: str, **facts: Any) -> Step:
        """Record the start, or the move just made. Tell the class what it finds there."""
        here, marks = self.position, dict[Item, Mark]()
        origin = self.walk[-1] if self.walk else None
        if here not in self.parents:
            self.parents[here] = origin
            unknown = [other for other in self.maze.neighbours(here) if other not in self.visited]
            self.glimpsed.discard(here)
            self.glimpsed.update(unknown)
            marks = {here: Role.DONE, parent(here): origin and (origin, here)}
            marks |= dict.fromkeys(unknown, Role.FRONTIER)
        if here != origin:
            self.walk.append(self._cells.setdefault(here, here))
        moves = len(self.walk) - 1
        return Step(key, marks, at=here, moves=moves, visited=len(self.visited), **facts)
