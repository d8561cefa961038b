"""The board on which a pupil's function is watched: the teacher's, or that of a plain value."""

from dataclasses import replace
from functools import partial

from models.maze.maze import Maze
from models.program.boards import Board, GraphBoard, MazeBoard, QueensBoard, graph_of, rows_of
from models.program.finding import FoundBoard
from models.program.judges import distances, orders, paths, queens
from models.program.judges.answers import Answer
from models.program.judges.calls import Way
from models.program.judges.questions import search_of
from models.program.judges.tasks import has_end
from models.queens.moves import whole
from models.steps import Marks, Role, label, route
from models.values.answers import as_typed
from models.values.plain import Form, PlainPuzzle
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


def teacher_of(model: Problem, call: str | None, form: Form) -> Teacher | None:
    """Give that picture for a program's screen. For a call, its cells count from 0."""
    view = own_picture(model).view
    if not call:
        return Teacher(partial(view, model))
    if isinstance(model, int):
        return None
    ours = PlainPuzzle(model, call, form).ours
    if isinstance(model, Maze):
        return Teacher(partial(view, replace(model, origin=0)), ours)
    maze = model.maze and replace(model.maze, origin=0)
    return Teacher(partial(view, replace(model, maze=maze)), ours)


def marks_of(model: Problem, way: Way, task: str, answer: Answer) -> Marks:
    """Draw what can be read of an answer: queens, a path, or a number on each vertex."""
    if isinstance(model, int):
        return whole(queens.placed(model, answer) or ())
    search, ours = search_of(model, way.call, way.form), PlainPuzzle(model, way.call, way.form).ours
    if has_end(task):
        path = tuple(node for node in map(ours, paths.walked(search, answer)) if node is not None)
        return {route(): path} if len(path) > 1 else dict.fromkeys(path, Role.DONE)
    if task.endswith("-order"):
        _, order = next(iter(orders.readings(search, answer)), ("", []))
        return {
            label(ours(vertex)): rank
            for rank, vertex in enumerate(order, 1)
            if ours(vertex) is not None
        }
    value = (distances.table_in(search, answer.value) if task else None) or answer.value
    if isinstance(value, dict):
        return {label(ours(v)): as_typed(value[v])[:8] for v in value if ours(v) is not None}
    vertices = value if isinstance(value, list | set) else ()
    return {ours(vertex): Role.DONE for vertex in vertices if ours(vertex) is not None}


def given_board(model: Problem, call: str, form: Form) -> FoundBoard | None:
    """Make the board of the plain value that a call is given."""
    values = PlainPuzzle(model, call, form).values()
    if isinstance(model, int):
        return FoundBoard("", QueensBoard(model), frozenset(), frozenset())
    board: Board
    for name in ("grid", "matrix", "graph", "weights"):
        if name == "grid" and (rows := rows_of(values.get(name))):
            board = MazeBoard(rows, *form.signs[::-1])
        elif name in values:
            search = search_of(model, call, form)
            is_bare = (form.holder or name) in ("graph", "lists", "sets")
            board = GraphBoard({None: graph_of((search.by_moves if is_bare else search).weights)})
        else:
            continue
        return FoundBoard(name, board, frozenset({("", name)}), frozenset())
    return None
