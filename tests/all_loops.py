"""Every loop of a small grid, found by walking. It shares no code with the solver."""

from functools import cache
from itertools import pairwise


@cache
def all_loops(width, height):
    """Give (inside, numbers) for each loop: a set of squares, and every square's count."""
    loops = []

    def walk(path):
        row, column = path[-1]
        for point in ((row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)):
            if point == path[0] and len(path) > 3 and path[1] < path[-1]:
                loops.append({frozenset(pair) for pair in pairwise([*path, point])})
            elif point > path[0] and point not in path and point in points:
                walk([*path, point])

    points = {(row, column) for row in range(height + 1) for column in range(width + 1)}
    for first in sorted(points):
        walk([first])
    return [_describe(edges, width, height) for edges in loops]


def _describe(edges, width, height):
    inside, numbers = set(), {}
    for row in range(1, height + 1):
        within = False
        for column in range(1, width + 1):
            a, b, c, d = (row - 1, column - 1), (row - 1, column), (row, column), (row, column - 1)
            used = [frozenset(side) in edges for side in ((a, b), (b, c), (c, d), (d, a))]
            numbers[row, column] = sum(used)
            within ^= used[3]
            inside |= {(row, column)} if within else set()
    return frozenset(inside), numbers


def solutions_of(board):
    wanted = board.clues.items()
    loops = all_loops(board.width, board.height)
    return {inside for inside, numbers in loops if wanted <= numbers.items()}


def is_solution(board, inside):
    """Check a colouring of any size: the numbers, and that each colour is in one piece."""

    def around(row, column):
        return [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]

    def is_one_piece(cells):
        reached = [min(cells)]
        cells = cells - set(reached)
        for cell in reached:
            found = cells.intersection(around(*cell))
            reached += found
            cells -= found
        return not cells

    everything = {(r, c) for r in range(board.height + 2) for c in range(board.width + 2)}
    return (
        bool(inside)
        and is_one_piece(set(inside))
        and is_one_piece(everything - inside)
        and all(
            sum((other in inside) != (cell in inside) for other in around(*cell)) == clue
            for cell, clue in board.clues.items()
        )
    )
