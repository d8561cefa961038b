"""A random walk."""

from random import Random

from models.maze.maze import Maze
from models.maze.walker import Tour
from models.steps import Steps

MOST_MOVES = 5_000_000
"""The whole walk is the answer, so it must fit in memory."""


def random_walk(maze: Maze, chance: Random) -> Steps[Tour]:
    """Move to any neighbour, with no plan. Sooner or later this finds the end, if it can be found.

    In a corridor of n cells it takes about n * n moves.
    """
    tour = Tour(maze, chance)
    yield tour.step("start")
    while not tour.over and len(tour.walk) <= MOST_MOVES:
        tour.auto_move()
        yield tour.step("again" if tour.position in tour.parents else "new")
    return tour
