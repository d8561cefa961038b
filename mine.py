"""The miner, who digs squares out of a full grid until its border is a Slitherlink loop."""

from random import Random

from check_rule import may_dig
from models.cells import Cell, all_cells
from models.steps import Role, Step, Steps


def mine(width: int, height: int, chance: Random) -> Steps[frozenset[Cell]]:
    """Dig a random number of squares, each drawn evenly from those that pass the rules.

    Return the squares left standing.
    """
    standing = set(all_cells(width, height))
    target = chance.randint(min(width, height), (width - 1) * (height - 1))
    yield Step("plan", target=target)
    for count in range(1, target + 1):
        allowed = [square for square in sorted(standing) if may_dig(square, standing)]
        if not allowed:
            yield Step("stuck")
            break
        square = chance.choice(allowed)
        standing.remove(square)
        yield Step("dig", {square: Role.DUG}, at=square, choices=len(allowed), left=target - count)
    return frozenset(standing)
