"""Backtracking with a matrix of threats."""

from itertools import product

from models.queens.board import Square, as_list
from models.queens.moves import dead_end, lift, place
from models.steps import Marks, Steps, label


def mask(n: int) -> Steps[list[int] | None]:
    """Backtrack by columns, from the middle outward, counting the threats on each square.

    A square is tested in one look, at the price of about 4n updates for each move.
    """
    threats = [[0] * n for _ in range(n)]
    queens: list[Square] = []
    return as_list(queens) if (yield from extend(middle_out(n), queens, threats)) else None


def extend(columns: list[int], queens: list[Square], threats: list[list[int]]) -> Steps[bool]:
    """Try to fill some columns, in that order. Tell whether that worked."""
    if not columns:
        return True
    column = columns[0]
    for row in range(len(threats)):
        if threats[row][column] == 0:
            queens.append((row, column))  # Choose,
            yield place((row, column), add(threats, (row, column), +1))
            if (yield from extend(columns[1:], queens, threats)):  # recurse,
                return True
            queens.pop()  # and undo.
            yield lift((row, column), add(threats, (row, column), -1))
    yield dead_end(column)
    return False


def middle_out(n: int) -> list[int]:
    """List the columns from the middle, swinging outward: 3, 4, 2, 5, 1, 6, 0, 7."""
    middle = (n - 1) // 2
    return [middle + (turn + 1) // 2 if turn % 2 else middle - turn // 2 for turn in range(n)]


def add(threats: list[list[int]], square: Square, change: int) -> Marks:
    """Change the count of every square on a queen's lines, and give their new labels."""
    n, labels = len(threats), {}
    for down, across in product((-1, 0, 1), repeat=2):
        row, column = square[0] + down, square[1] + across
        while (down or across) and 0 <= row < n and 0 <= column < n:
            threats[row][column] += change
            labels[label((row, column))] = threats[row][column] or None
            row, column = row + down, column + across
    return labels
