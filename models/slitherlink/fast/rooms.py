"""Crosses can cut a grid into rooms that no loop can join. The search would be slow to see it.

A loop never passes a point twice, so it stays in one room: a part of the grid that no single
point cuts in two. These are the biconnected components, found by a depth-first walk in O(n).
"""

from models.slitherlink.board import Board
from models.slitherlink.fast.engine import Engine
from models.slitherlink.fast.patterns import settled
from models.steps import BUSY, Steps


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
    door: dict[int, int] = {}  # Where the walk came to each point from.
    rank: dict[int, int] = {}  # The order in which it came to them.
    earliest: dict[int, int] = {}  # The lowest rank next to a point, or to those reached from it.
    stack = [(point, point) for point in engine.lattice.points]
    while stack:
        point, before = stack.pop()
        if point not in rank:
            door[point], rank[point] = before, len(rank)
            sides = zip(engine.lattice.reach, settled(engine.masks[point]), strict=True)
            around = [point + step for step, is_line in sides if is_line is not False]
            earliest[point] = min(rank[other] for other in [point, *around] if other in rank)
            stack += [(other, point) for other in around]
            yield BUSY
    for point in reversed(rank):
        earliest[door[point]] = min(earliest[door[point]], earliest[point])
    room_of: dict[int, set[int]] = {}
    found = []
    for point, before in door.items():
        if earliest[point] < rank[before]:
            room_of[point] = room_of[before]
        else:  # The door is the only way back, so a new room begins.
            room_of[point] = {before}
            found.append(room_of[point])
        room_of[point].add(point)
    return [room for room in found if len(room) > 2]
