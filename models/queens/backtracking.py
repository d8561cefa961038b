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
    index = 0
    while len(queens) < n:
        if index < len(squares):
            square = squares[index]
            if enemies := attackers(queens, square):
                yield attacked(square, enemies[0])
            else:
                queens.append(square)
                yield place(square, stack=queens)
        elif queens:
            square = queens.pop()
            index = squares.index(square)
            yield lift(square, stack=queens)
        else:
            return None
        index += 1
    return as_list(queens)
