import os

import pytest

from models.errors import PuzzleError
from models.textfile import decode
from models.writing import write_bytes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_change_nothing(encoding, line_end):
    assert decode(f"Dédale{line_end}B\u00a0E".encode(encoding)) == "Dédale\nB E"


@pytest.mark.parametrize(
    "data", [b"", b"A,B\0,7\nB,C,22\n", b" \n", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01"]
)
def test_empty_and_binary_files_are_refused(data):
    with pytest.raises(PuzzleError):
        decode(data)


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "maze.txt"
    path.write_text("old")
    monkeypatch.setattr("pathlib.Path.replace", fail)
    with pytest.raises(PuzzleError, match="No space"):
        write_bytes(path, b"new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_saving_keeps_the_permissions_of_the_file(tmp_path):
    path = tmp_path / "maze.txt"
    path.write_text("old")
    path.chmod(0o640)
    write_bytes(path, b"new")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o640)


@pytest.mark.parametrize(
    ("refused", "cause"), [("replace", "held open"), ("write_bytes", "denied")]
)
def test_only_a_file_that_cannot_be_replaced_is_said_to_be_open(
    refused, cause, tmp_path, monkeypatch
):
    def fail(*_):
        raise PermissionError(13, "Access is denied")

    path = tmp_path / "table.csv"
    path.write_text("old")
    monkeypatch.setattr(f"pathlib.Path.{refused}", fail)
    with pytest.raises(PuzzleError, match=cause):
        write_bytes(path, b"new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
