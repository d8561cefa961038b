from itertools import combinations, permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lang import Voice
from models.queens.board import UNSOLVABLE, attackers, attacks, first_clash, is_valid
from models.queens.completion import Completion, complete
from models.queens.families import images
from models.queens.moves import checked, why
from models.queens.threats import Threats
from models.steps import answer_of


def solutions(n):
    return [list(rows) for rows in permutations(range(n)) if is_valid(rows)]


@pytest.mark.parametrize(("n", "count"), [(1, 1), (2, 0), (3, 0), (4, 2), (5, 10)])
def test_the_valid_lists_are_as_many_as_the_known_solutions(n, count):
    assert sum(map(is_valid, product(range(n), repeat=n))) == count
    assert (n in UNSOLVABLE) == (count == 0)


@pytest.mark.parametrize("rows", [[1], [-1], [3, 1, 4, 2], [1, -1, 2, 0], [0.0], ["0"], [False]])
def test_a_row_off_the_board_is_not_valid_even_with_no_clash(rows):
    assert first_clash(rows) is None
    assert not is_valid(rows)


def test_a_test_stops_at_the_first_attacked_queen():
    steps = [checked(queens, first_clash(queens)) for queens in ([0, 2, 1, 0], [2, 0, 3, 1])]
    assert [(step.key, step.work) for step in steps] == [
        ("clash", 3),
        ("valid", 4),
    ]


@pytest.mark.parametrize(
    ("other", "words"),
    [
        ((4, 3), "(4,1) and (4,3) are both in row 4"),
        ((0, 1), "(4,1) and (0,1) are both in column 1"),
        ((2, 3), "(4,1) and (2,3) share a diagonal, as |4-2| = |1-3| = 2"),
    ],
)
def test_a_conflict_is_explained_with_its_arithmetic(other, words):
    assert Voice("en").show(why((4, 1), other)) == words


def test_a_family_is_the_rotations_and_their_reflections():
    board = (0, 4, 7, 5, 2, 6, 1, 3)
    squares, expected = list(enumerate(board)), set()
    for _ in range(4):
        squares = [(row, 7 - column) for column, row in squares]
        turned = tuple(row for _, row in sorted(squares))
        expected |= {turned, turned[::-1]}
    assert images(board) == expected
    assert images([1, 3, 0, 2]) == {(1, 3, 0, 2), (2, 0, 3, 1)}


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), max_size=25))
def test_threats_kept_up_to_date_equal_those_counted_afresh(moves):
    threats, rows = Threats(6), {}
    for row, column in moves:
        if rows.pop(column, None) is not None:
            threats.lift(column)
        others = [(r, c) for c, r in rows.items()]
        assert threats.in_column(column) == [len(attackers(others, (r, column))) for r in range(6)]
        threats.put((row, column))
        rows[column] = row
        placed = [*others, (row, column)]
        assert threats.attacked == {square[1] for square in placed if attackers(placed, square)}


def test_two_queens_can_be_completed_exactly_when_a_solution_holds_them():
    boards = [{(row, column) for column, row in enumerate(rows)} for rows in solutions(6)]
    for pair in combinations(product(range(6), repeat=2), 2):
        if not attacks(*pair):
            added, sure = answer_of(complete(6, pair))
            assert sure
            assert (added is not None) == any(board >= {*pair} for board in boards)
            assert added is None or {*pair, *added} in boards


def test_the_largest_board_is_completed_but_a_search_cut_short_says_so():
    added, _ = answer_of(complete(50, [(0, 0)]))
    assert is_valid([row for row, _ in sorted([(0, 0), *added], key=lambda square: square[1])])
    assert answer_of(complete(50, [(0, 0)], budget=60)) == Completion(None, sure=False)
