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
    row = 0
    while len(queens) < n:
        column = len(queens) // 2
        square, image = (row, column), (n - 1 - row, n - 1 - column)
        if row == n:
            yield dead_end(column)
            if column == 0:
                return None
            image, square = queens.pop(), queens.pop()
            yield lift(square, {queen(image[1]): None}, image=image)
            row = square[0] + 1
        elif enemies := attackers([*queens, image], square):
            yield attacked(square, enemies[0], "own-image" if enemies[0] == image else "attacked")
            row += 1
        else:  # The board is symmetric, so the image of a safe square is safe too.
            queens += [square, image]
            yield place(square, {queen(image[1]): image[0]}, image=image)
            row = 0
    return as_list(queens)
