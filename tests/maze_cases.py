"""Mazes for tests, and answers about them that owe nothing to the algorithms."""

from itertools import pairwise
from random import Random

from models.cells import all_cells
from models.maze.maze import BLOCK, FLOOR, MUD, Maze

LESSON = "B....\n.###.\n.#...\n.#.#.\nE#.#.\n"


def maze_of(*rows):
    """Make a maze of blocks, without the readers."""
    cells = dict(zip(all_cells(len(rows[0]), len(rows)), "".join(rows), strict=True))
    ground = bytes({"#": BLOCK, "~": MUD}.get(letter, FLOOR) for letter in cells.values())
    places = {letter: cell for cell, letter in cells.items()}
    return Maze(len(rows[0]), len(rows), ground, places["B"], places.get("E", places["B"]))


def random_maze(seed):
    chance = Random(seed)
    letters = chance.choices(".#~", (5, 3, 1), k=20)
    for letter, index in zip("BE", chance.sample(range(20), 2), strict=True):
        letters[index] = letter
    return maze_of(*("".join(letters[i : i + 5]) for i in range(0, 20, 5)))


def every_path(maze, path=None):
    path = path or [maze.start]
    if path[-1] == maze.end:
        return [path]
    onward = [cell for cell in maze.neighbours(path[-1]) if cell not in path]
    return [found for cell in onward for found in every_path(maze, [*path, cell])]


def region(maze):
    cells = [maze.start]
    for cell in cells:
        cells += [other for other in maze.neighbours(cell) if other not in cells]
    return set(cells)


def cost(maze, path):
    return sum(maze.cost(*move) for move in pairwise(path))


def is_a_walk(maze, path):
    ends_fit = (path[0], path[-1]) == (maze.start, maze.end)
    return ends_fit and all(maze.passage(*move) for move in pairwise(path))
