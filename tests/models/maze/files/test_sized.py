import pytest
from maze_texts import picture, refusal


@pytest.mark.parametrize(
    "rows",
    ["_X_\n___", "_ X _\n_ _ _", " _ x _ \n _ _ _ ", "_\tX\t_\n_\t_\t_", " X \n   ", ".#.\n..."],
)
def test_the_header_counts_from_0_with_x_the_column(rows):
    assert picture(f"3 2 0 1 2 0\n{rows}\n") == ".#E/B.."


def test_a_comment_does_not_turn_the_header_into_a_title():
    assert picture("3 1 2 0 1 0  # width, height, 2 ends\n___") == ".EB"


def test_from_and_to_override_even_a_header_that_points_into_a_wall():
    assert picture("3 1 1 0 9 9\n_X_", (1, 3), (1, 1)) == "E#B"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 3 0 0 1 1\n_X_\n___", ("wrong-header", 1, 1)),
        ("3 3 0 0 1 1\n_X_\n___", ("wrong-header", 1, 1)),
        ("3 2 1 0 2 1\n_X_\n___", ("in-wall", 1, 5)),
        ("3 2 0 0 3 1\n_X_\n___", ("outside", 1, 9)),
        ("3 2 -1 0 2 1\n_X_\n___", ("outside", 1, 5)),
        ("3 2 O 0 2 1\n_X_\n___", ("not-a-number", 1, 5)),
        ("3 2 0 0 2\n_X_\n___", ("odd-header", 1, 1)),
        ("3 2 0 0 2 1\n_ X _\n_ 0 _", ("unknown-character", 3, 3)),
        ("3 3 0 0 2 1\n_X_\n__\n___", ("uneven", 3, 3)),
        ("3 2 0 0 2 1\n_XE\n___", ("mark-and-header", 2, 3)),
        ("900000 900000 0 0 1 1\n__\n__", ("wrong-header", 1, 1)),
    ],
)
def test_mistakes_are_refused_at_their_place(text, expected):
    assert refusal(text) == expected
