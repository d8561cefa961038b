"""Writing from the command line: a file is replaced only after a yes, or with `--force`."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from commands.asking import agrees
from commands.printing import has_keyboard, note
from commands.text import TEXT_AREA
from lang import Voice
from models.errors import PuzzleError, blaming
from models.steps import Frame
from models.writing import check_writable, encoded, numbered, would_replace, write_bytes
from player.demo import Demo
from player.narration import Narrator
from player.saving import check_ending
from puzzles.puzzle import Puzzle
from puzzles.request import Request
from puzzles.run import Result


def write_all(files: Mapping[Path, bytes], request: Request) -> None:
    """Write some files, once every one is sure to lose nothing unasked."""
    voice, wish = Voice(request.lang), request.delivery
    for path in files:
        check_writable(path)
    for path, data in files.items():
        if would_replace(path, data) and not wish.force:
            can_ask = has_keyboard() and not wish.json
            if not (can_ask and agrees(voice("menu.overwrite", file=str(path)), voice)):
                with blaming(path):
                    raise PuzzleError("error.exists")
    for path, data in files.items():
        write_bytes(path, data)
        note(voice("app.saved", file=str(path)))


def saved(found: list[tuple[Demo, Result]], path: Path) -> dict[Path, bytes]:
    """Give the file of each puzzle."""
    check_ending(path, found[0][0].puzzle)
    texts = (file_text(demo, result, path) for demo, result in found)
    return dict(zip(numbered(path, len(found)), map(encoded, texts), strict=True))


def file_text(demo: Demo, result: Result, path: Path | None = None) -> str:
    """Give a puzzle as its file; or for a puzzle with no files, its final board and result."""
    opened = result.made or demo.opened
    if isinstance(opened.puzzle, Puzzle) and opened.puzzle.write:
        return opened.puzzle.write(replace(opened, path=path))
    words = Narrator(demo.voice, demo.request.puzzle, demo.algorithms[0])
    if demo.is_plan:
        raise PuzzleError("error.nothing-made", result=words.sentence(result.step))
    view = opened.puzzle.views[0].view(opened.model, TEXT_AREA)
    board = view.as_text(Frame(result.step.marks, result.step))
    return "\n".join([*board, words.sentence(result.step), ""])
