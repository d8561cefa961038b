"""The algorithms on graphs, a row each."""

from dataclasses import replace
from random import Random

from models.graph.best_first import dijkstra
from models.graph.bfs import bfs
from models.graph.components import components
from models.graph.cycle import find_cycle
from models.graph.dfs import dfs
from models.graph.simple_paths import Best, longest
from models.graph.trip import Trip
from models.steps import Steps
from puzzles.graph import results
from puzzles.graph.questions import ask_cycle
from puzzles.puzzle import Algorithm
from puzzles.searches import GRAPH, LISTS, MATRIX, ask_best_first, ask_bfs, ask_dfs
from views.graph.table import GraphAndTable
from views.view import Picture

TREE = ("parent", "tree")  # A view has a sample of one or the other.


def _longest(trip: Trip, chance: Random) -> Steps[Best]:
    starts = [trip.start] if trip.start_chosen else trip.graph.vertices()
    return longest(trip.graph, starts, trip.end)


ALGORITHMS: tuple[Algorithm[Trip], ...] = (
    Algorithm(
        "bfs",
        lambda trip, _: bfs(trip.graph, trip.start, trip.end),
        results.judge_search,
        work=("take",),
        notable=("dead-end",),
        panel=("queue",),
        legend=("start", "end", "mud", "now", "frontier", "done", "order", *TREE, "path"),
        ask=lambda trip, frame, step: ask_bfs(trip.graph, frame, step),
    ),
    Algorithm(
        "dfs",
        lambda trip, _: dfs(trip.graph, trip.start, trip.end),
        results.judge_search,
        work=("start", "enter"),
        notable=("dead-end",),
        panel=("stack",),
        legend=("start", "end", "mud", "now", "stack", "done", "order", *TREE, "path"),
        ask=lambda trip, frame, step: ask_dfs(trip.graph, frame, step),
    ),
    Algorithm(
        "dijkstra",
        lambda trip, _: dijkstra(trip.graph, trip.start, trip.end),
        results.judge_dijkstra,
        work=("take",),
        notable=("improve",),
        panel=("frontier", "distances"),
        legend=("start", "end", "mud", "now", "frontier", "done", "g", *TREE, "path"),
        ask=lambda trip, frame, step: ask_best_first(trip.graph, frame, step),
    ),
    Algorithm(
        "cycle",
        lambda trip, _: find_cycle(trip.graph, trip.start),
        results.judge_cycle,
        work=("start", "enter"),
        notable=("start", "finished", "close"),
        panel=("stack",),
        legend=("start", "mud", "now", "stack", "done", *TREE, "cycle"),
        ask=ask_cycle,
    ),
    Algorithm(
        "components",
        lambda trip, _: components(trip.graph),
        results.judge_components,
        work=("take",),
        notable=("complete",),
        panel=("queue",),
        counters=("start",),
        legend=("start", "mud", "now", "frontier", "done", "piece", *TREE, "good"),
        ask=lambda trip, frame, step: ask_bfs(trip.graph, frame, step),
    ),
    Algorithm(
        "longest",
        _longest,
        results.judge_longest,
        work=("start", "enter"),
        notable=("better",),
        panel=("length", "record", "tried"),
        legend=("start", "end", "mud", "now", "branch", *TREE, "best", "longest"),
        ask=lambda trip, frame, step: ask_dfs(trip.graph, frame, step),
    ),
)

WITH_TABLE = tuple(
    replace(row, views=(Picture("table", GraphAndTable), LISTS, MATRIX, GRAPH), panel=("frontier",))
    if row.name == "dijkstra"
    else row
    for row in ALGORITHMS
)
"""For a small graph that is no maze, Dijkstra's table has room beside the picture."""
