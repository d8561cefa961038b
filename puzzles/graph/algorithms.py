"""The algorithms on graphs, a row each."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from models.graph.best_first import astar, dijkstra, greedy
from models.graph.bfs import bfs
from models.graph.components import components
from models.graph.cycle import find_cycle
from models.graph.dfs import dfs
from models.graph.estimates import aimed, guess_for
from models.graph.graph import Edge, GraphError
from models.graph.network import Found, hushed, unseen
from models.graph.rounds import with_distances, with_offers, with_paths, with_rounds
from models.graph.simple_paths import Best, all_paths, longest
from models.graph.spanning import kruskal, prim
from models.graph.trip import Trip
from models.steps import Frame, Step, Steps, amended
from puzzles.depth_first import Search, watch, with_styles
from puzzles.graph import results
from puzzles.graph.questions import ask_cycle, ask_kruskal, ask_prim
from puzzles.puzzle import Algorithm
from puzzles.question import Question
from puzzles.searches import GRAPH, LISTS, MATRIX, ask_best_first, ask_bfs, ask_dfs
from puzzles.tables import tables
from views.graph import as_estimated_graph
from views.view import Picture

TREE = ("parent", "tree")  # A view has a sample of one or the other.
NEED_AN_END = ("all-paths", "astar", "greedy")
ESTIMATED = Picture("graph", as_estimated_graph)
TABLES, AIMED_TABLES = tables(GRAPH), tables(ESTIMATED)


def _unwatched(search: Search, trip: Trip, chance: object) -> Steps[Found]:
    return hushed(search(trip.graph, trip.start, trip.end))


def _refuse_negatives(trip: Trip) -> None:
    """Stop a best-first search that could be wrong, unless it is run to show just that."""
    if not trip.is_checked and (ends := trip.graph.negative_edge()):
        weight = trip.graph.cost(*ends)
        raise GraphError("graph.negative", one=ends[0], other=ends[1], weight=weight)


def _dijkstra(trip: Trip) -> Steps[Found]:
    _refuse_negatives(trip)
    return (yield from dijkstra(trip.graph, trip.start, trip.end, trip.rank))


def _longest(trip: Trip, chance: Random) -> Steps[Best]:
    starts = [trip.start] if trip.start_chosen else trip.graph.vertices()
    return longest(trip.graph, starts, trip.end)


def _all_paths(trip: Trip, chance: Random) -> Steps[Best]:
    return (yield from all_paths(trip.graph, trip.start, aimed(trip).end))


def _measured(trip: Trip, search: Steps[Best]) -> Steps[Best]:
    measure = results.measure_of(trip)
    return amended(search, lambda step: step.facts.update(measure=measure))


def _aimed(name: str, number: str, table: Picture[Trip]) -> Algorithm[Trip]:
    """Give the row of A* or of greedy search. Its first step fails if the estimates are missing."""
    search, judge = (
        (astar, results.judge_astar) if name == "astar" else (greedy, results.judge_greedy)
    )

    def run(trip: Trip) -> Steps[Found]:
        _refuse_negatives(trip)
        h = guess_for(trip)
        return (yield from search(trip.graph, trip.start, aimed(trip).end, h))

    return Algorithm(
        name,
        lambda trip, _: with_offers(run(trip)),
        judge,
        work=("take",),
        notable=("improve", "reopen"),
        panel=("frontier",),
        legend=(
            "start",
            "end",
            "mud",
            "now",
            "frontier",
            "done",
            "estimate",
            number,
            *TREE,
            "path",
        ),
        more_views=(table,),
        words=(f"graph.{name}.in-a-maze",),
        twin=lambda trip, _: unseen(run(trip)),
        ask=ask_best_first,
    )


def _spanning(
    name: str,
    grow: Callable[[Trip], Steps[list[Edge]]],
    ask: Callable[[Trip, Frame, Step], Question | None],
    *legend: str,
) -> Algorithm[Trip]:
    return Algorithm(
        name,
        lambda trip, _: grow(trip),
        results.judge_tree,
        work=("keep", "reject"),
        notable=("reject",),
        panel=("edges", "length"),
        legend=("mud", "now", "done", *TREE, *legend),
        words=("graph.tree",),
        twin=lambda trip, _: unseen(grow(trip)),
        ask=ask,
    )


ALGORITHMS: tuple[Algorithm[Trip], ...] = (
    Algorithm(
        "bfs",
        lambda trip, _: with_distances(with_rounds(bfs(trip.graph, trip.start, trip.end))),
        results.judge_bfs,
        work=("take",),
        notable=("dead-end",),
        panel=("queue",),
        legend=("start", "end", "mud", "now", "frontier", "done", "order", *TREE, "path"),
        more_views=(TABLES.queue, TABLES.routing),
        twin=partial(_unwatched, bfs),
        ask=ask_bfs,
    ),
    with_styles(
        Algorithm[Trip](
            "dfs",
            partial(watch, dfs),
            results.judge_search,
            work=("start", "enter"),
            notable=("dead-end",),
            panel=("stack",),
            legend=("start", "end", "mud", "now", "stack", "done", "order", *TREE, "path"),
            more_views=(TABLES.stack,),
            twin=partial(_unwatched, dfs),
            ask=ask_dfs,
        ),
        _unwatched,
    ),
    Algorithm(
        "dijkstra",
        lambda trip, _: with_offers(_dijkstra(trip)),
        results.judge_dijkstra,
        work=("take",),
        notable=("improve",),
        panel=("frontier",),
        legend=("start", "end", "mud", "now", "frontier", "done", "g", *TREE, "path"),
        more_views=(TABLES.dijkstra, TABLES.routing),
        twin=lambda trip, _: hushed(_dijkstra(trip)),
        ask=ask_best_first,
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
        ask=ask_bfs,
    ),
    Algorithm(
        "longest",
        lambda trip, chance: _measured(trip, _longest(trip, chance)),
        results.judge_longest,
        work=("start", "enter"),
        notable=("better",),
        panel=("length", "record", "tried"),
        legend=("start", "end", "mud", "now", "branch", *TREE, "best", "longest"),
        twin=_longest,
        ask=ask_dfs,
    ),
    Algorithm(
        "all-paths",
        lambda trip, chance: _measured(trip, with_paths(_all_paths(trip, chance))),
        results.judge_all_paths,
        work=("start", "enter"),
        notable=("better", "no-better"),
        panel=("length", "record", "tried"),
        legend=("start", "end", "mud", "now", "branch", *TREE, "best", "path"),
        more_views=(TABLES.paths,),
        words=("graph.all-paths", "graph.longest"),
        twin=_all_paths,
        ask=ask_dfs,
    ),
    _aimed("astar", "f", AIMED_TABLES.astar),
    _aimed("greedy", "h", AIMED_TABLES.greedy),
    _spanning("prim", lambda trip: prim(trip.graph, trip.start), ask_prim, "start", "candidate"),
    _spanning("kruskal", lambda trip: kruskal(trip.graph), ask_kruskal, "rejected", "closes"),
)


def _shown(row: Algorithm[Trip], *, small: bool) -> Algorithm[Trip]:
    """Suit a row to a graph that is no maze. A race begins with the last picture."""
    board = GRAPH
    if row.name in ("astar", "greedy"):
        board = ESTIMATED
        row = replace(row, views=(board, LISTS, MATRIX, board), words=())
    if small and row.name in ("dijkstra", *NEED_AN_END):
        row = replace(row, views=(row.more_views[0], LISTS, MATRIX, board))
    return row


WITH_TABLE = tuple(_shown(row, small=True) for row in ALGORITHMS)
"""A small graph has room for a table, so some rows open on theirs."""

WITH_ESTIMATES = tuple(_shown(row, small=False) for row in ALGORITHMS)
"""On a larger graph, A* and greedy search open on the picture that shows h."""
