"""From a request to a Python file that has been read ahead, and is ready to be watched."""

import ast
from functools import partial
from pathlib import Path
from random import Random

from models.errors import PuzzleError, blaming
from models.phrase import Phrase
from models.program.analysis import DOUBTS, read
from models.program.moment import Source
from models.program.offers import offered_calls
from models.program.queens import QueensBoard
from models.program.scene import Program
from models.settings import VIEW, Setting
from models.steps import Steps, answer_of
from models.textfile import read_python
from models.values.literals import parsed
from models.values.plain import names_in
from puzzles.program.keyboard import answers_in, typed
from puzzles.program.playing import NOTABLE, Outcome, Replay, switch
from puzzles.program.results import judge_program
from puzzles.program.trials import staged
from puzzles.program.verdict import with_verdict
from puzzles.puzzle import Opened, Opener, PupilCode, Puzzle
from puzzles.request import Request
from puzzles.samples import sample
from tracer import Ending
from tracer.imports import imported_by
from tracer.recording import Recording, job_for
from views.program.screen import Screen
from views.view import Picture

FOLDER = "examples/programs"
SETTINGS = (
    Setting("board"),
    Setting("as", tuple(DOUBTS)),
    Setting("index", ("column", "row")),
    Setting("call"),
    Setting("input"),
    VIEW,
)


def open_program(request: Request) -> Opened[Replay]:
    """Run the beginning of a file, to find its board. For JSON, run the whole of it."""
    path, options = Path(request.source or _default()), request.options
    if call := options.get("call"):
        names_in(call)  # It refuses what is not an expression.
    source = Source(path, read_python(path))
    keyboard = partial(typed, answers_in(request), request.output != "window")
    job = job_for(source, request.timeout, Random(request.seed), call)._replace(keyboard=keyboard)
    name, kind, index = (options.get(flag, "") for flag in ("board", "as", "index"))
    program, reader = Program(source), partial(read, name=name, kind=kind, index=index)
    replay = Replay(program, Recording(staged(job, request)), reader)
    with blaming(path):
        answer_of(replay.read_ahead(to_the_end=request.output == "json"))
        board, others = program.analysis.board, program.analysis.others
        ending = replay.outcome.ending if replay.outcome else Ending()
        if (name or kind) and not (board or ending.error or ending.limit == "asks"):
            asked = (f"--{flag} {options[flag]}" for flag in ("board", "as") if flag in options)
            raise PuzzleError("trace.not-a-board", asked=" ".join(asked), others=others or "-")
    settings = {"board": board.name, "as": board.kind} if board else {"board": "", "as": ""}
    settings = (settings if others else {}) | {"call": call or ""}
    choices = {"board": others, "call": offered_calls(source.outline, program.analysis)}
    if isinstance(board, QueensBoard):
        settings["index"] = "row" if board.is_by_row else "column"
    if options.get("input"):
        settings["input"], choices["input"] = options["input"], [""]
    may_draw = "turtle" in source.text.lower() and (ending.limit or not replay.outcome)
    views = (PICTURE, DRAWING) if may_draw else (PICTURE,)
    views = (DRAWING, PICTURE) if program.extent.corners else views
    return Opened(
        Puzzle((with_verdict(ROW, request),), views),
        replay,
        path.name,
        path,
        summary=program.scene({}).summary({}),
        settings=settings,
        choices=choices,
        origin=1,  # So that no pair of numbers is shifted: they are the program's own.
        is_new="random" in source.text,
    )


def _unwatched(replay: Replay, _: Random) -> Steps[Outcome]:
    if replay.outcome is None:
        yield from replay.read_ahead(to_the_end=True)
    assert replay.outcome, "it has been read to its end"
    return replay.outcome


def _default() -> str:
    return str(sample(f"{FOLDER}/breadth_first.py"))


def _files() -> list[Path]:
    return sorted(sample(FOLDER).glob("[!._]*.py"))


def _title(text: str) -> str:
    """Give the first line of a program's docstring."""
    return (ast.get_docstring(parsed(text)) or "").split("\n")[0].rstrip(".")


ROW = PupilCode[Replay](
    "pupil",
    lambda replay, _: replay.steps(),
    judge_program,
    notable=NOTABLE,
    twin=_unwatched,
    files=lambda replay: imported_by(replay.program.source.path),
    inspect=lambda replay, _, item: switch(replay.program.choices, item),
)
PICTURE = Picture[Replay](
    "program",
    lambda replay, area: Screen(replay.program, area),
    whole=True,
    summary=lambda replay, frame: replay.program.scene(frame.marks).summary(frame.marks),
)
DRAWING = Picture[Replay](
    "drawing",
    lambda replay, area: Screen(replay.program, area, draws=True),
    whole=True,
    summary=lambda replay, _: Phrase(
        "trace.drawing-and-board" if replay.program.analysis.board else "trace.drawing"
    ),
)
OPENER = Opener(
    open_program, Puzzle((ROW,), (PICTURE,)), _default, SETTINGS, files=_files, title=_title
)
