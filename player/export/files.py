"""Writes an export: of demos run to their end, or of a session as it stands."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from models.errors import PuzzleError, blaming
from models.steps import Steps, answer_of
from models.textfile import write_bytes
from player.commands.printing import note
from player.commands.saving import numbered
from player.demo import Demo
from player.export.exercise import Exercise, exercise_of
from player.export.formats import PICTURES, contents, encoded, format_of
from player.export.guard import check_all
from player.export.page import Source
from player.export.replay import advance, again
from player.export.variants import are_variants, made
from player.export.worksheet import Worksheet
from player.narration import Narrator, narrator
from player.race import Track
from player.session import Session
from puzzles.request import Request
from puzzles.run import Result


def export(demos: list[Demo], path: Path, confirm: Callable[[Path], None]) -> list[Result]:
    """Write one worksheet for all the demos, or a picture or a table for each.

    `confirm` raises unless a file may be replaced. Nothing is written until all is sure.
    """
    request, suffix = demos[0].request, format_of(path)
    _check_options(request, path, suffix)
    key = [request.key] if request.key else []
    files = [path, *key] if suffix == ".html" else numbered(path, len(demos))
    _spare_sources(files, demos[0])
    check_all(files, confirm)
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
        sheet = Worksheet(sets, request, variants=are_variants(demos[0]))
        data = [encoded(sheet.html(key=not key))]
        data += [encoded(sheet.html(exercises=False)) for _ in key]
    for file, content in zip(files, data, strict=True):
        write_bytes(file, content)
        note(demos[0].voice("paper.exported", file=str(file)))
    return results


def export_now(session: Session, path: Path) -> Steps[None]:
    """Write what a session shows, in slices. The dialog has asked about replacing the file.

    A film is of the whole run, and so is a worksheet before the first step.
    """
    demo, track, suffix = session.demo, session.playback.track, format_of(path)
    _spare_sources([path], demo)
    sources = []
    for line in track.timelines:
        picture = session.picture(line)
        is_asked = picture.name in (session.chosen_view, demo.view_name)
        sources.append(Source(demo, line, narrator(session, line), picture, is_asked))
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
        write_bytes(path, encoded(Worksheet([exercises], demo.request, variants=False).html()))
    else:
        write_bytes(path, (yield from contents(suffix, track, sources)))


def _run(demo: Demo, suffix: str) -> tuple[Track, Sequence[Source]]:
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
        sources.append(Source(demo, line, words, picture, picture.name == demo.view_name))
    return track, sources


def _check_options(request: Request, path: Path, suffix: str) -> None:
    """Refuse an option that this format would ignore."""
    for option, is_given, endings in (
        ("key", request.key, (".html",)),
        ("instructions", request.instructions, (".html",)),
        ("title", request.title, (".html", *PICTURES)),
        ("bare", "bare" in request.flags, PICTURES),
    ):
        if is_given and suffix not in endings:
            raise PuzzleError("paper.wrong-format", option=option, endings=endings, ending=suffix)
    if request.key:
        with blaming(request.key):
            if request.key.suffix.lower() != ".html":
                raise PuzzleError("paper.key-format")
            # Windows and macOS take Sheet.html and sheet.html for one file.
            if os.path.realpath(request.key).lower() == os.path.realpath(path).lower():
                raise PuzzleError("paper.key-is-sheet")


def _spare_sources(files: Iterable[Path], demo: Demo) -> None:
    """Refuse the demo's own files, even with `--force`."""
    for file in filter(os.path.exists, files):
        if any(own.exists() and file.samefile(own) for own in demo.files):
            with blaming(file):
                raise PuzzleError("paper.is-source")
