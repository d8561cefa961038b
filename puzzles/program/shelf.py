"""The graphs and mazes in `examples/marking/`, and the trips on them that files are tried on.

They are shipped files, so the command that plays a case works at any time, and nothing has to be
written among the teacher's files.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations
from pathlib import Path
from random import Random
from typing import NamedTuple

import puzzles
from models.cells import shown
from models.graph.graph import name_of
from models.graph.trip import Trip
from models.maze.maze import Maze
from puzzles.request import Request
from puzzles.samples import HOME

SHELF = HOME / "examples" / "marking"

Trap = tuple[str, int, int]
"""A file, and the places of the start and the end among its vertices."""

GRAPH_TRAPS: tuple[Trap, ...] = (
    ("line", 0, 2),
    ("line", 1, 1),  # The start is the end.
    ("line", 2, 0),  # No path, if edges go one way.
    ("triangle", 0, 2),  # A cycle, and a cheap long way round.
    ("diamond", 0, 2),  # The cheapest first edge leads the dear way.
    ("ring", 0, 2),  # A stack takes the long way to one of these two.
    ("ring", 0, 3),
    ("islands", 0, 4),  # No path, and a cycle to be lost in.
    ("islands", 5, 0),  # A start with no neighbour.
)

MAZE_TRAPS: tuple[Trap, ...] = (
    ("corridor", 0, 2),
    ("corridor", 1, 1),
    ("ring", 0, 3),  # With mud, the long way round is the cheap one.
    ("ring", 0, 6),
    ("ring", 9, 3),
    ("ring", 9, 6),
    ("closed", 0, -1),
    ("closed", -1, 0),
)


class Kind(NamedTuple):
    """The puzzles that a class's code was written for."""

    folder: str  # "letters", "numbers" or "mazes".
    is_weighted: bool
    is_directed: bool = False
    has_open_sides: bool = False  # Whether a maze may lack a wall around it.


def trips(kind: Kind, request: Request, *, with_ends: bool) -> Iterator[Request]:
    """Point a request at each trap, then at trips on larger puzzles in an order that is seeded."""
    if kind.folder == "mazes":
        traps, large = MAZE_TRAPS, ["hall", "rooms"] + ["field"] * kind.has_open_sides
        options = {"origin": "0"} if request.call else {}  # The picture counts as the code does.
    else:
        traps, large = GRAPH_TRAPS, ["web", "town"]
        options = {"as": "graph"} if kind.folder == "numbers" else {}  # They could be a maze.
        options = {"as": "directed"} if kind.is_directed else options
    request = replace(request, options=options)
    sources = {name: _source(kind, name) for name in (*large, *(trap[0] for trap in traps))}
    names = {name: _vertices(replace(request, source=file)) for name, file in sources.items()}
    # Each large puzzle in turn, or the largest would take most of the draws.
    chance = Random(request.seed)
    pairs = [[(name, *pair) for pair in permutations(range(len(names[name])), 2)] for name in large]
    turns = zip(*(chance.sample(each, len(each)) for each in pairs), strict=False)
    given = []
    for name, start, end in (*traps, *(trip for turn in turns for trip in turn)):
        ends = {"from": names[name][start]} | ({"to": names[name][end]} if with_ends else {})
        trip = replace(request, source=sources[name], options=options | ends)
        if trip not in given:
            given.append(trip)
            yield trip


def _source(kind: Kind, name: str) -> str:
    """Give a file's path, from the current folder if it lies within it: the command is shorter."""
    path = SHELF / kind.folder / f"{name}{'-weighted' * kind.is_weighted}.txt"
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def _vertices(request: Request) -> list[str]:
    """List a puzzle's vertices as `--from` takes them."""
    model: Maze | Trip = puzzles.opener(request.puzzle).open(request).model
    if isinstance(model, Maze):
        return ["{},{}".format(*shown(cell, model.origin)) for cell in model.vertices()]
    return list(map(name_of, model.graph.vertices()))
