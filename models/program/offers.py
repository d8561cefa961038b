"""Calls to offer for a file that only defines things, with arguments guessed from their use."""

import ast

from models.program.analysis import Analysis
from models.program.graphs import GraphBoard
from models.program.mazes import MazeBoard
from models.program.outline import Function, Outline, needed_arguments
from models.program.values import items_in
from models.values.syntax import dotted

EMPTY = {"append": "[]", "add": "set()"}


def offered_calls(outline: Outline, analysis: Analysis) -> list[str]:
    """Give a call of each function, helpers last. An argument with no guess keeps its name."""
    scopes = [scope for scope in outline.scopes.values() if "." not in scope.name]
    scopes.sort(key=lambda scope: scope.helps_in_loop)
    return [f"{each.name}({', '.join(_arguments(each.node, analysis))})" for each in scopes]


def _arguments(function: Function, analysis: Analysis) -> list[str]:
    names = needed_arguments(function)
    guesses: dict[str, str] = {}
    for part in ast.walk(function):
        if isinstance(part, ast.Attribute) and part.attr in EMPTY:
            guesses[dotted(part.value)] = EMPTY[part.attr]
    if board := analysis.board:
        free = [name for name in names if name not in guesses]
        indexed = {dotted(p.value) for p in ast.walk(function) if isinstance(p, ast.Subscript)}
        holder = board.name.partition(".")[0]
        if free and (free[0] in indexed or holder not in indexed):
            guesses[free.pop(0)] = holder
        ends: list[object] = []
        if isinstance(board, GraphBoard):
            ends = [*next(iter(board.graphs.values())).vertices()]
        elif isinstance(board, MazeBoard):
            ends = [cell for cell, sign in board.signs.items() if sign != board.wall]
        is_split = tuple(free[:2]) in analysis.habits.cells(function.name)  # As `i, j`.
        values = (is_split and ends and items_in(ends[0])) or ends[:1] + ends[-1:]
        guesses |= zip(free, map(repr, values), strict=False)
    return [guesses.get(name, name) for name in names]
