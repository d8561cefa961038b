"""The files of an export: of demos run to their end, or of a session as it stands."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from export.exercise import Exercise, exercise_of
from export.formats import PICTURES, contents, format_of
from export.home import HomePage
from export.page import Shot
from export.replay import advance, again
from export.variants import are_variants, made
from export.worksheet import Worksheet
from models.errors import PuzzleError, blaming
from models.steps import Steps, answer_of
from models.writing import encoded, numbered, spare_sources
from player.demo import Demo
from player.lesson import Lesson
from player.narration import Narrator, narrator
from player.race import Track
from player.session import Session
from puzzles.request import Delivery
from puzzles.run import Result


def export(
    demos: list[Demo], path: Path, note: Callable[[str], None]
) -> tuple[dict[Path, bytes], list[Result]]:
    """Make one worksheet or page for all the demos, or a picture or a table for each."""
    delivery, suffix = demos[0].request.delivery, format_of(path)
    _check_options(delivery, path, suffix)
    if delivery.interactive:
        page = HomePage(path, demos[0].request.lang, note)
        return {path: answer_of(page.of_demos(demos))}, page.results
    key = [delivery.key] if delivery.key else []
    files = [path, *key] if suffix == ".html" else numbered(path, len(demos))
    spare_sources(files, demos[0].files)
    results: list[Result] = []
    data: list[bytes] = []
    sets: list[list[Exercise]] = []
    for demo in demos:
        track, sources = _run(demo, suffix)
        results += filter(None, (line.result for line in track.timelines))
        if suffix == ".html":
            sets.append([answer_of(exercise_of(source)) for source in sources])
        else:
            data.append(answer_of(contents(suffix, track, sources)))
    if sets:
        sheet = Worksheet(sets, delivery, variants=are_variants(demos[0]))
        data = [encoded(sheet.html(key=not key))]
        data += [encoded(sheet.html(exercises=False)) for _ in key]
    return dict(zip(files, data, strict=True)), results


def export_now(session: Session, path: Path) -> Steps[bytes]:
    """Make the file of what a session shows, in slices.

    A film is of the whole run, and so is a worksheet before the first step.
    """
    demo, track, suffix = session.demo, session.playback.track, format_of(path)
    spare_sources([path], demo.files)
    sources = []
    for line in track.timelines:
        picture = session.picture(line)
        is_asked = picture.name in (session.chosen_view, demo.view_name)
        sources.append(Shot(demo, line, narrator(session, line), picture, is_asked))
    if suffix == ".gif" or (suffix == ".html" and track.index == 0):
        track, sources = again(sources, demo.request.timeout)
        try:
            yield from advance(track)
        finally:
            track.close()
    if suffix == ".html":
        exercises = []
        for source in sources:
            exercises.append((yield from exercise_of(source)))
        return encoded(Worksheet([exercises], demo.request.delivery, variants=False).html())
    return (yield from contents(suffix, track, sources))


def page_now(session: Session, path: Path, lesson: Lesson | None) -> Steps[bytes]:
    """Make the page for home of a lesson, or of a demo in the language and picture on screen."""
    page, demo = HomePage(path, session.voice.language, note=lambda _: None), session.demo
    request = replace(demo.request, lang=session.voice.language)
    request = request.with_option("view", session.picture(session.timeline).name)
    making = page.of_lesson(lesson) if lesson else page.of_demos([replace(demo, request=request)])
    return (yield from making)


def _run(demo: Demo, suffix: str) -> tuple[Track, Sequence[Shot]]:
    """Run a demo to its end. A worksheet is about solving a new puzzle, not about making it."""
    if demo.makes_first or (suffix == ".html" and demo.is_plan):
        demo = made(demo)
    track, sources = demo.track(), []
    answer_of(advance(track))
    for line in track.timelines:
        if line.result and line.result.error:
            raise line.result.error
        words = Narrator(demo.voice, demo.request.puzzle, line.algorithm)
        picture = demo.views(line.algorithm)[demo.view_number(line.algorithm)]
        sources.append(Shot(demo, line, words, picture, picture.name == demo.view_name))
    return track, sources


def _check_options(delivery: Delivery, path: Path, suffix: str) -> None:
    """Refuse an option that this format would ignore."""
    for option, is_given, endings in (
        ("key", delivery.key, (".html",)),
        ("instructions", delivery.instructions, (".html",)),
        ("title", delivery.title, (".html", *PICTURES)),
        ("bare", delivery.bare, PICTURES),
    ):
        if is_given and delivery.interactive and option in ("key", "bare"):
            raise PuzzleError("error.clash", one=f"--{option}", other="--interactive")
        if is_given and suffix not in endings:
            raise PuzzleError("paper.wrong-format", option=option, endings=endings, ending=suffix)
    if delivery.key:
        with blaming(delivery.key):
            if delivery.key.suffix.lower() != ".html":
                raise PuzzleError("paper.key-format")
            # Windows and macOS take Sheet.html and sheet.html for one file.
            if os.path.realpath(delivery.key).lower() == os.path.realpath(path).lower():
                raise PuzzleError("paper.key-is-sheet")
