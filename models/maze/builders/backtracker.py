"""The backtracker: a depth-first search that digs."""

from random import Random

from models.maze.builders.site import Site
from models.steps import Role, Stack, Step, Steps


def backtracker(site: Site, chance: Random) -> Steps[None]:
    """Dig towards any new cell, and back up when there is none. It makes long, winding corridors.

    Each cell goes on the stack once: the cost is O(cells).
    """
    start = site.plan.start
    stack, dug = Stack([start]), {start}
    yield Step("start", {start: Role.BRANCH}, at=start, stack=stack)
    left = []
    while stack:
        cell = stack[-1]
        choices = [other for other in site.around(cell) if other not in dug]
        if not choices:
            left.append(stack.pop())
            continue
        if left:
            yield Step("back", dict.fromkeys(left), at=cell, count=len(left), stack=stack)
            left = []
        new = chance.choice(choices)
        dug.add(new)
        stack.append(new)
        marks = {**site.open(cell, new), new: Role.BRANCH}
        yield Step("dig", marks, at=new, other=cell, stack=stack)
    yield Step("exhausted", dict.fromkeys(left), at=start, stack=stack)
