"""Finding every solution."""

from typing import NamedTuple

from models.queens.families import FAMILIES, LATEST, Solution, family, images
from models.queens.moves import lift
from models.queens.tree import fill
from models.steps import Step, Steps


class Census(NamedTuple):
    """How many solutions there are, how many families they form, and perhaps the first."""

    total: int
    distinct: int
    first: Solution = ()


def every(n: int) -> Steps[Census]:
    """Backtrack by columns, but note each solution and carry on as if it were a dead end.

    It walks the whole tree: 2,056 queens are placed for the 92 solutions of 8.
    """
    numbers: dict[Solution, int] = {}  # A family is known by its least board.
    members: dict[int, tuple[Solution, ...]] = {}
    queens: list[int] = []
    total = first = 0
    while (yield from fill(n, queens, first)):
        total += 1
        number = numbers.setdefault(min(images(queens)), len(numbers) + 1)
        key = "relative" if number in members else "founder"
        members[number] = (*members.get(number, ()), tuple(queens))
        marks = {family(number): members[number], LATEST: number, FAMILIES: len(numbers)}
        yield Step(key, marks, total=total, distinct=len(numbers), family=number)
        row = queens.pop()
        yield lift((row, n - 1))
        first = row + 1
    return Census(total, len(numbers), members[1][0] if members else ())
