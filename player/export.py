"""Gathers the Sheets of an export: from a session as it stands, or from a lesson run to its end."""

from pathlib import Path

from lang import Voice
from models.errors import PuzzleError, blaming
from models.sheet import Sheet
from models.steps import Steps, answer_of
from player.catalog.rows import Result
from player.lesson import Lesson
from player.narration import Narrator, narrator
from player.report import finish
from player.session import Session
from player.sheets import MOST_TRACE_ROWS, sheet_of

ROWS_NEEDED = {".svg": 0, ".csv": MOST_TRACE_ROWS, ".html": 2000}
"""The formats, and how many steps of the trace each one can use."""


def format_of(path: Path, lesson: Lesson) -> str:
    """Give the format that a file's name asks for. The lesson's own files are refused."""
    with blaming(path):
        if path.suffix.lower() not in ROWS_NEEDED:
            raise PuzzleError("paper.unknown-format")
        if path.exists() and any(own.exists() and path.samefile(own) for own in lesson.files):
            raise PuzzleError("paper.is-source")
    return path.suffix.lower()


def sheets_now(session: Session, suffix: str) -> Steps[list[Sheet]]:
    """Make a Sheet of each board on screen, at its current step."""
    sheets = []
    for line in session.playback.track.timelines:
        words, view, rows = narrator(session, line), session.view_name(line), ROWS_NEEDED[suffix]
        sheets.append((yield from sheet_of(session.lesson, line, words, view, most_rows=rows)))
    return sheets


def sheets_at_end(lesson: Lesson, suffix: str) -> list[tuple[Sheet, Result]]:
    """Run a lesson to its end. A worksheet is about solving a new puzzle, not about making it."""
    voice = Voice(lesson.request.lang)
    if lesson.has_sequel or (suffix == ".html" and lesson.subject.maker):
        making = finish(lesson, lesson.algorithms[0])
        if making.made is None:
            words = Narrator(voice, lesson.puzzle.name, lesson.algorithms[0])
            raise PuzzleError("error.nothing-made", result=words.sentence(making.step))
        lesson = lesson.sequel(making.made)
    found = []
    for line in lesson.track().timelines:
        while not (line.finished and line.result):
            line.forward()
        if line.result.error:
            raise line.result.error
        words = Narrator(voice, lesson.puzzle.name, line.algorithm)
        view = lesson.views(line.algorithm)[0]
        sheet = sheet_of(lesson, line, words, view, most_rows=ROWS_NEEDED[suffix])
        found.append((answer_of(sheet), line.result))
    return found
