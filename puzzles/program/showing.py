"""The board on which a pupil's function is watched: the teacher's, or that of a plain value."""

from dataclasses import replace
from functools import partial

from models.maze.maze import Maze
from models.program.boards import Board, GraphBoard, MazeBoard, QueensBoard, graph_of, rows_of
from models.program.finding import FoundBoard
from models.program.graphs import lists_of
from models.values.plain import PlainPuzzle
from puzzles.program.trials import Problem
from puzzles.request import Model
from views.graph.board import GraphView
from views.maze.board import MazeView
from views.program.screen import Teacher
from views.queens.board import QueensView
from views.view import Picture


def own_picture(model: Problem) -> Picture[Model]:
    """Give a puzzle's plainest picture."""
    if isinstance(model, int):
        return Picture("board", QueensView)
    return Picture("maze", MazeView) if isinstance(model, Maze) else Picture("graph", GraphView)


def teacher_of(model: Problem, call: str | None) -> Teacher | None:
    """Give that picture for a program's screen. For a call, its cells count from 0."""
    view = own_picture(model).view
    if not call:
        return Teacher(partial(view, model))
    if isinstance(model, int):
        return None
    ours = PlainPuzzle(model, call).ours
    if isinstance(model, Maze):
        return Teacher(partial(view, replace(model, origin=0)), ours)
    maze = model.maze and replace(model.maze, origin=0)
    return Teacher(partial(view, replace(model, maze=maze)), ours)


def given_board(model: Problem, call: str) -> FoundBoard | None:
    """Make the board of the plain value that a call is given."""
    values = PlainPuzzle(model, call).values()
    if isinstance(model, int):
        return FoundBoard("", QueensBoard(model), frozenset(), frozenset())
    board: Board
    for name in ("grid", "matrix", "graph", "weights"):
        if name == "grid" and (rows := rows_of(values.get(name))):
            board = MazeBoard(rows, 1, 0)
        elif lists := lists_of(values.get(name)):
            board = GraphBoard({None: graph_of(lists)})
        else:
            continue
        return FoundBoard(name, board, frozenset({("", name)}), frozenset())
    return None
