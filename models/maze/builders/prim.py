"""Prim's algorithm, with chance in place of weights."""

from random import Random

from models.cells import Cell
from models.maze.builders.site import Site, pick_out
from models.steps import Role, Step, Steps


def prim(site: Site, chance: Random) -> Steps[None]:
    """Grow the maze by any cell that touches it. It makes many short dead ends.

    Each cell enters the frontier once: the cost is O(cells).
    """
    start = site.plan.start
    frontier: list[Cell] = site.around(start)
    dug, seen = {start}, {start, *frontier}
    marks = {start: Role.DUG, **dict.fromkeys(frontier, Role.FRONTIER)}
    yield Step("start", marks, at=start, waiting=len(frontier))
    while frontier:
        cell = pick_out(frontier, chance)
        door = chance.choice([other for other in site.around(cell) if other in dug])
        dug.add(cell)
        new = [other for other in site.around(cell) if other not in seen]
        seen.update(new)
        frontier += new
        news = {**site.open(door, cell), cell: None, **dict.fromkeys(new, Role.FRONTIER)}
        yield Step("dig", news, at=cell, other=door, waiting=len(frontier))
