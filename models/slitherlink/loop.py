"""A loop, known by the squares inside it."""

from collections.abc import Iterable, Set

from models.cells import DIRECTIONS, Cell, all_cells, beside
from models.slitherlink.board import Board, Spot, spot

Inside = frozenset[Cell]


def borders(inside: Set[Cell]) -> list[tuple[Spot, ...]]:
    """Walk round some squares, keeping them on the right. Each walk ends at its first point.

    A Slitherlink loop is a single walk that passes no point twice.
    """
    onward: dict[Cell, list[Cell]] = {}
    for row, column in sorted(inside):
        corners = [(row - 1, column - 1), (row - 1, column), (row, column), (row, column - 1)]
        for side, (down, across) in enumerate(DIRECTIONS):
            if (row + down, column + across) not in inside:
                onward.setdefault(corners[side], []).append(corners[(side + 1) % 4])
    walks = []
    for first in onward:
        points = [first]
        while onward[points[-1]]:
            points.append(onward[points[-1]].pop())
        if len(points) > 1:
            walks.append(tuple(spot(2 * row, 2 * column) for row, column in points))
    return walks


def missed_sides(inside: Set[Cell], width: int, height: int) -> list[tuple[Spot, Spot]]:
    """List the sides of the grid that the border does not reach, each as its two ends."""
    rows, columns = {row for row, _ in inside}, {column for _, column in inside}
    corners = [spot(0, 0), spot(0, 2 * width), spot(2 * height, 2 * width), spot(2 * height, 0)]
    reached = (1 in rows, width in columns, height in rows, 1 in columns)
    return [(corners[side], corners[(side + 1) % 4]) for side in range(4) if not reached[side]]


def is_on_loop(edge: Spot, inside: Set[Cell]) -> bool:
    """Tell whether an edge parts the inside from the outside."""
    one, other = edge.squares
    return (one.cell in inside) != (other.cell in inside)


def sides_used(cell: Cell, inside: Set[Cell]) -> int:
    """Count the sides of a square that the loop uses."""
    within = sum([beside(cell, direction) in inside for direction in DIRECTIONS])
    return 4 - within if cell in inside else within


def numbered(inside: Set[Cell], width: int, height: int) -> Board:
    """Write every square's number."""
    clues = {cell: sides_used(cell, inside) for cell in all_cells(width, height)}
    return Board(width, height, clues)


def enclosed(lines: Iterable[Spot]) -> Inside:
    """Give the squares inside a loop: along a row, each line leads in or out in turn."""
    upright = sorted(edge for edge in lines if edge.y % 2)
    return frozenset(
        (way_in.cell[0], column + 1)
        for way_in, way_out in zip(upright[::2], upright[1::2], strict=True)
        for column in range(way_in.x // 2, way_out.x // 2)
    )


def shading(inside: Set[Cell], width: int, height: int) -> list[str]:
    """Give a string a row: `#` inside the loop and `.` outside."""
    return [
        "".join("#" if (row, column) in inside else "." for column in range(1, width + 1))
        for row in range(1, height + 1)
    ]
