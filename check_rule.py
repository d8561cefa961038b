"""The miner's three rules, as pure predicates.

`standing` is the set of squares not yet dug. Every other square counts as dug, those beyond
the border included. Together the rules keep the border of `standing` one closed loop that
never touches itself and reaches all four sides.
"""

from collections.abc import Set

from models.cells import DIRECTIONS, Cell, beside

RING = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))
"""The eight neighbours of a square, clockwise from its top left."""


def access(square: Cell, standing: Set[Cell]) -> bool:
    """Rule 1: one of the four side neighbours is dug. It prevents a hole, a second loop."""
    return any(beside(square, direction) not in standing for direction in DIRECTIONS)


def surroundings(square: Cell, standing: Set[Cell]) -> bool:
    """Rule 2: the dug neighbours form one unbroken arc. It prevents a cut or a crossing."""
    dug = [beside(square, offset) not in standing for offset in RING]
    arcs = sum(dug[i] and not dug[i - 1] for i in range(len(RING)))
    return arcs <= 1


def maximum(square: Cell, standing: Set[Cell]) -> bool:
    """Rule 3: it is not the last of its row or its column. It prevents a missed side."""
    row, column = square
    others = [other for other in standing if other != square]
    return any(r == row for r, _ in others) and any(c == column for _, c in others)


def may_dig(square: Cell, standing: Set[Cell]) -> bool:
    """Apply the three rules in order."""
    return access(square, standing) and surroundings(square, standing) and maximum(square, standing)
