"""Turtle Puzzles: watch algorithms work, one step at a time. Run `python main.py`."""

import os
import sys

# Old Pythons must get this far, so the file keeps to old syntax. Python 2 shows the next line.
OLDEST: "tuple[int, int]" = (3, 10)  # This Python is too old: Turtle Puzzles needs 3.10 or later.
if sys.version_info < OLDEST:
    sys.stderr.write(
        "This Python is too old: Turtle Puzzles needs Python 3.10 or later (python.org).\n"
        "Ce Python est trop ancien : Turtle Puzzles demande Python 3.10 ou plus.\n"
    )
    sys.exit(2)

import errno
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

import console
from lang import Voice, system_language
from models.errors import PuzzleError
from models.textfile import write_text
from player import catalog
from player.arguments import Command, language_of, parse
from player.catalog.rows import Result, Status
from player.lesson import Lesson, lesson_about, lesson_on, open_lesson
from player.manual import algorithm_list, usage
from player.report import Report, reports
from player.request import Request, fresh_seed
from player.samples import copy_samples
from player.saving import numbered, would_overwrite
from player.session import Session


def main(arguments: Sequence[str] | None = None, program: str = "python main.py") -> int:
    """Run a command line. Give 0 if solved, 1 for any other result, and 2 for bad input."""
    words = sys.argv[1:] if arguments is None else arguments
    voice = Voice(language_of(words))
    console.spare_the_console()
    try:
        status = obey(parse(words), voice, program)
        sys.stdout.flush()
    except PuzzleError as error:
        console.complain(error, voice)
        return 2
    except KeyboardInterrupt:
        console.note("")
        return 130
    except BrokenPipeError:  # The reader has gone, as `head` does.
        console.stop_printing()
        return 1
    except Exception as fault:
        if isinstance(fault, OSError) and fault.errno == errno.ENOSPC:
            console.stop_printing()
            console.note(voice("error.disk-full"))
            return 2
        if os.environ.get("TURTLE_PUZZLES_DEBUG"):
            raise
        console.note(voice("error.ours", fault=f"{type(fault).__name__}: {fault}"))
        return 2
    return status


def show(model: object, algo: str | None = None, mode: str | None = None) -> None:
    """Open the window on a Maze or a Graph that was built in Python."""
    console.spare_the_console()
    request = Request(algo=algo, mode=mode, lang=system_language())
    try:
        watch(lesson_about(model, request), program="")
    except PuzzleError as error:
        console.complain(error, Voice(request.lang))


def obey(command: Command, voice: Voice, program: str) -> int:
    """Do what a command asks."""
    request = command.request
    if "help" in command.given:
        print(usage(voice, program, request.puzzle))
    elif "list" in command.given:
        for name in [request.puzzle] if request.puzzle else catalog.NAMES:
            print(algorithm_list(voice, replace(request, puzzle=name), named=not request.puzzle))
    elif "copy-samples" in command.given:
        copied, kept = copy_samples(Path())
        print(voice("menu.copied", copied=copied, kept=kept))
    elif not request.puzzle:
        offer_menu(command, program)
    else:
        lesson = prepared(open_lesson(request), with_table="json" not in command.given)
        return run_lesson(command, lesson, program)
    return 0


def run_lesson(command: Command, lesson: Lesson, program: str) -> int:
    """Save, export, report or show a lesson. Files come first: a failure prints no result."""
    request, voice = lesson.request, Voice(lesson.request.lang)
    if command.count and not lesson.subject.maker:
        raise PuzzleError("error.count-needs-new")
    seeds = range(request.seed, request.seed + (command.count or 1))
    lessons = [replace(lesson, request=replace(request, seed=seed)) for seed in seeds]
    is_reported = command.save or "json" in command.given or (command.count and not command.export)
    found = [list(reports(each)) for each in lessons] if is_reported else []
    if command.save:
        save([first for first, *_ in found], command.save, command, voice)
    results = export(lessons, command.export, voice) if command.export else []
    for report in chain(*found):
        print_report(report, command, voice)
        results.append(report.result)
    wants_steps = request.output == "text" or (request.output == "window" and request.mode)
    if not results or (wants_steps and not command.count):
        return watch(lesson, program)
    return int(any(result.status != Status.SOLVED for result in results))


def offer_menu(command: Command, program: str) -> None:
    """Ask for a lesson and show it, again and again, until the user leaves."""
    menu, seed = console.Menu(command.request), command.request.seed
    try:
        while True:
            lesson = menu.ask(seed)
            try:
                watch(prepared(lesson), program, menu)
            except PuzzleError as error:
                console.complain(error, menu.voice)
            seed = seed if "seed" in command.given else fresh_seed()
    except (EOFError, KeyboardInterrupt):
        print()


def prepared(lesson: Lesson, *, with_table: bool = True) -> Lesson:
    """Say what was guessed about a puzzle, and do the long work that it needs first."""
    voice = Voice(lesson.request.lang)
    for phrase in lesson.subject.notes:
        console.note(voice.show(phrase))
    if not lesson.subject.prepare:
        return lesson
    subject = console.with_progress(lesson.subject.prepare(), voice)
    if with_table:
        console.print_table(subject.table, voice)
    return lesson_on(replace(lesson.request, mode=lesson.request.mode or "instant"), subject)


def watch(lesson: Lesson, program: str, menu: console.Menu | None = None) -> int:
    """Show a lesson in a window, or as text if it is asked for or no window can be had."""
    voice = Voice(lesson.request.lang)
    if lesson.request.output == "window":
        from window.display import open_root

        if program:
            command = lesson.request.command(program, lesson.chance)
            console.note(voice("menu.repeat", command=command))
        try:
            root = open_root()
        except PuzzleError as error:
            console.complain(error, voice)
        else:
            from window.app import Window

            session = Session(lesson)
            Window(root, session).show()
            console.print_notes(session)
            if menu:
                menu.resume(session.voice)
            return 0
    return console.play_as_text(lesson)


def export(lessons: list[Lesson], path: Path, voice: Voice) -> list[Result]:
    """Write one worksheet for all the lessons, or a picture or a table for each."""
    from player.export import format_of, sheets_at_end
    from views.export import render

    suffix = format_of(path, lessons[0])
    runs = [sheets_at_end(lesson, suffix) for lesson in lessons]
    groups = [list(chain(*runs))] if suffix == ".html" else runs
    for file, group in zip(numbered(path, len(groups)), groups, strict=True):
        sheets = [sheet for sheet, _ in group]
        write_text(file, render(suffix, sheets, voice.language, several=len(lessons) > 1))
        console.note(voice("paper.exported", file=str(file)))
    return [result for _, result in chain(*runs)]


def save(found: list[Report], path: Path, command: Command, voice: Voice) -> None:
    """Write each puzzle as text, once it is sure that no file will be lost."""
    texts = dict(zip(numbered(path, len(found)), map(console.file_text, found), strict=True))
    for file, text in texts.items():
        if "force" not in command.given and would_overwrite(file, text):
            console.confirm_overwrite(file, voice, can_ask="json" not in command.given)
    for file, text in texts.items():
        write_text(file, text)
        console.note(voice("app.saved", file=str(file)))


def print_report(report: Report, command: Command, voice: Voice) -> None:
    """Print one result as a line of JSON; or else a new puzzle that no file holds."""
    if "json" in command.given:
        import json

        print(json.dumps(report.fields))
    elif not command.save:
        print(console.file_text(report))
    for phrase in report.result.notes:
        console.note(voice.show(phrase))


if __name__ == "__main__":
    sys.exit(main(program=console.as_launched()))
