"""From a request to a maze, or to the plan of a new one."""

from pathlib import Path

from models.cells import Cell, read_cell, read_size
from models.errors import PuzzleError, blaming
from models.maze.builders.site import Plan
from models.maze.files import load_maze
from models.maze.maze import Maze
from models.phrase import Phrase
from player.arguments import whole_number
from player.catalog.maze.builders import BUILDERS, SOLVER_VIEWS
from player.catalog.rows import Subject
from player.request import Request
from player.samples import sample

LARGEST_DRAWN = 201
LARGEST_BUILT = 1001  # Its file is 8 MB, so it can be opened again.


def default_file() -> str:
    """Give the maze that is shown when none is named."""
    return str(sample("mazes/classic.txt"))


def cell_option(request: Request, name: str) -> Cell | None:
    """Read `--from` or `--to` as a cell."""
    text = request.options.get(name)
    cell = None if text is None else read_cell(text)
    if text is not None and cell is None:
        raise PuzzleError("error.not-a-cell", option=name, text=text)
    return cell


def open_maze(request: Request) -> Subject:
    """Read the maze that a request names, or plan the one that it asks for."""
    if "new" in request.options:
        return _plan(request)
    for name in ("builder", "loops"):
        if name in request.options:
            raise PuzzleError("maze.needs-new", option=name)
    path = Path(request.source or default_file())
    reading = load_maze(path, cell_option(request, "from"), cell_option(request, "to"))
    maze = reading.maze
    with blaming(path):
        _check_it_can_be_drawn(request, maze.width, maze.height)
    title, summary = reading.title, reading.summary
    return Subject(maze, path.name, SOLVER_VIEWS, path, title, summary, reading.guesses)


def adopt(model: object) -> Subject | None:
    """Take a maze that was built in Python."""
    if not isinstance(model, Maze):
        return None
    _check_it_can_be_drawn(Request(), model.width, model.height)
    return Subject(model, f"maze-{model.width}x{model.height}", SOLVER_VIEWS)


def _plan(request: Request) -> Subject:
    options, names = request.options, [row.name for row in BUILDERS]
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
    return Subject(plan, f"maze-{width}x{height}", ("maze_site",), summary=summary, maker=builder)


def _check_it_can_be_drawn(request: Request, width: int, height: int) -> None:
    if request.output in ("window", "export") and max(width, height) > LARGEST_DRAWN:
        raise PuzzleError("maze.too-big-to-draw", rows=height, columns=width, most=LARGEST_DRAWN)
