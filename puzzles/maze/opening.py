"""From a request to a maze, or to the plan of a new one."""

from dataclasses import replace
from pathlib import Path

from models.cells import read_order, read_size
from models.errors import PuzzleError, blaming
from models.maze.builders.site import Plan
from models.maze.files import load_maze, title_of
from models.maze.maze import Maze
from models.maze.settings import BUILDER_NAMES, SETTINGS
from models.phrase import Phrase
from puzzles.maze import PUZZLE
from puzzles.maze.clicks import ends_of
from puzzles.maze.making import PLAN
from puzzles.puzzle import Opened, Opener
from puzzles.request import Request
from puzzles.samples import files_in
from puzzles.searches import cell_option, conventions, default_maze
from puzzles.typed import whole_number

LARGEST_DRAWN = 201
LARGEST_BUILT = 1001  # Its file is 8 MB, so it can be opened again.


def open_maze(request: Request) -> Opened[Maze] | Opened[Plan]:
    """Read the maze that a request names, or plan the one that it asks for."""
    if "new" in request.options:
        return _plan(request)
    for name in ("builder", "loops"):
        if name in request.options:
            raise PuzzleError("maze.needs-new", option=name)
    path = Path(request.source or default_maze())
    settings = conventions(request.options, of_cells=True)
    origin = int(settings["origin"])
    reading = load_maze(path, *(cell_option(request, name, origin) for name in ("from", "to")))
    maze = replace(reading.maze, origin=origin, order=read_order(settings["order"]))
    with blaming(path):
        _check_it_can_be_drawn(request, maze.width, maze.height)
    title, summary = reading.title, reading.summary
    return Opened(
        PUZZLE,
        maze,
        path.name,
        path,
        title,
        summary,
        reading.guesses,
        ends_of(maze) | settings,
        origin,
    )


def adopt(request: Request) -> Opened[Maze] | None:
    """Take a maze that was built in Python."""
    model = request.model
    if not isinstance(model, Maze):
        return None
    _check_it_can_be_drawn(request, model.width, model.height)
    return Opened(PUZZLE, model, f"maze-{model.width}x{model.height}")


def _plan(request: Request) -> Opened[Plan]:
    options, names = request.options, BUILDER_NAMES
    if request.source:
        raise PuzzleError("error.clash", one="--new", other=request.source)
    builder = options.get("builder", names[0])
    if "builder" in options and request.algo in names and request.algo != builder:
        raise PuzzleError("error.clash", one=f"--builder {builder}", other=f"--algo {request.algo}")
    width, height = read_size(options["new"], 1, LARGEST_BUILT)
    _check_it_can_be_drawn(request, width, height)
    start = cell_option(request, "from") or (1, 1)
    end = cell_option(request, "to") or (height, width)
    plan = Plan(width, height, start, end)
    for name, cell in (("from", start), ("to", end)):
        if not plan.contains(cell):
            raise PuzzleError("maze.off-plan", option=name, cell=cell, rows=height, columns=width)
    spare = (width - 1) * (height - 1)  # The inner walls that any spanning tree leaves standing.
    loops = whole_number(options.get("loops", "0"), "--loops", 0, spare)
    plan = plan._replace(loops=loops)
    summary = Phrase("maze.new", rows=height, columns=width, loops=loops)
    name = f"maze-{width}x{height}"
    return Opened(PLAN, plan, name, summary=summary, maker=builder, is_new=True)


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
    title=title_of,
    sizes=("8x6", "16x12", "40x30"),
    adopt=adopt,
)
