"""`python main.py mark FOLDER --task TASK`: marks each file, and reports."""

import os
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from commands import marks
from commands.printing import note
from commands.saving import write_all
from lang import Voice
from models.errors import PuzzleError, blaming
from models.letters import alphabetical
from models.phrase import Phrase
from models.program.judges.questions import sees_costs
from models.program.judges.tasks import check_task
from models.writing import check_writable, encoded, spare_sources
from puzzles.program.cases import cases_for
from puzzles.program.marking import Grade, grade_of
from puzzles.request import Marking, Request

SECONDS = 2.0
SEED = 0  # Not a fresh one: marking twice must give the same marks.


def mark(marking: Marking, program: str) -> int:
    """Mark a folder. Give 0 if every file is right, else 1."""
    request, voice = _checked(marking.request), Voice(marking.request.lang)
    task, style, wish = request.task or "", request.options.get("style"), request.delivery
    files = _files(marking.place)
    cases, guesses = cases_for(task, request.with_option("style", None))
    if task == "cheapest" and not sees_costs(request.call):
        guesses += (Phrase("mark.no-weights"),)
    for phrase in (*guesses, *_surprises(marking.place)):
        note(voice.show(phrase))

    grades: list[Grade] = []
    for number, file in enumerate(files, 1):
        _show_progress(voice("mark.progress", number=number, files=len(files)))
        grades.append(grade_of(file, task, style, cases))
    _show_progress("")
    right = sum(grade.status == "solved" for grade in grades)
    summary = voice("mark.summary", task=voice(f"mark.task.{task}"), right=right, files=len(files))
    if path := wish.export:
        table = marks.as_file(path.suffix.lower(), summary, grades, voice, program)
        write_all({path: encoded(table)}, request)

    width = max(len(voice("mark.column.file")), *(len(file.name) for file in files))
    if wish.json:
        print(*map(marks.as_json, grades), sep="\n")
    else:
        rows = (marks.as_lines(grade, width, voice, program) for grade in grades)
        print(marks.heading(width, voice), *rows, sep="\n")
    note(summary)
    return int(right < len(files))


def _checked(request: Request) -> Request:
    """Refuse now what would only fail once the marking is done, and fill in the defaults."""
    task = request.task or ""
    check_task(task, request.call, is_board=task == "queens")
    if "style" in request.options and task != "dfs-order":
        raise PuzzleError("error.clash", one="--style", other=f"--task {task}")
    if path := request.delivery.export:
        if path.suffix.lower() not in (".csv", ".html"):
            with blaming(path):
                raise PuzzleError("mark.unknown-format")
        spare_sources([path], [Path(request.source)] if request.source else [])
        check_writable(path)
    seed = request.seed if "seed" in request.flags else SEED
    timeout = request.timeout if "timeout" in request.flags else SECONDS
    return replace(request, seed=seed, timeout=timeout)


def _files(folder: Path) -> list[Path]:
    """List a folder's Python files as a register would, whatever their capitals and accents."""
    with blaming(folder):
        try:
            paths = [folder] if folder.is_file() else list(folder.iterdir())
        except (FileNotFoundError, ValueError):
            raise PuzzleError("mark.no-folder") from None
        except OSError as error:
            raise PuzzleError("error.cannot-read", reason=error.strerror) from None
        files = [p for p in paths if p.suffix.lower() == ".py" and not p.name.startswith(".")]
        if not (files := [path for path in files if os.path.isfile(path) or path.is_symlink()]):
            raise PuzzleError("mark.no-files")
    return sorted(files, key=lambda path: alphabetical(path.name))


def _surprises(folder: Path) -> Iterator[Phrase]:
    """Point out what in a folder could make its marks misleading."""
    if below := list(folder.glob("[!.]*/*.py")):
        yield Phrase("mark.subfolders", count=len(below))


def _show_progress(text: str) -> None:
    """Write on a line that the next row replaces, if someone is watching."""
    if sys.stderr.isatty():
        print(text.ljust(40), end="\r", file=sys.stderr, flush=True)
