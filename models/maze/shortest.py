"""The searches that nobody watches: the same answers as in `models/graph/`, on flat bytes.

A cell is one number here, its place in a grid that has a margin of blocks all round. So a move
is an addition, and never leaves the grid. A step only tells how many more cells were visited.
"""

from collections import deque
from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from itertools import count

from models.cells import Cell
from models.graph.network import Found, Network
from models.maze.maze import BLOCK, SIDE, Maze
from models.steps import BUSY, Step, Steps, answer_of, hush

BATCH = 4096
"""How many cells are handled between one step and the next."""

NO_ENTRY = 255


class Flat:
    """One search's copy of a maze.

    The `state` of a cell is 0 while it can still be found, and then the SIDE bit of the move that
    reached it. `moves` gives what each of those bits adds to a cell's number.
    """

    def __init__(self, maze: Maze) -> None:
        self.stride = maze.width + 1
        self.ground = _with_margin(maze.ground, maze.width)
        self.walls = _with_margin(maze.walls or bytes(len(maze.ground)), maze.width)
        self.moves = {SIDE[way]: self.number(way) for way in maze.order}
        self.open_moves = [  # For each set of walls round a cell.
            [(side, move) for side, move in self.moves.items() if not walls & side]
            for walls in range(16)
        ]
        self.start, self.end = self.number(maze.start), self.number(maze.end)
        self.state = self.ground.translate(bytes(NO_ENTRY * (n == BLOCK) for n in range(256)))
        self.state[self.start] = NO_ENTRY

    def number(self, cell: Cell) -> int:
        """Give the number of a cell."""
        return cell[0] * self.stride + cell[1]

    def neighbours(self, here: int) -> list[int]:
        """List the cells one move away, so that any search can run on these numbers."""
        moves = self.open_moves[self.walls[here]]
        return [here + move for _, move in moves if self.ground[here + move]]

    def cost(self, here: int, other: int) -> int:
        """Give the cost of a move."""
        return self.ground[other]

    def found(self, here: int | None, visited: int) -> Steps[Found]:
        """End a search: count its last visits, and undo the moves that led to its goal, if any."""
        yield Step("take", work=visited)
        if here is None:
            return Found(None, [])
        path = [divmod(here, self.stride)]
        while here != self.start:
            here -= self.moves[self.state[here]]
            path.append(divmod(here, self.stride))
            if len(path) % BATCH == 0:
                yield BUSY
        return Found(path[::-1], [])


def _with_margin(cells: bytes, width: int) -> bytearray:
    """Put zeros round a grid. One column of them serves as both the left and the right side."""
    rows = (cells[first : first + width] for first in range(0, len(cells), width))
    return bytearray(1).join([bytes(width + 1), *rows, bytes(width + 1)])


def shortest(maze: Maze) -> list[Cell] | None:
    """Find a path with the fewest moves from the start to the end."""
    return answer_of(flat_bfs(maze, [maze.end])).path


def nearest(maze: Maze, goals: Iterable[Cell]) -> Cell | None:
    """Find the goal that is the fewest moves from the start, if any can be reached."""
    path = answer_of(flat_bfs(maze, goals)).path
    return path[-1] if path else None


def flat_bfs(maze: Maze, goals: Iterable[Cell]) -> Steps[Found]:
    """Always take the cell that has waited longest, until it is one of the goals."""
    flat, visited = Flat(maze), 0
    state, walls, open_moves = flat.state, flat.walls, flat.open_moves
    queue, ends = deque([flat.start]), set(map(flat.number, goals))
    while queue:
        here = queue.popleft()
        visited += 1
        if here in ends:
            return (yield from flat.found(here, visited))
        for side, move in open_moves[walls[here]]:
            other = here + move
            if not state[other]:
                state[other] = side
                queue.append(other)
        if visited == BATCH:
            yield Step("take", work=visited)
            visited = 0
    return (yield from flat.found(None, visited))


def flat_best_first(maze: Maze, *, with_g: bool, with_h: bool) -> Steps[Found]:
    """Always take the waiting cell with the lowest g + h. Dijkstra has no h, and greedy no g."""
    flat, tickets, visited = Flat(maze), count(1), 0
    state, walls, open_moves = flat.state, flat.walls, flat.open_moves
    heap = [(0, 0, 0, flat.start)]  # g + h, h, the order of arrival, and the cell.
    waiting = {flat.start: 0}  # The g of each waiting cell.
    while heap:
        here = heappop(heap)[3]
        if here not in waiting:
            continue  # It was taken earlier, with a lower g.
        so_far = waiting.pop(here)
        visited += 1
        if here == flat.end:
            return (yield from flat.found(here, visited))
        for side, move in open_moves[walls[here]]:
            other = here + move
            g = so_far + flat.ground[other] if with_g else 0
            if not state[other] or g < waiting.get(other, 0):
                row, column = divmod(other, flat.stride)
                h = abs(row - maze.end[0]) + abs(column - maze.end[1]) if with_h else 0
                state[other], waiting[other] = side, g
                heappush(heap, (g + h, h, next(tickets), other))
        if visited == BATCH:
            yield Step("take", work=visited)
            visited = 0
    return (yield from flat.found(None, visited))


def on_numbers(
    search: Callable[[Network, int, int], Steps[Found]], maze: Maze, chance: object
) -> Steps[Found]:
    """Run any other search hushed. A cell's number takes a third of the memory of a pair."""
    flat = Flat(maze)
    steps = search(flat, flat.start, flat.end)
    order, told = hush(next(steps)).facts["order"], 0
    try:
        while True:
            for _ in range(BATCH):
                next(steps)
            yield Step("take", work=len(order) - told)
            told = len(order)
    except StopIteration as stop:
        path = stop.value.path
    yield Step("take", work=len(order) - told)
    return Found(path and [divmod(here, flat.stride) for here in path], [])
