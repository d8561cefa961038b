"""The algorithms on graphs, a row each."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from models.graph.bellman_ford import bellman_ford
from models.graph.best_first import astar, dijkstra, greedy
from models.graph.bfs import bfs
from models.graph.components import components
from models.graph.cycle import find_cycle
from models.graph.dfs import dfs
from models.graph.estimates import guess_for, needed_end, usual_end
from models.graph.graph import GraphError
from models.graph.network import Found, hushed, unseen
from models.graph.rounds import with_distances, with_facts, with_offers, with_rounds
from models.graph.simple_paths import Best, all_paths, longest
from models.graph.spanning import kruskal, prim
from models.graph.topological import topological
from models.graph.trip import Trip
from models.steps import Steps, amended
from puzzles.depth_first import DepthFirst, watch, with_styles
from puzzles.graph import pictures, questions, results
from puzzles.graph.pictures import AIMED_TABLES, TABLES
from puzzles.graph.results import Checked, Judge
from puzzles.puzzle import Algorithm
from puzzles.search_questions import ask_best_first, ask_bfs, ask_dfs, ask_greedy, ask_queue
from views.view import Picture

TREE = ("parent", "tree")  # A view has a sample of one or the other.
EDGE, PATH = ("ends", "weight", "length"), ("path", "tried", "length")  # What their tables log.
NEED_AN_END = ("all-paths", "astar", "greedy")
WITHOUT_A_START = {"kruskal", "topological", "components"}


def _unwatched(search: DepthFirst, trip: Trip, chance: object) -> Steps[Found]:
    return hushed(search(trip.graph, trip.start, trip.end))


def _legend(*numbers: str) -> tuple[str, ...]:
    return ("start", "end", "mud", "now", "frontier", "done", *numbers, *TREE, "path")


def _search(name: str, trip: Trip) -> Steps[Found]:
    """Start one of the best-first searches."""
    if name == "dijkstra":
        return dijkstra(trip.graph, trip.start, trip.end, trip.rank)
    h, end = guess_for(trip), needed_end(trip)
    if name == "greedy":
        return greedy(trip.graph, trip.start, end, h, trip.rank)
    reopens = not trip.graph.negative_edge()  # Or it could go round a cycle for ever.
    return astar(trip.graph, trip.start, end, h, trip.rank, reopens)


def _best_first(
    name: str, judge: Judge[Checked], numbers: tuple[str, ...], *tables: Picture[Trip]
) -> Algorithm[Trip]:
    def run(told: Callable[[Steps[Found]], Steps[Found]], trip: Trip, _: Random) -> Steps[Checked]:
        """Refuse a search that could be wrong, unless it is run to show just that."""
        ends = trip.graph.negative_edge()
        if ends and not trip.is_checked:
            weight = trip.graph.cost(*ends)
            raise GraphError("graph.negative", one=ends[0], other=ends[1], weight=weight)
        truth = (yield from unseen(bellman_ford(trip.graph, trip.start))) if ends else None
        return Checked((yield from told(_search(name, trip))), truth)

    return Algorithm(
        name,
        partial(run, with_offers),
        judge,
        work=("take",),
        notable=("improve", "reopen"),
        panel=("frontier",),
        legend=_legend(*numbers),
        more_views=tables,
        words=(f"graph.{name}.in-a-maze",),
        twin=partial(run, hushed),
        ask=ask_greedy if name == "greedy" else ask_best_first,
        teaches=() if name == "greedy" else ("improve",),
    )


def _longest(trip: Trip, chance: Random) -> Steps[Best]:
    starts = [trip.start] if trip.start_chosen else trip.graph.vertices()
    return longest(trip.graph, starts, trip.end)


def _all_paths(trip: Trip, chance: Random) -> Steps[Best]:
    return (yield from all_paths(trip.graph, trip.start, needed_end(trip)))


def _measured(search: Steps[Best], trip: Trip) -> Steps[Best]:
    measure = results.measure_of(trip)
    return amended(search, lambda step: step.facts.update(measure=measure))


ALGORITHMS: tuple[Algorithm[Trip], ...] = (
    Algorithm(
        "bfs",
        lambda trip, _: with_distances(with_rounds(bfs(trip.graph, trip.start, trip.end))),
        results.judge_search,
        work=("take",),
        notable=("dead-end",),
        panel=("queue",),
        legend=_legend("order"),
        more_views=(TABLES.queue, TABLES.routing),
        twin=partial(_unwatched, bfs),
        teaches=("dead-end",),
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
            teaches=("dead-end", "dead-end"),  # It must turn back, and then go on.
            ask=ask_dfs,
        ),
        _unwatched,
    ),
    _best_first("dijkstra", results.judge_dijkstra, ("g",), TABLES.dijkstra, TABLES.routing),
    _best_first("astar", results.judge_astar, ("estimate", "f"), AIMED_TABLES.astar),
    Algorithm(
        "prim",
        lambda trip, _: with_facts(prim(trip.graph, trip.start, trip.rank), *EDGE),
        results.judge_tree,
        work=("keep",),
        panel=("edges", "length"),
        legend=("start", "mud", "now", "done", *TREE, "candidate"),
        more_views=(pictures.EDGES_ADDED,),
        words=("graph.tree",),
        twin=lambda trip, _: unseen(prim(trip.graph, trip.start, trip.rank)),
        ask=questions.ask_prim,
    ),
    Algorithm(
        "kruskal",
        lambda trip, _: with_facts(kruskal(trip.graph, trip.rank), *EDGE),
        results.judge_tree,
        work=("keep", "reject"),
        notable=("reject",),
        panel=("edges", "length"),
        legend=("mud", "now", "done", *TREE, "rejected", "closes"),
        more_views=(pictures.EDGES_JUDGED,),
        words=("graph.tree",),
        twin=lambda trip, _: unseen(kruskal(trip.graph, trip.rank)),
        ask=questions.ask_kruskal,
        teaches=("reject",),
    ),
    Algorithm(
        "topological",
        lambda trip, _: with_rounds(topological(trip.graph, trip.rank)),
        results.judge_topological,
        work=("take",),
        notable=("add",),
        panel=("queue", "order"),
        legend=("now", "frontier", "done", "order", "rejected"),
        more_views=(pictures.FREE,),
        twin=lambda trip, _: unseen(topological(trip.graph, trip.rank)),
        ask=questions.ask_topological,
        teaches=("remove", "remove"),
    ),
    Algorithm(
        "bellman-ford",
        lambda trip, _: with_offers(bellman_ford(trip.graph, trip.start, trip.rank), "round"),
        results.judge_bellman_ford,
        work=("take",),
        notable=("round", "improve"),
        panel=("round", "changed"),
        legend=_legend("g"),
        more_views=(pictures.CHANGES, TABLES.routing),
        twin=lambda trip, _: unseen(bellman_ford(trip.graph, trip.start, trip.rank)),
        ask=questions.ask_bellman_ford,
        teaches=("improve",),
    ),
    Algorithm(
        "cycle",
        lambda trip, _: find_cycle(trip.graph, trip.start),
        results.judge_cycle,
        work=("start", "enter"),
        notable=("start", "finished", "close"),
        panel=("stack",),
        legend=("start", "mud", "now", "stack", "done", *TREE, "cycle"),
        ask=questions.ask_cycle,
        teaches=("back",),
    ),
    Algorithm(
        "components",
        lambda trip, _: components(trip.graph),
        results.judge_components,
        work=("take",),
        notable=("complete",),
        panel=("queue",),
        counters=("start",),
        legend=("mud", "now", "frontier", "done", "piece", *TREE, "good"),
        ask=ask_queue,
    ),
    Algorithm(
        "longest",
        lambda trip, chance: _measured(_longest(trip, chance), trip),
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
        lambda trip, chance: _measured(with_facts(_all_paths(trip, chance), *PATH), trip),
        results.judge_all_paths,
        work=("start", "enter"),
        notable=("better", "no-better"),
        panel=("length", "record", "tried"),
        legend=("start", "end", "mud", "now", "branch", *TREE, "best", "path"),
        more_views=(TABLES.paths,),
        words=("graph.all-paths", "graph.longest"),
        twin=_all_paths,
        teaches=("better", "better", "no-better"),
        ask=ask_dfs,
    ),
    _best_first("greedy", results.judge_greedy, ("estimate", "h"), AIMED_TABLES.greedy),
)


def task(trip: Trip, rows: Sequence[Algorithm[Trip]]) -> Trip:
    """Give a trip the ends that these algorithms use, and no others. Racers share them."""
    names = {row.name for row in rows}
    if names.intersection(NEED_AN_END):
        trip = replace(trip, end=usual_end(trip))
    if names <= {"prim", "cycle", *WITHOUT_A_START}:
        trip = replace(trip, end=None, start=None if names <= WITHOUT_A_START else trip.start)
    return replace(trip, is_checked=True) if "bellman-ford" in names else trip
