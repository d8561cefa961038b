"""Wilson's algorithm."""

from itertools import pairwise, product
from random import Random

from models.cells import Cell
from models.maze.builders.site import Site
from models.steps import Role, Step, Steps, parent


def wilson(site: Site, chance: Random) -> Steps[None]:
    """Wander from each new cell until the maze is met, and dig that walk without its loops.

    Every possible maze is equally likely. The first walks are long, as the maze is hard to hit.
    """
    root = ((site.height + 1) // 2, (site.width + 1) // 2)
    dug = {root}
    yield Step("start", {root: Role.DUG}, at=root)
    for first in product(range(1, site.height + 1), range(1, site.width + 1)):
        if first not in dug:
            walk = yield from _wander(site, chance, first, dug)
            for other, cell in pairwise(reversed(walk)):
                dug.add(cell)
                marks = {**site.open(other, cell), cell: None, parent(other): None}
                yield Step("dig", marks, at=cell, other=other)


def _wander(site: Site, chance: Random, first: Cell, dug: set[Cell]) -> Steps[list[Cell]]:
    """Walk at random as far as a dug cell, rubbing out each loop as soon as it closes."""
    walk, places = [first], {first: 0}
    yield Step("set-off", {first: Role.BRANCH}, at=first)
    while walk[-1] not in dug:
        cell = walk[-1]
        new = chance.choice(site.around(cell))
        if new in places:
            loop = walk[places[new] + 1 :]
            del walk[places[new] + 1 :]
            for gone in loop:
                del places[gone]
            yield Step("erase", dict.fromkeys([*loop, *map(parent, loop)]), at=new)
        else:
            places[new] = len(walk)
            walk.append(new)
            arrow = {parent(new): (cell, new)}
            if new in dug:
                yield Step("meet", arrow, at=new)
            else:
                yield Step("wander", {new: Role.BRANCH, **arrow}, at=new)
    return walk
