"""Each maze in mazes/ makes the point that its title states."""

import hashlib
import re
from pathlib import Path

import pytest

from models.maze.files import load_maze, read_maze
from puzzles.maze.opening import OPENER
from puzzles.samples import HOME, title_of

SHIPPED = sorted(path.stem for path in (HOME / "mazes").iterdir())


@pytest.fixture
def solve(cli):
    return lambda name, algo: cli("maze", f"mazes/{name}.txt", "--algo", algo, "--json").json


@pytest.mark.parametrize("name", sorted(set(SHIPPED) - {"classic"}))
def test_the_menu_shows_a_short_title_in_both_languages_and_nothing_is_guessed(cli, name):
    path = Path(f"mazes/{name}.txt")
    title = title_of(path, OPENER.title)
    assert title == path.read_text("utf-8").splitlines()[0]
    assert title.count(" / ") == 1
    assert len(title) <= 54
    assert title.partition(" / ")[0] in cli(typed="maze\n").out
    assert load_maze(path).guesses == ()


def test_the_classic_maze_is_untouched_and_has_7_paths_of_12_to_18_moves(solve):
    data = Path("mazes/classic.txt").read_bytes()
    assert hashlib.sha256(data).hexdigest().startswith("494e9239d8ae1ee7")
    every, longest = solve("classic", "all-paths"), solve("classic", "longest")
    assert (every["paths"], every["moves"], longest["moves"]) == (7, 12, 18)


def test_classic_closed_lacks_only_the_four_passages_of_2_6(cli, solve):
    whole, closed = (
        load_maze(Path(f"mazes/{name}.txt")).maze for name in ("classic", "classic-closed")
    )
    for cell in whole.vertices():
        kept = [other for other in whole.neighbours(cell) if (2, 6) not in (cell, other)]
        assert closed.neighbours(cell) == kept
    assert cli("graph", "mazes/classic-closed.txt", "--json").json["edges"] == 26
    assert solve("classic-closed", "all-paths")["paths"] == 1


def test_depth_first_takes_a_detour(solve):
    assert (solve("detour", "bfs")["moves"], solve("detour", "dfs")["moves"]) == (3, 25)


def test_greedy_is_fooled_and_astar_is_not(solve):
    assert (solve("greedy", "astar")["moves"], solve("greedy", "greedy")["moves"]) == (16, 24)


def test_astar_finds_as_short_a_path_from_far_fewer_cells(solve):
    blind, guided = solve("astar", "bfs"), solve("astar", "astar")
    assert blind["moves"] == guided["moves"] == 10
    assert (blind["visited"], guided["visited"]) == (67, 18)


def test_mud_makes_the_fewest_moves_not_the_cheapest(solve):
    short, cheap = solve("mud", "bfs"), solve("mud", "dijkstra")
    assert (short["moves"], short["cost"], cheap["moves"], cheap["cost"]) == (8, 28, 12, 12)


def test_the_wall_follower_circles_an_island_though_there_is_a_way_out(solve):
    assert (solve("island", "wall")["status"], solve("island", "bfs")["moves"]) == ("gave-up", 8)


def test_there_is_no_way_out(solve):
    answer = solve("no-way-out", "bfs")
    assert (answer["status"], answer["visited"]) == ("no-solution", 20)


def test_filling_the_dead_ends_leaves_the_only_path(solve):
    every = solve("dead-ends", "all-paths")
    assert (every["paths"], every["moves"]) == (1, 26)
    assert solve("dead-ends", "dead-ends")["path"] == every["path"]


def test_16_cells_hold_184_paths(solve):
    answer = solve("many-paths", "all-paths")
    assert (answer["width"] * answer["height"], answer["paths"]) == (16, 184)


def test_the_header_of_the_sized_maze_gives_its_ends(solve):
    path = solve("sized", "bfs")["path"]
    assert (path[0], path[-1], len(path) - 1) == ([5, 1], [1, 7], 20)


def test_the_big_maze_has_1200_cells_and_one_path(solve):
    answer = solve("big", "all-paths")
    assert (answer["width"] * answer["height"], answer["paths"], answer["moves"]) == (1200, 1, 248)


def test_the_manual_lists_every_maze_and_its_examples_are_read_as_their_families():
    manual = Path("docs/maze-files.md").read_text("utf-8")
    assert sorted(re.findall(r"(?m)^\| `([a-z-]+)\.txt`", manual)) == SHIPPED
    examples = re.findall(r"(?s)### [^\n]+\n\n```\n(.*?)```", manual)
    families = [read_maze(text).family for text in examples]
    assert families == ["blocks", "thin", "numbers", "sized", "movingai"]
