"""What mazes and graphs share: their pictures, their two ends, and what predict mode asks."""

from collections.abc import Mapping

import parameter
from models.cells import DIRECTIONS, Cell, read_cell
from models.errors import PuzzleError
from models.graph.frontier import Estimate
from models.graph.network import Network
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.phrase import Phrase
from models.steps import Frame, Role, Step, label
from puzzles.question import Question
from puzzles.request import Request
from puzzles.samples import sample
from views.beside import beside
from views.graph import as_graph, as_lists, as_matrix
from views.maze.board import MazeView
from views.view import Picture

MAZE = Picture("maze", MazeView)
GRAPH, LISTS, MATRIX = GRAPH_VIEWS = (
    Picture("graph", as_graph),
    Picture("lists", as_lists),
    Picture("matrix", as_matrix),
)
BESIDE_THE_MAZE = tuple(beside(MAZE, picture) for picture in GRAPH_VIEWS)


def ask_bfs(model: Trip | Maze, frame: Frame, step: Step) -> Question | None:
    """Ask which node leaves the queue, when more than one is waiting."""
    if step.key != "take" or step.facts["queue"].length == 0:
        return None
    return Question(Phrase("search.ask-queue"), [step.facts["at"]])


def ask_best_first(model: Trip | Maze, frame: Frame, step: Step) -> Question | None:
    """Ask which node is taken, when more than one is waiting. All that tie with it are right."""
    if step.key != "take" or step.facts["frontier"].length == 0:
        return None
    lowest, marks = step.facts["score"], frame.marks
    waiting = (node for node, role in marks.items() if role is Role.FRONTIER)
    ties = [node for node in waiting if marks[label(node)] == lowest]
    key = "search.ask-estimate" if isinstance(lowest, Estimate) else "search.ask-score"
    return Question(Phrase(key), ties)


def ask_stack(model: Trip | Maze, frame: Frame, step: Step) -> Question | None:
    """Ask which node leaves the stack, when more than one is on it."""
    if step.key != "take" or step.facts["stack"].length == 0:
        return None
    return Question(Phrase("search.ask-stack"), [step.facts["at"]])


def ask_dfs(model: Trip | Maze, frame: Frame, step: Step) -> Question | None:
    """Ask where a depth-first search goes from a fork or a dead end. It serves simple paths too."""
    if step.key not in ("enter", "dead-end"):
        return None
    here = step.facts["other"]
    free = [node for node in network_of(model).neighbours(here) if node not in frame.marks]
    if len(free) == 1:
        return None
    phrase = Phrase("search.ask-way", at=here, order=_order(model))
    return Question(phrase, [step.facts["at"]], lit={here: Role.FOCUS})


def network_of(model: Trip | Maze) -> Network:
    """Give what the searches run on."""
    return model if isinstance(model, Maze) else model.graph


def _order(model: Trip | Maze) -> Phrase:
    if isinstance(model, Maze):
        *first, last = sides_in_order(model)
        return Phrase("search.order.sides", first=tuple(first), last=last)
    return _order(model.maze) if model.maze else Phrase(f"search.order.{model.order}")


def conventions(given: Mapping[str, str], *, of_cells: bool) -> dict[str, str]:
    """Give the origin, the order and the style: as given, or else as in `parameter.py`."""
    usual = {"origin": str(parameter.ORIGIN)} if of_cells else {}
    usual["order"] = parameter.SIDE_ORDER if of_cells else parameter.VERTEX_ORDER
    usual["style"] = parameter.DFS_STYLE
    return {name: given.get(name, value) for name, value in usual.items()}


def sides_in_order(maze: Maze) -> tuple[Phrase, ...]:
    """Name the four sides in the order in which a maze's neighbours come."""
    names = ("north", "east", "south", "west")
    return tuple(Phrase(f"side.{names[DIRECTIONS.index(way)]}") for way in maze.order)


def maze_convention(maze: Maze) -> Phrase:
    """Tell what a pupil must know for a trace on paper to match ours."""
    return Phrase("maze.convention", origin=maze.origin, sides=sides_in_order(maze))


def default_maze() -> str:
    """Give the maze that is shown when no file is named."""
    return str(sample("mazes/classic.txt"))


def cell_option(request: Request, name: str, origin: int = 1) -> Cell | None:
    """Read `--from` or `--to` as a cell."""
    text = request.options.get(name)
    cell = None if text is None else read_cell(text, origin)
    if text is not None and cell is None:
        raise PuzzleError("error.not-a-cell", option=name, text=text)
    return cell
