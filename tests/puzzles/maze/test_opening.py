"""Settings as flags and as lines of a file, and mazes that come as something else."""

import pytest

from lang import Voice
from maze import MazeGame
from models.errors import PuzzleError
from player.demo import open_demo
from puzzles.maze.opening import adopt, open_maze
from puzzles.puzzle import Gesture
from puzzles.request import Request

OPEN = "B..\n.#.\n..E\n"


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "maze.txt").write_text(text, "utf-8")
        return str(tmp_path / "maze.txt")

    return write


def opened(source=None, **options):
    return open_maze(Request("maze", source, options))


def notes(maze):
    return [note.key.partition(".")[2] for note in maze.notes]


@pytest.mark.parametrize(
    ("line", "options", "start"),
    [
        ("--from 1,2", {}, (1, 2)),
        ("--from 1,2", {"origin": "0"}, (1, 2)),
        ("--origin 0 --from 1,2", {}, (2, 3)),
        ("--origin 0\n--from 1,2", {"origin": "1"}, (2, 3)),
        ("--origin 0", {"from": "1,2"}, (2, 3)),
        ("--origin 0", {"from": "1,2", "origin": "1"}, (1, 2)),
    ],
)
def test_a_file_counts_from_its_own_origin_and_a_flag_from_the_one_in_use(
    file, line, options, start
):
    assert opened(file(OPEN + line), **options).model.start == start


def test_errors_count_from_the_origin(cli, file):
    assert "(1,1), is in a wall" in cli("maze", file(OPEN + "--origin 0 --to 1,1"), "--json").err
    assert "(3,0) is outside" in cli("maze", "--new", "3x3", "--origin", "0", "--to", "3,0").err


@pytest.mark.parametrize("line", ["--origin 2", "--order NSW", "--style deep"])
def test_a_wrong_setting_is_refused_on_its_line(cli, file, line):
    ran = cli("maze", file(OPEN + line), "--json")
    assert (ran.status, "maze.txt, line 4" in ran.err) == (2, True)


def test_the_order_in_a_file_steers_the_search_and_is_said_above_the_board(cli, file):
    path = file(OPEN + "--order sneo --origin 0")
    assert cli("maze", path, "--json").json["path"][1] == [1, 0]
    assert cli("maze", path, "--order", "NESW", "--json").json["path"][1] == [0, 1]
    assert Voice("en", 0).show(opened(path).summary) == (
        "3 rows, 3 columns, from B (0,0) to E (2,2). Neighbours: south, north, east, west"
    )


def test_an_edited_maze_is_saved_with_its_notes_and_reopens_the_same(file):
    wishes = {"origin": "0", "order": "NSWE", "style": "recursive", "view": "matrix", "to": "0,1"}
    first = opened(file("Exam\n\nB~.\n.#.\n..E\nAsk why.\n"), **wishes)
    edited = first.puzzle.edit(first, Gesture("click", (3, 1)))
    text = edited.puzzle.write(edited)
    line = "--origin 0 --order NSWE --style recursive --view matrix --to 0,1"
    assert text == f"Exam\n\nB~.\n.#.\n#..\n{line}\nAsk why.\n"
    again = opened(file(text))
    assert (again.model, again.settings, again.title) == (edited.model, edited.settings, "Exam")


def test_a_new_maze_keeps_its_settings(cli, file, tmp_path):
    words = ("--origin", "0", "--order", "WSEN", "--style", "recursive", "--from", "1,0")
    cli("maze", "--new", "4x3", *words, "--save", str(tmp_path / "new.txt"))
    settings = opened(str(tmp_path / "new.txt")).settings
    assert settings == {
        "from": "(1,0)",
        "to": "(2,3)",
        "origin": "0",
        "order": "WSEN",
        "style": "recursive",
    }


@pytest.mark.parametrize("text", ["[[2, 0], [1, 3]]", "2 1 0 0 1 0\n__"])
def test_origin_0_is_pointed_out_for_a_list_or_a_header_until_one_is_chosen(file, text):
    assert notes(opened(file(text))) == ["from-zero"]
    assert notes(opened(file(text), origin="1")) == notes(opened(file(OPEN))) == []


def test_zeros_and_ones_with_no_path_may_be_the_other_way_round(cli, file):
    path = file("1 1 1 1 1\n1 2 1 3 1\n1 1 1 1 1\n")
    ran = cli("maze", path, "--json")
    assert (ran.status, "--wall 0" in ran.err) == (1, True)
    assert "wall" in [each.name for each in open_demo(Request("maze", path)).settings]
    ran = cli("maze", path, "--wall", "0", "--json")
    assert (ran.json["moves"], ran.err) == (2, "")


@pytest.mark.parametrize("first", [0, 1])
def test_a_graph_of_cells_opens_as_a_maze(cli, file, first):
    a, b = first, first + 1
    edges = f"({a},{a}) -- ({b},{a})\n({b},{a}) -- ({b},{b})\n({b},{b}) -- ({a},{b})\n"
    answer = cli("maze", file(f"# Cells\n{edges}"), "--to", f"{a},{b}", "--json").json
    assert answer["path"] == [[a, a], [b, a], [b, b], [a, b]]


@pytest.mark.parametrize("edge", ["(1,1) -- (1,2) : 7", "(1,1) -- (3,3)", "(1,1) -> (1,2)"])
def test_a_graph_of_cells_that_no_maze_can_show_is_refused(cli, file, edge):
    ran = cli("maze", file(edge), "--json")
    assert (ran.status, "has no meaning" in ran.err) == (2, False)


@pytest.mark.parametrize(
    "model",
    [[[0, 0, 0], [0, 1, 0], [0, 0, 0]], OPEN.split(), MazeGame.fromString(OPEN)],
)
def test_show_takes_a_grid_or_a_game_and_its_menus_work(file, model):
    assert adopt(Request(model=model)).model == opened(file(OPEN)).model
    maze = adopt(Request(model=model, options={"origin": "0", "from": "0,1"})).model
    assert (maze.origin, maze.start) == (0, (1, 2))


@pytest.mark.parametrize(
    "model",
    [
        [[0, 1, 0], [1, 0, 1], [0, 1, 0]],
        [[0, 2, 3], [2, 0, 1], [3, 1, 0]],
        [[0, 7], [4, 0]],
        [[1, 2], [0, 3], [0, 3], [1, 2]],
        [[1], [0, 2], []],
        {"A": ["B"]},
    ],
)
def test_show_leaves_a_graph_to_the_graphs(model):
    assert adopt(Request(model=model)) is None


def test_show_says_what_is_wrong_with_a_grid():
    with pytest.raises(PuzzleError, match="uneven"):
        adopt(Request(model=["B..", "#.", "..E"]))
