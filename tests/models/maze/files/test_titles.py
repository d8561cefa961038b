"""Titles and notes change nothing, and a mistyped row is never taken for one."""

import pytest
from maze_texts import DOTTED, FRAMED, SAMPLES, picture, refusal

from models.maze.files import read_maze
from models.maze.maze import MazeFormatError

NOTES = [
    "My maze",
    "# My maze",
    "#Maze",
    "// level two",
    "Maze 1",
    "Exo 1",
    "TP 3",
    "Ex. 2",
    "Labyrinthe n°3 : le dédale",
    "Speed",
    "END",
    "# 10 by 10",
    "25/12/2024",
    "# BFS",
    "# Easy",
    "Test",
    "The end.",
    "Dead-end maze",
    "Good luck!",
    "Лабиринт",
    "Made on 2024-12-25",
    "maze_01_final.txt",
    "Legend: # = wall, . = floor, S = start",
    "1 = wall\n0 = floor",
    "B = start\nE = end",
    "=== Level 1 ===",
    "### A larger maze ###",
    "My maze\n=======",
    "My little maze\n--------------",
    "Another maze of mine\n********************",
    "# A maze of my own\n#\n# for the class",
    "```",
    "Title: 10 10",
]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_title_above_or_a_note_below_changes_nothing(name):
    text = SAMPLES[name]
    for note in NOTES:
        for whole in (f"{note}\n{text}", f"{note}\n\n{text}\n{note}\n", text + note):
            try:
                assert picture(whole) == picture(text), whole
            except MazeFormatError as error:
                pytest.fail(f"{error}\n{whole}")


@pytest.mark.parametrize(
    ("line", "title"), [("Maze for A*", "Maze for A*"), ("** Level 1 **", "Level 1")]
)
def test_only_signs_that_decorate_a_title_are_cut_off(line, title):
    assert read_maze(f"{line}\n{FRAMED}").title == title


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("head", ["#" * 15 + "\n#   My maze   #\n" + "#" * 15, "# My maze\n#"])
def test_a_banner_or_an_empty_comment_is_no_part_of_the_maze(head, name):
    reading = read_maze(f"{head}\n\n{SAMPLES[name]}")
    assert (reading.title, reading.maze) == ("My maze", read_maze(SAMPLES[name]).maze)


@pytest.mark.parametrize("name", SAMPLES)
def test_the_title_is_the_first_line_without_its_signs(name):
    assert read_maze(f"# Le dédale\nby the class\n{SAMPLES[name]}A note").title == "Le dédale"
    assert read_maze(f"{SAMPLES[name]}A note").title == ""


@pytest.mark.parametrize("name", sorted(set(SAMPLES) - {"lists"}))
def test_any_wrong_key_in_the_first_or_last_row_is_refused_on_its_line(name):
    lines = SAMPLES[name].splitlines()
    first = {"map": 4, "thin-counted": 2}.get(name, int(name.startswith(("si", "cou", "spa"))))
    for row in (first, len(lines) - 1):
        for index in range(len(lines[row])):
            for slip in ("q", "?", "7", "é", "qz", "kk"):
                typed = lines[row][:index] + slip + lines[row][index + len(slip) :]
                text = "\n".join([*lines[:row], typed, *lines[row + 1 :]])
                assert refusal(text)[1] == row + 1, text


@pytest.mark.parametrize(
    ("row", "maze"),
    [
        ("##oops#", FRAMED[8:]),
        ("#START#", FRAMED[8:]),
        ("#######  <- the top wall", FRAMED[8:]),
        ('maze = """#######', FRAMED[8:]),
        ("###?", FRAMED[8:]),
        ("-------", FRAMED[8:]),
        ("B.ouh", DOTTED[6:]),
        ("ooooo", DOTTED[6:]),
        ("BX5", "  X X\n    E"),
        ("B o", "  # #\n    E"),
    ],
)
def test_a_first_row_with_more_than_a_slip_is_refused_too(row, maze):
    assert refusal(f"{row}\n{maze}")[:2] == ("unknown-character", 1)


@pytest.mark.parametrize("width", range(4, 9))
@pytest.mark.parametrize("note", ["A to B", "Go!", "Q3", "迷宫", "map", "E = end", "-- JP"])
def test_a_few_letters_beyond_the_outer_wall_are_no_row_however_long_they_are(note, width):
    text = f"{'#' * width}\n#{'BE'.center(width - 2)}#\n{'#' * width}\n"
    assert picture(f"{note}\n{text}{note}") == picture(text)


@pytest.mark.parametrize("row", ["  !", "=  ", ' " ', "$", " -", "  3"])
def test_a_slip_in_a_row_of_spaces_is_no_decoration(row):
    assert refusal(f"My maze\n{row}\n #B\n# E\n")[:2] == ("unknown-character", 2)
    assert refusal(f" #B\n# E\n{row}\nMy note")[:2] == ("unknown-character", 3)


def test_words_between_rows_are_refused():
    assert refusal("#####\nMy little maze\n#B E#\n#####")[:2] == ("unknown-character", 2)


@pytest.mark.parametrize("title", ["Ex1", "TD2", "lab1", "2nde"])
def test_a_label_as_wide_as_a_small_maze_is_its_title(title):
    rows = ["B#".ljust(len(title), "."), "E".rjust(len(title), ".")]
    assert picture("\n".join([title, *rows])) == "/".join(rows)


@pytest.mark.parametrize("title", ["A*", "x"])
def test_a_title_in_the_signs_of_blocks_is_no_row_of_thin_walls(title):
    reading = read_maze(f"{title}\n{SAMPLES['thin']}")
    assert (reading.title, reading.maze) == (title, read_maze(SAMPLES["thin"]).maze)


@pytest.mark.parametrize(
    "title", ["o", "So", "A -- B", "1e100", "7x5", "a,b", "o#", "a;b;c", "2Baa"]
)
def test_a_short_title_that_a_release_saved_is_still_a_title(title):
    reading = read_maze(f"{title}\nB.......\n.######.\n.......E\n")
    assert (reading.title, reading.maze.height) == (title, 3)
