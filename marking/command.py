"""`python main.py mark FOLDER --task TASK`: reads the command, marks each file, and reports."""

import os
import sys
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from lang import LANGUAGES, Voice
from marking import report
from marking.cases import cases_for
from marking.verdicts import Verdict, verdict_on
from models.errors import PuzzleError, blaming
from models.marking.questions import sees_costs
from models.marking.tasks import TASKS, check_task
from models.phrase import Phrase
from models.settings import STYLE
from models.textfile import write_text
from player.commands.arguments import check_flags, parse, split_words
from player.commands.printing import note
from player.export.guard import check_all
from puzzles.request import Request
from puzzles.samples import or_shipped
from puzzles.typed import one_of

OWN = ("task", "on", "style")
OF_THE_PUZZLE = ("from", "to", "as")
SHARED = ("call", "export", "seed", "timeout", "lang", "json", "force", "help")
SECONDS = 2.0
SEED = 0  # Not a fresh one: marking twice must give the same marks.


def run(words: Sequence[str], voice: Voice, program: str, confirm: Callable[[Path], None]) -> int:
    """Mark a folder. Give 0 if every file is right, else 1.

    `confirm` raises unless a file that is not an export of ours may be replaced.
    """
    plain, flags = split_words(words)
    if "help" in flags:
        tasks = "\n".join(f"  {name:<11} {voice(f'mark.task.{name}')}" for name in TASKS)
        print(voice("mark.usage", program=program, tasks=tasks, languages="|".join(LANGUAGES)))
        return 0
    name, request = _read(plain, flags, voice)
    style = _style(name, flags.get("style"))
    folder = Path(os.path.expanduser(plain[0]))
    files = _files(folder)
    cases, guesses = cases_for(name, request)
    if request.export:
        _check_export(request, (lambda _: None) if "force" in flags else confirm)
    if name == "cheapest" and not sees_costs(request.call):
        guesses += (Phrase("mark.no-weights"),)
    for phrase in (*guesses, *_surprises(folder, files)):
        note(voice.show(phrase))
    note(voice("mark.no-sandbox", files=len(files), cases=len(cases)))

    width = max(len(voice("mark.column.file")), *(len(file.name) for file in files))
    if "json" not in flags:
        print(report.heading(width, voice))
    verdicts: list[Verdict] = []
    for number, file in enumerate(files, 1):
        _show_progress(voice("mark.progress", number=number, files=len(files)))
        verdicts.append(verdict := verdict_on(file, name, style, cases))
        _show_progress("")
        if "json" in flags:
            print(report.as_json(verdict), flush=True)
        else:
            print(report.as_lines(verdict, width, voice, program), flush=True)
    right = sum(verdict.status == "solved" for verdict in verdicts)
    summary = voice("mark.summary", task=voice(f"mark.task.{name}"), right=right, files=len(files))
    note(summary)
    if path := request.export:
        write_text(path, report.as_file(path.suffix.lower(), summary, verdicts, voice, program))
        note(voice("paper.exported", file=str(path)))
    return int(right < len(files))


def _read(plain: list[str], flags: Mapping[str, str | None], voice: Voice) -> tuple[str, Request]:
    """Give the task, and the rest of the command as a Request on the teacher's puzzle."""
    check_flags(flags, (*OWN, *OF_THE_PUZZLE, *SHARED))
    for flag in OF_THE_PUZZLE:
        if flag in flags and "on" not in flags:
            raise PuzzleError("mark.needs-on", option=flag)
    if len(plain) > 1:
        raise PuzzleError("error.extra-word", text=plain[1])
    if not (plain and plain[0].strip() and "task" in flags):
        raise PuzzleError("mark.incomplete", choices=tuple(TASKS))
    name = one_of(flags["task"] or "", TASKS, "value", option="task")
    rest = [f"--{f}={v}" if v else f"--{f}" for f, v in flags.items() if f not in OWN]
    request = parse(["queens" if name == "queens" else "graph", *rest])
    call = request.call.strip() if request.call else None
    check_task(name, call, is_board=name == "queens")
    return name, replace(
        request,
        source=or_shipped(flags.get("on")),
        call=call,
        lang=voice.language,
        seed=request.seed if "seed" in flags else SEED,
        timeout=request.timeout if "timeout" in flags else SECONDS,
    )


def _style(task: str, style: str | None) -> str | None:
    if style and task != "dfs-order":
        raise PuzzleError("error.clash", one="--style", other=f"--task {task}")
    return style and one_of(style, STYLE.choices, "value", option="style")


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

    def key(path: Path) -> tuple[str, str]:
        letters = unicodedata.normalize("NFKD", path.name.casefold())
        return "".join(c for c in letters if not unicodedata.combining(c)), path.name

    return sorted(files, key=key)


def _surprises(folder: Path, files: list[Path]) -> Iterator[Phrase]:
    """Point out what in a folder could make its marks misleading."""
    if below := list(folder.glob("[!.]*/*.py")):
        yield Phrase("mark.subfolders", count=len(below))
    for file in files:
        if file.stem in sys.stdlib_module_names:
            yield Phrase("mark.standard-name", name=file.stem)


def _check_export(request: Request, confirm: Callable[[Path], None]) -> None:
    """Refuse now what could not be written once the marking is done."""
    path = request.export
    assert path, "there is an export"
    with blaming(path):
        if path.suffix.lower() not in (".csv", ".html"):
            raise PuzzleError("mark.unknown-format")
        own = Path(request.source or path.parent)
        if path.exists() and own.exists() and path.samefile(own):
            raise PuzzleError("paper.is-source")
    check_all([path], confirm)


def _show_progress(text: str) -> None:
    """Write on a line that the next row replaces, if someone is watching."""
    if sys.stderr.isatty():
        print(text.ljust(40), end="\r", file=sys.stderr, flush=True)
