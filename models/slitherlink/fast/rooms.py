"""Crosses can cut a grid into rooms that no loop can join. The search would be slow to see it.

A loop never passes a point twice, so it stays in one room: a part of the grid that no single
point cuts in two. These are the biconnected components, found by a depth-first walk in O(n).
"""

from collections.abc import Iterator

from models.slitherlink.board import Board
from models.slitherlink.fast.engine import Engine
from models.slitherlink.fast.patterns import settled
from models.steps import BUSY, Steps

BATCH = 500  # How many points are reached between two BUSY steps.


def has_room(board: Board, engine: Engine) -> Steps[bool]:
    """Tell whether one room holds every line drawn so far, and can serve every number."""
    lattice = engine.lattice
    on_loop = {point for point in lattice.points if True in settled(engine.masks[point])}
    needs = [(lattice.node(cell), clue) for cell, clue in board.clues.items() if clue]
    for room in (yield from rooms(engine)):
        # Three sides of a square take all four of its corners, two take three, and one two.
        if on_loop <= room and all(
            len(room.intersection(lattice.corners(node))) > min(clue, 3) for node, clue in needs
        ):
            return True
        yield BUSY
    return False


def rooms(engine: Engine) -> Steps[list[set[int]]]:
    """Give the points of each room that is large enough for a loop."""

    def ways_from(point: int) -> Iterator[int]:
        sides = zip(engine.lattice.reach, settled(engine.masks[point]), strict=True)
        return (point + step for step, is_line in sides if is_line is not False)

    rank: dict[int, int] = {}  # The order in which the walk reaches the points.
    earliest: dict[int, int] = {}  # The lowest rank next to a point, or to those reached from it.
    found = []
    for first in engine.lattice.points:
        if first in rank:
            continue
        rank[first] = earliest[first] = len(rank)
        walk, unplaced = [(first, ways_from(first))], [first]
        while True:
            point, ways = walk[-1]
            if (other := next(ways, None)) in rank:
                earliest[point] = min(earliest[point], rank[other])
            elif other is not None:
                rank[other] = earliest[other] = len(rank)
                walk.append((other, ways_from(other)))
                unplaced.append(other)
                if len(rank) % BATCH == 0:
                    yield BUSY
            elif point == first:
                break
            else:
                walk.pop()
                door = walk[-1][0]
                earliest[door] = min(earliest[door], earliest[point])
                if earliest[point] == rank[door]:  # The door is the only way back.
                    room = {door}
                    while point not in room:
                        room.add(unplaced.pop())
                    found.append(room)
    return [room for room in found if len(room) > 2]
