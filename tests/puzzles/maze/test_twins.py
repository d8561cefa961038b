"""The silent searches behind `--json` give what the class sees."""

import pytest
from any_maze import any_maze
from hypothesis import given, settings

from models.maze.maze import BLOCK, FLOOR, Maze
from puzzles.maze.algorithms import ALGORITHMS

TWINNED = [each for row in ALGORITHMS for each in (row, *row.variants.values()) if each.twin]


def same_when_silent(row, maze):
    shown, silent = (row.start(maze, 0, silent=silent).finish(60) for silent in (False, True))
    return (shown.status, shown.fields) == (silent.status, silent.fields)


@settings(max_examples=200)
@given(any_maze(largest=10))
def test_a_twin_gives_the_path_and_the_count_of_its_search(maze):
    assert [row.name for row in TWINNED if not same_when_silent(row, maze)] == []


@pytest.mark.parametrize("row", TWINNED, ids=lambda row: row.name)
def test_a_long_silent_search_can_be_stopped(row):
    ground = bytes([FLOOR] * 4900 + [BLOCK] * 70 + [FLOOR] * 70)
    maze = Maze(70, 72, ground, (1, 1), (72, 70))
    first = next(row.twin(maze, None))
    assert 0 < first.work < 4900
    assert same_when_silent(row, maze)


@pytest.mark.parametrize("row", TWINNED, ids=lambda row: row.name)
def test_a_silent_search_that_is_out_of_time_gives_its_count_so_far(row):
    ground = bytes([FLOOR] * 4900 + [BLOCK] * 70 + [FLOOR] * 70)
    run = row.start(Maze(70, 72, ground, (1, 1), (72, 70)), 0, silent=True)
    counted = run.pull().work
    run.give_up()
    assert (run.result.status, run.result.fields["visited"]) == ("gave-up", counted)
