from random import Random

import pytest
from all_loops import all_loops, is_solution, solutions_of

from lang import LANGUAGES, Voice
from mine import tunnel
from models.slitherlink.board import Board, spot
from models.slitherlink.deduce import deduce
from models.slitherlink.fast.engine import engine_for
from models.slitherlink.fast.rooms import rooms
from models.slitherlink.fast.search import search
from models.slitherlink.files import read_board
from models.slitherlink.loop import borders, is_on_loop, numbered
from models.slitherlink.marks import Pencil
from models.slitherlink.solve import verdict_on
from models.steps import BUSY, Role, answer_of


def board_of(rows):
    return read_board(rows.replace("/", "\n")).board


def small_boards(count, seed=0):
    """Give numbers from real loops, thinned out, and now and then with one made wrong."""
    chance = Random(seed)
    for _ in range(count):
        width, height = chance.choice([(1, 1), (2, 1), (1, 4), (2, 2), (3, 2), (3, 3), (4, 3)])
        _, numbers = chance.choice(all_loops(width, height))
        share = chance.random()
        clues = {cell: clue for cell, clue in numbers.items() if chance.random() < share}
        if chance.random() < 0.3:
            clues[chance.choice(list(numbers))] = chance.randrange(5)
        yield Board(width, height, clues)


def thinned(size, share, seed):
    chance = Random(seed)
    full = numbered(answer_of(tunnel(size, size, chance)), size, size)
    return Board(size, size, {c: n for c, n in full.clues.items() if chance.random() < share})


def told(board):
    return [step for step in deduce(board) if step is not BUSY]


@pytest.mark.parametrize(("n", "loops"), [(1, 1), (2, 13), (3, 213), (4, 9349)])
def test_the_independent_walk_finds_the_known_number_of_loops(n, loops):
    assert len({inside for inside, _ in all_loops(n, n)}) == loops


def test_the_solver_agrees_with_trying_every_loop():
    seen = set()
    for board in small_boards(1200):
        truth, verdict = solutions_of(board), verdict_on(board)
        assert len(set(verdict.solutions)) == min(2, len(truth)), board
        assert set(verdict.solutions) <= truth, board
        seen.add((len(verdict.solutions), verdict.level))
    assert {(n, level) for n in (0, 1) for level in ("easy", "medium", "hard")} <= seen


def test_the_search_alone_agrees_with_trying_every_loop():
    for board in small_boards(400, seed=1):
        blank = answer_of(engine_for(Board(board.width, board.height)))
        truth, found = solutions_of(board), answer_of(search(board, blank))
        assert len(set(found)) == min(2, len(truth)), board
        assert set(found) <= truth, board


def test_deducing_gives_the_level_and_solutions_of_the_fast_twin():
    larger = [thinned(7, 0.45 + seed / 100, seed) for seed in range(20)]
    for board in [*small_boards(200, seed=2), *larger]:
        assert answer_of(deduce(board)) == verdict_on(board), board


def test_every_deduction_holds_in_every_solution_and_has_its_words():
    for board in small_boards(250, seed=3):
        truth = solutions_of(board)
        for step in told(board):
            assert "why" not in step.facts or all(
                Voice(code).show(step.facts["why"]) for code in LANGUAGES
            )
            for item, value in step.marks.items():
                if value in (Role.LINE, Role.CROSS):
                    assert all(is_on_loop(item, s) == (value == Role.LINE) for s in truth), board


@pytest.mark.parametrize(
    ("rows", "solutions", "level"),
    [
        ("4", 1, "easy"),
        (".", 1, "hard"),
        ("0", 0, "easy"),
        ("00/00", 0, "easy"),
        ("4.4", 0, "easy"),
        ("33", 1, "medium"),
        ("..../.33./....", 2, "search"),
        ("222/202/222", 2, "search"),
        ("232/323/232", 0, "medium"),
    ],
)
def test_odd_grids_get_their_verdict(rows, solutions, level):
    board = board_of(rows)
    verdict = verdict_on(board)
    assert (len(verdict.solutions), verdict.level) == (solutions, level)
    assert min(2, len(solutions_of(board))) == solutions


@pytest.mark.parametrize(("size", "share"), [(30, 0), (20, 0.05), (20, 0.3), (15, 0.45)])
def test_a_large_grid_with_few_numbers_gives_two_true_solutions(size, share):
    board = thinned(size, share, 1)
    first, second = verdict_on(board).solutions
    assert first != second
    assert is_solution(board, first)
    assert is_solution(board, second)


@pytest.mark.parametrize(
    "wall",
    [
        [(n, n) for n in range(1, 15)],
        [(n, 7) for n in range(1, 15)],
        [(n, 7) for n in range(2, 15)],  # It leaves one edge, and a loop would need two.
    ],
)
def test_numbers_on_both_sides_of_a_wall_of_zeros_are_refused_without_a_guess(wall):
    board = Board(14, 14, {**dict.fromkeys(wall, 0), (3, 12): 1, (12, 3): 1})
    steps = (step for step in search(board, answer_of(engine_for(board))) if step is not BUSY)
    assert next(steps).key == "walled"
    assert verdict_on(board).solutions == ()


def test_the_rooms_are_the_points_that_the_loops_left_can_join():
    for board in small_boards(150, seed=4):
        zeros = Board(board.width, board.height, {c: 0 for c in board.clues if not board.clues[c]})
        engine = answer_of(engine_for(zeros))
        if not engine.possible or any(map(engine.state, engine.lattice.edges)):
            continue
        groups = []  # Loops that share two points are in one room.
        for inside in solutions_of(zeros):
            points = {(y + 1) * engine.lattice.stride + x + 1 for _, y, x in borders(inside)[0]}
            while touching := [group for group in groups if len(group & points) > 1]:
                groups = [group for group in groups if group not in touching]
                points = points.union(*touching)
            groups.append(points)
        assert sorted(map(sorted, answer_of(rooms(engine)))) == sorted(map(sorted, groups)), zeros


def test_a_wall_of_zeros_with_a_way_there_and_back_is_passed():
    board = Board(14, 14, {**{(n, 7): 0 for n in range(3, 15)}, (3, 12): 1, (12, 3): 1})
    assert [is_solution(board, inside) for inside in verdict_on(board).solutions] == [True, True]


@pytest.mark.parametrize(
    ("rows", "reason", "lines", "crosses"),
    [
        ("..../.33./..../...1", "threes", [(3, 2), (3, 4), (3, 6)], [(1, 4), (5, 4)]),
        ("..../.3../..3./....", "diagonal-threes", [(2, 3), (3, 2), (6, 5), (5, 6)], []),
        ("3../.../...", "nook", [(0, 1), (1, 0)], []),
        ("1../.../...", "nook", [], [(0, 1), (1, 0)]),
    ],
)
def test_known_patterns_are_one_step_with_their_own_sentence(rows, reason, lines, crosses):
    step = told(board_of(rows))[0]
    assert step.facts["why"].key == f"slitherlink_why.{reason}"
    expected = {spot(*at): Role.LINE for at in lines} | {spot(*at): Role.CROSS for at in crosses}
    assert step.marks == expected


def test_a_line_reaching_a_corner_is_used_for_a_1_a_2_and_a_3():
    reasons = [step.facts.get("why") for seed in range(12) for step in told(thinned(7, 0.7, seed))]
    reached = {why.facts["clue"] for why in reasons if why and why.key == "slitherlink_why.reach"}
    assert reached == {1, 2, 3}


def test_a_supposition_is_pencilled_followed_to_a_contradiction_and_withdrawn():
    steps = told(board_of("..3.2.3/2..3.3./.11.0../3...23./.21.2../...1113/.223..."))
    keys = [step.key for step in steps]
    start, end = keys.index("suppose"), keys.index("withdraw")
    assert keys[start + 1 : end] == ["follow"] * (end - start - 2) + ["absurd"]
    [(edge, supposed)] = steps[start].marks.items()
    pencilled = {item for step in steps[start:end] for item in step.marks}
    opposite = Role.CROSS if supposed == Pencil.LINE else Role.LINE
    assert steps[end].marks == dict.fromkeys(pencilled) | {edge: opposite}
