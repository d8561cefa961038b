import pytest
from maze_texts import DOTTED, FRAMED, ends, guesses, picture, refusal

from models.maze.files import read_maze


@pytest.mark.parametrize("wall", "#Xx%+*█@")
@pytest.mark.parametrize("floor", " ._")
def test_every_wall_and_floor_gives_the_same_maze(wall, floor):
    text = FRAMED.replace("#", wall).replace(" ", floor)
    assert picture(text) == "#######/#B#...#/#.#.#.#/#...#E#/#######"
    assert guesses(text) == []


def test_hashes_and_crosses_mix_and_so_do_floors():
    assert picture("#X#x#X\nB ._~E\nXX##XX") == "######/B...~E/######"


def test_mud_costs_five_to_enter():
    maze = read_maze("B~E").maze
    assert [maze.cost((1, 1), (1, 2)), maze.cost((1, 2), (1, 3))] == [5, 1]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("   #####  \n   #B E#\n   #####     ", "#####/#B.E#/#####"),
        ("\t#####\t\n\t#B E#\n\t#####", "#####/#B.E#/#####"),
        ("  # ###\n  #B  E  \n  ### #", "#.###/#B..E/###.#"),
        ("   ####\n  #B E#\n  #####", ".####/#B.E#/#####"),
        ("  ####E \n  B ###", "####E/B.###"),
        ("#####\n#B\n#E  #\n#####", "#####/#B.../#E..#/#####"),
        ("#####\n#B E#\n  \n#####\n     \n", "#####/#B.E#/#####"),
        ("#####\n     \n#####", "#####/B...E/#####"),
        ("  B#E  \n   #", "..B#E../...#..."),
        ("B#E\n \n###", "B#E/.../###"),
        ("B#E\n   ", "B#E/..."),
        ("   \nB#E\n \n", ".../B#E"),
        ("B\n  E", "B../..E"),
        ("B#E\n\n\n   \n # ", "B#E/.../.#."),
        ("  B#. \n  .#E\n", "B#./.#E"),
        ("B#.\n   \n.#E", "B#./.../.#E"),
        ("B . #\n# . E", "B.#/#.E"),
        ("# # # # #\n# B   E #\n# # # # #", "#####/#B.E#/#####"),
        ("B #\n  E", "B.#/..E"),
        ("B E", "B.E"),
        ("B E\n.\n###", "B.E/.../###"),
    ],
)
def test_spaces_are_floor_inside_and_dropped_outside(text, expected):
    assert picture(text) == expected


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("B\n  E", "short-row"),
        ("B#E\n   ", "blank-row"),
        ("B . #\n# . E", "spaced"),
        (" B E", "margin"),
    ],
)
def test_what_is_made_of_spaces_is_noted(text, guess):
    assert guesses(text) == [guess]


@pytest.mark.parametrize("header", ["7 5", "5 7", "7x5", "5, 7", "7\n5", "5", " 7\t5 "])
def test_sizes_may_come_first_in_either_order(header):
    assert picture(f"{header}\n{FRAMED}") == picture(FRAMED)


def test_pacman_goes_to_the_only_dot_and_not_to_a_ghost():
    assert ends("%%%%%%\n%. GP%\n%%%%%%") == ((2, 5), (2, 2))
    assert guesses("%%%%%%\n%. GP%\n%%%%%%") == ["ghosts"]


def test_dots_can_be_the_floor_between_percent_walls():
    assert picture("%%%%%%\n%P..G%\n%%%%%%") == "######/#B..E#/######"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("#####\n#B?E#\n#####", ("unknown-character", 2, 3)),
        ("\n\n  #####\n  #B*E#\n  #####", ("unknown-character", 4, 5)),
        ("#####\n#@ E#\n#####", ("unknown-character", 2, 2)),
        ("█████\n█Bé€█\n█████", ("unknown-character", 2, 3)),
        ("+++++\n+B-E+\n+++++", ("unknown-character", 2, 3)),
        ("oooo\no  o\noooo", ("unknown-character", 1, 1)),
        ("#####\n#B\tE#\n#####", ("tab", 2, 3)),
        ("B...\n.#.\n...E", ("uneven", 2, 4)),
        ("B...\n.#...\n...E", ("uneven", 2, 5)),
        ("5 6\n" + DOTTED, ("wrong-header", 1, 1)),
        ("99999999999999 5\n" + DOTTED, ("wrong-header", 1, 1)),
        ("5 5\n0 0\n4 0\n" + DOTTED, ("odd-header", 3, 1)),
        ("%%%%%%\n%. .P%\n%%%%%%", ("two-dots", 2, 4)),
        ("Nothing here\nbut words", ("no-grid", 1, 1)),
    ],
)
def test_mistakes_are_refused_at_their_place(text, expected):
    assert refusal(text) == expected
