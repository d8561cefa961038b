"""Turtle Puzzles: watch algorithms work, one step at a time. Run `python main.py`."""

import gc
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

# An editor such as Pyzo runs this text from another folder, and may not say where it came from.
HERE = os.path.dirname(os.path.abspath(sys._getframe().f_code.co_filename))
if HERE not in sys.path:
    sys.path.insert(0, HERE)

gc.set_threshold(100_000)  # Modules and puzzles are no garbage: look for some less often.

import errno
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from lang import Voice, system_language
from models.errors import PuzzleError
from player.commands.arguments import language_of, parse, split_words
from player.commands.asking import agrees, confirm_overwrite, drop_typed_keys
from player.commands.printing import (
    as_launched,
    complain,
    make_printing_safe,
    note,
    prepared,
    stop_printing,
)
from player.demo import Demo, check_view, open_demo
from puzzles.request import Request, fresh_seed
from puzzles.samples import copy_samples

if TYPE_CHECKING:  # What a command does not need is imported late, to keep the launch quick.
    from console import Menu
    from player.lesson import Lesson


def main(arguments: Sequence[str] | None = None, program: str = "python main.py") -> int:
    """Run a command line. Give 0 if solved, 1 for any other result, and 2 for bad input."""
    words = sys.argv[1:] if arguments is None else arguments
    voice = Voice(language_of(words))
    make_printing_safe()
    try:
        status = run_command(words, voice, program)
        sys.stdout.flush()
    except PuzzleError as error:
        complain(error, voice)
        return 2
    except KeyboardInterrupt:
        note("")
        return 130
    except MemoryError:
        note(voice("error.out-of-memory"))
        return 2
    except Exception as fault:
        code = fault.errno if isinstance(fault, OSError) else None
        if code == errno.EPIPE or (code == errno.EINVAL and sys.platform == "win32"):
            stop_printing()  # The reader has gone, as `head` does.
            return 1
        if code == errno.ENOSPC:
            stop_printing()
            note(voice("error.disk-full"))
        elif os.environ.get("TURTLE_PUZZLES_DEBUG"):
            raise
        else:
            note(voice("error.ours", fault=f"{type(fault).__name__}: {fault}"))
        return 2
    return status


def show(model: object, algo: str | None = None, mode: str | None = None) -> None:
    """Open the window on a maze or a graph that was built in Python, of our classes or its own."""
    make_printing_safe()
    request = Request(algo=algo, mode=mode, lang=system_language(), model=model)
    try:
        if model is None:
            raise PuzzleError("error.cannot-show", kind="None")
        watch(open_demo(request), program="")
    except PuzzleError as error:
        complain(error, Voice(request.lang))


def run_command(words: Sequence[str], voice: Voice, program: str) -> int:
    """Do what a command asks."""
    if words and words[0].lower() == "lesson":
        return run_lesson(words[1:], voice, program)
    if words and words[0].lower() == "mark":
        from marking.command import run

        request = Request(lang=voice.language, flags=frozenset(split_words(words)[1]))
        return run(words[1:], voice, program, partial(confirm, request))
    request = parse(words)
    if request.flags & {"help", "list"}:
        from player.commands.manual import algorithm_list, usage

        print(
            usage(voice, program, request.puzzle)
            if "help" in request.flags
            else algorithm_list(voice, request)
        )
    elif "copy-samples" in request.flags:
        copied, kept = copy_samples(Path())
        print(voice("menu.copied", copied=copied, kept=kept))
    elif not request.puzzle:
        offer_menu(request, program)
    else:
        demo = check_view(open_demo(request))
        return run_demo(prepared(demo, with_table="json" not in request.flags), program)
    return 0


def run_demo(demo: Demo, program: str, menu: "Menu | None" = None) -> int:
    """Save, export, report or show a demo."""
    request = demo.request
    if request.save or request.export or request.count or "json" in request.flags:
        from player.commands.results import deliver

        status = deliver(demo, partial(confirm, request))
        wants_steps = request.output == "text" or (request.output == "window" and request.mode)
        if request.count or not wants_steps:
            return status
    return watch(demo, program, menu)


def run_lesson(words: Sequence[str], voice: Voice, program: str) -> int:
    """Check a lesson file, then play it, or report on each of its demos."""
    from player.commands.lessons import open_lesson, play_lesson, report_lesson
    from player.commands.manual import usage

    if {"--help", "-h"} & set(words):
        print(usage(voice, program))
        return 0
    lesson = open_lesson(words, partial(agrees, voice=voice))
    if "json" in lesson.request.flags:
        return report_lesson(lesson)
    if lesson.request.output == "window" and in_window(lesson.first_demo, lesson):
        return 0
    return play_lesson(lesson)


def offer_menu(request: Request, program: str) -> None:
    """Ask what to do and do it, again and again, until the user leaves."""
    import console

    menu, seed = console.Menu(request), request.seed
    try:
        while True:
            wish = menu.ask(seed)
            try:
                if isinstance(wish, Demo):
                    run_demo(prepared(wish), program, menu)
                else:
                    run_command(wish, menu.voice, program)
            except PuzzleError as error:
                complain(error, menu.voice)
            seed = seed if "seed" in request.flags else fresh_seed()
    except (EOFError, KeyboardInterrupt):
        print()


def watch(demo: Demo, program: str, menu: "Menu | None" = None) -> int:
    """Show a demo in a window, or as text if it is asked for or no window can be had."""
    if demo.request.output == "window":
        if program:
            command = demo.request.command(program, demo.chance)
            note(demo.voice("menu.repeat", command=command))
        if voice := in_window(demo):
            if menu:
                menu.voice = Voice(voice.language)
                drop_typed_keys()
            return 0
    from player.commands.text import play_as_text

    return play_as_text(demo)


def in_window(demo: Demo, lesson: "Lesson | None" = None) -> Voice | None:
    """Show a window until it is closed, and give its last voice; or say why there is none."""
    from window.display import open_root

    try:
        root = open_root()
    except PuzzleError as error:
        complain(error, demo.voice)
        return None
    from player.session import Session
    from window.app import Window

    session = Session(demo)
    Window(root, session, lesson).show()
    from player.commands.text import print_notes

    print_notes(session)
    return session.voice


def confirm(request: Request, file: Path) -> None:
    """Raise unless a file may be replaced: by `--force`, or by a yes at the console."""
    if "force" not in request.flags:
        confirm_overwrite(file, Voice(request.lang), can_ask="json" not in request.flags)


if __name__ == "__main__":
    if status := main(program=as_launched(HERE)):  # An editor's shell would close on any exit.
        sys.exit(status)
