"""What mazes and graphs share: their pictures, their two ends, and what predict mode asks."""

from models.cells import Cell, read_cell
from models.errors import PuzzleError
from models.graph.network import Network
from models.phrase import Phrase
from models.steps import Frame, Role, Step, label
from puzzles.puzzle import Question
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


def ask_bfs(network: Network, frame: Frame, step: Step) -> Question | None:
    """Ask which node leaves the queue, when more than one is waiting."""
    if step.key != "take" or step.facts["queue"].length == 0:
        return None
    return Question(Phrase("search.ask-queue"), [step.facts["at"]])


def ask_best_first(network: Network, frame: Frame, step: Step) -> Question | None:
    """Ask which node is taken, when more than one is waiting. All that tie with it are right."""
    if step.key != "take" or step.facts["frontier"].length == 0:
        return None
    lowest, marks = float(step.facts["score"]), frame.marks
    waiting = (node for node, role in marks.items() if role is Role.FRONTIER)
    ties = [node for node in waiting if float(marks[label(node)]) == lowest]
    return Question(Phrase("search.ask-score"), ties)


def ask_dfs(network: Network, frame: Frame, step: Step) -> Question | None:
    """Ask where a depth-first search goes from a fork or a dead end. It serves simple paths too."""
    if step.key not in ("enter", "dead-end"):
        return None
    here = step.facts["other"]
    free = [node for node in network.neighbours(here) if node not in frame.marks]
    if len(free) == 1:
        return None
    key = "search.ask-compass" if isinstance(here, tuple) else "search.ask-listed"
    return Question(Phrase(key, at=here), [step.facts["at"]], lit={here: Role.FOCUS})


def default_maze() -> str:
    """Give the maze that is shown when no file is named."""
    return str(sample("mazes/classic.txt"))


def cell_option(request: Request, name: str) -> Cell | None:
    """Read `--from` or `--to` as a cell."""
    text = request.options.get(name)
    cell = None if text is None else read_cell(text)
    if text is not None and cell is None:
        raise PuzzleError("error.not-a-cell", option=name, text=text)
    return cell
