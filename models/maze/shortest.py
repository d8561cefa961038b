"""Breadth-first search with nobody watching: the same answer as `bfs`, on flat bytes.

A cell is one number here, its place in a grid that has a margin of blocks all round. So a move
is an addition, and never leaves the grid.
"""

from collections import deque
from collections.abc import Iterable

from models.cells import DIRECTIONS, Cell
from models.maze.maze import BLOCK, SIDE, Maze
from models.steps import BUSY, Steps, answer_of

Answer = tuple[list[Cell] | None, int]
"""A shortest path if there is one, and the number of cells that were visited."""

_BATCH = 4096
_UNSEEN, _NO_ENTRY = 0, 255
_TO_STATE = bytes(_NO_ENTRY if ground == BLOCK else _UNSEEN for ground in range(256))


def shortest(maze: Maze) -> Answer:
    """Find a path with the fewest moves from the start to the end."""
    return answer_of(shortest_steps(maze))


def nearest(maze: Maze, goals: Iterable[Cell]) -> Cell | None:
    """Find the goal that is the fewest moves from the start, if any can be reached."""
    path, _ = answer_of(_search(maze, goals))
    return path[-1] if path else None


def shortest_steps(maze: Maze) -> Steps[Answer]:
    """Do as `shortest`, and yield BUSY now and then so that the search can be stopped."""
    return _search(maze, [maze.end])


def _search(maze: Maze, goals: Iterable[Cell]) -> Steps[Answer]:
    stride = maze.width + 1
    # The state of a cell that was reached is the SIDE bit of the move that reached it.
    state = _with_margin(maze, maze.ground).translate(_TO_STATE)
    walls = bytes(len(state)) if maze.walls is None else _with_margin(maze, maze.walls)
    north, east, south, west = (SIDE[way] for way in DIRECTIONS)
    ends = {row * stride + column for row, column in goals}
    start = maze.start[0] * stride + maze.start[1]
    state[start] = _NO_ENTRY
    queue = deque([start])
    take, add = queue.popleft, queue.append
    visited = 0
    while queue:
        for count in range(visited + 1, visited + _BATCH + 1):
            here = take()
            if here in ends:
                return (yield from _path_to(here, state, stride)), count
            # The four moves are written out, as a loop over them would be slower.
            if not state[other := here - stride] and not walls[here] & north:
                state[other] = north
                add(other)
            if not state[other := here + 1] and not walls[here] & east:
                state[other] = east
                add(other)
            if not state[other := here + stride] and not walls[here] & south:
                state[other] = south
                add(other)
            if not state[other := here - 1] and not walls[here] & west:
                state[other] = west
                add(other)
            if not queue:
                break
        visited = count
        yield BUSY
    return None, visited


def _with_margin(maze: Maze, cells: bytes) -> bytearray:
    """Put zeros round a grid. One column of them serves as both the left and the right side."""
    rows = (cells[first : first + maze.width] for first in range(0, len(cells), maze.width))
    return bytearray(1).join([bytes(maze.width + 1), *rows, bytes(maze.width + 1)])


def _path_to(here: int, state: bytearray, stride: int) -> Steps[list[Cell]]:
    """Undo the moves that led to a cell, back to the start."""
    moves = {SIDE[way]: way[0] * stride + way[1] for way in DIRECTIONS}
    path = [divmod(here, stride)]
    while state[here] != _NO_ENTRY:
        here -= moves[state[here]]
        path.append(divmod(here, stride))
        if len(path) % _BATCH == 0:
            yield BUSY
    return path[::-1]
