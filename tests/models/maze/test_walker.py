from pathlib import Path
from random import Random

import pytest
from maze_cases import maze_of

from models.maze.maze import ImpossibleMoveError, MazeError
from models.maze.walker import Walker

MAZE = maze_of("B.#", "#.E")


def test_a_cell_tells_its_position_and_whether_it_can_be_entered():
    assert MAZE.cell(1, 2).position == (1, 2)
    assert [MAZE.cell(1, column).can_enter for column in range(5)] == [0, 1, 1, 0, 0]


def test_a_move_changes_the_position_and_the_visited_cells():
    walker = Walker(MAZE)
    walker.move(1, 2)
    walker.move(2, 2)
    assert (walker.position, walker.visited) == ((2, 2), {(1, 1), (1, 2), (2, 2)})


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ((2, 1), "blocked"),
        ((0, 1), "outside"),
        ((2, 2), "not-next-door"),
        ((1, 1), "not-next-door"),
    ],
)
def test_an_impossible_move_raises_and_changes_nothing(cell, cause):
    walker = Walker(MAZE)
    with pytest.raises(ImpossibleMoveError) as caught:
        walker.move(*cell)
    assert isinstance(caught.value, MazeError)
    assert caught.value.cause.key == f"maze.{cause}"
    assert (walker.position, walker.visited) == ((1, 1), {(1, 1)})


def test_auto_move_takes_one_legal_step_and_gets_everywhere():
    walker = Walker(MAZE, Random(1))
    for _ in range(100):
        before = walker.position
        walker.auto_move()
        assert MAZE.passage(before, walker.position)
    assert walker.visited == set(MAZE.vertices())


def test_a_walker_that_is_walled_in_cannot_auto_move():
    with pytest.raises(ImpossibleMoveError):
        Walker(maze_of("B#E")).auto_move()


def test_the_example_in_the_manual_runs():
    page = Path("docs/maze-algorithms.md").read_text("utf-8")
    names = {}
    exec(page.partition("```python")[2].partition("```")[0], names)
    assert names["walker"].position in [(1, 1), (2, 2)]
