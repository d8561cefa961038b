"""A greedy pass, begun again until it works."""

from random import Random

from models.queens.board import UNSOLVABLE, first_clash
from models.queens.moves import COUNTS, checked, cleared, place
from models.queens.threats import Threats, lowest
from models.steps import Step, Steps


def min_conflicts(n: int, chance: Random) -> Steps[list[int] | None]:
    """From left to right, put each queen on a random least-threatened square of her column.

    If a conflict is left at the end, start again. Each pass tries all n * n squares.
    """
    if n in UNSOLVABLE:
        return None
    while True:
        queens, threats = [], Threats(n)
        for column in range(n):
            counts = threats.in_column(column)
            row = chance.choice(lowest(counts))
            queens.append(row)
            threats.put((row, column))
            yield place((row, column), lit={COUNTS: column}, work=n, threats=counts[row])
        pair = first_clash(queens)
        yield checked(queens, pair)
        if pair is None:
            return queens
        yield Step("restart", cleared(n))
