"""The pictures that hold a search's table."""

from functools import partial
from typing import NamedTuple

from models.graph.trip import Trip
from models.maze.maze import Maze
from views.graph import table
from views.table import with_table
from views.view import Picture

Searched = Picture[Trip | Maze]


class Tables(NamedTuple):
    """One picture for each table, with the same board. All but two are named `rounds`."""

    queue: Searched
    stack: Searched
    dijkstra: Searched
    astar: Searched
    greedy: Searched
    routing: Searched
    paths: Searched


def tables(board: Searched, *, whole: bool = False) -> Tables:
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
