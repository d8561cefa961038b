"""Turtle Puzzles: watch algorithms work, one step at a time. Run `python main.py`."""

import gc
import os
import sys
from types import TracebackType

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


def quietly(
    kind: "type[BaseException]", error: BaseException, trace: "TracebackType | None"
) -> None:
    """Let a Ctrl-C that comes while the modules load end the program without a traceback."""
    if kind is not KeyboardInterrupt:
        sys.__excepthook__(kind, error, trace)


if __name__ == "__main__" and sys.excepthook is sys.__excepthook__:
    sys.excepthook = quietly

gc.set_threshold(100_000)  # Modules and puzzles are no garbage: look for some less often.

import atexit
import errno
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from commands.grammar import language_of, parse
from commands.printing import (
    as_launched,
    complain,
    has_keyboard,
    make_printing_safe,
    note,
    prepared,
    stop_printing,
)
from lang import Voice, system_language
from models.errors import PuzzleError
from player.demo import Demo, check_view, open_demo
from puzzles.request import Marking, Request, Teaching, fresh_seed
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
        status = carry_out(parse(words), program)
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


def carry_out(wish: Request | Marking | Teaching, program: str) -> int:
    """Do what a command or the menu asks."""
    if isinstance(wish, Teaching):
        return run_lesson(wish)
    if isinstance(wish, Marking):
        from commands.marking import mark

        return mark(wish, program, partial(run_demo, program=""))
    voice = Voice(wish.lang)
    if wish.flags & {"help", "list"}:
        from commands.manual import algorithm_list, usage

        is_help = "help" in wish.flags
        print(usage(voice, program, wish.puzzle) if is_help else algorithm_list(voice, wish))
    elif "copy-samples" in wish.flags:
        copied, kept = copy_samples(Path())
        print(voice("menu.copied", copied=copied, kept=kept))
    elif not wish.puzzle:
        offer_menu(wish, program)
    else:
        demo = check_view(opened_by_command(wish))
        return run_demo(prepared(demo, with_table=not wish.delivery.json), program)
    return 0


def opened_by_command(request: Request) -> Demo:
    """Open a demo. A doubt about its file is asked if someone is there, and else is an error."""
    if request.output in ("json", "export") or request.delivery.json or not has_keyboard():
        return open_demo(request)
    from commands.doubts import open_asking

    return open_asking(request, may_go_back=False)


def run_demo(demo: Demo, program: str, menu: "Menu | None" = None) -> int:
    """Save, export, report or show a demo."""
    request, wish = demo.request, demo.request.delivery
    if wish.save or wish.export or wish.count or wish.json:
        from commands.results import deliver

        status = deliver(demo)
        wants_steps = request.output == "text" or (request.output == "window" and request.mode)
        if wish.count or not wants_steps:
            return status
    return watch(demo, program, menu)


def run_lesson(teaching: Teaching) -> int:
    """Check a lesson file, then play it, or report on each of its demos."""
    from commands.asking import agrees
    from commands.lessons import export_lesson, open_lesson, play_lesson, report_lesson

    lesson = open_lesson(teaching, partial(agrees, voice=Voice(teaching.request.lang)))
    wish = lesson.request.delivery
    if wish.export:
        export_lesson(lesson, wish.export)
    if wish.json or wish.export:
        return report_lesson(lesson) if wish.json else 0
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
                    carry_out(wish, program)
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
                menu.resume(voice.language)
            return 0
    from commands.text import play_as_text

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
    from commands.text import print_notes

    print_notes(session)
    return session.voice


if __name__ == "__main__":
    atexit.register(gc.freeze)  # Or Python would search every module for garbage as it leaves.
    if status := main(program=as_launched(HERE)):  # An editor's shell would close on any exit.
        sys.exit(status)
