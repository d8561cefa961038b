"""The miner's three rules, as pure predicates.

`standing` is the set of squares not yet dug. Every other square counts as dug, those beyond
the border included. Together the rules keep the border of `standing` one closed loop that
never touches itself and reaches all four sides.
"""

from collections.abc import Set

from models.cells import DIRECTIONS, Cell

RING = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))
"""The eight neighbours of a square, clockwise from its top left."""


def dug_sides(square: Cell, standing: Set[Cell]) -> int:
    """Count the dug squares among the four side neighbours."""
    row, column = square
    return sum([(row + down, column + across) not in standing for down, across in DIRECTIONS])


def dug_arcs(square: Cell, standing: Set[Cell]) -> int:
    """Count the separate arcs of dug squares in the ring of eight neighbours."""
    row, column = square
    dug = [(row + down, column + across) not in standing for down, across in RING]
    return sum([dug[i] and not dug[i - 1] for i in range(len(RING))])


def access(square: Cell, standing: Set[Cell]) -> bool:
    """Rule 1: one of the four side neighbours is dug. It prevents a hole, a second loop."""
    return dug_sides(square, standing) >= 1


def surroundings(square: Cell, standing: Set[Cell]) -> bool:
    """Rule 2: the dug neighbours form one unbroken arc. It prevents a cut or a crossing."""
    return dug_arcs(square, standing) <= 1


def maximum(square: Cell, standing: Set[Cell]) -> bool:
    """Rule 3: it is not the last of its row or its column. It prevents a missed side."""
    row, column = square
    in_row = any(r == row and c != column for r, c in standing)
    return in_row and any(c == column and r != row for r, c in standing)


RULES = {"access": access, "surroundings": surroundings, "maximum": maximum}


def broken_rule(square: Cell, standing: Set[Cell], without: str | None = None) -> str | None:
    """Name the first rule that forbids digging a square. One rule may be switched off."""
    for name, rule in RULES.items():
        if name != without and not rule(square, standing):
            return name
    return None
