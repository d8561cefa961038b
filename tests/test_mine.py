from collections import Counter
from random import Random

import pytest

from check_rule import RULES, broken_rule
from mine import mine, tunnel
from models.cells import all_cells
from models.slitherlink.loop import borders
from models.slitherlink.marks import diggable
from models.steps import BUSY, answer_of


@pytest.mark.parametrize(("n", "shapes"), [(3, 106), (4, 6074)])
def test_the_rules_reach_a_known_number_of_shapes(n, shapes):
    seen = {frozenset(all_cells(n, n))}
    waiting = list(seen)
    while waiting:
        shape = waiting.pop()
        new = {shape - {square} for square in shape if not broken_rule(square, shape)} - seen
        seen |= new
        waiting += new
    assert len(seen) == shapes


@pytest.mark.parametrize(("width", "height"), [(3, 3), (7, 7), (3, 9), (12, 5)])
def test_the_border_is_one_loop_that_reaches_all_four_sides(width, height):
    for seed in range(25):
        inside = answer_of(mine(width, height, Random(seed)))
        [loop] = borders(inside)
        sides = sum(
            (row + down, column + across) not in inside
            for row, column in inside
            for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0))
        )
        assert loop[0] == loop[-1]
        assert len(set(loop)) == len(loop) - 1 == sides
        assert {0, 2 * height} <= {point.y for point in loop}
        assert {0, 2 * width} <= {point.x for point in loop}


def test_the_first_square_is_drawn_evenly_from_the_border():
    runs = (mine(3, 3, Random(seed)) for seed in range(1600))
    firsts = Counter(next(s.facts["at"] for s in steps if s.key == "dig") for steps in runs)
    assert set(firsts) == set(all_cells(3, 3)) - {(2, 2)}
    assert all(150 < times < 250 for times in firsts.values())


@pytest.mark.parametrize("without", [None, *RULES, "tunnel"])
def test_the_marked_squares_are_exactly_those_that_the_rules_allow(without):
    cells = all_cells(6, 5)
    for seed in range(15):
        chance, marks = Random(seed), {}
        steps = tunnel(6, 5, chance) if without == "tunnel" else mine(6, 5, chance, without)
        for step in (step for step in steps if step is not BUSY):
            marks.update(step.marks)
            standing = {cell for cell in cells if cell not in marks}
            allowed = {cell for cell in standing if not broken_rule(cell, standing, without)}
            assert {cell for cell in cells if marks.get(diggable(cell))} == allowed
