from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lang import LANGUAGES, Voice
from models.errors import PuzzleError
from models.slitherlink.board import Board
from models.slitherlink.codes import loopy_id, puzz_link
from models.slitherlink.files import read_board, write_board
from models.textfile import decode

ROWS = ["3..1", ".20.", "..4."]
SAME_PUZZLE = [
    "3..1\n.20.\n..4.",
    "3--1\n_20_\n..4.\n\n",
    "  3..1\n  .20.  \n\n  ..4.\n",
    "3 . . 1\n. 2 0 .\n. . 4 .\n",
    "3,.,.,1\n.,2,0,.\n.,.,4,.\n",
    "3; -; -; 1;\n-; 2; 0; -;\n-; -; 4; -;\n",
    "3,,,1\n,2,0,\n,,4,\n",
    '"3","","","1"\n"","2","0",""\n"","","4",""\n',
    "3\t\t\t1\n\t2\t0\t\n\t\t4\t\n",
    "3 4\n3..1\n.20.\n..4.\n",
    "3 4\n3 - - 1\n- 2 0 -\n- - 4 -\n",
    "3 4\n3  1\n 20 \n  4 \n",
    "3 4\n3  1\n 20\n  4",
    "3 4\n\n3  1\n 20\n  4\n\n",
    "3;4\n3;;;1\n;2;0;\n;;4;\n",
    "Puzzle of the week\n\n3 4\n3  1\n 20\n  4\n\nGood luck to all\n",
    "Puzzle of the week,,,,\n,,,,\n,3,.,.,1\n,.,2,0,.\n,.,.,4,.\n,,,,\n",
    "3.0,,,1.0\n,2.0,0.0,\n,,4.0,\n",
    "```\n3..1\n.20.\n..4.\n```\n",
    "Puzzle 12\n3..1\n.20.\n..4.\nLevel 3\n",
    "Puzzle 12, level 3\n3,.,.,1\n.,2,0,.\n.,.,4,.\n",
    "4x3t0:3b1a20c4a",
    "From a friend\n4x3t0:3b1a20c4a\n",
    "https://puzz.link/p?slither/4/3/d62ag9",
    "http://pzv.jp/p.html?slither/4/3/3.g1g20i4",
    "puzz.link/p?slither/4/3/d62agezzz00/",
    "3..1\n.20.\n..4.\n4x3t0:3b1a20c4a\n",
    "3..1\n.20.\n..4.\nhttps://example.org/puzzles\n",
    "Monday\n------\n3..1\n.20.\n..4.\n__________\n",
    "---- Monday ----\n3..1\n.20.\n..4.\n",
    "4x3\n3..1\n.20.\n..4.\n",
    "3 x 4\n3..1\n\n.20.\n\n..4.\n",
    "Loopy ID: 4x3t0:3b1a20c4a\nAddress: https://puzz.link/p?slither/4/3/d62ag9\n",
    "From https://example.org/puzzles\nAdresse : https://puzz.link/p?slither/4/3/d62ag9\n",
    "https://example.org/puzzles/js/loopy.html#4x3t0:3b1a20c4a",
    "https://example.org/puzzles/js/loopy.html#4x3t0%3A3b1a20c4a",
    "https://puzz.link/p?slither/4/3/d62ag9\neasy\n",
]


@st.composite
def boards(draw):
    width, height = draw(st.integers(1, 30)), draw(st.integers(1, 6))
    cells = st.tuples(st.integers(1, height), st.integers(1, width))
    return Board(width, height, draw(st.dictionaries(cells, st.integers(0, 4), max_size=40)))


@pytest.mark.parametrize("text", SAME_PUZZLE)
def test_every_layout_gives_the_same_puzzle(text):
    assert read_board(text).board.rows() == ROWS


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("3 3\n   \n 3 \n   \n", ["...", ".3.", "..."]),
        ("3 3\n\n 3\n\n", ["...", ".3.", "..."]),
        ("4 3\n1\n\n\n  2\n", ["1..", "...", "...", "..2"]),
        ("2 5\n     \n     \n", [".....", "....."]),
        ("2 5\n1 2 3\n3 2 1\n", ["1.2.3", "3.2.1"]),
        ("3 3\n2 2\n", ["33", "22"]),
        ("---\n-3-\n---\n", ["...", ".3.", "..."]),
        ("___\n___\n", ["...", "..."]),
        ("1,,2\n,,\n3,,3\n", ["1.2", "...", "3.3"]),
        ("3,2\n,\n,1\n,\n", ["..", ".1", ".."]),
        ("https://puzz.link/p?slither/2/2/", ["..", ".."]),
        ("https://puzz.link/p?slither/2/2/3&from=mail", ["3.", ".."]),
        ("2 3\n---\n.3.\n", ["...", ".3."]),
    ],
)
def test_rows_with_no_number_keep_their_place(text, rows):
    assert read_board(text).board.rows() == rows


@pytest.mark.parametrize(
    ("text", "cause", "line", "column"),
    [
        ("3..\n.5.\n", "too-high", 2, 2),
        ("3,12,.\n.,.,.\n", "too-high", 1, 3),
        ("3..\n.?.\n", "character", 2, 2),
        (",NaN,3\n1,,2\n2,,1\n", "character", 1, 2),
        ("1 . 2\n2 . 1\n3 two .\n", "character", 3, 3),
        (".two3\n1.2\n2.1\n", "character", 1, 2),
        ("1,.,2,\n2,,1,\n", "margin", 1, None),
        ("3..\n..\n...\n", "row-length", 2, None),
        ("3..\n...1\n", "row-length", 2, 4),
        ("3  12 1\n 21 3\n", "spaces", 1, None),
        ("3  1 2\n3 1  2\n", "spaces", 2, None),
        ("2 2\n1 2\n3 .\n", "header-or-row", 1, None),
        ("3;4;;\n3;;;1\n;2;0;\n;;4;\n", "header-or-row", 1, None),
        ("3,1,2,\n2,2,1,\n", "margin", 1, None),
        ("5 3\n3..\n...\n", "header-rows", 1, None),
        ("5 3\n3 2\n 1\n", "header-rows", 1, None),
        ("2 5\n3....\n..1.\n", "header-columns", 3, None),
        ("2 5\n3 - -\n- 1 -\n", "header-columns", 2, None),
        ("3 3\n\n1 2\n 3\n\n\n", "empty-line", 2, None),
        ("." * 101, "size", 1, None),
        ("3x3t1:i", "not-squares", 1, 5),
        ("3x3t0:h", "loopy-length", 1, None),
        ("3x3t0:j", "loopy-length", 1, None),
        ("3x3t0:7h", "code-character", 1, 7),
        ("3x3t0dt#123", "loopy-seed", 1, 8),
        ("999x999t0:a", "size", 1, None),
        ("https://puzz.link/p?slither/3/3/0f", "code-character", 1, 34),
        ("https://puzz.link/p?nurikabe/3/3/o", "not-slither", 1, None),
        ("https://puzz.link/p?slither/f/3/3/o", "variant", 1, 29),
        ("https://puzz.link/p?slither/4/3/d\nhagbc\n", "broken", 2, None),
        ("3.. # start here\n.2.\n", "character", 1, 5),
        ("3 . .\n. 2 . the end\n", "character", 2, 7),
        ("3 2\n2 1\n1 1 the end\n", "header-rows", 1, None),
        ("3,.,.\n.,2,.,the end\n", "character", 2, 7),
        ("Easy\n----\n3...\n.2..\n", "ruler", 2, None),
        ("3.\n.2\n\n1.\n.2\n", "two-grids", 3, None),
        ("3x3\n3..\n.2.\n", "heading", 1, None),
        ("\uff13..\n.2.\n", "character", 1, 1),
        ("2x1t0:33\n2x1t0:3a\n", "second-puzzle", 2, None),
    ],
)
def test_a_wrong_or_ambiguous_file_is_refused_at_its_place(text, cause, line, column):
    with pytest.raises(PuzzleError) as caught:
        read_board(text)
    error = caught.value
    assert error.cause.key == f"slitherlink_file.{cause}"
    assert (error.place.line, error.place.column) == (line, column)
    assert all(Voice(code).show(error.phrase) for code in LANGUAGES)


def test_an_empty_line_among_the_rows_is_mentioned():
    [guess] = read_board("3..1\n.20.\n\n..4.\n").guesses
    assert (guess.key, guess.facts["line"]) == ("slitherlink_file.gap", 3)
    assert not read_board("3..1\n\n.20.\n\n..4.\n").guesses


def test_the_lines_for_sharing_are_as_short_as_their_formats_allow():
    board = read_board("\n".join(ROWS)).board
    assert loopy_id(board) == "4x3t0:3b1a20c4a"
    assert puzz_link(board) == "https://puzz.link/p?slither/4/3/d62ag9"


@given(boards())
def test_what_is_written_reads_back_equal(board):
    for text in (write_board(board), loopy_id(board), puzz_link(board)):
        assert read_board(text).board == board
    assert read_board(write_board(board, "My puzzle"))[:2] == (board, "My puzzle")


def read_or_refuse(data):
    with suppress(PuzzleError):
        board = read_board(decode(data)).board
        assert read_board(write_board(board)).board == board
        assert set(board.clues.values()) <= set(range(5))


@settings(max_examples=200)
@given(st.binary() | st.text('0125 .,;\t\n"x:', max_size=16).map(str.encode))
def test_any_bytes_give_a_puzzle_or_our_own_error(data):
    read_or_refuse(data)


@settings(max_examples=300)
@given(st.sampled_from(SAME_PUZZLE), st.integers(0, 50), st.integers(0, 9), st.text(max_size=2))
def test_a_damaged_file_gives_a_puzzle_or_our_own_error(text, start, length, patch):
    read_or_refuse((text[:start] + patch + text[start + length :]).encode())
