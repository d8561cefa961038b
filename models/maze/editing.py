"""Changes to a maze. Each gives a new Maze, or raises a MazeError that says why not."""

from dataclasses import replace

from models.cells import Cell
from models.maze.maze import BLOCK, FLOOR, MUD, SIDE, Maze, MazeError
from models.maze.sides import way_to


def toggle_wall(maze: Maze, cell: Cell, other: Cell) -> Maze:
    """Put up the thin wall between two cells that are side by side, or take it down."""
    if not (maze.contains(cell) and maze.contains(other)):
        raise MazeError("maze.outer-wall")
    assert maze.walls is not None, "a maze of blocks has no thin walls"
    walls = bytearray(maze.walls)
    walls[maze.index(cell)] ^= SIDE[way_to(cell, other)]
    walls[maze.index(other)] ^= SIDE[way_to(other, cell)]
    return replace(maze, walls=bytes(walls))


def toggle_block(maze: Maze, cell: Cell) -> Maze:
    """Put a block on a cell, or take it away."""
    _keep_clear(maze, cell)
    return _with_ground(maze, cell, BLOCK if maze.is_floor(cell) else FLOOR)


def toggle_mud(maze: Maze, cell: Cell) -> Maze:
    """Put mud on a cell, or take it away."""
    _keep_clear(maze, cell)
    return _with_ground(maze, cell, FLOOR if maze.ground[maze.index(cell)] == MUD else MUD)


def move_mark(maze: Maze, origin: Cell, cell: Cell) -> Maze:
    """Move the start or the end to another cell."""
    if origin not in (maze.start, maze.end):
        raise MazeError("maze.nothing-to-drag", cell=origin)
    if not maze.is_floor(cell):
        raise MazeError("maze.onto-a-block", cell=cell)
    _keep_clear(maze, cell)
    return replace(maze, start=cell) if origin == maze.start else replace(maze, end=cell)


def _keep_clear(maze: Maze, cell: Cell) -> None:
    if cell in (maze.start, maze.end):
        raise MazeError("maze.is-start" if cell == maze.start else "maze.is-end", cell=cell)


def _with_ground(maze: Maze, cell: Cell, kind: int) -> Maze:
    ground = bytearray(maze.ground)
    ground[maze.index(cell)] = kind
    return replace(maze, ground=bytes(ground))
