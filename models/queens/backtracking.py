"""Backtracking, a square at a time."""

from itertools import product

from models.queens.board import Square, as_list, attackers
from models.queens.moves import attacked, lift, place
from models.steps import Stack, Steps


def backtracking(n: int) -> Steps[list[int] | None]:
    """Go through the squares in reading order: on a safe one, try with a queen, then without.

    It does not know that each row needs a queen, so it explores boards that cannot be filled.
    The cost is exponential, and far above that of a search by columns.
    """
    return square_by_square(n, list(product(range(n), range(n))))


def square_by_square(n: int, squares: list[Square]) -> Steps[list[int] | None]:
    """Backtrack through the squares in the order given."""
    queens = Stack[Square]()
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
