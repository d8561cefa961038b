"""Backtracking, a square at a time: in reading order, or along a spiral."""

from itertools import product

from models.cells import EAST, NORTH, SOUTH, WEST, beside
from models.queens.board import Square, as_list, attackers
from models.queens.moves import attacked, lift, place
from models.steps import Stack, Step, Steps, route


def backtracking(n: int) -> Steps[list[int] | None]:
    """Go through the squares in reading order: on a safe one, try with a queen, then without.

    It does not know that each row needs a queen, so it explores boards that cannot be filled.
    The cost is exponential, and far above that of a search by columns.
    """
    queens, squares = Stack[Square](), list(product(range(n), range(n)))
    return as_list(queens) if (yield from extend(n, queens, squares, 0)) else None


def extend(n: int, queens: Stack[Square], squares: list[Square], first: int) -> Steps[bool]:
    """Try to place the other queens on the squares from `first` on. Tell whether that worked."""
    if len(queens) == n:
        return True
    for index in range(first, len(squares)):
        square = squares[index]
        if enemies := attackers(queens, square):
            yield attacked(square, enemies[0])
            continue
        queens.append(square)  # Choose,
        yield place(square, stack=queens)
        if (yield from extend(n, queens, squares, index + 1)):  # recurse,
            return True
        queens.pop()  # and undo.
        yield lift(square, stack=queens)
    return False


def spiral(n: int) -> Steps[list[int] | None]:
    """Backtrack square by square, along a clockwise spiral from the centre.

    Only the order differs from `backtracking`. The cost is exponential too.
    """
    queens, squares = Stack[Square](), spiral_order(n)
    yield Step("order", {route("order"): tuple(squares)}, at=squares[0])
    return as_list(queens) if (yield from extend(n, queens, squares, 0)) else None


def spiral_order(n: int) -> list[Square]:
    """List the squares from the centre: 1 east, 1 south, 2 west, 2 north, 3 east and so on."""
    middle = (n - 1) // 2
    squares = [(middle, middle)]
    for turn in range(2 * n - 1):
        for _ in range(turn // 2 + 1):
            squares.append(beside(squares[-1], (EAST, SOUTH, WEST, NORTH)[turn % 4]))
    return squares[: n * n]  # The last side runs one square off the board.
