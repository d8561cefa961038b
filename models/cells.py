"""Cells of a grid: (row, column), counted from 1 at the top left."""

import re
from typing import TypeGuard

from models.errors import Place, PuzzleError

Cell = tuple[int, int]

NORTH, EAST, SOUTH, WEST = DIRECTIONS = ((-1, 0), (0, 1), (1, 0), (0, -1))
"""The order in which neighbours are tried, unless a maze has its own."""


def is_pair(value: object) -> TypeGuard[Cell]:
    """Tell two whole numbers, in a tuple or a list."""
    return isinstance(value, list | tuple) and list(map(type, value)) == [int, int]


def beside(cell: Cell, direction: Cell) -> Cell:
    """Give the cell one move away in a direction."""
    return cell[0] + direction[0], cell[1] + direction[1]


def all_cells(width: int, height: int) -> list[Cell]:
    """List the cells of a grid in reading order."""
    return [(row, column) for row in range(1, height + 1) for column in range(1, width + 1)]


def read_cell(text: str, origin: int = 1) -> Cell | None:
    """Read `2,3`, `(2, 3)` or `2 3`, counted from `origin`. Anything else gives None."""
    found = re.fullmatch(r"[(\[]?\s*([0-9]{1,9})\s*[,; ]\s*([0-9]{1,9})\s*[)\]]?", text.strip())
    return meant((int(found[1]), int(found[2])), origin) if found else None


SIZE = r"\s*([0-9]{1,9})\s*[xX*\u00d7]\s*([0-9]{1,9})\s*"


def read_size(text: str, smallest: int, largest: int) -> tuple[int, int]:
    """Read `WxH` as (width, height), each within the limits."""
    found = re.fullmatch(SIZE, text)
    if not found:
        raise PuzzleError("error.not-a-size", text=text)
    width, height = int(found[1]), int(found[2])
    if not (smallest <= width <= largest and smallest <= height <= largest):
        raise PuzzleError("error.size-range", text=text, least=str(smallest), most=str(largest))
    return width, height


def shown(cell: Cell, origin: int) -> Cell:
    """Give a cell as it is written by someone who counts from `origin`."""
    return cell[0] - 1 + origin, cell[1] - 1 + origin


def meant(cell: Cell, origin: int) -> Cell:
    """Undo `shown`: give the cell that such a person means."""
    return cell[0] + 1 - origin, cell[1] + 1 - origin


def read_order(text: str, place: Place | None = None) -> tuple[Cell, ...]:
    """Read an order of the four sides, such as `NSWE` or `n,s,o,e`. O is ouest."""
    letters = re.sub(r"[ ,;-]", "", text.upper()).replace("O", "W")
    if sorted(letters) != sorted("NESW"):
        raise PuzzleError("error.not-an-order", place, text=text)
    return tuple(DIRECTIONS["NESW".index(letter)] for letter in letters)
