"""From a request to a Slitherlink: out of a file or an ID, or the plan of a new one."""

import os
import re
from dataclasses import replace
from pathlib import Path

from check_rule import RULES
from models.cells import SIZE, read_size
from models.errors import PuzzleError, blaming
from models.phrase import Phrase
from models.rows import Row
from models.slitherlink.board import MEDIUM, Board, LoopPlan
from models.slitherlink.codes import is_code, read_code
from models.slitherlink.files import read_board, write_board
from models.slitherlink.settings import SETTINGS
from models.textfile import read_text
from puzzles.puzzle import Opened, Opener
from puzzles.request import Request
from puzzles.samples import files_in, sample
from puzzles.slitherlink import PUZZLE, opened_board
from puzzles.slitherlink.making import GENERATE, MINE, PLAN

DEFAULT_SIZE = "7x7"
SMALLEST, LARGEST = 3, 40
FOLDER = "examples/slitherlink"


def default_file() -> str:
    """Give the puzzle that is shown when none is named."""
    return str(sample(f"{FOLDER}/medium-7x7.txt"))


def open_puzzle(request: Request) -> Opened[Board] | Opened[LoopPlan]:
    """Open what a request names: a file, an ID, an address, or a plan for a new grid."""
    source, options = request.source, request.options
    wishes = [f"--{name}" for name in ("new", "level", "without") if name in options]
    if source is None and (wishes or {request.algo, request.vs} & {MINE.name, GENERATE.name}):
        return open_plan(request, options.get("new", DEFAULT_SIZE))
    source = default_file() if source is None else source
    is_file = os.path.exists(source)
    if not is_file and "new" not in options and re.fullmatch(SIZE, source):
        return open_plan(request, source)
    if wishes:
        raise PuzzleError("slitherlink.only-new", option=wishes[0])
    if not is_file and is_code(source):
        board = read_code(Row(1, source))
        return opened_board(board, f"{board.width}x{board.height}")
    path = Path(source)
    with blaming(path):
        board, title, guesses, comments = read_board(read_text(path))
    puzzle = replace(PUZZLE, write=lambda now: write_board(now.model, now.title, comments))
    opened = opened_board(board, path.name)
    return replace(opened, puzzle=puzzle, path=path, title=title, notes=guesses)


def open_plan(request: Request, size: str) -> Opened[LoopPlan]:
    """Settle what is to be made, and by whom."""
    width, height = read_size(size, SMALLEST, LARGEST)
    level, without = request.options.get("level"), request.options.get("without")
    without = without if without in RULES else None
    named = {name.lower() for name in (request.algo, request.vs) if name}
    if without and (level or GENERATE.name in named):
        raise PuzzleError("error.clash", one="--without", other="--level" if level else "generate")
    if level and MINE.name in named and GENERATE.name not in named:
        raise PuzzleError("error.clash", one="--level", other="--algo mine")
    plan = LoopPlan(width, height, level=level or MEDIUM, without=without)
    maker = MINE if without or MINE.name in named else GENERATE
    choice = f"without.{without or 'none'}" if maker is MINE else f"level.{plan.level}"
    summary = Phrase(f"slitherlink.{choice}")
    settings = {"level": plan.level, "without": without or "none"}
    makers = replace(PLAN, usual=maker.name)
    opened = Opened(makers, plan, f"{width}x{height}", summary=summary, settings=settings)
    return replace(opened, is_new=True)


OPENER = Opener(
    open_puzzle,
    PUZZLE,
    default_file,
    SETTINGS,
    PLAN,
    files=lambda: files_in(FOLDER),
    title=lambda text: read_board(text).title,
    sizes=("5x5", "7x7", "10x10", "20x15"),
)
