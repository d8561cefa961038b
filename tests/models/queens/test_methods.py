"""Each method does what its description says, however naive that is."""

from itertools import islice, pairwise, permutations, product
from random import Random

import pytest

from models.queens.backtracking import backtracking, spiral, spiral_order
from models.queens.board import attackers, is_valid, standing
from models.queens.brute_force import brute_force
from models.queens.count import count
from models.queens.every import every
from models.queens.families import family, images
from models.queens.mask import mask, middle_out
from models.queens.min_conflicts import min_conflicts
from models.queens.ping_pong import ping_pong
from models.queens.records import LARGEST_KEPT, failed, with_decisions, with_work
from models.queens.repair import SAMPLE, repair
from models.queens.shuffle import shuffle
from models.queens.swap import swap
from models.queens.symmetry import symmetry
from models.queens.tree import tree
from models.steps import BUSY, answer_of, label

TOTALS = (1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200)  # OEIS A000170.
DISTINCT = (1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787)  # OEIS A002562.


def replay(steps):
    """Give each step with the marks as they stand after it."""
    marks = {}
    for step in steps:
        marks = {item: v for item, v in {**marks, **step.marks}.items() if v is not None}
        yield step, marks


def lists_tested(steps, n):
    tests = (marks for step, marks in replay(steps) if step.key in ("clash", "valid"))
    return [[row for row, _ in standing(marks, n)] for marks in tests]


def test_the_tree_tries_876_squares_and_places_113_queens_for_eight():
    steps = list(with_work(8, tree(8)))
    assert sum(step.work or 0 for step in steps) == 876
    assert sum(step.key == "place" for step in steps) == 113


def test_the_decision_tree_accounts_for_every_queen_placed_and_stays_small():
    def kept(branches):
        return sum(1 + kept(branch.children) for branch in branches)

    placed = 0
    for step, marks in islice(replay(with_decisions(tree(14))), 3000):
        placed += step.key == "place"
        branches = [branch for column in range(15) for branch in marks.get(failed(column), ())]
        assert sum(branch.size for branch in branches) + len(standing(marks, 14)) == placed
    assert max(branch.size for branch in branches) > LARGEST_KEPT
    assert all(kept([branch]) <= LARGEST_KEPT for branch in branches)


@pytest.mark.parametrize("n", [3, 4, 5])
@pytest.mark.parametrize("method", [backtracking, spiral])
def test_square_by_square_tries_with_a_queen_then_without(method, n):
    order = spiral_order(n) if method is spiral else list(product(range(n), repeat=2))
    expected = []

    def search(index, queens):
        if len(queens) == n or index == len(order):
            return len(queens) == n
        expected.append(order[index])
        safe = not attackers(queens, order[index])
        return (safe and search(index + 1, [*queens, order[index]])) or search(index + 1, queens)

    search(0, [])
    assert [s.facts["at"] for s in method(n) if s.key in ("place", "attacked")] == expected


def test_the_spiral_runs_clockwise_from_the_centre():
    def numbers(n):
        return [row * n + column for row, column in spiral_order(n)]

    assert numbers(4) == [5, 6, 10, 9, 8, 4, 0, 1, 2, 3, 7, 11, 15, 14, 13, 12]
    assert numbers(3) == [4, 5, 8, 7, 6, 3, 0, 1, 2]
    assert all(sorted(numbers(n)) == list(range(n * n)) for n in range(1, 12))


def test_brute_force_counts_like_an_odometer():
    assert lists_tested(brute_force(3), 3) == [list(rows) for rows in product(range(3), repeat=3)]


def test_swap_exchanges_an_entry_with_the_next_wrapping_round():
    lists, pairs = lists_tested(swap(6, Random(1)), 6), set()
    assert lists[0] == [0, 1, 2, 3, 4, 5]
    for before, after in pairwise(lists):
        assert sorted(after) == lists[0]
        pairs.add(tuple(c for c in range(6) if before[c] != after[c]))
    assert pairs == {(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (0, 5)}


def test_ping_pong_moves_one_queen_down_a_row_wrapping_round():
    lists = lists_tested(ping_pong(5, Random(1)), 5)
    assert lists[0] == [0] * 5
    for before, after in pairwise(lists):
        assert sorted((b - a) % 5 for a, b in zip(before, after, strict=True)) == [0, 0, 0, 0, 1]


def test_random_draws_permutations_until_one_is_valid():
    lists = lists_tested(shuffle(6, Random(1)), 6)
    assert all(sorted(rows) == list(range(6)) for rows in lists)
    assert [is_valid(rows) for rows in lists] == [False] * (len(lists) - 1) + [True]


def test_the_mask_holds_the_true_threats_and_swings_out_from_the_middle():
    assert (middle_out(8), middle_out(5)) == ([3, 4, 2, 5, 1, 6, 0, 7], [2, 3, 1, 4, 0])
    for _, marks in replay(mask(6)):
        placed = standing(marks, 6)
        assert {column for _, column in placed} == set(middle_out(6)[: len(placed)])
        for square in product(range(6), repeat=2):
            assert marks.get(label(square), 0) == len(attackers(placed, square))


@pytest.mark.parametrize("n", [6, 7, 8, 9])
def test_symmetry_keeps_the_board_the_same_after_a_half_turn(n):
    for _, marks in replay(symmetry(n)):
        placed = set(standing(marks, n))
        assert placed == {(n - 1 - row, n - 1 - column) for row, column in placed}
        assert len(placed) % 2 == n % 2


def test_symmetry_finds_a_solution_at_each_size_from_four():
    assert all(is_valid(answer_of(symmetry(n))) for n in range(4, 21))


@pytest.mark.parametrize(("method", "keys"), [(min_conflicts, "place"), (repair, "move stay")])
def test_a_queen_goes_to_a_least_attacked_row_and_a_restart_clears_the_board(method, keys):
    seen = set()
    for seed in range(12):
        for step, marks in replay(method(6, Random(seed))):
            placed = standing(marks, 6)
            seen.add(step.key)
            if step.key in keys.split():
                row, column = step.facts["at"]
                others = [square for square in placed if square[1] != column]
                counts = [len(attackers(others, (r, column))) for r in range(6)]
                assert counts[row] == min(counts) == step.facts["threats"]
            assert step.key != "restart" or not placed
            assert step.key != "pick" or attackers(placed, step.facts["at"])
    assert seen >= {"restart", *keys.split()}


def test_repair_samples_its_start_and_its_steps_stay_small_on_a_large_board():
    n, marks = 3000, {}
    for step in repair(n, Random(1)):
        marks.update(step.marks)
        assert len(step.marks) + len(step.lit) <= 2
        assert step.key != "place" or step.work <= SAMPLE
    placed = standing(marks, n)
    for line in (lambda r, c: r, lambda r, c: r + c, lambda r, c: r - c):
        assert len({line(*square) for square in placed}) == n


def test_all_files_each_solution_once_with_its_rotations_and_reflections():
    *_, (_, marks) = replay(every(7))
    families = [marks[family(number)] for number in range(1, 7)]
    found = sorted(board for boards in families for board in boards)
    assert found == [rows for rows in permutations(range(7)) if is_valid(rows)]
    assert all(set(boards) == images(boards[0]) for boards in families)


@pytest.mark.parametrize(("method", "largest"), [(every, 9), (count, 12)])
def test_the_counts_are_the_known_ones(method, largest):
    found = [answer_of(method(n))[:2] for n in range(1, largest + 1)]
    assert found == list(zip(TOTALS, DISTINCT, strict=True))[:largest]


def test_the_count_shows_the_safe_rows_after_an_opening_as_bits():
    first = next(step for step in count(8) if step.key == "masks")
    safe = [not attackers([(0, 0), (2, 1)], (row, 2)) for row in range(8)]
    assert [bit == "1" for bit in first.facts["free"]] == safe


def test_a_long_count_keeps_handing_control_back():
    assert list(islice(count(30), 10))[-3:] == [BUSY] * 3
