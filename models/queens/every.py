"""Finding every solution."""

from models.queens.board import attacker
from models.queens.families import FAMILIES, LATEST, Census, Solution, family, images
from models.queens.moves import dead_end, lift, place
from models.steps import Step, Steps


def every(n: int) -> Steps[Census]:
    """Backtrack by columns, but note each solution and carry on as if it were a dead end.

    It walks the whole tree: 2,056 queens are placed for the 92 solutions of 8.
    """
    numbers: dict[Solution, int] = {}  # A family is known by its least board.
    members: dict[int, tuple[Solution, ...]] = {}
    queens: list[int] = []
    total = row = 0
    while True:
        column = len(queens)
        while row < n and attacker(queens, (row, column)):
            row += 1
        if column == n:
            total += 1
            number = numbers.setdefault(min(images(queens)), len(numbers) + 1)
            key = "relative" if number in members else "founder"
            members[number] = (*members.get(number, ()), tuple(queens))
            marks = {family(number): members[number], LATEST: number, FAMILIES: len(numbers)}
            yield Step(key, marks, total=total, distinct=len(numbers), family=number)
        elif row < n:
            queens.append(row)
            yield place((row, column))
            row = 0
            continue
        else:
            yield dead_end(column)
        if not queens:
            return Census(total, len(numbers), members[1][0] if members else ())
        yield lift((queens[-1], column - 1))
        row = queens.pop() + 1
