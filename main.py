"""Turtle Puzzles: watch algorithms work, one step at a time. Run `python main.py`."""

import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from lang import Voice, system_language
from models.errors import PuzzleError
from models.textfile import write_text
from player.commands.arguments import language_of, parse
from player.commands.manual import algorithm_list, usage
from player.commands.printing import (
    as_launched,
    complain,
    make_printing_safe,
    note,
    print_table,
    stop_printing,
    with_progress,
)
from player.commands.saving import file_text, numbered, would_overwrite
from player.commands.text import play_as_text, print_notes
from player.lesson import Lesson, lesson_on, open_lesson
from player.session import Session
from puzzles.request import Request, fresh_seed
from puzzles.run import Result, Status
from puzzles.samples import copy_samples

# Old Pythons must get this far, so the file keeps to old syntax. Python 2 shows the next line.
OLDEST: "tuple[int, int]" = (3, 10)  # This Python is too old: Turtle Puzzles needs 3.10 or later.
if sys.version_info < OLDEST:
    sys.stderr.write(
        "This Python is too old: Turtle Puzzles needs Python 3.10 or later (python.org).\n"
        "Ce Python est trop ancien : Turtle Puzzles demande Python 3.10 ou plus.\n"
    )
    sys.exit(2)

import errno
from itertools import chain, starmap

import console
import puzzles
from player.commands.results import results


def main(arguments: Sequence[str] | None = None, program: str = "python main.py") -> int:
    """Run a command line. Give 0 if solved, 1 for any other result, and 2 for bad input."""
    words = sys.argv[1:] if arguments is None else arguments
    voice = Voice(language_of(words))
    make_printing_safe()
    try:
        status = run_command(parse(words), voice, program)
        sys.stdout.flush()
    except PuzzleError as error:
        complain(error, voice)
        return 2
    except KeyboardInterrupt:
        note("")
        return 130
    except BrokenPipeError:  # The reader has gone, as `head` does.
        stop_printing()
        return 1
    except Exception as fault:
        if isinstance(fault, OSError) and fault.errno == errno.ENOSPC:
            stop_printing()
            note(voice("error.disk-full"))
            return 2
        if os.environ.get("TURTLE_PUZZLES_DEBUG"):
            raise
        note(voice("error.ours", fault=f"{type(fault).__name__}: {fault}"))
        return 2
    return status


def show(model: object, algo: str | None = None, mode: str | None = None) -> None:
    """Open the window on a Maze or a Graph that was built in Python."""
    make_printing_safe()
    request = Request(algo=algo, mode=mode, lang=system_language(), model=model)
    try:
        if model is None:
            raise PuzzleError("error.cannot-show", kind="None")
        watch(open_lesson(request), program="")
    except PuzzleError as error:
        complain(error, Voice(request.lang))


def run_command(request: Request, voice: Voice, program: str) -> int:
    """Do what a command asks."""
    if "help" in request.flags:
        print(usage(voice, program, request.puzzle))
    elif "list" in request.flags:
        for name in [request.puzzle] if request.puzzle else puzzles.NAMES:
            print(algorithm_list(voice, replace(request, puzzle=name), named=not request.puzzle))
    elif "copy-samples" in request.flags:
        copied, kept = copy_samples(Path())
        print(voice("menu.copied", copied=copied, kept=kept))
    elif not request.puzzle:
        offer_menu(request, program)
    else:
        lesson = prepared(open_lesson(request), with_table="json" not in request.flags)
        return run_lesson(lesson, program)
    return 0


def run_lesson(lesson: Lesson, program: str) -> int:
    """Save, export, report or show a lesson. Files come first: a failure prints no result."""
    request, voice = lesson.request, lesson.voice
    if request.count and not lesson.is_plan:
        raise PuzzleError("error.count-needs-new")
    seeds = range(request.seed, request.seed + (request.count or 1))
    lessons = [replace(lesson, request=replace(request, seed=seed)) for seed in seeds]
    is_reported = request.save or "json" in request.flags or (request.count and not request.export)
    found = [list(results(each)) for each in lessons] if is_reported else []
    if request.save:
        save([first for first, *_ in found], request.save, voice)
    endings = []
    if request.export:
        from player.export.files import export

        endings = export(lessons, request.export, partial(confirm, request))
    for each, result in chain(*found):
        print_result(each, result, voice)
        endings.append(result)
    wants_steps = request.output == "text" or (request.output == "window" and request.mode)
    if not endings or (wants_steps and not request.count):
        return watch(lesson, program)
    return int(any(result.status != Status.SOLVED for result in endings))


def offer_menu(request: Request, program: str) -> None:
    """Ask for a lesson and show it, again and again, until the user leaves."""
    menu, seed = console.Menu(request), request.seed
    try:
        while True:
            lesson = menu.ask(seed)
            try:
                watch(prepared(lesson), program, menu)
            except PuzzleError as error:
                complain(error, menu.voice)
            seed = seed if "seed" in request.flags else fresh_seed()
    except (EOFError, KeyboardInterrupt):
        print()


def prepared(lesson: Lesson, *, with_table: bool = True) -> Lesson:
    """Say what was guessed about a puzzle, and do the long work that it needs first."""
    voice = lesson.voice
    for phrase in lesson.opened.notes:
        note(voice.show(phrase))
    puzzle = lesson.opened.puzzle
    if not puzzle.prepare:
        return lesson
    model = with_progress(puzzle.prepare(lesson.opened.model, lesson.request.seed), voice)
    if with_table and puzzle.table:
        print_table(puzzle.table(model), voice)
    opened = replace(lesson.opened, model=model, puzzle=replace(puzzle, prepare=None))
    return lesson_on(replace(lesson.request, mode=lesson.request.mode or "instant"), opened)


def watch(lesson: Lesson, program: str, menu: console.Menu | None = None) -> int:
    """Show a lesson in a window, or as text if it is asked for or no window can be had."""
    voice = lesson.voice
    if lesson.request.output == "window":
        from window.display import open_root

        if program:
            command = lesson.request.command(program, lesson.chance)
            note(voice("menu.repeat", command=command))
        try:
            root = open_root()
        except PuzzleError as error:
            complain(error, voice)
        else:
            from window.app import Window

            session = Session(lesson)
            Window(root, session).show()
            print_notes(session)
            if menu:
                menu.resume(session.voice)
            return 0
    return play_as_text(lesson)


def save(found: list[tuple[Lesson, Result]], path: Path, voice: Voice) -> None:
    """Write each puzzle as text, once it is sure that no file will be lost."""
    request = found[0][0].request
    texts = dict(zip(numbered(path, len(found)), starmap(file_text, found), strict=True))
    for file, text in texts.items():
        if would_overwrite(file, text):
            confirm(request, file)
    for file, text in texts.items():
        write_text(file, text)
        note(voice("app.saved", file=str(file)))


def confirm(request: Request, file: Path) -> None:
    """Raise unless a file may be replaced: by `--force`, or by a yes at the console."""
    if "force" not in request.flags:
        console.confirm_overwrite(file, Voice(request.lang), can_ask="json" not in request.flags)


def print_result(lesson: Lesson, result: Result, voice: Voice) -> None:
    """Print one result as a line of JSON; or else a new puzzle that no file holds."""
    if "json" in lesson.request.flags:
        import json

        print(json.dumps(result.fields))
    elif not lesson.request.save:
        print(file_text(lesson, result))
    for phrase in result.notes:
        note(voice.show(phrase))


if __name__ == "__main__":
    sys.exit(main(program=as_launched()))
