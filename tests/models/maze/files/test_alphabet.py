import pytest
from maze_texts import picture, refusal

from lang import Voice
from models.maze.files import read_maze
from models.maze.maze import MazeFormatError
from models.values.mazes import maze_of_value

PLAIN = "B#../..../##.E"


@pytest.mark.parametrize(
    "text",
    [
        "⬜⬛⬜⬜\n⬜⬜⬜⬜\n⬛⬛⬜⬜",
        "My maze\n⬜\ufe0f⬛\ufe0f⬜⬜\n⬜⬜⬜⬜\n⬛⬛⬜⬜\n",
        "□ ■ □ □\n□ □ □ □\n■ ■ □ □",
        "--wall ⬜\n⬛⬜⬛⬛\n⬛⬛⬛⬛\n⬜⬜⬛⬛",
        "--wall 🌲 --floor 🌿\nB🌲🌿🌿\n🌿🌿🌿🌿\n🌲🌲🌿E",
        "AXOO\nOOOO\nXXOB\n--floor o",
        "A,X,O,O\nO,O,O,O\nX,X,O,B\n--floor O",
        "A\tX\tO\tO\nO\tO\tO\tO\nX\tX\tO\tB\n--floor O",
        "--wall M --floor c\nLe mur\nBMcc\ncccc\nMMcE",
        "--wall B --floor E\nEBEE\nEEEE\nBBEE",
        "--wall '#' --floor \"*\"\nB#**\n****\n##*E",
        "--wall 0\n4 3\n1 0 1 1\n1 1 1 1\n0 0 1 1",
        "--floor 1\n1  0  1  1\n1  1  1  1\n0  0  1  1",
        "--wall 0\n2011\n1111\n0013",
        "--wall 0\nlaby = [[1, 0, 1, 1],  # Row 0.\n[1, 1, 1, 1], [0, 0, 1, 1]]",
        "--wall 8 --floor 123\n3 4\n3 8 1 1\n1 1 1 1\n8 8 1 2",
        "--wall 1 --floor ' '\nB1  \n    \n11 E",
        "[['B', '#', ' ', ' '], [' ', ' ', ' ', ' '],  # Free.\n ['#', '#', ' ', 'E']]",
        'laby = [\n    "B#  ",  # Top.\n    "    ",\n    "## E",\n]',
        '["0100", "0000", "1100"]',
    ],
)
def test_any_alphabet_gives_the_same_maze(text):
    assert picture(text) == PLAIN


def test_an_option_overrides_the_line_in_the_file():
    maze = read_maze("--wall 0\n01\n00", options={"wall": "1"}).maze
    assert maze == read_maze("B#\n.E").maze


def test_an_error_shows_what_was_typed_and_names_the_options():
    assert refusal("--wall M\nBM.\n.Mq\n..E") == ("unknown-character", 3, 3)
    assert refusal("--wall M --floor M\nBME")[0] == "wall-and-floor"
    with pytest.raises(MazeFormatError) as caught:
        read_maze("WWW\nW.W\nWWW")
    assert "--wall and --floor" in Voice("en").show(caught.value.phrase)


@pytest.mark.parametrize(
    "rows",
    [
        [[0, 1, 0, 0], [0, 0, 0, 0], [1, 1, 0, 0]],
        ((2, True, False, False), (0, 0, 0, 0), (1, 1, 0, 3)),
        ["B#  ", "    ", "## E"],
        [list(row) for row in PLAIN.split("/")],
    ],
)
def test_a_live_list_of_rows_is_read_as_a_file_would_be(rows):
    assert maze_of_value(rows) == read_maze(PLAIN.replace("/", "\n")).maze


@pytest.mark.parametrize("value", [[], [1, 0], "B.E", [[1, 1]], [[0, 7]], [[0, 0], [0]], [[10, 0]]])
def test_other_values_are_no_maze(value):
    assert maze_of_value(value) is None
