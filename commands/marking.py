"""`python main.py mark PLACE`: marks each pupil and reports, or plays one pupil's fault."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from commands.mark_menu import offer_rows
from commands.marks import MarkSheet, as_json, printable
from commands.printing import note
from commands.saving import write_all
from lang import Voice
from models.errors import PuzzleError, blaming
from models.program.judges.tasks import check_task
from models.writing import check_writable, spare_sources
from player.demo import Demo, open_demo
from puzzles.program.attempts import SECONDS, SEED
from puzzles.program.cases import TaskAssignment, own_puzzle
from puzzles.program.handed_in import HandedIn
from puzzles.program.like import Assignment, ModelAnswer, OwnAssignment
from puzzles.program.register import Marked, Register
from puzzles.program.trials import Staging
from puzzles.request import Delivery, Marking, Request

CLASHES = (("like", "on"), ("any-order", "task"), ("watch", "export"), ("watch", "feedback"))


def mark(marking: Marking, program: str, play: Callable[[Demo], int]) -> int:
    """Mark a class. Give 0 if everyone is right, else 1."""
    request = _checked(marking)
    ours = [marking.like, marking.feedback, request.delivery.export, request.source]
    with TemporaryDirectory(prefix="turtle-puzzles-", ignore_cleanup_errors=True) as spare:
        handed = HandedIn(marking.place, Path(spare), [Path(path) for path in ours if path])
        register = Register(handed, _assignment(marking, request), marking.like)
        sheet = MarkSheet(marking, register.assignment, program)
        watch = partial(_watch, sheet, play)
        if marking.watch:
            return watch(_row_named(marking.watch, register))
        rows = _all_rows(register, sheet.voice)
        _report(rows, marking, sheet)
        if marking.offers_rows:
            offer_rows(rows, sheet.voice, watch)
        return 0 if all(row.grade.ruling.is_right for row in rows) else 1


def _checked(marking: Marking) -> Request:
    """Refuse now what would only fail once the marking is done, and fill in the defaults."""
    request, task = marking.request, marking.request.task
    for one, other in (pair for pair in CLASHES if request.flags.issuperset(pair)):
        raise PuzzleError("error.clash", one=f"--{one}", other=f"--{other}")
    if task:
        check_task(task, request.call, is_board=task == "queens")
    if "style" in request.options and task != "dfs-order":
        other = f"--task {task}" if task else "--like"
        raise PuzzleError("error.clash", one="--style", other=other)
    if path := request.delivery.export:
        if path.suffix.lower() not in (".csv", ".html"):
            with blaming(path):
                raise PuzzleError("mark.unknown-format")
        spare_sources([path], [Path(request.source)] if request.source else [])
        check_writable(path)
    if (folder := marking.feedback) and not folder.is_dir():
        check_writable(folder)
        if folder.exists():
            with blaming(folder):
                raise PuzzleError("mark.not-a-folder")
    seed = request.seed if "seed" in request.flags else SEED
    timeout = request.timeout if "timeout" in request.flags else SECONDS
    return replace(request, seed=seed, timeout=timeout)


def _assignment(marking: Marking, request: Request) -> Assignment:
    voice = Voice(request.lang)
    if not marking.like:
        own, guesses = own_puzzle(request)
        for phrase in guesses:
            note(voice.show(phrase))
        return TaskAssignment(request, own)
    model = ModelAnswer(marking.like, request)
    if request.task:
        return model.with_task(request)
    return OwnAssignment(model, request, any_order=marking.any_order)


def _all_rows(register: Register, voice: Voice) -> list[Marked]:
    """Show progress as a dot a pupil, as IDLE cannot write over a line."""
    if register.helpers:
        note(voice("mark.helpers", files=[printable(path.name) for path in register.helpers]))
    show = partial(print, end="", file=sys.stderr, flush=True) if sys.stderr.isatty() else str
    show(voice("mark.progress", files=len(register.pupils)))
    rows = []
    for row in register.rows():
        rows.append(row)
        show(".")
    show("\n")
    return rows


def _report(rows: list[Marked], marking: Marking, sheet: MarkSheet) -> None:
    files, wish = {}, marking.request.delivery
    if wish.export:
        files[wish.export] = sheet.as_file(rows, wish.export.suffix.lower())
    if marking.feedback:
        from export.feedback import pages_for

        files |= pages_for(rows, sheet.assignment.title, sheet.voice, marking.feedback)
        marking.feedback.mkdir(exist_ok=True)
    write_all(files, marking.request)
    print(*(map(as_json, rows) if wish.json else sheet.as_lines(rows)), sep="\n")
    note(sheet.summary(rows))


def _row_named(name: str, register: Register) -> Marked:
    found = [pupil for pupil in register.pupils if pupil.entry.name == name]
    found = found or [pupil for pupil in register.pupils if pupil.name.lower() == name.lower()]
    if len(found) != 1:
        names = [printable(pupil.entry.name) for pupil in found or register.pupils]
        raise PuzzleError("mark.which-pupil", name=name, names=names)
    return register.row(found[0])


def _watch(sheet: MarkSheet, play: Callable[[Demo], int], row: Marked) -> int:
    """Play a row's smallest failing puzzle, or a plain one if it fails none."""
    way, ruling, request = row.grade.way, row.grade.ruling, sheet.assignment.request
    note(sheet.sentence(row))
    instance = sheet.assignment.plainest(way)[0] if ruling.is_right else ruling.instance
    if not (row.runner and instance):
        return 1
    request = replace(
        instance.replay(request, row.runner.source.path),
        staging=Staging(instance, row.runner.job),
        output=request.output if request.output in ("json", "text") else "window",
        delivery=Delivery(json=request.delivery.json),
        timeout=5 * request.timeout if ruling.status == "gave-up" else Request.timeout,
    )
    return play(open_demo(request))
