"""Gathers the Pages of an export: from a session as it stands, or from a lesson run to its end."""

from collections.abc import Callable, Sequence
from itertools import chain
from pathlib import Path

from models.errors import PuzzleError, blaming
from models.steps import Steps, answer_of
from models.textfile import write_text
from player.commands.printing import note
from player.commands.results import finish
from player.commands.saving import numbered
from player.export.guard import check_all
from player.export.page import Page
from player.export.replay import MOST_TRACE_ROWS, page_of
from player.export.svg import poster
from player.export.table import spreadsheet
from player.export.worksheet import worksheet
from player.lesson import Lesson
from player.narration import Narrator, narrator
from player.session import Session
from puzzles.run import Result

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


def render(suffix: str, pages: Sequence[Page], *, several: bool = False) -> str:
    """Give a file's text. The pages are one run, a race, or with `several` new puzzles."""
    if suffix == ".html":
        return worksheet(pages, several=several)
    return poster(pages) if suffix == ".svg" else spreadsheet(pages)


def pages_now(session: Session, suffix: str) -> Steps[list[Page]]:
    """Make a Page of each board on screen, at its current step."""
    pages = []
    for line in session.playback.track.timelines:
        words, view, rows = narrator(session, line), session.picture(line), ROWS_NEEDED[suffix]
        pages.append((yield from page_of(session.lesson, line, words, view, most_rows=rows)))
    return pages


def export_now(session: Session, path: Path) -> Steps[None]:
    """Write what a session shows, in slices. The dialog has asked about replacing the file."""
    suffix = format_of(path, session.lesson)
    write_text(path, render(suffix, (yield from pages_now(session, suffix))))


def pages_at_end(lesson: Lesson, suffix: str) -> list[tuple[Page, Result]]:
    """Run a lesson to its end. A worksheet is about solving a new puzzle, not about making it."""
    voice = lesson.voice
    if lesson.makes_first or (suffix == ".html" and lesson.is_plan):
        making = finish(lesson, lesson.algorithms[0])
        if making.made is None:
            words = Narrator(voice, lesson.request.puzzle, lesson.algorithms[0])
            raise PuzzleError("error.nothing-made", result=words.sentence(making.step))
        lesson = lesson.solving(making.made)
    found = []
    for line in lesson.track().timelines:
        while not (line.finished and line.result):
            line.forward()
        if line.result.error:
            raise line.result.error
        words = Narrator(voice, lesson.request.puzzle, line.algorithm)
        view = lesson.views(line.algorithm)[lesson.view_number(line.algorithm)]
        page = page_of(lesson, line, words, view, most_rows=ROWS_NEEDED[suffix])
        found.append((answer_of(page), line.result))
    return found


def export(lessons: list[Lesson], path: Path, confirm: Callable[[Path], None]) -> list[Result]:
    """Write one worksheet for all the lessons, or a picture or a table for each.

    `confirm` raises unless a file may be replaced.
    """
    voice = lessons[0].voice
    suffix = format_of(path, lessons[0])
    runs = [pages_at_end(lesson, suffix) for lesson in lessons]
    groups = [list(chain(*runs))] if suffix == ".html" else runs
    files = numbered(path, len(groups))
    check_all(files, confirm)
    for file, group in zip(files, groups, strict=True):
        pages = [page for page, _ in group]
        write_text(file, render(suffix, pages, several=len(lessons) > 1))
        note(voice("paper.exported", file=str(file)))
    return [result for _, result in chain(*runs)]
