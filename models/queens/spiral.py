"""Backtracking along a spiral."""

from models.cells import EAST, NORTH, SOUTH, WEST, beside
from models.queens.backtracking import square_by_square
from models.queens.board import Square
from models.steps import Step, Steps, route


def spiral(n: int) -> Steps[list[int] | None]:
    """Backtrack square by square, along a clockwise spiral from the centre.

    Only the order differs from `backtracking`. The cost is exponential too.
    """
    squares = spiral_order(n)
    yield Step("order", {route("order"): tuple(squares)}, at=squares[0])
    return (yield from square_by_square(n, squares))


def spiral_order(n: int) -> list[Square]:
    """List the squares from the centre: 1 east, 1 south, 2 west, 2 north, 3 east and so on."""
    middle = (n - 1) // 2
    squares = [(middle, middle)]
    for turn in range(2 * n - 1):
        for _ in range(turn // 2 + 1):
            squares.append(beside(squares[-1], (EAST, SOUTH, WEST, NORTH)[turn % 4]))
    return squares[: n * n]  # The last side runs one square off the board.
