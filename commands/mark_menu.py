"""The console's questions about marking: what to mark, and then whose fault to watch."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from commands.asking import GoBack, MenuLine, MenuPage, ask_text, choose, pick, typed_path
from commands.grammar import file_to_write
from commands.marks import printable
from lang import Voice
from models.errors import PuzzleError
from models.program.judges.tasks import TASKS
from puzzles.program.register import Marked
from puzzles.request import Delivery, Marking, Request
from puzzles.samples import or_shipped

SAMPLE_CLASS = "examples/class"


def ask_marking(request: Request) -> Marking:
    """Ask for a place and an exercise. All else is in one last menu, where Enter starts."""
    voice = Voice(request.lang)
    place = _typed(voice, "place", SAMPLE_CLASS)
    lines = [MenuLine(name, voice(f"mark.task.{name}")) for name in (*TASKS, "like")]
    task = pick(voice, voice("mark.ask.task"), lines)
    given = {"like": _typed(voice, "like")} if task == "like" else {}
    words = ["go", "feedback", "export", "call"]
    words += ["any-order"] if task == "like" else ["on", "like"]
    words += ["style"] if task == "dfs-order" else []
    while True:
        lines = [MenuLine(w, f"{voice(f'mark.ask.{w}')} {given.get(w, '')}") for w in words]
        if (word := pick(voice, voice("mark.ask.more"), lines)) == "go":
            break
        if word in ("any-order", "style"):
            given[word] = "" if given.get(word) else voice("mark.ask.yes")
        else:
            given[word] = _typed(voice, word)
    given = {word: text for word, text in given.items() if text}
    request = replace(
        request.with_option("style", "mark-on-push" if "style" in given else None),
        task=None if task == "like" else task,
        call=given.get("call"),
        source=given.get("on"),
        delivery=Delivery(export=Path(given["export"]) if "export" in given else None),
        flags=request.flags.union(given),
    )
    like, feedback = (Path(given[word]) if word in given else None for word in ("like", "feedback"))
    return Marking(Path(place), request, like, feedback, "any-order" in given, offers_rows=True)


def _typed(voice: Voice, word: str, default: str = "") -> str:
    def understand(text: str) -> str:
        if word == "export" and text:
            return str(file_to_write(typed_path(text)))
        if word not in ("place", "like", "on") or (word == "on" and not text):
            return text if word == "call" else typed_path(text)
        path = or_shipped(typed_path(text)) or ""
        if not (os.path.exists(path) or (word == "on" and path.isdigit())):
            raise PuzzleError("error.no-file")
        return path

    return ask_text(voice, f"mark.ask.{word}", default, understand)


def offer_rows(rows: Sequence[Marked], voice: Voice, play: Callable[[Marked], object]) -> None:
    """Play the faults that are asked for, until Enter alone."""
    failed = {printable(row.file): row for row in rows if row.grade.ruling.instance}
    lines = [MenuLine(file, printable(row.pupil.name)) for file, row in failed.items()]
    page = MenuPage(voice("mark.ask.watch"), lines)
    with suppress(GoBack):
        while failed and (file := choose(voice, page, "", str, lambda text: not text)):
            play(failed[file])
