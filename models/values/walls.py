"""How Python courses hold a maze with thin walls: rows of cells that each have four flags."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise, permutations
from typing import NamedTuple

INITIALS = ("nesw", "neso", "urdl", "trbl", "hdbg")  # Of the sides, clockwise from the top.
_SIDE = re.compile(
    r"(?:has|is|walls?|murs?|open|_)*"
    r"(north|east|south|west|nord|est|sud|ouest|up|right|down|left|top|bottom"
    r"|haut|droite?|bas|gauche|[a-z])(?:walls?|murs?|_)*"
)
TRANSPOSED = ((3, 2, 1, 0), (3, 0, 1, 2))  # The orders of `cells[x][y]`, with y down or up.
MOST_COMPARED = 30  # Rows, and columns.

SideFlags = tuple[bool, ...]


class FourWalls(NamedTuple):
    """`order` says which of a cell's flags is for the row above, the next column, and so on."""

    order: tuple[int, ...]
    wall: bool  # The flag of a side that is shut.

    def of(self, cell: object) -> SideFlags:
        """Tell which of those sides of a cell are walls."""
        flags = flags_of(cell)
        return tuple(flags[place] == self.wall for place in self.order) if flags else ()


def four_walls(value: object) -> FourWalls | None:
    """Read rows of such cells. Which side is which shows in the walls that neighbours share."""
    rows = value[:MOST_COMPARED] if isinstance(value, list | tuple) else ()
    if not (rows[1:] and all(isinstance(row, list | tuple) and row[1:] for row in rows)):
        return None
    if not flags_of(first := rows[0][0]):
        return None
    grid = [[flags_of(cell) for cell in row[:MOST_COMPARED]] for row in rows]
    if not all(map(all, grid)):
        return None
    across = [pair for row in grid for pair in pairwise(row)]
    down = [pair for two in pairwise(grid) for pair in zip(*two, strict=False)]

    def shared(order: Sequence[int]) -> int:
        top, right, bottom, left = order
        return sum(a[right] == b[left] for a, b in across) + sum(
            a[bottom] == b[top] for a, b in down
        )

    order = max([(0, 1, 2, 3), *TRANSPOSED, *permutations(range(4))], key=shared)
    if not isinstance(first, Mapping) and shared(order) < 0.9 * len(across + down):
        return None  # Four flags with no names may be anything.
    border = [cell[order[0]] for cell in grid[0]] + [row[0][order[3]] for row in grid]
    says_wall = re.search("wall|mur", str(first).lower())
    return FourWalls(order, bool(says_wall) or 2 * sum(border) > len(border))


def flags_of(cell: object) -> SideFlags:
    """Give the four flags of a cell, or of one of its attributes; or () if it has none."""
    if not isinstance(cell, Mapping):
        flags = cell if isinstance(cell, list | tuple) and len(cell) == 4 else ()
        return tuple(map(bool, flags)) if all(flag in (0, 1) for flag in flags) else ()
    sides = {side_of(name): flag for name, flag in cell.items()}
    held = ([sides.get(letter) for letter in initials] for initials in INITIALS)
    return next(filter(None, map(flags_of, (*held, *cell.values()))), ())


def side_of(name: object) -> str:
    """Give the initial of the side that a name stands for, as "n" for "mur_nord"; or ""."""
    found = _SIDE.fullmatch(str(name).lower())
    return found[1][0] if found else ""
