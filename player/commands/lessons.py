"""The `lesson` command, where it needs no window."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from lang import Voice, words_for
from models.errors import PuzzleError, at_line, blaming
from models.phrase import Phrase
from player.commands.arguments import check_flags, request_of, split_words
from player.commands.printing import complain, has_keyboard
from player.commands.results import results
from player.commands.text import play_as_text, read_line
from player.demo import demo_on
from player.lesson import Lesson
from player.lesson_file import DemoLine
from puzzles.run import Fields, Status
from puzzles.samples import or_shipped

FLAGS = ("lang", "seed", "timeout", "text", "json", "force")


def open_lesson(words: Sequence[str], agrees: Callable[[str], bool]) -> Lesson:
    """Read the words after `lesson`, and check its file."""
    plain, flags = split_words(words)
    check_flags(flags, FLAGS)
    if len(plain) != 1:
        raise (
            PuzzleError("error.extra-word", text=plain[1]) if plain else PuzzleError("lesson.which")
        )
    request = request_of("", None, {}, flags)
    voice = Voice(request.lang)

    def may_run(question: Phrase) -> bool:
        return "force" in flags or ("json" not in flags and agrees(voice.show(question)))

    return Lesson(Path(or_shipped(plain[0]) or ""), request, may_run)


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
