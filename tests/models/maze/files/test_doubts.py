"""Where another likely reading would change the answer, it is asked about, under both commands."""

import pytest
from maze_texts import SAMPLES, picture, refusal

from lang import LANGUAGES, Voice
from models.doubt import DoubtError, with_answers
from models.maze.files import sketch
from models.settings import as_flags
from puzzles.graph.opening import open_graph
from puzzles.maze.opening import open_maze
from puzzles.request import Request

LIST = "maze = [[2, 0, 0, 3],\n        [0, 0, 0, 0]]\n"

# Each way, with the maze that it gives.
DOUBTS = {
    "2 1 0 0\n0 1 1 0\n0 0 1 3": {"--wall 0": "B.##/#..#/##.E", "--wall 1": "B#../.##./..#E"},
    "0 0 0 0 0\n0 2 1 3 0\n0 0 0 0 0": {
        "--wall 0": "#####/#B.E#/#####",
        "--wall 1": "...../.B#E./.....",
    },
    "⬜⬛⬜⬜⬜\n⬜⬛⬛⬛⬜\n⬜⬜⬜⬛⬜": {
        '--wall "⬜"': "#B###/#...#/###E#",
        '--wall "⬛"': "B#.../.###./...#E",
    },
    "--wall 4\n44444\n42134\n44444": {
        "--wall 40": "#####/#B.E#/#####",
        "--wall 41": "#####/#B#E#/#####",
    },
    "1 0 0 1 0\n1 1 1 1 1\n0 1 0 1 1": {"--wall 0": "B##.#/...../#.#.E"},
    "  B #\n  ## \n  E  ": {"--margin none": "B.#/##./E..", "--margin floor": "..B.#/..##./..E.."},
    "De l'entrée à la sortie\n#####\n#e s#\n#####": {
        "--start E --end S": "#####/#B.E#/#####",
        "--start S --end E": "#####/#E.B#/#####",
    },
    "Labyrinthe : de l'entrée à la sortie\n####\nE  S\n####": {
        "--start E --end S": "####/B..E/####",
        "--start S --end E": "####/E..B/####",
    },
    LIST + "maze[0][1] = 1": {"--run no": "B..E/...."},
    LIST.replace("]]", "]][::-1]"): {"--run no": "B..E/...."},
    "maze = np.array([[2, 0, 3], [0, 0, 0]]).T": {"--run no": "B.E/..."},
    "maze = np.rot90(np.array([[2, 0, 3], [0, 0, 0]]))": {"--run no": "B.E/..."},
    "maze = [[0, 0, 0, 0], [1, 1, 1, 0], [0, 0, 0, 0]]\ndepart = (2, 0)\narrivee = [0, 0]": {
        "--origin 0 --from 2,0 --to 0,0": "E.../###./B...",
        "--origin 0 --from 0,2 --to 0,0": "E.B./###./....",
        "--origin 0 --from 0,0 --to 2,3": "B.../###./...E",
    },
}


def maze_in(command, path, options=None):
    request = Request(command, str(path), options or {})
    model = (open_maze if command == "maze" else open_graph)(request).model
    return model if command == "maze" else model.maze


def drawn(maze):
    return "/".join(sketch(maze, {maze.start: "B", maze.end: "E"}))


@pytest.mark.parametrize("command", ["maze", "graph"])
@pytest.mark.parametrize("text", DOUBTS)
def test_each_way_gives_its_own_maze_as_a_flag_or_written_in_the_file(text, command, tmp_path):
    path, answered = tmp_path / "maze.txt", tmp_path / "answered.txt"
    path.write_text(text, "utf-8")
    with pytest.raises(DoubtError) as caught:
        maze_in(command, path)
    doubt = caught.value
    assert doubt.place.text in text.split("\n")
    found = {as_flags(w.settings): drawn(maze_in(command, path, w.settings)) for w in doubt.ways}
    assert found == DOUBTS[text]
    for way in doubt.ways:
        answered.write_bytes(with_answers(path, way.settings))
        assert drawn(maze_in(command, answered)) == found[as_flags(way.settings)]
        assert all(as_flags(way.settings) in Voice(code).show(doubt.phrase) for code in LANGUAGES)


@pytest.mark.parametrize(
    "text",
    [
        *SAMPLES.values(),
        "maze = [[2, 1, 3],\n        [0, 0, 0]]",
        "1 1 1 1 1\n1 2 1 3 1\n1 1 1 1 1",  # Walled in, and meant to have no path.
        "0 0 0 0 0 0 0\n0 2 0 1 0 3 0\n0 0 0 0 0 0 0",  # A field with an obstacle.
        "0 1 1 0\n0 1 1 0\n0 1 1 0",  # From corner to corner, with no path.
        "  B E\n  ## ",  # Its margin changes no move.
        "#####\n#S E#\n#####",
    ],
)
def test_a_clean_file_is_not_asked_about(text, tmp_path):
    (tmp_path / "maze.txt").write_text(text, "utf-8")
    assert drawn(maze_in("maze", tmp_path / "maze.txt")) == picture(text)


@pytest.mark.parametrize(
    "text",
    [
        "mmmmmm\nmdccam\nmmmmmm",
        "My maze\nmmmmmm\nmdccam\nmmmmmm",
        "m m m m m\nm d c a m\nm m m m m",
        "m,m,m,m,m\nm,d,c,a,m\nm,m,m,m,m",
        "dmccc\ncmcmc\ncccma",
        "laby = ['mmmmm',\n  'mdcam',\n  'mmmmm']",
    ],
)
@pytest.mark.parametrize("command", ["maze", "graph"])
def test_a_maze_in_its_own_letters_is_asked_about(text, command, tmp_path):
    (tmp_path / "maze.txt").write_text(text, "utf-8")
    with pytest.raises(DoubtError) as caught:
        maze_in(command, tmp_path / "maze.txt")
    assert {"wall": "m"} in [way.settings for way in caught.value.ways]
    assert maze_in(command, tmp_path / "maze.txt", {"wall": "m", "floor": "c"}).height == 3


def test_under_graph_the_title_of_packed_digits_is_no_edge(tmp_path):
    (tmp_path / "maze.txt").write_text("My maze\n" + SAMPLES["digits"])
    assert drawn(maze_in("graph", tmp_path / "maze.txt")) == "B#.../.#.#./...#E"


@pytest.mark.parametrize("row", ["#B?E#", "#B E#  <- here", "#BB #"])
def test_under_graph_a_mistyped_maze_is_refused_and_its_title_is_no_edge(cli, tmp_path, row):
    (tmp_path / "maze.txt").write_text(f"My maze\n#####\n{row}\n# # #\n#####\n")
    ran = cli("graph", str(tmp_path / "maze.txt"), "--json")
    assert (ran.status, "line 3" in ran.err) == (2, True)


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("maze[1][2] = 1", 3),
        ("maze.append([0, 0, 0, 0])", 3),
        ("for row in maze:\n    row[1] = 1", 4),
        ("def close(grid):\n    grid[0][1] = 1\nclose(maze)", 5),
        ("maze = maze[::-1]", 3),
        ("del maze[1]", 3),
        ("print maze\nmaze[0][1] += 1", 4),
    ],
)
def test_a_list_that_code_changes_is_refused_on_that_line(code, line):
    assert refusal(LIST + code)[:2] == ("changed", line)
    assert picture(f"{LIST}{code}\n#: --run no") == "B..E/...."


@pytest.mark.parametrize(
    "code",
    [
        "if maze[1][2] == 1:\n    print(maze)",
        "seen = [[False] * 4 for row in maze]\nseen[0][0] = True",
        "# maze[1][2] = 1",
        "queue = [(0, 0, 0)]",
        '"""As in [[0, 1, 0], [0, 0, 0]]."""',
    ],
)
def test_code_that_leaves_the_list_alone_changes_nothing(code):
    assert picture(LIST + code) == "B..E/...."


@pytest.mark.parametrize("around", ["np.array(%s, dtype=int)", "Maze(%s).solve()", "%s"])
def test_code_that_leaves_the_list_and_its_corners_alone_is_not_asked_about(tmp_path, around):
    path = tmp_path / "maze.py"
    rows = around % "[[0, 0, 0], [1, 1, 0]]"
    path.write_text(f"maze = {rows}\nstart = (0, 0)\nend = (1, 2)\n")
    maze = open_maze(Request("maze", str(path))).model
    assert (maze.start, maze.end) == ((1, 1), (2, 3))
