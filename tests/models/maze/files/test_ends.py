import pytest
from maze_texts import FRAMED, THIN, ends, guesses, refusal

from lang import Voice
from models.maze.files import read_maze

DOORS = "# ###\n#   #\n### #"


@pytest.mark.parametrize("pair", ["BE", "SE", "SG", "SF", "AB", "DA", "PG", "be", "dA"])
def test_each_pair_of_letters_gives_a_start_and_an_end_in_any_order(pair):
    assert ends(f"{pair[1]}.#\n..{pair[0]}") == ((2, 3), (1, 1))


@pytest.mark.parametrize(
    ("text", "expected", "guess"),
    [
        ("..#\n#..", ((1, 1), (2, 3)), "ends"),
        (DOORS, ((1, 2), (3, 4)), "ends"),
        ("#  ###\n#    #\n###  #", ((1, 2), (3, 4)), "ends"),
        (" ####\n    #\n### #", ((1, 1), (3, 4)), "ends"),
        ("+-+ +\n|   |\n+ + +\n    |\n+-+-+", ((1, 2), (2, 1)), "ends"),
        ("+-+-+\n|   |\n+ + +\n|   |\n+-+-+", ((1, 1), (2, 2)), "ends"),
        ("#S###\n#   #\n### #", ((1, 2), (3, 4)), "end"),
        ("### ###\n# # # #\n#S### #\n#     #\n##### #", ((3, 2), (5, 6)), "end"),
        ("# ###\n#  E#\n#####", ((1, 2), (2, 4)), "start"),
        ("G#S..G\n.#.###\n...###", ((1, 3), (1, 6)), "goal"),
        ("G#S#G", ((1, 3), (1, 1)), "goal"),
        ("S.E", ((1, 1), (1, 3)), "french"),
    ],
)
def test_what_is_not_marked_is_guessed_and_said(text, expected, guess):
    assert ends(text) == expected
    assert guesses(text) == [guess]


@pytest.mark.parametrize(
    ("text", "start", "end", "expected"),
    [
        ("B..E", (1, 2), None, ((1, 2), (1, 4))),
        ("B..E", None, (1, 1), ((1, 1), (1, 1))),
        ("BB.SE", (1, 4), (1, 2), ((1, 4), (1, 2))),
        ("B.BE", (1, 2), None, ((1, 2), (1, 4))),
        ("G.S...G", (1, 6), None, ((1, 6), (1, 7))),
        ("....", (1, 2), None, ((1, 2), (1, 4))),
        ("....", None, (1, 2), ((1, 1), (1, 2))),
        (DOORS, (3, 4), None, ((3, 4), (1, 2))),
        ("B..E\n--from 1,2 --to 1,3", None, (1, 1), ((1, 2), (1, 1))),
    ],
)
def test_from_and_to_override_the_file(text, start, end, expected):
    assert ends(text, start, end) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("B.E\n.B.", ("two-starts", 2, 2)),
        ("B.E\n.S.", ("two-starts", 2, 2)),
        ("B.E\n..E", ("two-ends", 2, 3)),
        ("S.F\n..F", ("two-ends", 2, 3)),
        ("B.E\n..G", ("odd-mark", 2, 3)),
        ("B.F", ("odd-mark", 1, 3)),
        ("###\n# #\n###", ("no-ends", 1, 1)),
        ("# # #\n#   #\n## ##", ("no-ends", 1, 1)),
        ("####\n# B#\n####", ("no-end", 2, 3)),
        ("B..\n...", ("no-end", 1, 1)),
        ("####\n# E#\n####", ("no-start", 2, 3)),
        ("..#\n#.E", ("no-start", 2, 3)),
        ("B.E\n--from 1", ("not-a-cell", 2, 8)),
        ("B.E\n--to 1,2 --to 1,1", ("bad-setting", 2, 10)),
        ("B.E\n--to 4,2", ("outside", 2, 6)),
    ],
)
def test_ends_that_cannot_be_told_are_refused(text, expected):
    assert refusal(text) == expected


def test_a_given_cell_must_be_floor():
    assert refusal(FRAMED, (2, 3)) == ("in-wall", 2, 3)
    assert refusal(FRAMED, None, (0, 1)) == ("outside", None, None)


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        (THIN, "en", "2 rows, 3 columns, from B (1,1) to E (1,3)"),
        ("a.d", "fr", "1 ligne, 3 colonnes. Départ : D (1,3), arrivée : A (1,1)"),
        (DOORS, "en", "3 rows, 5 columns, from the opening (1,2) to the opening (3,4)"),
        ("%P .%", "en", "1 row, 5 columns, from P (1,2) to the dot (1,4)"),
    ],
)
def test_one_line_says_how_the_file_was_read(text, language, expected):
    assert Voice(language).show(read_maze(text).summary) == expected
