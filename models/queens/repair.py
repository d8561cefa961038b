"""The textbook min-conflicts: start nearly right, then mend."""

from random import Random

from models.queens.board import UNSOLVABLE, attackers
from models.queens.moves import COUNTS, attacked, cleared, place
from models.queens.threats import Threats, lowest
from models.steps import Step, Steps

SAMPLE = 100
"""The most rows that the greedy start tries in a column."""
PATIENCE = 3
"""It is stuck after this many moves for each queen with no new low in attacked queens."""


def repair(n: int, chance: Random) -> Steps[list[int] | None]:
    """From a greedy start, move an attacked queen to the least attacked row, again and again.

    A move tries n squares, and the number of moves hardly grows with n.
    """
    if n in UNSOLVABLE:
        return None
    while True:
        threats = Threats(n)
        queens = yield from greedy_start(n, threats, chance)
        best, idle = len(threats.attacked), 0
        while threats.attacked and idle < PATIENCE * n:
            yield from mend(queens, threats, chance)
            left = len(threats.attacked)
            best, idle = (left, 0) if left < best else (best, idle + 1)
        if not threats.attacked:
            return queens
        yield Step("restart", cleared(n), moves=idle, attacked=0)


def greedy_start(n: int, threats: Threats, chance: Random) -> Steps[list[int]]:
    """Give each column the least attacked of some unused rows, stopping at a safe one."""
    rows = list(range(n))  # Those from `column` on are still unused.
    for column in range(n):
        best, least = column, n
        for i in range(column, min(n, column + SAMPLE)):
            drawn = chance.randrange(i, n)
            rows[i], rows[drawn] = rows[drawn], rows[i]
            if (count := threats.on((rows[i], column))) < least:
                best, least = i, count
            if least == 0:
                break
        rows[column], rows[best] = rows[best], rows[column]
        square = rows[column], column
        threats.put(square)
        yield place(square, work=i - column + 1, threats=least, attacked=len(threats.attacked))
    return rows


def mend(queens: list[int], threats: Threats, chance: Random) -> Steps[None]:
    """Move one attacked queen to a least attacked row of her column, which may be her own."""
    in_conflict = [(queens[column], column) for column in sorted(threats.attacked)]
    old_row, column = square = chance.choice(in_conflict)
    yield attacked(square, attackers(in_conflict, square)[0], "pick")
    threats.lift(column)
    counts = threats.in_column(column)
    row = queens[column] = chance.choice(lowest(counts))
    threats.put((row, column))
    yield place(
        (row, column),
        key="stay" if row == old_row else "move",
        lit={COUNTS: column},
        work=len(queens),
        threats=counts[row],
        attacked=len(threats.attacked),
    )
