"""Dijkstra's algorithm and A* with nobody watching: the same answers, on flat bytes."""

from heapq import heappop, heappush
from itertools import count

from models.maze.flat import BATCH, Answer, Flat
from models.maze.maze import Maze
from models.steps import BUSY, Steps


def cheapest_steps(maze: Maze, *, aimed: bool) -> Steps[Answer]:
    """Always take the waiting cell with the lowest f = g + h. Unless `aimed`, h is 0."""
    flat, tickets, visited = Flat(maze), count(1), 0
    state, walls, ground, moves = flat.state, flat.walls, flat.ground, flat.moves.items()
    end, (end_row, end_column) = flat.number(maze.end), maze.end
    heap = [(0, 0, 0, flat.start)]  # f, h, the order of arrival, and the cell.
    waiting = {flat.start: 0}  # The g of each waiting cell.
    while heap:
        here = heappop(heap)[3]
        if (g := waiting.pop(here, None)) is None:
            continue  # It was taken earlier, with a lower g.
        visited += 1
        if here == end:
            return (yield from flat.path_to(here)), visited
        for side, move in moves:
            other = here + move
            cost = g + ground[other]
            if (not state[other] or cost < waiting.get(other, 0)) and not walls[here] & side:
                row, column = divmod(other, flat.stride)
                h = abs(row - end_row) + abs(column - end_column) if aimed else 0
                state[other], waiting[other] = side, cost
                heappush(heap, (cost + h, h, next(tickets), other))
        if visited % BATCH == 0:
            yield BUSY
    return None, visited
