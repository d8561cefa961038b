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

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import console
from lang import Voice, system_language
from models.errors import PuzzleError
from models.textfile import write_text
from player import catalog
from player.arguments import Command, language_of, parse
from player.catalog.rows import Status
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
    except BrokenPipeError:  # The reader has gone, as `head` does. Nothing more may be written.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as fault:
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
        lesson = prepared(open_lesson(request))
        if command.count or command.save or request.output == "json":
            status = run_unwatched(command, lesson, voice)
            if command.count or request.output == "json":
                return status
            if request.output == "window" and request.mode is None:
                return status
        return watch(lesson, program)
    return 0


def offer_menu(command: Command, program: str) -> None:
    """Ask for a lesson and show it, again and again, until the user leaves."""
    menu, seed = console.Menu(command.request), command.request.seed
    try:
        while True:
            lesson = menu.ask(seed)
            try:
                watch(prepared(lesson), program)
            except PuzzleError as error:
                console.complain(error, menu.voice)
            seed = seed if "seed" in command.given else fresh_seed()
    except (EOFError, KeyboardInterrupt):
        print()


def prepared(lesson: Lesson) -> Lesson:
    """Say what was guessed about a puzzle, and do the long work that it needs first."""
    voice = Voice(lesson.request.lang)
    for phrase in lesson.subject.notes:
        console.note(voice.show(phrase))
    if not lesson.subject.prepare:
        return lesson
    subject = console.with_progress(lesson.subject.prepare(), voice)
    if lesson.request.output != "json":
        console.print_table(subject.table, voice)
    return lesson_on(lesson.request, subject)


def watch(lesson: Lesson, program: str) -> int:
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

            Window(root, Session(lesson)).show()
            return 0
    return console.TextPlayer(lesson).play()


def run_unwatched(command: Command, lesson: Lesson, voice: Voice) -> int:
    """Run to the end without steps, for `--json`, `--count` and `--save`."""
    request = lesson.request
    if command.count and not lesson.subject.maker:
        raise PuzzleError("error.count-needs-new")
    paths = numbered(command.save, command.count) if command.save else []
    found = []
    for number in range(command.count or 1):
        each = replace(lesson, request=replace(request, seed=request.seed + number))
        found.append(list(reports(each)))
    texts = [console.file_text(results[0]) for results in found] if paths else []
    for path, text in zip(paths, texts, strict=True):
        if "force" not in command.given and would_overwrite(path, text):
            console.confirm_overwrite(path, voice, can_ask=request.output != "json")
    for path, text in zip(paths, texts, strict=True):
        write_text(path, text)
        console.note(voice("app.saved", file=str(path)))
    everything = [report for results in found for report in results]
    for report in everything:
        print_report(report, voice, with_puzzle=bool(command.count) and not paths)
    return int(any(report.result.status != Status.SOLVED for report in everything))


def print_report(report: Report, voice: Voice, *, with_puzzle: bool) -> None:
    """Print one result as a line of JSON, or else the puzzle that was made."""
    if report.lesson.request.output == "json":
        import json

        print(json.dumps(report.fields))
    elif with_puzzle:
        print(console.file_text(report))
    for phrase in report.result.notes:
        console.note(voice.show(phrase))


if __name__ == "__main__":
    sys.exit(main())
