"""From a request to a Python file that has been read ahead, and is ready to be watched."""

import ast
from contextlib import suppress
from functools import partial
from importlib.util import decode_source
from pathlib import Path
from random import Random

from models.errors import PuzzleError, blaming
from models.phrase import Phrase
from models.plain import names_in
from models.program.boards import KINDS
from models.program.moment import Source
from models.program.offers import offered_calls
from models.program.reading import read
from models.program.scene import Program
from models.settings import Setting
from models.steps import Steps, answer_of
from models.textfile import read_text
from puzzles.program.playing import Outcome, Player, switch
from puzzles.program.results import judge
from puzzles.pupil import MINOR, NOTABLE
from puzzles.puzzle import Algorithm, Opened, Opener, Puzzle
from puzzles.request import Request
from puzzles.samples import sample
from tracer import Script
from tracer.recording import Recording, job_for
from views.program.screen import Screen
from views.view import Picture

FOLDER = "examples/programs"
SETTINGS = (Setting("board"), Setting("as", KINDS), Setting("call"))


def open_program(request: Request) -> Opened[Player]:
    """Run the beginning of a file, to find its board. For JSON, run the whole of it."""
    path, options = Path(request.source or _default()), request.options
    if request.call:
        names_in(request.call)  # It refuses what is not an expression.
    script = Script(path, _source(path), request.timeout, request.call)
    name, kind = options.get("board", ""), options.get("as", "")
    program = Program(Source(path, script.source))
    recording = Recording(job_for(script, Random(request.seed)))
    player = Player(program, recording, partial(read, name=name, kind=kind))
    with blaming(path):
        answer_of(player.read_ahead(to_the_end=request.output == "json"))
        found, others = program.reading.found, program.reading.others
        if (name or kind) and not found and not (player.outcome and player.outcome.ending.error):
            asked = " ".join(
                f"--{flag} {options[flag]}" for flag in ("board", "as") if flag in options
            )
            raise PuzzleError("trace.not-a-board", asked=asked, others=others or "-")
    summary = Phrase("trace.no-board")
    if found:
        summary = Phrase(f"trace.is-{found.board.kind}", name=found.name, **found.board.sizes)
    settings = {"board": found.name, "as": found.board.kind} if found else {"board": "", "as": ""}
    settings = (settings if others else {}) | {"call": request.call or ""}
    choices = {"board": others, "call": offered_calls(program.source.outline, program.reading)}
    return Opened(
        PUZZLE,
        player,
        path.name,
        path,
        summary=summary,
        settings=settings,
        choices=choices,
        origin=1,  # So that no pair of numbers is shifted: they are the program's own.
        is_new="random" in script.source,
    )


def _source(path: Path) -> str:
    """Read a file as Python does if Python can, which keeps the no-break spaces that it prints."""
    text = read_text(path)
    with suppress(OSError, SyntaxError, ValueError, RecursionError):
        ast.parse(exact := decode_source(path.read_bytes()))
        return exact
    return text


def _unwatched(player: Player, _: Random) -> Steps[Outcome]:
    if player.outcome is None:
        yield from player.read_ahead(to_the_end=True)
    assert player.outcome, "it has been read to its end"
    return player.outcome


def _default() -> str:
    return str(sample(f"{FOLDER}/breadth_first.py"))


def _files() -> list[Path]:
    return sorted(sample(FOLDER).glob("[!._]*.py"))


def _title(path: Path) -> str:
    """Give the first line of a file's docstring."""
    try:
        return (ast.get_docstring(ast.parse(read_text(path))) or "").split("\n")[0].rstrip(".")
    except (PuzzleError, SyntaxError, ValueError):
        return ""


ROW = Algorithm[Player](
    "pupil",
    lambda player, _: player.steps(),
    judge,
    notable=NOTABLE,
    minor=MINOR,
    twin=_unwatched,
    times_itself=True,
    inspect=lambda player, _, item: switch(player.program.choices, item),
)
PICTURE = Picture[Player]("program", lambda player, area: Screen(player.program, area), whole=True)
PUZZLE = Puzzle((ROW,), (PICTURE,))
OPENER = Opener(
    open_program, PUZZLE, _default, SETTINGS, files=_files, title=_title, runs_source=True
)
