"""Breadth-first search with nobody watching: the same answer as `bfs`, on flat bytes."""

from collections import deque
from collections.abc import Iterable

from models.cells import Cell
from models.maze.flat import BATCH, Answer, Flat
from models.maze.maze import Maze
from models.steps import BUSY, Steps, answer_of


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
    flat = Flat(maze)
    state, walls, stride = flat.state, flat.walls, flat.stride
    north, east, south, west = flat.moves
    ends = set(map(flat.number, goals))
    queue = deque([flat.start])
    take, add = queue.popleft, queue.append
    visited = 0
    while queue:
        for count in range(visited + 1, visited + BATCH + 1):
            here = take()
            if here in ends:
                return (yield from flat.path_to(here)), count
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
