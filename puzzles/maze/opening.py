"""From a request to a maze, or to the plan of a new one."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from models.cells import read_order, read_size
from models.doubt import DoubtError, answerable, settled
from models.errors import PuzzleError, blaming, counting_from
from models.maze.builders.site import MazePlan
from models.maze.files import MazeFile, read_maze
from models.maze.files.doubts import length_of, read_or_ask
from models.maze.files.reader import top_parts
from models.maze.maze import Maze, MazeFormatError
from models.maze.settings import ALPHABET, BUILDER_NAMES, SETTINGS
from models.maze.shortest import nearest
from models.phrase import Phrase
from models.textfile import read_text
from puzzles.maze import PUZZLE, opened_maze, settings_of, text_of
from puzzles.maze.making import PLAN
from puzzles.puzzle import Opened, Opener
from puzzles.request import Request
from puzzles.samples import files_in
from puzzles.searches import cell_option, conventions, default_maze
from puzzles.typed import whole_number

LARGEST_DRAWN = 201
LARGEST_BUILT = 1001  # Its file is 8 MB, so it can be opened again.


def open_maze(request: Request) -> Opened[Maze] | Opened[MazePlan]:
    """Read the maze that a request names, or plan the one that it asks for."""
    if "new" in request.options:
        return _plan(request)
    for name in ("builder", "loops"):
        if name in request.options:
            raise PuzzleError("maze.needs-new", option=name)
    path = Path(request.source or default_maze())
    with blaming(path), answerable(request):
        reading = _read(read_text(path), request)
        opened = _opened(reading, path.name, request)
    alphabet = {name: reading.settings.get(name, "") for name in ALPHABET[:2]}
    settings = {**opened.settings, **(alphabet if reading.maze.walls is None else {})}
    choices = {"wall": tuple(reading.pair)} if reading.pair and not alphabet["wall"] else {}
    return replace(opened, path=path, settings=settings, choices=choices)


def _read(text: str, request: Request) -> MazeFile:
    """Read a maze file, or else a graph file whose vertices are cells."""
    usual = conventions({}, of_cells=True)
    try:
        return settled(partial(read_or_ask, text, usual), request.options, length_of)
    except (MazeFormatError, DoubtError):
        from puzzles.maze.from_graph import redrawn_graph

        if re.search(r"[0-9][,; ]+[0-9]", text) and (drawing := redrawn_graph(text)):
            return read_maze(drawing, request.options, usual)
        raise


def _opened(reading: MazeFile, name: str, request: Request) -> Opened[Maze]:
    maze, stated, notes = reading.maze, reading.settings, reading.guesses
    _check_it_can_be_drawn(request, maze.width, maze.height)
    if reading.from_zero and maze.origin == 1 and "origin" not in stated:
        notes += (Phrase("mazefile.from-zero"),)
    could_swap = reading.pair and max(maze.width, maze.height) <= LARGEST_DRAWN
    if could_swap and nearest(maze, [maze.end]) is None:
        notes += (Phrase("mazefile.other-way-round", wall=reading.pair[0], floor=reading.pair[1]),)
    puzzle = replace(PUZZLE, write=partial(text_of, comments=reading.comments, stated=stated))
    opened = opened_maze(maze, name, reading.summary, stated)
    return replace(opened, puzzle=puzzle, title=reading.title, notes=notes)


def adopt(request: Request) -> Opened[Maze] | None:
    """Take a maze that was built in Python: a Maze, a MazeGame or a list of rows."""
    from models.values.mazes import maze_in

    if (maze := maze_in(request.model)) is None:
        return None
    is_ours = maze is request.model
    stated = (settings_of(maze) if is_ours else {}) | dict(request.options)
    settings = conventions(stated, of_cells=True)
    maze = replace(maze, origin=int(settings["origin"]), order=read_order(settings["order"]))
    start, end = (cell_option(request, name, maze.origin) for name in ("from", "to"))
    with counting_from(maze.origin):
        for name, cell in (("from", start), ("to", end)):
            if cell and not maze.is_floor(cell):
                raise PuzzleError("maze.not-free", option=name, cell=cell)
    maze = replace(maze, start=start or maze.start, end=end or maze.end)
    facts = {"rows": maze.height, "columns": maze.width, "start": maze.start, "end": maze.end}
    reading = MazeFile(maze, "", Phrase("mazefile.read", **facts), settings=stated)
    reading = replace(reading, from_zero=isinstance(request.model, list | tuple))
    return _opened(reading, f"maze-{maze.width}x{maze.height}", request)


def _plan(request: Request) -> Opened[MazePlan]:
    options, names = request.options, BUILDER_NAMES
    if request.source:
        raise PuzzleError("error.clash", one="--new", other=request.source)
    for name in (*ALPHABET, "margin", "run"):
        if name in options:
            raise PuzzleError("maze.needs-file", option=name)
    builder = options.get("builder", names[0])
    if "builder" in options and request.algo in names and request.algo != builder:
        raise PuzzleError("error.clash", one=f"--builder {builder}", other=f"--algo {request.algo}")
    width, height = read_size(options["new"], 1, LARGEST_BUILT)
    _check_it_can_be_drawn(request, width, height)
    settings = conventions(options, of_cells=True)
    origin, order = int(settings["origin"]), read_order(settings["order"])
    start = cell_option(request, "from", origin) or (1, 1)
    end = cell_option(request, "to", origin) or (height, width)
    spare = (width - 1) * (height - 1)  # The inner walls that any spanning tree leaves standing.
    loops = whole_number(options.get("loops", "0"), "--loops", 0, spare)
    plan = MazePlan(width, height, start, end, loops, origin, order, tuple(options.items()))
    sides = {"rows": height, "columns": width}
    with counting_from(origin):
        for name, cell in (("from", start), ("to", end)):
            if not plan.contains(cell):
                raise PuzzleError("maze.off-plan", option=name, cell=cell, **sides)
    summary = Phrase("maze.new", loops=loops, **sides)
    makers = replace(PLAN, usual=builder)
    opened = Opened(makers, plan, f"maze-{width}x{height}", summary=summary, settings=settings)
    return replace(opened, origin=origin, is_new=True)


def _check_it_can_be_drawn(request: Request, width: int, height: int) -> None:
    if request.output in ("window", "export") and max(width, height) > LARGEST_DRAWN:
        raise PuzzleError("maze.too-big-to-draw", rows=height, columns=width, most=LARGEST_DRAWN)


OPENER = Opener(
    open_maze,
    PUZZLE,
    default_maze,
    SETTINGS,
    PLAN,
    files=lambda: files_in("mazes"),
    title=lambda text: top_parts(text).title,
    sizes=("8x6", "16x12", "40x30"),
    adopt=adopt,
)
