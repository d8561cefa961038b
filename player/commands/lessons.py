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
from player.lesson import lesson_on
from player.lesson_file import Demo
from player.slideshow import Slideshow
from puzzles.run import Fields, Status
from puzzles.samples import or_shipped

FLAGS = ("lang", "seed", "timeout", "text", "json", "force")


def open_slideshow(words: Sequence[str], agrees: Callable[[str], bool]) -> Slideshow:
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

    return Slideshow(Path(or_shipped(plain[0]) or ""), request, may_run)


def report_slideshow(slideshow: Slideshow) -> int:
    """Print a line of JSON for each demo: its algorithm's result, with a rival's under `vs`."""
    lines: list[Fields] = []
    for demo in slideshow.demos:
        lesson = slideshow.lesson(demo)
        with blaming(slideshow.path), at_line(demo.place):
            if lesson.request.mode == "play":
                lesson = lesson_on(replace(lesson.request, mode=None), lesson.opened)
            first, *rivals = (result.fields for _, result in results(lesson))
        lines.append({**first, "line": demo.place.line, **({"vs": rivals[0]} if rivals else {})})
    print(*map(json.dumps, lines), sep="\n")
    return int(any(line["status"] != Status.SOLVED for line in lines))


def play_slideshow(slideshow: Slideshow) -> int:
    """Play a lesson file in the terminal. At a keyboard, Enter goes on, and q leaves a demo."""
    for part in slideshow.parts:
        if isinstance(part, Demo):
            try:
                play_as_text(slideshow.lesson(part))
            except PuzzleError as error:  # A pupil's mistake may be the very point of a demo.
                complain(error, Voice(slideshow.request.lang))
            continue
        print(f"= {part.answers[-1]}" if part.answers else "\n" + "\n".join(part.text))
        if has_keyboard() and (read_line() or "").lower() in words_for("quit"):
            break
    return 0
