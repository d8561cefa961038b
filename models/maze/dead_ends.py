"""Dead-end filling."""

from dataclasses import replace

from models.cells import Cell
from models.graph.bfs import bfs
from models.graph.network import Found, unseen
from models.maze.maze import BLOCK, Maze
from models.steps import BUSY, Role, Stack, Step, Steps


def fill_dead_ends(maze: Maze) -> Steps[Found]:
    """Fill in every dead end, and the dead ends that this makes. It needs the whole map.

    Without loops, only the path is left. Each cell is filled once at most: the cost is O(cells).
    """
    filled: set[Cell] = set()

    def exits(cell: Cell) -> list[Cell]:
        return [other for other in maze.neighbours(cell) if other not in filled]

    def is_dead_end(cell: Cell) -> bool:
        return cell not in (maze.start, maze.end) and maze.is_floor(cell) and len(exits(cell)) <= 1

    stack = Stack[Cell]()
    for row in range(maze.height, 0, -1):  # Backwards, to have the first in reading order on top.
        stack += filter(is_dead_end, ((row, column) for column in range(maze.width, 0, -1)))
        yield BUSY
    waiting = set(stack)
    yield Step("start", dict.fromkeys(stack, Role.FRONTIER), stack=stack, count=len(stack))
    while stack:
        cell = stack.pop()
        filled.add(cell)
        other = next(iter(exits(cell)), None)
        if other is None or other in waiting:
            yield Step("pocket", {cell: Role.DEAD_END}, at=cell, stack=stack)
        elif is_dead_end(other):
            stack.append(other)
            waiting.add(other)
            marks = {cell: Role.DEAD_END, other: Role.FRONTIER}
            yield Step("fill", marks, at=cell, other=other, stack=stack)
        else:
            yield Step("stop", {cell: Role.DEAD_END}, at=cell, other=other, stack=stack)
    return (yield from _search_the_rest(maze, filled))


def _search_the_rest(maze: Maze, filled: set[Cell]) -> Steps[Found]:
    """Find the way through what is left, since loops are never filled."""
    ground = bytearray(maze.ground)
    for cell in filled:
        ground[maze.index(cell)] = BLOCK
    found = yield from unseen(bfs(replace(maze, ground=bytes(ground)), maze.start, maze.end))
    marks = dict.fromkeys(found.order, Role.DONE)
    yield Step("search", marks, at=maze.start, work=len(found.order))
    # With no path, the answer is all that the start reaches, filled or not.
    return found if found.path else (yield from unseen(bfs(maze, maze.start)))
