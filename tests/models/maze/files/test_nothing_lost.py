"""No space or dropped row changes a maze in silence, and saving keeps every note."""

import pytest
from maze_texts import DOTTED, FRAMED, SAMPLES, guesses, picture, refusal

from models.maze.files import read_maze, write_maze
from models.maze.maze import MazeFormatError

NO_FLOOR_OF_SPACE = ["dotted", "counted", "sized", "sized-spaced", "digits", "commas", "map"]
STRAYED = [
    *(SAMPLES[name] for name in NO_FLOOR_OF_SPACE),
    *(SAMPLES[name] for name in ("framed", "pacman", "thin", "lists", "open")),
    "B..\n###\n..E\n",
    "B . #\n# . .\n# # E\n",
    "⬜⬛⬜\n⬜⬜⬜\n",
]


@pytest.mark.parametrize("text", STRAYED)
def test_a_stray_space_changes_nothing_or_is_refused_on_its_line(text):
    for index in range(len(text)):
        try:
            assert picture(text[:index] + " " + text[index:]) == picture(text), index
        except MazeFormatError as error:
            in_header = text.startswith("type") and text.count("\n", 0, index) < 4
            assert in_header or error.place.line == text.count("\n", 0, index) + 1, index


def test_a_stray_space_among_dots_is_pointed_at():
    assert refusal(" B..\n###\n..E") == ("stray-space", 1, 1)
    assert refusal("B..\n#. #\n..E") == ("stray-space", 2, 3)


@pytest.mark.parametrize("last", ["…", "…\nA note"])
def test_three_dots_that_an_editor_joined_are_three_cells(last):
    assert picture(f"B#E\n.#.\n{last}") == "B#E/.#./..."


@pytest.mark.parametrize("last", ["—", "· ·", "•••", "°°", "?", "--"])
def test_a_last_row_in_other_signs_is_no_note(last):
    assert refusal(f"B#E\n.#.\n{last}\nA note")[1] == 3


@pytest.mark.parametrize(
    "rows",
    [
        ["D3D155BAC9", "BC3C3BAAC6", "83AD469CAB", "AAC555DEC6"],
        ["wall,path,wall", "path,path,wall", "wall,path,start"],
        ["MURS", "MOTS", "SOLM", "MUSM"],
    ],
)
def test_a_grid_in_an_unknown_alphabet_is_no_note_above_a_tiny_maze(rows):
    assert refusal("\n".join([*rows, "", "0, 0", "1, 0"]))[:2] == ("unknown-character", 1)


def test_a_title_that_could_be_a_row_is_pointed_out():
    assert guesses("Speed\n" + DOTTED) == ["note"]
    assert guesses("Speed\n\n" + DOTTED) == guesses("Title: Speed\n" + DOTTED) == []


def saved(text):
    reading = read_maze(text)
    return write_maze(reading.maze, reading.title, reading.comments)


def test_a_file_in_our_own_signs_is_saved_as_it_was_typed():
    text = f"# Level 2\n# For Monday…\n\n{DOTTED}\nAnswer: 4 moves\n\n  // Ask why.\n"
    assert saved(text) == text


@pytest.mark.parametrize("name", SAMPLES)
def test_saving_keeps_the_notes_of_every_family(name):
    text = saved(f"Level 2\nfor Monday\n\n{SAMPLES[name]}\nAsk them why.\n")
    assert text.startswith("Level 2\nfor Monday\n\n")
    assert text.endswith("\nAsk them why.\n")
    assert read_maze(text).maze == read_maze(SAMPLES[name]).maze
    assert saved(text) == text


def test_saving_keeps_comments_inside_a_list_and_after_a_size():
    text = saved("# Exam\n3 2  # its size\nlaby = [[2, 1, 3],  # the top\n[0, 0, 0]]\nprint(laby)")
    assert all(words in text for words in ("# its size", "# the top", "print(laby)"))
    assert (read_maze(text).title, picture(text)) == ("Exam", "B#E/...")


def test_a_note_that_would_now_pass_for_a_row_is_tagged():
    reading = read_maze(f"{FRAMED}Q3")
    small = read_maze("B#\n.E").maze
    assert write_maze(small, "", reading.comments) == "B#\n.E\nNote: Q3\n"
    assert read_maze("B#\n.E\nNote: Q3\n").maze == small
