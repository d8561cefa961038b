"""The plan of a new maze, and the site where a builder works on it."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from models.cells import DIRECTIONS, EAST, NORTH, SOUTH, WEST, Cell
from models.maze.maze import FLOOR, SIDE, Maze
from models.maze.sides import flip_wall, side
from models.steps import BUSY, Marks, Role, Step, Steps, Thing, edge

Wall = tuple[Cell, Cell]
"""The two cells that a wall parts."""


class MazePlan(NamedTuple):
    """What is to be built. `loops` is the number of walls to open once the tree is made."""

    width: int
    height: int
    start: Cell
    end: Cell
    loops: int = 0
    origin: int = 1
    order: tuple[Cell, ...] = DIRECTIONS
    settings: tuple[tuple[str, str], ...] = ()  # Those that the new maze is to be opened with.

    def contains(self, cell: Cell) -> bool:
        """Tell whether a cell is on the grid."""
        return 1 <= cell[0] <= self.height and 1 <= cell[1] <= self.width


class Site:
    """A grid whose walls can change. At first they all stand."""

    def __init__(self, plan: MazePlan) -> None:
        self.plan = plan
        self.width, self.height = plan.width, plan.height
        self.walls = bytearray([sum(SIDE.values())]) * (plan.width * plan.height)

    def around(self, cell: Cell) -> list[Cell]:
        """List the cells next door, walls or not: north, east, south, west."""
        row, column = cell
        cells = [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]
        if 1 < row < self.height and 1 < column < self.width:
            return cells
        return [(r, c) for r, c in cells if 1 <= r <= self.height and 1 <= c <= self.width]

    def open(self, cell: Cell, other: Cell) -> Marks:
        """Take down the wall between two cells, and give the mark that shows the passage."""
        flip_wall(self.walls, self.width, cell, other)
        return {edge(cell, other): Role.DUG}

    def close(self, cell: Cell, other: Cell) -> Marks:
        """Put up the wall between two cells, and give the mark that shows it."""
        flip_wall(self.walls, self.width, cell, other)
        return {side(cell, other): Role.LINE}

    def clear(self) -> None:
        """Take down every wall but the outer one."""
        row = bytearray(self.width)
        row[0] |= SIDE[WEST]
        row[-1] |= SIDE[EAST]
        self.walls = row * self.height
        for column in range(self.width):
            self.walls[column] |= SIDE[NORTH]
            self.walls[-1 - column] |= SIDE[SOUTH]

    def inner_walls(self) -> Steps[list[Wall]]:
        """List the walls that stand between two cells, yielding BUSY on the way."""
        walls: list[Wall] = []
        for index, sides in enumerate(self.walls):
            row, column = cell = index // self.width + 1, index % self.width + 1
            if column < self.width and sides & SIDE[EAST]:
                walls.append((cell, (row, column + 1)))
            if row < self.height and sides & SIDE[SOUTH]:
                walls.append((cell, (row + 1, column)))
            if column == self.width:
                yield BUSY
        return walls

    def maze(self) -> Maze:
        """Give the maze as it stands."""
        width, height, start, end, _, origin, order, _ = self.plan
        ground = bytes([FLOOR]) * len(self.walls)
        return Maze(width, height, ground, start, end, bytes(self.walls), origin, order)


Builder = Callable[[Site, Random], Steps[None]]


def build(builder: Builder, plan: MazePlan, chance: Random) -> Steps[Maze]:
    """Have a builder make its tree, then open more walls: in a tree, each one makes a loop."""
    site = Site(plan)
    yield from builder(site, chance)
    walls = (yield from site.inner_walls()) if plan.loops else []
    for _ in range(plan.loops):
        cell, other = pick_out(walls, chance)
        yield Step("loop", site.open(cell, other), at=cell, other=other)
    return site.maze()


def pick_out(things: list[Thing], chance: Random) -> Thing:
    """Remove one thing at random, and give it. The last one takes its place, which is quick."""
    index = chance.randrange(len(things))
    things[index], things[-1] = things[-1], things[index]
    return things.pop()
