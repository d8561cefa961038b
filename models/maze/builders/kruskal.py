"""Kruskal's algorithm, with chance in place of weights."""

from random import Random

from models.cells import Cell
from models.maze.builders.site import Site, pick_out
from models.maze.sides import side
from models.steps import Role, Step, Steps


def kruskal(site: Site, chance: Random) -> Steps[None]:
    """Try the walls in any order, and open each one that parts two groups of cells.

    A group is known by its leader (union-find), so the cost is O(cells log cells) at most.
    """
    follows: dict[Cell, Cell] = {}

    def leader(cell: Cell) -> Cell:
        while cell in follows:
            above = follows[cell]
            follows[cell] = follows.get(above, above)  # A short cut, for next time.
            cell = follows[cell]
        return cell

    walls = yield from site.inner_walls()
    groups = site.width * site.height
    yield Step("start", groups=groups)
    while groups > 1:
        cell, other = pick_out(walls, chance)
        if leader(cell) == leader(other):
            yield Step("keep", lit={side(cell, other): Role.BAD}, at=cell, other=other)
        else:
            follows[leader(cell)] = leader(other)
            groups -= 1
            yield Step("dig", site.open(cell, other), at=cell, other=other, groups=groups)
