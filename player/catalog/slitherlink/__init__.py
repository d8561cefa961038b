"""Slitherlink in the catalog: its options, and how a file, an ID or a size is opened."""

import os
import re
from pathlib import Path

from check_rule import RULES
from models.cells import SIZE, read_size
from models.errors import PuzzleError
from models.phrase import Phrase
from models.rows import Row
from models.slitherlink.board import LEVELS, MEDIUM, Board, Plan
from models.slitherlink.codes import is_code, read_code
from models.slitherlink.files import load_board, write_board
from models.steps import Frame, Item
from player.catalog.rows import Option, Puzzle, Remark, Subject
from player.catalog.slitherlink.making import GENERATE, MINE, inspect_pit
from player.catalog.slitherlink.solving import DEDUCE, HAND, VIEWS, inspect_square, subject_of
from player.request import Request
from player.samples import files_in, sample

DEFAULT_SIZE = "7x7"
SMALLEST, LARGEST = 3, 40
FOLDER = "examples/slitherlink"


def default_file() -> str:
    """Give the puzzle that is shown when none is named."""
    return str(sample(f"{FOLDER}/medium-7x7.txt"))


def open_puzzle(request: Request) -> Subject:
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
        return subject_of(board, f"{board.width}x{board.height}")
    path = Path(source)
    board, title, guesses = load_board(path)
    return subject_of(board, path.name, path=path, title=title, notes=guesses)


def open_plan(request: Request, size: str) -> Subject:
    """Settle what is to be made, and by whom."""
    width, height = read_size(size, SMALLEST, LARGEST)
    level, without = request.options.get("level"), request.options.get("without")
    without = without if without in RULES else None
    named = {name.lower() for name in (request.algo, request.vs) if name}
    if without and (level or GENERATE.name in named):
        raise PuzzleError("error.clash", one="--without", other="--level" if level else "generate")
    if level and MINE.name in named and GENERATE.name not in named:
        raise PuzzleError("error.clash", one="--level", other="--algo mine")
    plan = Plan(width, height, level=level or MEDIUM, without=without)
    maker = MINE if without or MINE.name in named else GENERATE
    choice = f"without.{without or 'none'}" if maker is MINE else f"level.{plan.level}"
    summary = Phrase(f"slitherlink.{choice}")
    return Subject(plan, f"{width}x{height}", VIEWS, summary=summary, maker=maker.name)


def title_of(path: Path) -> str:
    """Give what the menu says of a file: its title, if it can be read."""
    try:
        return load_board(path).title
    except PuzzleError:
        return ""


def inspect(board: Board, frame: Frame, cell: Item) -> Remark | None:
    """Say what the rules make of a square."""
    assert isinstance(cell, tuple)
    if isinstance(board, Plan):
        return inspect_pit(board, frame, cell)
    return inspect_square(board, frame, cell)


PUZZLE = Puzzle(
    "slitherlink",
    open_puzzle,
    algorithms=(DEDUCE, GENERATE, MINE),
    default=default_file,
    options=(
        Option("new", shorthand=SIZE),
        Option("level", LEVELS, serves=(GENERATE.name,), default=MEDIUM),
        Option("without", ("none", *RULES), serves=(MINE.name,), default="none"),
    ),
    files=lambda: files_in(FOLDER),
    title=title_of,
    sizes=("5x5", "7x7", "10x10", "20x15"),
    write=lambda subject: write_board(subject.model, subject.title),
    inspect=inspect,
    hand=HAND,
)
