"""Backtracking two queens at a time."""

from models.queens.board import Square, as_list, attackers, queen
from models.queens.moves import attacked, dead_end, lift, place
from models.steps import Steps


def symmetry(n: int) -> Steps[list[int] | None]:
    """Place each queen together with her image under a half turn of the board.

    The search is half as deep, but it sees only the solutions that have this symmetry.
    """
    queens: list[Square] = []
    if n % 2:
        queens.append((n // 2, n // 2))
        yield place(queens[0], key="centre", work=1)
    return as_list(queens) if (yield from extend(n, queens)) else None


def extend(n: int, queens: list[Square]) -> Steps[bool]:
    """Try to fill the other columns, from the outside in. Tell whether that worked."""
    if len(queens) == n:
        return True
    column = len(queens) // 2
    for row in range(n):
        square, image = (row, column), (n - 1 - row, n - 1 - column)
        # The board is symmetric, so the image of a safe square is safe too.
        if enemies := attackers([*queens, image], square):
            yield attacked(square, enemies[0], "own-image" if enemies[0] == image else "attacked")
            continue
        queens += [square, image]  # Choose,
        yield place(square, {queen(image[1]): image[0]}, image=image)
        if (yield from extend(n, queens)):  # recurse,
            return True
        del queens[-2:]  # and undo.
        yield lift(square, {queen(image[1]): None}, image=image)
    yield dead_end(column)
    return False
