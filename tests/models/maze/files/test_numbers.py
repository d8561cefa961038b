import pytest
from maze_texts import picture, refusal

from models.maze.files import read_maze

ROWS = ["2100", "0001", "1103"]


@pytest.mark.parametrize("between", ["", " ", "  ", "\t", ",", ", ", ";", " ; "])
@pytest.mark.parametrize("header", ["", "4 3\n", "3,4\n", "4\n3\n", "Level 1\n4x3\n"])
def test_separators_and_sizes_change_nothing(between, header):
    assert picture(header + "\n".join(between.join(row) for row in ROWS)) == "B#../...#/##.E"


@pytest.mark.parametrize(
    "text",
    [
        "[[2,1,0],[0,0,3]]",
        "maze = [\n    [2, 1, 0],  # top row\n    [0, 0, 3],\n]\n",
        "import numpy as np\nlaby = np.array([[2, 1, 0],\n    [0, 0, 3]])\nprint(laby)",
        "grid = [[2, 1, 0],\n[0, 0, 3]]\nstart = (0, 0)\npath = [(0, 0), (1, 0)]",
        "[[2, 1,\n  0], [0, 0,\n  3]]",
        "[[2 1 0]\n [0 0 3]]",
        "maze = [[2, 1, 0], \\\n [0, 0, 3]]",
        "#--- ---#\nmaze = [[2, 1, 0],\n [0, 0, 3]]\ndef go():\n    pass\n# ...",
        "((2, 1, 0), (0, 0, 3))",
        "int[][] maze = {\n{2, 1, 0}, // top\n{0, 0, 3}};",
        "[['2', '1', '0'], ['0', '0', '3']]",
        "[2, 1, 0]\n[0, 0, 3]",
        "[2, 1, 0],\n[0, 0, 3],",
        '"2","1","0"\n"0","0","3"',
        "2,1,0,\n0,0,3,",
        "sep=;\nMy maze;;;\n;;;\n;2;1;0\n;0;0;3\n;;;\nA note;;;",
        "2.0 1.0 0.0\n0.0 0.0 3.0",
        "2.000e+00 1.000e+00 0.000e+00\n0.000e+00 0.000e+00 3.000e+00",
        "2E+00,1,0\n0,0,3",
        "[[2, True, False], [False, False, 3]]",
        "S 1 0\n0 0 G",
        "0 1 0\n0 0 0\nThe way: [(0, 0), (1, 0), (1, 1), (1, 2)]",
    ],
)
def test_code_and_spreadsheets_give_the_same_maze(text):
    assert picture(text) == "B#./..E"


def test_a_list_has_a_comment_for_a_title_and_no_line_of_code():
    assert read_maze("import sys\n# Level 2\nmaze = [\n[2, 3]]").title == "Level 2"
    assert read_maze("maze = [\n[2, 3]]").title == ""


@pytest.mark.parametrize("header", ["10 10", "10\n10", "10"])
@pytest.mark.parametrize("between", ["", " "])
def test_sizes_made_of_ones_and_zeros_are_not_rows(header, between):
    maze = read_maze(f"{header}\n" + f"{between.join('0' * 10)}\n" * 10).maze
    assert (maze.width, maze.height) == (10, 10)


@pytest.mark.parametrize(
    ("text", "expected"), [("2 3\n0 0\n0 1", "BE/../.#"), ("01\n00", "B#/.E"), ("2\n0\n3", "B/./E")]
)
def test_a_narrow_first_row_is_not_a_size(text, expected):
    assert picture(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 1 0\n0 4 3", ("unknown-character", 2, 3)),
        ("2 7 0\n0 0 3", ("unknown-character", 1, 3)),
        ("2,1,0\n0,,3\n0,0,0", ("empty-cell", 2, 3)),
        ("2,1,\n,0,3", ("empty-cell", 2, 1)),
        ("2 1 0\n0 10 3", ("no-separator", 2, 4)),
        ("2,1,0\n0 1,3", ("no-separator", 2, 3)),
        ("[2 1 0; 0 0 3]", ("no-separator", 1, 4)),
        ("2,0;1,0\n0,0;3,0", ("unknown-character", 1, 2)),
        ("2 0.5 3", ("unknown-character", 1, 4)),
        ("0 1\n2 0 0\n0 0 3", ("uneven", 1, 4)),
        ("101\n2000\n0003", ("uneven", 1, 4)),
        ("5 2\n2 1 0\n0 0 3", ("wrong-header", 1, 1)),
        ("2 1 0  # top row\n0 0 3\n0 0 0", ("unknown-character", 1, 8)),
        ("top 2,0,0\n0,1,0\n0,0,0", ("no-separator", 1, 5)),
        ("NaN,1,1,1\n2,0,0,1\n1,1,3,1", ("unknown-character", 1, 1)),
        ("2;0;0;1\n1;1;3;1\n1;#N/A;1;1", ("unknown-character", 3, 3)),
        ("def go(path=[(0, 0)], moves=[(0, 1), (1, 0)]):\n    pass", ("no-grid", 1, 1)),
        ("2 2 0\n0 0 3", ("two-starts", 1, 3)),
        ("[[2, 1],\n [0, 3, 0],\n [0, 0]]", ("uneven", 2, 9)),
        ("[[2, 1],\n [0, 3,\n [0, 0]]", ("open-list", 1, 1)),
        ("[[2, 1],\n [0, 3]", ("open-list", 1, 1)),
        ("[[2, 1],\n 0, 3]]", ("open-list", 2, 7)),
        ("[[2, 3]],\n [0, 0]]", ("open-list", 2, 1)),
        ("[[2, 3]], [0, 0]]", ("open-list", 1, 17)),
        ("a = [[2, 0, 3]]\nb = [[2, 1, 3]]", ("second-list", 2, 5)),
    ],
)
def test_mistakes_are_refused_at_their_place(text, expected):
    assert refusal(text) == expected


@pytest.mark.parametrize("size", ["3x2", "2x3"])
@pytest.mark.parametrize("rows", ["2, 1, 3\n0, 0, 0", "213\n000"])
def test_a_size_as_long_as_a_row_is_still_a_size(size, rows):
    assert picture(f"{size}\n{rows}") == "B#E/..."


@pytest.mark.parametrize("maze", ["[[2, 1, 3], [0, 0, 0]]", "['B#E', '...']"])
@pytest.mark.parametrize("pairs", ["[(0, 1), (1, 0)]", "[[0, 1], [-1, 0]]"])
def test_a_list_of_moves_above_a_maze_is_not_the_maze(pairs, maze):
    assert picture(f"moves = {pairs}\nmaze = {maze}") == "B#E/..."


def test_a_maze_is_found_after_a_list_of_moves_in_what_is_not_python_3():
    text = "moves = [(0, 1), (1, 0)]\nmaze = [[2, 1, 3],\n  [0, 0, 0]]\nprint maze"
    assert read_maze(text).maze == read_maze("2,1,3\n0,0,0").maze
