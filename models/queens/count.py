"""Counting the solutions fast.

A set of rows is a whole number here: bit r is 1 if row r is in the set. Three such masks say
which rows of the next column are attacked: along a row, a falling diagonal or a rising one.
"""

from itertools import product

from models.queens.board import first_clash
from models.queens.families import Census, images, mirror
from models.queens.moves import checked, cleared, whole
from models.steps import BUSY, Step, Steps


def count(n: int) -> Steps[Census]:
    """Count the solutions that follow each opening of two queens, and double for its mirror.

    That halves the search, and masks test a whole column at once. It is still exponential.
    """
    total = distinct = 0
    for opening in product(range(n), repeat=min(n, 2)):
        if opening > mirror(opening, n):
            break  # Each opening from here on is the mirror of one that is done.
        pair = first_clash(opening)
        yield checked(opening, pair, whole(opening))
        if pair:
            continue
        found, least, columns = yield from finish(n, opening)
        alone = opening == mirror(opening, n)  # Only on a board of one square.
        total += found if alone else 2 * found
        distinct += least
        key = "alone" if alone else "counted"
        yield Step(key, work=n * columns, found=found, least=least, total=total, distinct=distinct)
    yield Step("mirrored", cleared(n))
    return Census(total, distinct)


def finish(n: int, opening: tuple[int, ...]) -> Steps[tuple[int, int, int]]:
    """Count an opening's solutions, those that are the least of a family, and the columns tried."""
    full = (1 << n) - 1
    rows = falling = rising = 0
    for row in opening:
        bit = 1 << row
        rows, falling, rising = rows | bit, (falling | bit) << 1, (rising | bit) >> 1
    if rows != full:
        free = full & ~(rows | falling | rising)
        yield Step("masks", free=f"{free:0{n}b}"[::-1])  # Written with row 0 first.
    found = least = columns = 0
    stack = [(opening, rows, falling, rising)]
    while stack:
        queens, rows, falling, rising = stack.pop()
        if rows == full:
            found += 1
            least += queens == min(images(queens))
            continue
        columns += 1
        if columns % 2048 == 0:
            yield BUSY
        free = full & ~(rows | falling | rising)
        while free:
            bit = free & -free  # The lowest bit that is 1.
            free ^= bit
            longer = (*queens, bit.bit_length() - 1)
            stack.append((longer, rows | bit, (falling | bit) << 1, (rising | bit) >> 1))
    return found, least, columns
