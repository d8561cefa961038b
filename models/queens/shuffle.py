"""Drawing permutations at random."""

from random import Random

from models.queens.board import UNSOLVABLE, first_clash
from models.queens.moves import checked, whole
from models.steps import Step, Steps


def shuffle(n: int, chance: Random) -> Steps[list[int] | None]:
    """Draw a fresh permutation of the rows until one is valid.

    It takes n! / (number of solutions) draws on average: 438 for 8 queens.
    """
    if n in UNSOLVABLE:
        return None
    queens = list(range(n))
    while True:
        chance.shuffle(queens)
        yield Step("draw", whole(queens), at=(queens[0], 0))
        pair = first_clash(queens)
        yield checked(queens, pair)
        if pair is None:
            return queens
