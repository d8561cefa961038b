"""The board on which a pupil's function is watched: the teacher's, or that of a plain value."""

from dataclasses import replace
from functools import partial

from models.graph.network import Node
from models.maze.maze import Maze
from models.program.boards import FoundBoard, rows_of
from models.program.graphs import GraphBoard, graph_of
from models.program.judges import distances, orders, paths, queens
from models.program.judges.answers import Answer
from models.program.judges.tasks import has_end
from models.program.mazes import MazeBoard
from models.program.queens import QueensBoard
from models.queens.moves import whole
from models.steps import Marks, Role, label, route
from models.values.answers import as_typed
from puzzles.program.trials import Instance, Problem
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


def teacher_of(instance: Instance) -> Teacher | None:
    """Give that picture for a program's screen. For a call, its cells count from 0."""
    model, view = instance.model, own_picture(instance.model).view
    if not instance.call:
        return Teacher(partial(view, model))
    if isinstance(model, int):
        return None

    def ours(node: Node) -> Node:
        """Undo the turning too: a traced `(x, y)` comes as its grid's row and column."""
        return instance.plain.ours(node[::-1] if instance.form.is_turned else node)

    if isinstance(model, Maze):
        return Teacher(partial(view, replace(model, origin=0)), ours)
    maze = model.maze and replace(model.maze, origin=0)
    return Teacher(partial(view, replace(model, maze=maze)), ours)


def marks_of(instance: Instance, answer: Answer) -> Marks:
    """Draw what can be read of an answer: queens, a path, or a number on each vertex."""
    if isinstance(instance.model, int):
        return whole(queens.placed(instance.model, answer) or ())
    search, ours, task = instance.search, instance.plain.ours, instance.task
    if has_end(task):
        path = tuple(node for node in map(ours, paths.walked(search, answer)) if node is not None)
        return {route(): path} if len(path) > 1 else dict.fromkeys(path, Role.DONE)
    if task.endswith("-order"):
        _, order = next(iter(orders.readings(search, answer)), ("", []))
        ranks = {ours(vertex): rank for rank, vertex in enumerate(order, 1)}
        return {label(node): rank for node, rank in ranks.items() if node is not None}
    value = (distances.table_in(search, answer.value) if task else None) or answer.value
    if isinstance(value, dict):
        return {label(ours(v)): as_typed(value[v])[:8] for v in value if ours(v) is not None}
    vertices = value if isinstance(value, list | set) else ()
    return {ours(vertex): Role.DONE for vertex in vertices if ours(vertex) is not None}


def given_board(instance: Instance) -> FoundBoard | None:
    """Make the board of the plain value that a call is given."""
    names, form = instance.plain.names, instance.form
    if isinstance(instance.model, int):
        return QueensBoard(instance.model)
    name = next((each for each in ("grid", "matrix", "graph", "weights") if each in names), "")
    if not name:
        return None
    if name == "grid" and (rows := rows_of(instance.trial.values[name])):
        board: FoundBoard = MazeBoard(rows, *form.signs[::-1], form.is_turned)
    else:
        is_bare = (form.holder or name) in ("graph", "lists", "sets")
        search = instance.search.by_moves if is_bare else instance.search
        board = GraphBoard({None: graph_of(search.weights)})
    return replace(board, name=name, keys=[("", name)])
