"""The `lesson` command, where it needs no window."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from commands.lesson_file import read_lesson
from commands.printing import complain, has_keyboard, note, prepared
from commands.results import results
from commands.saving import write_all
from commands.text import play_as_text, read_line
from lang import Voice, words_for
from models.errors import PuzzleError, at_line, blaming
from models.phrase import Phrase
from models.steps import answer_of
from player.demo import demo_on
from player.lesson import DemoLine, Lesson
from puzzles.request import Teaching
from puzzles.run import Fields, Status


def open_lesson(teaching: Teaching, agrees: Callable[[str], bool]) -> Lesson:
    """Check a lesson file. `agrees` puts a question at the console."""
    wish, voice = teaching.request.delivery, Voice(teaching.request.lang)

    def may_run(question: Phrase) -> bool:
        return wish.force or (not wish.json and agrees(voice.show(question)))

    return Lesson(teaching, read_lesson, partial(prepared, with_table=False), may_run)


def report_lesson(lesson: Lesson) -> int:
    """Print a line of JSON for each demo: its algorithm's result, with a rival's under `vs`."""
    lines: list[Fields] = []
    for line in lesson.demo_lines:
        demo = lesson.demo(line)
        with blaming(lesson.path), at_line(line.place):
            if demo.request.mode == "play":
                demo = demo_on(replace(demo.request, mode=None), demo.opened)
            first, *rivals = (result.fields for _, result in results(demo))
        lines.append({**first, "line": line.place.line, **({"vs": rivals[0]} if rivals else {})})
    print(*map(json.dumps, lines), sep="\n")
    return int(any(line["status"] != Status.SOLVED for line in lines))


def export_lesson(lesson: Lesson, path: Path) -> None:
    """Write a lesson as a page for home."""
    from export.home import HomePage

    page = HomePage(path, lesson.request.lang, note)
    write_all({path: answer_of(page.of_lesson(lesson))}, lesson.request)


def play_lesson(lesson: Lesson) -> int:
    """Play a lesson file in the terminal. At a keyboard, Enter goes on, and q leaves a demo."""
    for part in lesson.parts:
        if isinstance(part, DemoLine):
            try:
                play_as_text(lesson.demo(part))
            except PuzzleError as error:  # A pupil's mistake may be the very point of a demo.
                complain(error, Voice(lesson.request.lang))
            continue
        print(f"= {part.answers[-1]}" if part.answers else "\n" + "\n".join(part.text))
        if has_keyboard() and (read_line() or "").lower() in words_for("quit"):
            break
    return 0
