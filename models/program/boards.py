"""What a program's graph, maze and chessboard have in common. Coordinates are the program's own."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from statistics import mode
from typing import ClassVar

from models.cells import Cell
from models.graph.network import Node
from models.program.values import Key, Opaque, items_in

SignRows = Sequence[Sequence[Hashable]]

QUEENS, SURE, LIKELY, IF_ASKED = range(4)
"""The doubt that a variable is some kind of board: how readily it is taken, from first to last."""


@dataclass(eq=False, kw_only=True)
class FoundBoard:
    """The variables that hold it are known by their `keys`, or by its containers, the `objects`."""

    kind: ClassVar[str]
    name: str = ""
    keys: Collection[Key] = ()
    objects: Collection[Hashable] = ()

    @property
    def sizes(self) -> dict[str, int]:
        """Its size, as `--json` gives it."""
        raise NotImplementedError

    @property
    def shape(self) -> tuple[int, int]:
        """Its rows and columns, if it has cells."""
        return 0, 0

    def node(self, value: object) -> Node:
        """Give the vertex or the cell that an opened value is, if it is one."""

    def cell(self, row: object, column: object) -> Cell | None:
        """Give the cell of a row and a column, if they are on the board."""
        if type(row) is not int or type(column) is not int:
            return None
        return (row, column) if 0 <= row < self.shape[0] and 0 <= column < self.shape[1] else None

    def table(self, value: object) -> dict[Node, object]:
        """Read a value that has an entry for each vertex or cell. Any other has no entries."""
        entries = value.items() if isinstance(value, dict) else ()
        return {node: item for key, item in entries if (node := self.node(key)) is not None}

    def joins(self, one: Node, other: Node) -> bool:
        """Tell whether one move leads from a vertex or a cell to another, or back."""
        return False


def rows_of(value: object) -> SignRows:
    """Give a value back if it is rows of numbers or of signs, and else no rows."""
    rows = items_in(value)
    for row in rows:
        if not isinstance(row, list | tuple | str):
            return ()
        if not set(map(type, row)) <= {int, str, bool, float, type(None), Opaque}:
            return ()
    widths = list(map(len, rows))
    if len(set(widths)) > 1:  # A space at the end of a line is no cell.
        usual = mode(widths)
        rows = [row[:usual] if {*row[usual:]} <= {"", " ", "\n"} else row for row in rows]
    return rows if any(widths) else ()
