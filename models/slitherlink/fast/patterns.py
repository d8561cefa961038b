"""What the four edges of a square, or of a point, may still look like.

A *pattern* is a number from 0 to 15. Its bits 0 to 3 say which of the north, east, south and
west edges are lines. A *mask* is a set of patterns: its bit p is 1 if pattern p is possible.
So `&` keeps the patterns that two facts both allow, and a mask of 0 is a contradiction.
"""

from functools import cache

SIDES = range(4)


def _with_count(edges: int, count: int) -> int:
    """Give the patterns that have this many lines among some edges."""
    return sum(1 << pattern for pattern in range(16) if (pattern & edges).bit_count() == count)


ANYTHING = 0xFFFF
WITH_COUNT = [_with_count(0b1111, count) for count in range(5)]
AT_POINT = WITH_COUNT[0] | WITH_COUNT[2]
"""The loop passes through a point once, or not at all."""

WITH_EDGE = [[_with_count(1 << side, is_line) for is_line in (0, 1)] for side in SIDES]
"""`WITH_EDGE[side][True]` has a line on that side, and `WITH_EDGE[side][False]` a cross."""

WITH_CORNER = [[_with_count(edges, count) for count in range(3)] for edges in (3, 6, 12, 9)]
"""`WITH_CORNER[corner][count]` has that many lines on the two edges of that corner."""


@cache
def settled(mask: int) -> tuple[bool | None, ...]:
    """Say of each side whether it must be a line (True), a cross (False), or may be either."""
    return tuple(
        None if mask & cross and mask & line else bool(mask & line) for cross, line in WITH_EDGE
    )


@cache
def corner_counts(mask: int, corner: int) -> tuple[int, ...]:
    """List how many lines the two edges of a corner may hold."""
    return tuple(count for count in range(3) if mask & WITH_CORNER[corner][count])


@cache
def with_counts(corner: int, counts: tuple[int, ...]) -> int:
    """Give the patterns in which a corner holds one of these numbers of lines."""
    return sum(WITH_CORNER[corner][count] for count in counts)


def across(mask: int, corner: int, *, counting: bool) -> int:
    """Give what a square leaves possible for the point at one of its corners, or the reverse.

    They share two edges: the north and east sides of a square are the west and south edges of
    the point at its north-east. Without `counting`, only settled edges are passed on.
    """
    allowed = with_counts((corner + 2) % 4, corner_counts(mask, corner)) if counting else ANYTHING
    for mine, theirs in ((corner, corner + 3), (corner + 1, corner + 2)):
        is_line = settled(mask)[mine % 4]
        if is_line is not None:
            allowed &= WITH_EDGE[theirs % 4][is_line]
    return allowed
