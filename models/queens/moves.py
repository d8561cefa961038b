"""The steps and the marks that the methods share.

Work is counted in squares tried: one each time a method asks whether a square is attacked.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from models.phrase import Phrase
from models.queens.board import Clash, Square, queen
from models.steps import NOTHING, Item, Marks, Role, Step

COLUMN = ("column", "asked")
"""The mark that frames a column."""
COUNTS = ("column", "counted")
"""The mark that names a column whose squares show how many queens attack them."""
UNSHADED = ("unshaded",)
"""The mark that hides the attacked squares, while the class works them out."""


def clash(one: Square, other: Square) -> Item:
    """Name the mark for the line from a queen to a square that she attacks."""
    return ("clash", one, other)


def whole(queens: Sequence[int]) -> Marks:
    """Mark every queen of a list."""
    return {queen(column): row for column, row in enumerate(queens)}


def cleared(n: int) -> Marks:
    """Take every queen off the board."""
    return {queen(column): None for column in range(n)}


@lru_cache(maxsize=4096)  # A long run keeps meeting the same pairs.
def why(one: Square, other: Square) -> Phrase:
    """Give the arithmetic that shows that two squares attack each other."""
    (r1, c1), (r2, c2) = one, other
    if r1 == r2:
        return Phrase("queens.same-row", one=one, other=other, row=r1)
    if c1 == c2:
        return Phrase("queens.same-column", one=one, other=other, column=c1)
    gap = abs(r1 - r2)
    return Phrase("queens.same-diagonal", one=one, other=other, r1=r1, r2=r2, c1=c1, c2=c2, gap=gap)


def place(square: Square, marks: Marks = NOTHING, key: str = "place", **facts: Any) -> Step:
    """Put a queen on a square."""
    row, column = square
    return Step(key, {queen(column): row, **marks}, at=square, row=row, column=column, **facts)


def lift(square: Square, marks: Marks = NOTHING, **facts: Any) -> Step:
    """Take the queen off a square."""
    row, column = square
    return Step("lift", {queen(column): None, **marks}, at=square, row=row, column=column, **facts)


def dead_end(column: int) -> Step:
    """Show that a column has no safe row left to try."""
    return Step("dead-end", lit={COLUMN: column}, work=0, column=column)


def attacked(square: Square, enemy: Square, key: str = "attacked") -> Step:
    """Show that a square is attacked, and from where."""
    return Step(key, lit={clash(enemy, square): Role.BAD}, at=square, why=why(enemy, square))


def checked(
    queens: Sequence[int], pair: Clash | None, marks: Marks = NOTHING, at: Square | None = None
) -> Step:
    """Show the test of a list, up to its first pair that clashes if it has one.

    The turtle goes to that queen, unless it has just set one down `at` another square.
    """
    if pair is None:
        return Step("valid", marks, work=len(queens), at=at or (queens[-1], len(queens) - 1))
    square = pair[1]
    lit = {clash(*pair): Role.BAD}
    return Step("clash", marks, lit=lit, work=square[1] + 1, at=at or square, why=why(*pair))
