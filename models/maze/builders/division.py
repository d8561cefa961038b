"""Recursive division, on a stack."""

from random import Random

from models.maze.builders.site import Site
from models.steps import Item, Role, Step, Steps


def division(site: Site, chance: Random) -> Steps[None]:
    """Cut a room in two by a wall with one door, then cut each half. It makes long, straight walls.

    It adds walls where the others dig. Each piece of wall is built once: the cost is O(cells).
    """
    site.clear()
    rooms = [(range(1, site.height + 1), range(1, site.width + 1))]
    yield Step("start")
    while rooms:
        rows, columns = rooms.pop()
        if len(rows) == 1 or len(columns) == 1:
            continue
        if len(rows) > len(columns) or (len(rows) == len(columns) and chance.random() < 0.5):
            cut = chance.randrange(1, len(rows))
            walls = [((rows[cut - 1], column), (rows[cut], column)) for column in columns]
            rooms += [(rows[cut:], columns), (rows[:cut], columns)]
        else:
            cut = chance.randrange(1, len(columns))
            walls = [((row, columns[cut - 1]), (row, columns[cut])) for row in rows]
            rooms += [(rows, columns[cut:]), (rows, columns[:cut])]
        cell, other = walls.pop(chance.randrange(len(walls)))
        marks: dict[Item, Role] = {}
        for wall in walls:
            marks |= site.close(*wall)
        room = {("room", (rows[0], columns[0]), (rows[-1], columns[-1])): Role.FOCUS}
        yield Step("divide", marks, lit=room, work=len(walls), at=cell, other=other)
