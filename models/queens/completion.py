"""Whether some queens can be completed into a solution. It is what a hint asks."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from models.queens.board import Square
from models.steps import BUSY, Steps

BUDGET = 30_000
"""The most positions that are looked at: the question is NP-complete, and a class cannot wait."""

Free = dict[int, int]
"""Each empty column with its safe rows: bit r is 1 if row r is safe."""


class Completion(NamedTuple):
    """The queens to add, or None. If it is not `sure`, the search was cut short."""

    added: tuple[Square, ...] | None
    sure: bool = True


def complete(n: int, placed: Sequence[Square], budget: int = BUDGET) -> Steps[Completion]:
    """Complete some queens that are at peace. Short searches go first: one may be lucky."""
    free = dict.fromkeys(range(n), (1 << n) - 1)
    for square in placed:
        free = _after(free, square)
    chance = Random(0)  # The same position always gets the same hint.
    for positions in (*[budget // 60] * 20, budget * 2 // 3):
        completion = yield from _search(n, free, positions, chance)
        if completion.sure:
            break
    return completion


def _search(n: int, start: Free, positions: int, chance: Random) -> Steps[Completion]:
    """Backtrack, always filling the column that has the fewest safe rows."""
    stack: list[tuple[Free, tuple[Square, ...]]] = [(start, ())]
    for _ in range(positions):
        free, added = stack.pop()
        free = _after(free, added[-1]) if added else free
        if not free:
            return Completion(added)
        _, column = min((rows.bit_count(), column) for column, rows in free.items())
        rows = [row for row in range(n) if free[column] >> row & 1]
        chance.shuffle(rows)
        stack += [(free, (*added, (row, column))) for row in rows]
        if not stack:
            return Completion(None)
        yield BUSY
    return Completion(None, sure=False)


def _after(free: Free, square: Square) -> Free:
    """Give what is still safe once a queen stands on a square."""
    bit, column = 1 << square[0], square[1]
    return {
        other: rows & ~(bit | bit << abs(other - column) | bit >> abs(other - column))
        for other, rows in free.items()
        if other != column
    }
