"""An export replaces an empty file or an export of ours, and asks about anything else."""

import shutil

import pytest

from puzzles.samples import HOME

RELEASED = sorted((HOME / "tests/released/exports").glob("[a-z]*"))  # The first lines of each.
THEIRS = [
    ("towns.csv", "Paris,Lyon,465\nLyon,Nice,470\n"),
    ("excel.csv", "\ufeffDestination,Next hop,Cost\r\nA,B,3\r\n"),
    ("plan.csv", "\ufeffStep,What happens\r\n1,Take the register\r\n"),
    ("blank.csv", "\n"),
    ("page.html", "<!DOCTYPE html>\n<html><title>Turtle Puzzles</title></html>\n"),
    (
        "logo.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><title>A</title></svg>',
    ),
]


@pytest.mark.parametrize(("name", "text"), THEIRS)
def test_a_teachers_file_is_kept_unless_forced(cli, tmp_path, name, text):
    path = tmp_path / name
    path.write_bytes(text.encode())
    ran = cli("maze", "--export", path)
    assert (ran.status, path.read_bytes()) == (2, text.encode())
    assert "--force" in ran.err
    assert cli("maze", "--export", path, "--force").status == 0
    assert b"Breadth-first" in path.read_bytes()


@pytest.mark.parametrize("suffix", ["svg", "csv", "html"])
def test_an_empty_file_and_our_own_exports_are_replaced(cli, tmp_path, suffix):
    path, seen = tmp_path / f"out.{suffix}", set()
    path.touch()
    for language in ("fr", "en"):
        assert cli("queens", 1, "--lang", language, "--export", path).status == 0
        seen.add(path.read_bytes())
    assert len(seen) == 2


@pytest.mark.parametrize("old", RELEASED, ids=lambda path: path.name)
def test_a_released_export_is_replaced(cli, tmp_path, old):
    assert cli("queens", 1, "--export", shutil.copy(old, tmp_path)).status == 0


def test_no_numbered_file_is_written_if_one_is_refused(cli, tmp_path):
    (tmp_path / "m-3.csv").write_text("A,B\n")
    assert cli("maze", "--new", "3x3", "--count", 3, "--export", tmp_path / "m.csv").status == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["A,B\n"]
