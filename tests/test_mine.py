from collections import Counter
from random import Random

import pytest

from check_rule import may_dig
from mine import mine
from models.cells import all_cells
from models.slitherlink.loop import border
from models.steps import answer_of


@pytest.mark.parametrize(("n", "shapes"), [(3, 106), (4, 6074)])
def test_the_rules_reach_a_known_number_of_shapes(n, shapes):
    seen = {frozenset(all_cells(n, n))}
    waiting = list(seen)
    while waiting:
        shape = waiting.pop()
        new = {shape - {square} for square in shape if may_dig(square, shape)} - seen
        seen |= new
        waiting += new
    assert len(seen) == shapes


@pytest.mark.parametrize(("width", "height"), [(3, 3), (7, 7), (3, 9), (12, 5)])
def test_the_border_is_one_loop_that_reaches_all_four_sides(width, height):
    for seed in range(25):
        inside = answer_of(mine(width, height, Random(seed)))
        loop = border(inside)
        sides = sum(
            (row + down, column + across) not in inside
            for row, column in inside
            for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0))
        )
        assert loop[0] == loop[-1]
        assert len(set(loop)) == len(loop) - 1 == sides
        assert {0, height} <= {row for row, _ in loop}
        assert {0, width} <= {column for _, column in loop}


def test_the_first_square_is_drawn_evenly_from_the_border():
    runs = (mine(3, 3, Random(seed)) for seed in range(1600))
    firsts = Counter(next(s.facts["at"] for s in steps if s.key == "dig") for steps in runs)
    assert set(firsts) == set(all_cells(3, 3)) - {(2, 2)}
    assert all(150 < times < 250 for times in firsts.values())
