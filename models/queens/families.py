"""A solution's family: the boards that it gives when turned or reflected."""

from collections.abc import Sequence
from typing import NamedTuple

from models.steps import Item

Solution = tuple[int, ...]

LATEST = ("latest",)
"""The mark that holds the number of the family of the last solution found."""
FAMILIES = ("families",)
"""The mark that holds how many families there are so far."""


class Census(NamedTuple):
    """How many solutions there are, how many families they form, and perhaps the first."""

    total: int
    distinct: int
    first: Solution = ()


def family(number: int) -> Item:
    """Name the mark that holds the Solutions found so far of a family, numbered from 1."""
    return ("family", number)


def mirror(queens: Sequence[int], n: int) -> Solution:
    """Reflect some columns from top to bottom."""
    return tuple([n - 1 - row for row in queens])


def images(queens: Sequence[int]) -> set[Solution]:
    """Give a solution's four rotations and their reflections. Some may be the same board."""
    n = len(queens)
    transposed = sorted(range(n), key=queens.__getitem__)  # Rows become columns.
    boards = (tuple(queens), mirror(queens, n), tuple(transposed), mirror(transposed, n))
    return {*boards, *(board[::-1] for board in boards)}
