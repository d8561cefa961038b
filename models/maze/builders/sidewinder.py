"""The sidewinder."""

from random import Random

from models.maze.builders.site import Site
from models.steps import Role, Step, Steps


def sidewinder(site: Site, chance: Random) -> Steps[None]:
    """Dig each row in runs, and give each run one door north. The top row is one corridor.

    It looks at each cell once, and remembers only the run: the cost is O(cells).
    """
    yield Step("start", {(1, 1): Role.DUG}, at=(1, 1))
    for column in range(2, site.width + 1):
        yield Step("top", site.open((1, column - 1), (1, column)), at=(1, column))
    for row in range(2, site.height + 1):
        run = []
        for column in range(1, site.width + 1):
            cell, east = (row, column), (row, column + 1)
            run.append(cell)
            if column < site.width and chance.random() < 0.5:
                marks = {**site.open(cell, east), cell: Role.BRANCH, east: Role.BRANCH}
                yield Step("east", marks, at=east, other=cell)
            else:
                door = chance.choice(run)
                closed = {**site.open(door, (row - 1, door[1])), **dict.fromkeys(run)}
                yield Step("north" if column < site.width else "edge", closed, at=door, other=cell)
                run = []
