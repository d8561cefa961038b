"""What mazes and graphs share: their pictures, their two ends, and their conventions."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import parameter
from models.cells import DIRECTIONS, Cell, read_cell
from models.errors import PuzzleError
from models.graph.network import Network
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.phrase import Phrase
from puzzles.request import Request
from puzzles.samples import sample
from views.beside import beside
from views.graph import as_graph, as_lists, as_matrix, table
from views.maze.board import MazeView
from views.table import with_table
from views.view import Picture

MAZE = Picture("maze", MazeView)
GRAPH, LISTS, MATRIX = GRAPH_VIEWS = (
    Picture("graph", as_graph),
    Picture("lists", as_lists),
    Picture("matrix", as_matrix),
)
BESIDE_THE_MAZE = tuple(beside(MAZE, picture) for picture in GRAPH_VIEWS)


def network_of(model: Trip | Maze) -> Network:
    """Give what the searches run on."""
    return model if isinstance(model, Maze) else model.graph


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


SearchPicture = Picture[Trip | Maze]


class Tables(NamedTuple):
    """One picture for each table, with the same board. All but two are named `rounds`."""

    queue: SearchPicture
    stack: SearchPicture
    dijkstra: SearchPicture
    astar: SearchPicture
    greedy: SearchPicture
    routing: SearchPicture
    paths: SearchPicture


def tables(board: SearchPicture, *, whole: bool = False) -> Tables:
    """Put each table beside a board. If `whole`, they take the panel's room too."""
    rounds = partial(with_table, "rounds", board, whole=whole)
    return Tables(
        queue=rounds(partial(table.rounds, "queue", "visited")),
        stack=rounds(partial(table.rounds, "stack", "visited")),
        dijkstra=rounds(table.distances),
        astar=rounds(partial(table.scores, ("g", "h", "f"))),
        greedy=rounds(partial(table.scores, ("h",))),
        routing=with_table("routing", board, table.routing, whole=whole),
        paths=with_table("paths", board, table.paths, whole=whole),
    )
