import pytest
from maze_texts import guesses, picture, refusal

HEAD = "type octile\nheight 2\nwidth 4\nmap\n"


def test_g_and_s_are_ground_and_not_marks():
    assert picture(HEAD + "G@OS\nTWS.") == "B##./##.E"


def test_the_grid_is_the_height_rows_after_map():
    assert picture(HEAD + "....\n.@..\n@@@@\nA note") == "B.../.#.E"
    assert guesses(HEAD + "....\n.@..\n@@@@") == ["more-rows", "ends"]


def test_the_width_may_come_before_the_height():
    assert picture("type tile\nwidth 2\nheight 1\nmap\n..") == "BE"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (HEAD + "....", ("wrong-header", 2, 1)),
        (HEAD, ("no-grid", 1, 1)),
        (HEAD + "...\n...", ("wrong-header", 2, 1)),
        (HEAD + "....\n...", ("uneven", 6, 4)),
        (HEAD + "....\n.#..", ("unknown-character", 6, 2)),
        (HEAD + "@.@.\n@@.@", ("no-ends", 5, 1)),
        ("type octile\nheight 1\nwidth 2\n..", ("no-header-line", 3, 1)),
        ("type octile\nheight 999999999\nwidth 4\nmap\n....", ("wrong-header", 2, 1)),
    ],
)
def test_mistakes_are_refused_at_their_place(text, expected):
    assert refusal(text) == expected
