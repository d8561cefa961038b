"""Printing to a console, whatever it can show."""

import io
import os
import sys
from collections.abc import Callable, Generator
from dataclasses import replace
from pathlib import Path

from lang import Voice
from models.errors import PuzzleError
from models.phrase import Phrase, Table
from models.steps import Returned
from player.demo import Demo, demo_on
from puzzles.request import quoted


def make_printing_safe() -> None:
    """Have what the console cannot show come out as `?`, instead of stopping the program."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # There is no console, as under pythonw.
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")


def stop_printing() -> None:
    """Send the rest of the output nowhere, or Python would fail on it again as it leaves."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def as_launched(folder: str) -> str:
    """Give the words that started this program, such as `python3 ../puzzles/main.py`."""
    python = Path(sys.executable or "").name.removesuffix(".exe")
    file = sys.argv[0] if sys.argv[0].endswith("main.py") else os.path.join(folder, "main.py")
    return f"{python or 'python'} {quoted(file)}"


def note(text: str) -> None:
    """Print a remark that is not part of the result."""
    print(text.rstrip(), file=sys.stderr)


def complain(error: PuzzleError, voice: Voice) -> None:
    """Print an error, with the line at fault."""
    from player.narration import explain  # Only now: a run with `--json` needs no other words.

    note("\n".join(explain(error, voice)))


def has_keyboard() -> bool:
    """Tell whether a person can answer a prompt."""
    return sys.stdin.isatty()


def in_columns(rows: Table, voice: Voice, align: Callable[[str, int], str]) -> list[str]:
    """Lay rows out in columns: the first to the left, the others as `align` has them."""
    cells = [[voice.show(value) for value in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ([first.ljust(widths[0]), *map(align, rest, widths[1:])] for first, *rest in cells)
    return ["  ".join(line).rstrip() for line in lines]


def with_progress(work: Generator[Phrase, None, Returned], voice: Voice) -> Returned:
    """Do long work, showing its progress on one line that a terminal rewrites."""
    end, width = ("\r", 70) if sys.stderr.isatty() else ("\n", 0)
    while True:
        try:
            print(voice.show(next(work)).ljust(width), end=end, file=sys.stderr, flush=True)
        except StopIteration as stop:
            print(" " * width, end=end, file=sys.stderr)
            answer: Returned = stop.value
            return answer


def prepared(demo: Demo, *, with_table: bool = True) -> Demo:
    """Say what was guessed about a puzzle, and do the long work that it needs first."""
    voice = demo.voice
    for phrase in demo.opened.notes:
        note(voice.show(phrase))
    study = demo.study
    if not (study and study.measure):
        return demo
    model = with_progress(study.measure(demo.opened.model, demo.request.seed), voice)
    if with_table:
        print(*in_columns(study.table(model), voice, str.rjust), sep="\n")
    opened = replace(demo.opened, model=model, puzzle=replace(study, measure=None))
    return demo_on(replace(demo.request, mode=demo.request.mode or "instant"), opened)
