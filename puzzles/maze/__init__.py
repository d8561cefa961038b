"""What a class can do with a maze."""

from collections.abc import Mapping

from models.cells import DIRECTIONS, all_cells
from models.maze.files import write_maze
from models.maze.maze import Maze
from models.phrase import Phrase
from models.rows import Comments
from puzzles.maze.algorithms import ALGORITHMS
from puzzles.maze.clicks import edit, ends_of, in_order, inspect, read_answer, swap
from puzzles.maze.hand import HAND
from puzzles.puzzle import Opened, Puzzle
from puzzles.searches import (
    BESIDE_THE_MAZE,
    GRAPH,
    LISTS,
    MATRIX,
    MAZE,
    conventions,
    maze_convention,
)

CONVENTIONS = ("origin", "order", "style", "view")


def settings_of(maze: Maze) -> dict[str, str]:
    """Give a maze's own origin and order as settings."""
    order = "".join("NESW"[DIRECTIONS.index(way)] for way in maze.order)
    return {"origin": str(maze.origin), "order": order}


def text_of(
    opened: Opened[Maze], comments: Comments | None = None, stated: Mapping[str, str] | None = None
) -> str:
    """Give the file that reopens the same: with the settings that were stated, or are unusual."""
    usual, now = conventions({}, of_cells=True), {**opened.settings, **settings_of(opened.model)}
    kept = (name for name in CONVENTIONS if name in now)
    settings = {n: now[n] for n in kept if now[n] != usual.get(n) or n in (stated or ())}
    return write_maze(opened.model, opened.title, comments, settings)


PUZZLE = Puzzle[Maze](
    ALGORITHMS,
    views=(MAZE, GRAPH, *BESIDE_THE_MAZE, LISTS, MATRIX),
    read_item=read_answer,
    nodes=lambda maze: filter(maze.is_floor, all_cells(maze.width, maze.height)),
    inspect=inspect,
    convention=maze_convention,
    write=text_of,
    edit=edit,
    swap=swap,
    hand=HAND,
)


def opened_maze(maze: Maze, name: str, summary: Phrase, stated: Mapping[str, str]) -> Opened[Maze]:
    """Give a maze that is ready to be solved, with the settings that the menus offer."""
    settings = ends_of(maze) | conventions(stated, of_cells=True) | settings_of(maze)
    settings |= {"view": stated["view"]} if "view" in stated else {}
    summary = in_order(summary, maze)
    return Opened(PUZZLE, maze, name, summary=summary, settings=settings, origin=maze.origin)
