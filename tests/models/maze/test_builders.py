from collections import Counter
from random import Random

import pytest
from maze_cases import region

from models.cells import DIRECTIONS, all_cells, beside
from models.maze.builders.site import MazePlan
from models.maze.files import read_maze, sketch
from models.steps import answer_of
from puzzles.maze.making import BUILDERS

ROWS = {row.name: row for row in BUILDERS}
every_builder = pytest.mark.parametrize("name", ROWS)


def built(name, width, height, seed=0, loops=0):
    plan = MazePlan(width, height, (1, 1), (height, width), loops)
    return answer_of(ROWS[name].run(plan, Random(seed)))


def passages(maze):
    return sum(len(maze.neighbours(cell)) for cell in maze.vertices()) // 2


@every_builder
@pytest.mark.parametrize(("width", "height"), [(1, 1), (1, 6), (6, 1), (2, 2), (9, 4), (5, 12)])
def test_a_builder_makes_a_spanning_tree_inside_a_closed_wall(name, width, height):
    for seed in range(4):
        maze = built(name, width, height, seed)
        assert len(region(maze)) == width * height == passages(maze) + 1
        for cell in all_cells(width, height):
            for way in DIRECTIONS:
                assert maze.has_wall(cell, way) != maze.passage(beside(cell, way), cell)


@every_builder
@pytest.mark.parametrize("loops", [1, 7, 20])
def test_each_loop_opens_one_more_wall(name, loops):
    assert passages(built(name, 6, 5, loops=loops)) == 29 + loops


@every_builder
def test_the_seed_settles_the_maze(name):
    assert built(name, 8, 8, 1) == built(name, 8, 8, 1) != built(name, 8, 8, 2)


def test_wilson_makes_each_of_the_15_mazes_of_3x2_equally_often():
    counts = Counter(built("wilson", 3, 2, seed).walls for seed in range(1500))
    assert len(counts) == 15
    assert sum((count - 100) ** 2 / 100 for count in counts.values()) < 36  # Chi-squared, 0.1 %.


def test_the_sidewinder_has_one_corridor_on_top():
    maze = built("sidewinder", 9, 9)
    assert all(maze.passage((1, column), (1, column + 1)) for column in range(1, 9))


@every_builder
def test_the_picture_at_the_last_step_is_the_maze_that_is_handed_over(name, cli):
    words = ("maze", "--new", "7x4", "--builder", name, "--loops", 2, "--seed", 5)
    maze = read_maze(cli(*words, "--json").json["text"]).maze
    drawn = "\n".join(sketch(maze, {maze.start: "B", maze.end: "E"}))
    assert drawn in cli(*words, "--text", "--mode", "instant").out
    assert passages(maze) == 29


def test_a_new_maze_is_solved_only_if_an_algorithm_is_named(cli):
    words = ("maze", "--new", "6x4", "--seed", 2, "--json")
    made, solved = cli(*words).json, cli(*words, "--algo", "astar", "--to", "2,5").json
    assert (made["algorithm"], made["width"], made["height"]) == ("backtracker", 6, 4)
    assert "path" not in made
    assert (solved["path"][0], solved["path"][-1], solved["seed"]) == ([1, 1], [2, 5], 2)
    assert read_maze(solved["text"]).maze.walls == read_maze(made["text"]).maze.walls


@pytest.mark.parametrize("size", ["1x1", "1x2", "3x1", "4x3"])
def test_a_saved_maze_opens_with_the_same_answer(size, cli, tmp_path):
    path = tmp_path / "new.txt"
    first = cli("maze", "--new", size, "--algo", "bfs", "--json", "--save", path).json
    again = cli("maze", path, "--json").json
    assert again == {name: first[name] for name in again}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--new 4x3 --loops 7", "from 0 to 6"),
        ("--new 4x3 --loops few", "--loops"),
        ("--new 0x3", "from 1x1 to 1001x1001"),
        ("--new 4", "such as 7x5"),
        ("--new 4x3 --to 4,3", "--to (4,3) is outside"),
        ("--new 4x3 --builder prin", "prim"),
        ("--new 4x3 --builder prim --algo wilson", "--builder prim cannot"),
        ("--new 4x3 mazes/classic.txt", "--new cannot"),
        ("--loops 2", "--loops is for a new maze"),
        ("--builder prim", "--builder is for a new maze"),
    ],
)
def test_a_wrong_plan_is_refused_with_its_cause(words, cause, cli):
    status, out, err = cli("maze", *words.split(), "--json")
    assert (status, out) == (2, "")
    assert cause in err


def test_the_window_stops_at_201_cells_and_points_to_json(cli, tmp_path):
    path = tmp_path / "wide.txt"
    path.write_text("B" + "." * 200 + "E\n")
    for words in ([path], ["--new", "202x2"]):
        status, _, err = cli("maze", *words)
        assert status == 2
        assert "201x201" in err
        assert "--json" in err
        assert cli("maze", *words, "--json").status == 0
