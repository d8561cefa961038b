"""The `maze` module, which course exercises are written against."""

import doctest
import subprocess
import sys
from itertools import pairwise

import pytest

import maze
from maze import MazeError, MazeGame, MazePath
from models.maze.maze import MazeFormatError


def test_sizes_and_squares_are_x_then_y_from_0():
    game = MazeGame.fromString("B  \n  E")
    assert (game.getSize(), game.getStart(), game.getEnd()) == ((3, 2), (0, 0), (2, 1))


def test_empty_lines_are_ignored_and_columns_are_kept_as_typed():
    game = MazeGame.fromString("\r\n  ###\r\n\r\n  #BE\r\n  ### \r\n")
    assert (game.getSize(), game.getStart()) == ((6, 3), (3, 1))


def test_walls_and_the_outside_are_not_free():
    game = MazeGame.fromString("B#X\nE")
    free = [(x, y) for y in range(-3, 4) for x in range(-3, 5) if game.isFree(x, y) is True]
    assert free == [(0, 0), (0, 1), (1, 1), (2, 1)]
    assert game.isFree(-1, -1) is False


def test_a_path_counts_both_ends_and_can_be_gone_through_again():
    path = MazeGame.fromString("B   E").getSolution()
    assert (type(path), path.length()) == (MazePath, 5)
    assert list(path) == list(path) == [(x, 0) for x in range(5)]


def test_the_solution_is_a_shortest_path():
    path = MazeGame.fromString("B    \n ### \n #   \n # # \nE  # ").getSolution()
    assert path.length() == 5
    assert all(abs(x - u) + abs(y - v) == 1 for (x, y), (u, v) in pairwise(path))


def test_a_long_corridor_needs_no_recursion():
    assert MazeGame.fromString("B" + " " * 9998 + "E").getSolution().length() == 10_000


def test_a_maze_with_no_way_out_loads_but_has_no_solution():
    game = MazeGame.fromString("B#E")
    with pytest.raises(MazeError, match=r"^There is no path from B to E\.$"):
        game.getSolution()


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("", "The text is empty."),
        ("\n\n", "The text is empty."),
        ("   ", "There is no B."),
        ("B  ", "There is no E."),
        ("BB E", "Line 1, column 2: this is a second B."),
        ("B E\n\n  E", "Line 3, column 3: this is a second E."),
        ("S E", 'Line 1, column 1: "S" has no meaning here.'),
        ("b E", 'Line 1, column 1: "b" has no meaning here.'),
        ("B\tE", 'Line 1, column 2: "\\t" has no meaning here.'),
        ("My maze\nB E", 'Line 1, column 1: "M" has no meaning here.'),
        ("B" + " " * 9999 + "\nE" * 999, "Line 401: the maze is over the limit"),
    ],
    ids=range(11),
)
def test_nothing_is_guessed_and_the_error_is_a_sentence(text, sentence):
    with pytest.raises(MazeFormatError) as caught:
        MazeGame.fromString(text)
    assert isinstance(caught.value, MazeError)
    assert str(caught.value).startswith(sentence)


def test_the_example_in_the_module_is_true():
    assert doctest.testmod(maze) == (0, 3)


def test_importing_it_loads_no_window_and_no_player():
    script = "import maze, sys; print(*sorted({'tkinter', 'player', 'lang'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
