"""What the menus offer of pupils' code. It is light, as every menu loads it."""

import re
from dataclasses import replace
from pathlib import Path

from models.textfile import read_python
from puzzles.puzzle import Algorithm, EmptyPage, Puzzle
from puzzles.request import Model, Request
from puzzles.samples import sample

EXERCISES = {
    "maze": "examples/exercises/maze_search_answer.py",
    "graph": "examples/exercises/graph_cheapest_answer.py",
    "queens": "examples/exercises/queens_backtrack_answer.py",
}
PROGRAMS = {
    "bfs": ("breadth_first", "largeur", "(graph, start, end)"),
    "dfs": ("depth_first", "profondeur", "(graph, start, end, [])"),
    "dijkstra": ("dijkstra", "plus_court_chemin", "(weights, start, end)"),
    "backtracking": ("queens", "reines", "(n, [])"),
}
"""A built-in's program in English and in French, each with a function of its own name."""


def takes_code(puzzle: Puzzle[Model]) -> bool:
    """Tell whether a pupil's code can solve a puzzle: it can wherever we ship some that does."""
    is_shipped = any(row.name in PROGRAMS for row in puzzle.algorithms)
    return is_shipped and not isinstance(puzzle, EmptyPage)


def in_python(
    puzzle: Puzzle[Model], request: Request, language: str
) -> list[tuple[Algorithm[Model], Request]]:
    """List the algorithms that we also ship as plain programs, each with the way to run it."""
    found = []
    for row in puzzle.algorithms if takes_code(puzzle) else ():
        if row.name in PROGRAMS:
            english, french, arguments = PROGRAMS[row.name]
            name = french if language == "fr" else english
            file = str(sample(f"examples/programs/{name}.py"))
            watched = replace(request, task=None, vs=None, mode="step")
            found.append((row, replace(watched, algo=file, call=name + arguments)))
    return found


def needs_call(path: Path) -> bool:
    """Tell whether a pupil's file has no `solve`, so that we must be told what to call."""
    return not re.search(r"\bsolve\b", read_python(path))
