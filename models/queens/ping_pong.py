"""Nudging queens at random."""

from random import Random

from models.queens.board import UNSOLVABLE, first_clash
from models.queens.moves import checked, place, whole
from models.steps import Step, Steps


def ping_pong(n: int, chance: Random) -> Steps[list[int] | None]:
    """Start from all zeros, and move a random queen down one row until the list is valid.

    It wanders blindly among all n to the power n lists.
    """
    if n in UNSOLVABLE:
        return None
    queens = [0] * n
    yield Step("start", whole(queens))
    while pair := first_clash(queens):
        yield checked(queens, pair)
        column = chance.randrange(n)
        queens[column] = (queens[column] + 1) % n
        yield place((queens[column], column), key="down" if queens[column] else "wrap")
    yield checked(queens, None)
    return queens
