"""Someone who walks in a maze, one cell at a time."""

from random import Random

from models.maze.maze import ImpossibleMoveError, Maze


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
