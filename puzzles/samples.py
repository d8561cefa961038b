"""The sample files: the teacher's own folder if there is one, else those that we ship."""

import os
from collections.abc import Callable
from itertools import groupby
from pathlib import Path

from models.errors import PuzzleError, blaming
from models.textfile import read_text

HOME = Path(__file__).resolve().parent.parent
FOLDERS = ("mazes", "examples")
SUFFIXES = (".txt", ".csv", ".map", ".lay", ".maz", ".maze")


def sample(name: str) -> Path:
    """Find a file or folder such as `mazes/classic.txt`, here first."""
    return Path(name) if Path(name).exists() else HOME / name


def or_shipped(text: str | None) -> str | None:
    """Let `mazes/x.txt` mean the shipped file, but only where there is no `mazes` folder."""
    folder = next(iter(Path(text or "").parts), "")
    if text and folder in FOLDERS and not os.path.exists(folder) and os.path.exists(HOME / text):
        return str(HOME / text)
    return text


def files_in(*folders: str) -> list[Path]:
    """List the puzzle files that some sample folders hold at this moment."""
    found = (path for folder in folders for path in sorted(sample(folder).glob("[!.~]*")))
    return [path for path in found if path.suffix.lower() in SUFFIXES and path.is_file()]


def title_of(path: Path, title: Callable[[str], str]) -> str:
    """Give what a menu says of a file: the `title` of its text, or "" if it cannot be read."""
    try:
        return title(read_text(path))
    except (PuzzleError, SyntaxError):
        return ""


def by_folder(paths: list[Path]) -> list[list[Path]]:
    """Group files as a menu does: it lists the first group, and has a line for each other."""
    return [list(group) for _, group in groupby(paths, lambda path: path.parent)]


def copy_samples(target: Path) -> tuple[int, int]:
    """Copy the shipped files out, overwriting nothing. Count those copied and those kept."""
    copied = kept = 0
    for source in (path for folder in FOLDERS for path in sorted((HOME / folder).rglob("*"))):
        copy = target / source.relative_to(HOME)
        if source.is_dir() or "__pycache__" in source.parts:
            continue
        if copy.exists():
            kept += 1
            continue
        with blaming(copy):
            try:
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(source.read_bytes())
            except OSError as error:
                raise PuzzleError("error.cannot-write", reason=error.strerror) from None
        copied += 1
    return copied, kept


def own_half(language: str, title: str, file_name: str) -> str:
    """Give one half of a shipped title, which is `English / Français`. Any other is left whole."""
    english, slash, french = title.partition(" / ")
    if slash and any(
        path.name == file_name for name in FOLDERS for path in (HOME / name).rglob("*")
    ):
        return {"en": english, "fr": french}.get(language, english)
    return title
