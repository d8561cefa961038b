from random import Random

import pytest
from all_loops import is_solution, solutions_of

from mine import mine, tunnel
from models.slitherlink.board import LEVELS, Board, LoopPlan
from models.slitherlink.deduce import deduce
from models.slitherlink.fast.remove_clues import remove_clues
from models.slitherlink.generate import generate
from models.slitherlink.loop import numbered
from models.slitherlink.solve import verdict_on
from models.steps import answer_of


def made(width, height, level, seed):
    return answer_of(generate(LoopPlan(width, height, level=level), tunnel, mine, Random(seed)))


@pytest.mark.parametrize("level", LEVELS)
def test_trying_every_loop_finds_only_the_one_that_was_dug(level):
    for seed in range(8):
        board, solution = made(4, 4, level, seed)
        assert solutions_of(board) == {solution}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("width", "height"), [(3, 3), (7, 7), (3, 12), (11, 6)])
def test_a_puzzle_needs_exactly_its_level_and_its_loop_touches_every_side(width, height, level):
    for seed in range(3):
        board, solution = made(width, height, level, seed)
        assert is_solution(board, solution)
        assert verdict_on(board) == answer_of(deduce(board)) == ((solution,), level)
        assert {1, height} <= {row for row, _ in solution}
        assert {1, width} <= {column for _, column in solution}


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_halving_removes_the_same_numbers_as_solving_afresh_for_each(level):
    def is_finished(clues):
        return verdict_on(Board(8, 8, clues)).level in ("easy", level)

    compared = 0
    for seed in range(6 if level == "easy" else 2):
        chance = Random(seed)
        inside = answer_of(tunnel(8, 8, chance))
        full = numbered(inside, 8, 8)
        order, clues = chance.sample(list(full.clues), 64), dict(full.clues)
        if is_finished(clues):
            for cell in order:
                fewer = {other: clue for other, clue in clues.items() if other != cell}
                clues = fewer if is_finished(fewer) else clues
            assert answer_of(remove_clues(full, order, level, inside)).clues == clues
            compared += 1
    assert compared


def test_tunnels_leave_few_zeros():
    clues = numbered(answer_of(tunnel(20, 20, Random(1))), 20, 20).clues
    assert list(clues.values()).count(0) < 0.08 * len(clues)
