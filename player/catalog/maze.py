"""Mazes in the catalog."""

from itertools import pairwise
from pathlib import Path

from models.cells import Cell, read_cell
from models.errors import PuzzleError, blaming
from models.graph.bfs import bfs
from models.maze.files import load_maze, write_maze
from models.maze.maze import Maze
from models.phrase import Phrase
from models.steps import Frame, Item, Role, Step, route
from player.catalog.rows import (
    Algorithm,
    Option,
    Outcome,
    Puzzle,
    Question,
    Remark,
    Result,
    Status,
    Subject,
    gave_up,
)
from player.request import Request
from player.samples import files_in, sample

LARGEST_DRAWN = 201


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
    """Read the maze that a request names."""
    path = Path(request.source or default_file())
    reading = load_maze(path, cell_option(request, "from"), cell_option(request, "to"))
    maze = reading.maze
    if request.output in ("window", "export") and max(maze.width, maze.height) > LARGEST_DRAWN:
        with blaming(path):
            raise PuzzleError("maze.too-big-to-draw", most=LARGEST_DRAWN)
    views = ("maze", "graph")
    return Subject(maze, path.name, views, path, reading.title, reading.summary, reading.guesses)


def judge(maze: Maze, outcome: Outcome) -> Result:
    """State the path that a search found, or that there is none."""
    fields = {"width": maze.width, "height": maze.height, "visited": outcome.work}
    if outcome.out_of_time:
        return gave_up(**fields)
    path = outcome.answer.path
    if path is None:
        return Result(Status.NO_SOLUTION, fields, Step("no-solution", visited=outcome.work))
    moves, cost = len(path) - 1, sum(maze.cost(*move) for move in pairwise(path))
    step = Step("solved", {route(): tuple(path)}, at=maze.end, moves=moves, visited=outcome.work)
    return Result(Status.SOLVED, {**fields, "moves": moves, "cost": cost, "path": path}, step)


def ask_next(maze: Maze, frame: Frame, step: Step) -> Question | None:
    """Ask which cell is taken next, when there is more than one to choose from."""
    if step.key != "take" or step.facts["queue"].length == 0:
        return None
    return Question(Phrase("maze.ask-next"), [step.facts["at"]])


def inspect(maze: Maze, frame: Frame, cell: Item) -> Remark | None:
    """Show where one can go from a cell."""
    assert isinstance(cell, tuple)
    others = maze.neighbours(cell)
    key = "maze.leads-to" if others else "maze.leads-nowhere"
    lit = {cell: Role.FOCUS, **dict.fromkeys(others, Role.GOOD)}
    return Remark(Phrase(key, cell=cell, others=others), lit)


PUZZLE = Puzzle(
    "maze",
    open_maze,
    algorithms=(
        Algorithm(
            "bfs",
            lambda maze, _: bfs(maze, maze.start, maze.end),
            judge,
            work=("take",),
            notable=("dead-end",),
            panel=("queue",),
            legend=("start", "end", "frontier", "done", "parent", "path"),
            ask=ask_next,
        ),
    ),
    default=default_file,
    options=(Option("from"), Option("to")),
    files=lambda: files_in("mazes"),
    write=lambda subject: write_maze(subject.model),
    read_item=lambda _, text: read_cell(text),
    inspect=inspect,
)
