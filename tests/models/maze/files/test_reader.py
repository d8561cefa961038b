"""What holds for every family: encodings, limits, and any input at all."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from maze_texts import SAMPLES, picture, refusal

from lang import Voice
from models.errors import PuzzleError
from models.graph.files.either import is_drawn
from models.maze.files import load_maze, read_maze, write_maze
from models.maze.maze import MazeFormatError
from models.textfile import LARGEST_FILE, decode
from puzzles.maze.opening import OPENER
from puzzles.samples import title_of

SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "cp1252": lambda text: f"Le dédale\n{text}".replace("█", "#").encode("cp1252"),
    "dos": lambda text: text.encode("cp437") + b"\x1a",
    "lower": lambda text: text.lower().encode(),
    "upper": lambda text: text.upper().encode(),
    "no-break": lambda text: text.replace(" ", "\u00a0").encode(),
    "empty-lines": lambda text: ("\n\n" + text.replace("\n", "\n\n")).encode(),
    "no-last-end": lambda text: text.rstrip("\n").encode(),
    "stripped": lambda text: "\n".join(line.rstrip() for line in text.split("\n")).encode(),
}


@pytest.mark.parametrize("name", sorted(set(SAMPLES) - {"boxes"}))  # cp1252 has none.
def test_how_a_file_is_saved_changes_nothing(name, tmp_path):
    for way, save in SAVED_AS.items():
        (tmp_path / way).write_bytes(save(SAMPLES[name]))
        assert load_maze(tmp_path / way).maze == read_maze(SAMPLES[name]).maze, way


@pytest.mark.parametrize("name", sorted(set(SAMPLES) - {"open"}))
def test_an_indent_and_trailing_spaces_change_nothing(name):
    lines = SAMPLES[name].splitlines()
    text = "".join(f"   {line}{' ' * (index % 3)}\n" for index, line in enumerate(lines))
    assert picture(f" \n{text}  \n") == picture(SAMPLES[name])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty-file"),
        (b" \r\n", "empty-file"),
        (b"PK\x03\x04\x14\0", "not-text"),
        (rb"{\rtf1\ansi B E}", "not-text"),
        (b"#" * (LARGEST_FILE + 1), "file-too-big"),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_text_is_a_maze_format_error(data, cause, tmp_path):
    (tmp_path / "bad.txt").write_bytes(data)
    with pytest.raises(MazeFormatError) as caught:
        load_maze(tmp_path / "bad.txt")
    assert (caught.value.cause.key, caught.value.file) == (
        f"error.{cause}",
        str(tmp_path / "bad.txt"),
    )


def blank(family, width, height):
    return {
        "blocks": ("." * width + "\n") * height,
        "numbers": (",".join("0" * width) + "\n") * height,
        "lists": str([[0] * width] * height),
        "thin": "+-" * width
        + "+\n"
        + ("|" + "  " * (width - 1) + " |\n" + "+-" * width + "+\n") * height,
    }[family]


@pytest.mark.parametrize("family", ["blocks", "numbers", "lists", "thin"])
def test_the_limit_is_2001_cells_a_side(family):
    assert read_maze(blank(family, 2001, 3)).maze.end == (3, 2001)
    assert read_maze(blank(family, 3, 2001)).maze.end == (2001, 3)
    assert refusal(blank(family, 2002, 3))[0] == refusal(blank(family, 3, 2002))[0] == "too-big"


def test_one_huge_row_is_refused_before_the_others_are_padded_to_it():
    assert refusal("B" + " " * 3_000_000 + "E\n" + "# \n" * 2000)[0] == "too-big"


def check_read_or_refused(text):
    assert is_drawn(text) in (True, False)
    try:
        reading = read_maze(text)
    except MazeFormatError as error:
        said = [error.phrase]
    else:
        said = [reading.summary, *reading.guesses]
        assert (
            read_maze(write_maze(reading.maze, reading.title, reading.comments)).maze
            == reading.maze
        )
    assert all(Voice(language).show(phrase) for phrase in said for language in ("en", "fr"))


@given(st.binary(max_size=60))
def test_any_bytes_give_a_maze_or_our_own_error(data):
    with suppress(PuzzleError):
        check_read_or_refused(decode(data))


SIGNS = [*'#X%+-|o ._~BESGP01237,;[]\t\n?ßé█⬛⬜┬│╴…"', "", "\n\n", "map", "--to 1,1"]


@settings(max_examples=600)
@given(st.sampled_from(sorted(SAMPLES.values())), st.randoms(use_true_random=True))
def test_a_mutated_file_gives_a_maze_or_our_own_error(text, chance):
    for _ in range(chance.randint(1, 5)):
        index = chance.randrange(len(text) + 1)
        text = text[:index] + chance.choice(SIGNS) + text[index + chance.choice([0, 1, 1, 9]) :]
    check_read_or_refused(text)


@pytest.mark.parametrize(
    "text",
    [
        "A -- B\nB -- D",
        "a -> b\nb -> e : 2",
        "A B\nB D\nD A",
        "X Y\nY Z\nX Z",
        "0 1\n1 2\n2 3",
        "1 2 7\n2 3 5\n1 3 9",
        "1.5 2.5\n2.5 3.5",
        "A,B,1\nB,D,1\nA,D,2",
        "A: B D\nB: A",
        "A @ 1,2\nB @ 3,4\nA -- B",
        "# A graph\nA B 1.5\nB D 2.5",
        "##########\n# Edges\n##########\nA B\nB D\nD E",
        "Paris -- Lyon\nLyon -- St. Etienne",
        "v_1 v_2\nv_2 v_3",
        "A",
    ],
)
def test_a_graph_does_not_look_like_a_maze(text):
    assert not is_drawn(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("name", SAMPLES)
def test_the_menu_gets_the_title_from_the_top_of_a_file(name, encoding, tmp_path):
    path = tmp_path / "maze.txt"
    path.write_text(f"# Dédale\n{SAMPLES[name]}" + "Une note à rallonge\n" * 2000, encoding)
    assert title_of(path, OPENER.title) == "Dédale"
    path.write_text(SAMPLES[name], encoding)
    assert title_of(path, OPENER.title) == ""


def test_what_cannot_be_read_has_no_title(tmp_path):
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\1")
    paths = tmp_path, tmp_path / "picture", tmp_path / "none", tmp_path / "a\0b"
    assert [title_of(path, OPENER.title) for path in paths] == [""] * 4
