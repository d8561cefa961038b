"""The files of puzz.link, and what becomes of notes."""

from contextlib import suppress

import pytest

from models.errors import PuzzleError
from models.slitherlink.files import read_board, write_board

GRID = "3..1\n.20.\n..4.\n"
SAVED = (
    "pzprv3\nslither\n3\n4\n3 . . 1 \n. 2 0 - \n. . 4 . \n" + "1 0 -1 0 0 \n" * 3 + "0 0 0 0 \n" * 4
)
LINK = "https://puzz.link/p?type=editor&slither/4/3/d62ag9"


@pytest.mark.parametrize(
    "text",
    [
        SAVED,
        SAVED.replace("\n", "/"),
        SAVED.replace("\n", "\n\n"),
        SAVED.replace("v3", "v3.1") + 'info:{\n "author": "me"\n}\n',
        LINK,
        f"The puzzle: {LINK}",
        "3..1\n.20.\n..4.\nNote: 1234",
    ],
)
def test_what_puzz_link_saves_is_read(text):
    assert read_board(text).board == read_board(GRID).board


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        (SAVED.replace("slither", "nurikabe"), "other-puzzle", 2),
        (SAVED.replace("\n3\n", "\nx\n"), "saved-size", 3),
        (SAVED.replace("\n4\n", "\n4\nf\n"), "variant", 5),
        (SAVED.replace(". 2 0 -", ". 2 0"), "header-columns", 6),
        (SAVED[:27], "header-rows", 3),
        ("pzprv3", "other-puzzle", 1),
        ("D3BAC\nABC56\nCAB12\n\n0, 0", "unread", 1),
    ],
)
def test_mistakes_are_refused_on_their_line(text, cause, line):
    with pytest.raises(PuzzleError) as caught:
        read_board(text)
    assert (caught.value.cause.key, caught.value.place.line) == (f"slitherlink_file.{cause}", line)


def test_three_dots_that_an_editor_joined_are_three_squares():
    assert read_board("3…\n….\n").board == read_board("3...\n....").board


@pytest.mark.parametrize(
    "text", [GRID, "3 4\n" + GRID, "3 - - 1\n- 2 0 -\n- - 4 -\n", "3,,,1\n,2,0,\n,,4,\n"]
)
def test_a_stray_space_changes_nothing_or_is_refused(text):
    read = 0
    for index in range(len(text)):
        with suppress(PuzzleError):
            assert read_board(text[:index] + " " + text[index:]).board == read_board(text).board
            read += 1
    assert read > 2


@pytest.mark.parametrize(
    ("puzzle", "written"), [(GRID, GRID), (SAVED, GRID), (f"{LINK}\n", f"{GRID}\n{LINK}\n")]
)
def test_saving_keeps_the_notes(cli, tmp_path, puzzle, written):
    source, copy = tmp_path / "source.txt", tmp_path / "copy.txt"
    source.write_text(f"# Monday\nby the class\n\n{puzzle}\nStart at the zero.\n")
    cli("slitherlink", str(source), "--save", str(copy))
    assert copy.read_text() == f"# Monday\nby the class\n\n{written}\nStart at the zero.\n"


def test_a_title_that_would_pass_for_a_size_is_tagged():
    board = read_board(GRID).board
    assert read_board(write_board(board, "10 10"))[:3] == (board, "10 10", ())
