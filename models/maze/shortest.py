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
    state, walls = flat.state, flat.walls
    (first, to_first), (second, to_second), (third, to_third), (last, to_last) = flat.moves.items()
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
            if not state[other := here + to_first] and not walls[here] & first:
                state[other] = first
                add(other)
            if not state[other := here + to_second] and not walls[here] & second:
                state[other] = second
                add(other)
            if not state[other := here + to_third] and not walls[here] & third:
                state[other] = third
                add(other)
            if not state[other := here + to_last] and not walls[here] & last:
                state[other] = last
                add(other)
            if not queue:
                break
        visited = count
        yield BUSY
    return None, visited
