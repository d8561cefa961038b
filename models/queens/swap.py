"""Swapping neighbours at random."""

from random import Random

from models.queens.board import UNSOLVABLE, first_clash, queen
from models.queens.moves import checked, whole
from models.steps import Step, Steps


def swap(n: int, chance: Random) -> Steps[list[int] | None]:
    """Start from [0, 1, 2...], and swap a random entry with the next until the list is valid.

    Rows never clash, but it wanders blindly among the n! orders.
    """
    if n in UNSOLVABLE:
        return None
    queens = list(range(n))
    yield Step("start", whole(queens))
    while pair := first_clash(queens):
        yield checked(queens, pair)
        one = chance.randrange(n)
        other = (one + 1) % n
        queens[one], queens[other] = queens[other], queens[one]
        moved = {queen(one): queens[one], queen(other): queens[other]}
        yield Step("swap", moved, at=(queens[one], one), one=one, other=other)
    yield checked(queens, None)
    return queens
