"""The files of an export: of demos run to their end, or of a session as it stands."""

import os
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from export.exercise import exercises_of
from export.home import HomePage
from export.page import Page
from export.poster import Poster
from export.replay import advance, again
from export.svg import svg
from export.table import spreadsheet
from export.variants import are_variants, made
from export.worksheet import Worksheet
from models.errors import PuzzleError, blaming
from models.steps import BUSY, Steps, answer_of
from models.writing import encoded, numbered, spare_sources
from player.demo import Demo
from player.lesson import Lesson
from player.race import Track, results_of
from player.session import Session
from puzzles.request import Delivery
from puzzles.run import Result

PICTURES = (".svg", ".png", ".gif")


def export(
    demos: list[Demo], path: Path, note: Callable[[str], None]
) -> tuple[dict[Path, bytes], list[Result]]:
    """Make one worksheet or page for all the demos, or a picture or a table for each."""
    wish, suffix = demos[0].request.delivery, _format_of(path)
    _check_options(wish, path, suffix)
    if wish.interactive:
        page = HomePage(path, demos[0].request.lang, note)
        return {path: answer_of(page.of_demos(demos))}, page.results
    files = [path, wish.key or path] if suffix == ".html" else numbered(path, len(demos))
    spare_sources(files, demos[0].files)
    results, data, exercises = [], [], []
    for demo in demos:
        # A worksheet is about solving a new puzzle, and not about making it.
        is_made_first = demo.makes_first or (suffix == ".html" and demo.is_plan)
        session = Session(made(demo) if is_made_first else demo)
        track = session.playback.track
        results += _finish(track)
        if suffix == ".html":
            exercises.append(answer_of(exercises_of(session, track)))
        else:
            data.append(answer_of(export_now(session, path)))
    if not exercises:
        return dict(zip(files, data, strict=True)), results
    sheet = Worksheet(exercises, variants=are_variants(demos[0]))
    if wish.key:
        return {path: sheet.file(key=False), wish.key: sheet.file(exercises=False)}, results
    return {path: sheet.file()}, results


def export_now(session: Session, path: Path) -> Steps[bytes]:
    """Make the file of what a session shows, in slices.

    A film is of the whole run, and so is a worksheet before the first step.
    """
    track, suffix = session.playback.track, _format_of(path)
    spare_sources([path], session.demo.files)
    if not track.finished and (suffix == ".gif" or (suffix == ".html" and track.index == 0)):
        with again(track, session.demo.request.timeout) as track:
            yield from advance(track)
    if suffix == ".html":
        return Worksheet([(yield from exercises_of(session, track))]).file()
    if suffix == ".csv":
        return encoded((yield from spreadsheet(session)))
    pages = [Page(session, line) for line in track.timelines]
    poster = Poster(pages)
    for view in poster.views:
        yield from (BUSY for _ in view.prepare())
    if suffix == ".svg":
        return encoded(svg(poster.shapes(pages), poster.area, session.voice.show, poster.title))
    from export import gif, raster  # They need Pillow.

    if suffix == ".png":
        return raster.png(poster.shapes(pages), poster.area, session.voice.show)
    return (yield from gif.film(session, track, poster))


def page_now(session: Session, path: Path, lesson: Lesson | None) -> Steps[bytes]:
    """Make the page for home of a lesson, or of a demo in the language and picture on screen."""
    page, demo = HomePage(path, session.voice.language, note=lambda _: None), session.demo
    if lesson:
        return (yield from page.of_lesson(lesson))
    request = demo.request.with_option("view", session.picture(session.timeline).name)
    return (yield from page.of_demos([replace(demo, request=request)]))


def _finish(track: Track) -> list[Result]:
    answer_of(advance(track))
    return results_of(track)


def _format_of(path: Path) -> str:
    """Give a file's ending, if we can write such a file on this computer."""
    suffix = path.suffix.lower()
    with blaming(path):
        if suffix not in (*PICTURES, ".csv", ".html"):
            raise PuzzleError("paper.unknown-format")
        if suffix in (".png", ".gif"):
            try:
                import_module("PIL.Image")
            except ImportError:
                raise PuzzleError("paper.needs-pillow", ending=suffix) from None
    return suffix


def _check_options(wish: Delivery, path: Path, suffix: str) -> None:
    """Refuse an option that this format would ignore."""
    for option, is_given, endings in (
        ("key", wish.key, (".html",)),
        ("instructions", wish.instructions, (".html",)),
        ("title", wish.title, (".html", *PICTURES)),
        ("bare", wish.bare, PICTURES),
    ):
        if is_given and wish.interactive and option in ("key", "bare"):
            raise PuzzleError("error.clash", one=f"--{option}", other="--interactive")
        if is_given and suffix not in endings:
            raise PuzzleError("paper.wrong-format", option=option, endings=endings, ending=suffix)
    if wish.key:
        with blaming(wish.key):
            if wish.key.suffix.lower() != ".html":
                raise PuzzleError("paper.key-format")
            # Windows and macOS take Sheet.html and sheet.html for one file.
            if os.path.realpath(wish.key).lower() == os.path.realpath(path).lower():
                raise PuzzleError("paper.key-is-sheet")
