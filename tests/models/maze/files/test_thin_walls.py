import pytest
from maze_texts import THIN, ends, guesses, picture, refusal

from models.maze.files import read_maze


def test_walls_part_the_cells_that_they_stand_between():
    maze = read_maze(THIN).maze
    assert (maze.width, maze.height, maze.start, maze.end) == (3, 2, (1, 1), (1, 3))
    assert {cell: maze.neighbours(cell) for cell in maze.vertices()} == {
        (1, 1): [(2, 1)],
        (1, 2): [(1, 3), (2, 2)],
        (1, 3): [(1, 2)],
        (2, 1): [(1, 1), (2, 2)],
        (2, 2): [(1, 2), (2, 3), (2, 1)],
        (2, 3): [(2, 2)],
    }


@pytest.mark.parametrize(
    "text",
    [
        "+-+-+-+\n|B|  E|\n+ + +-+\n|     |\n+-+-+-+",
        "+---+---+---+\n|s  |      g|\n+   +   +---+\n|           |\n+---+---+---+",
        "O---O---O---O\n| A |     B |\nO   O   O---O\n|           |\nO---O---O---O",
        "+-+-+-+\n|B|. E|\n+ + +-+\n|. . .|\n+-+-+-+",
        "+--+-----+\n|B |    E|\n|  +  +--+\n|        |\n+--------+",
        "3 2\n" + THIN,
        "2\n3\n" + THIN,
        "".join(f"    {line}  \n" for line in THIN.splitlines()),
        THIN.replace("\n", "\n\n"),
    ],
)
def test_every_way_to_draw_them_gives_the_same_maze(text):
    assert picture(text) == picture(THIN)


def test_an_open_side_survives_the_stripping_of_line_ends():
    assert ends("+-+-+\n|\n+-+ +\n    |\n+-+-+") == ((1, 2), (2, 1))
    assert ends("+-+-+\n\n+-+-+") == ((1, 1), (1, 2))


def test_a_mark_in_a_gap_of_the_border_belongs_to_the_cell_behind_it():
    text = "+---+ S +\n|       |\n+   +---+\n|       F\n+---+---+"
    assert ends(text) == ((1, 2), (2, 2))
    assert guesses(text) == ["doorway", "doorway"]


@pytest.mark.parametrize(
    ("line", "typed", "expected"),
    [
        (2, "|B |  ? E|", ("unknown-character", 2, 7)),
        (2, "|B|     E|", ("out-of-line", 2, 3)),
        (2, "|B |     E|", ("out-of-line", 2, 11)),
        (2, "|B |     | E", ("mark-off-cell", 2, 12)),
        (2, "|  B    E|", ("mark-off-cell", 2, 4)),
        (3, "+  +  +", ("no-post", 3, 10)),
        (3, "+  +- +--+", ("half-wall", 3, 6)),
        (3, "+  + +---+", ("out-of-line", 3, 6)),
        (3, "|        |", ("no-fence", 3, 1)),
        (1, "+--+-+--+", ("out-of-line", 1, 6)),
        (1, "+--+==+--+", ("unknown-character", 1, 5)),
        (4, "|  E     |", ("mark-off-cell", 4, 4)),
        (4, "|E       |", ("two-ends", 4, 2)),
        (5, "", ("unfinished", 4, 1)),
        (1, "", ("no-fence", 2, 1)),
    ],
)
def test_mistakes_are_refused_at_their_place(line, typed, expected):
    lines = THIN.splitlines()
    lines[line - 1] = typed
    assert refusal("\n".join(lines)) == expected


def test_sizes_count_cells():
    assert refusal("3\n3\n" + THIN) == ("wrong-header", 1, 1)
