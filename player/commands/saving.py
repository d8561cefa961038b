"""Saving from the command line, where nothing may be overwritten by accident."""

from collections.abc import Callable
from itertools import starmap
from pathlib import Path

from models.errors import PuzzleError
from models.steps import Frame
from models.textfile import write_text
from player.commands.printing import note
from player.commands.text import TEXT_AREA
from player.demo import Demo
from player.narration import Narrator
from puzzles.run import Result


def save(found: list[tuple[Demo, Result]], path: Path, confirm: Callable[[Path], None]) -> None:
    """Write each puzzle as text, once it is sure that no file will be lost."""
    texts = dict(zip(numbered(path, len(found)), starmap(file_text, found), strict=True))
    for file, text in texts.items():
        if would_overwrite(file, text):
            confirm(file)
    for file, text in texts.items():
        write_text(file, text)
        note(found[0][0].voice("app.saved", file=str(file)))


def numbered(path: Path, count: int) -> list[Path]:
    """Give the file for one puzzle, or `name-1.txt`, `name-2.txt`... for several."""
    if count == 1:
        return [path]
    return [path.parent / f"{path.stem}-{n}{path.suffix}" for n in range(1, count + 1)]


def would_overwrite(path: Path, text: str) -> bool:
    """Tell whether writing a text would lose what a file holds."""
    try:
        return path.is_file() and path.read_bytes() not in (b"", text.encode())
    except OSError:
        return True


def file_text(demo: Demo, result: Result) -> str:
    """Give a puzzle as its file; or for a puzzle with no files, its final board and result."""
    opened = result.made or demo.opened
    if opened.puzzle.write:
        return opened.puzzle.write(opened)
    words = Narrator(demo.voice, demo.request.puzzle, demo.algorithms[0])
    if demo.is_plan:
        raise PuzzleError("error.nothing-made", result=words.sentence(result.step))
    view = opened.puzzle.views[0].view(opened.model, TEXT_AREA)
    board = view.as_text(Frame(result.step.marks, result.step))
    return "\n".join([*board, words.sentence(result.step), ""])
