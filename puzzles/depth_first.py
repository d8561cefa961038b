"""The row of depth-first search, in each of its styles, for mazes and for graphs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from models.graph.dfs import dfs, mark_on_pop, mark_on_push
from models.graph.network import Found, Network, Node
from models.graph.rounds import with_rounds
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.steps import Steps
from puzzles.puzzle import Algorithm
from puzzles.search_questions import ask_bfs
from puzzles.searches import network_of

M = TypeVar("M", Maze, Trip)
DepthFirst = Callable[[Network, Node, Node], Steps[Found]]


def watch(search: DepthFirst, model: Maze | Trip, chance: object) -> Steps[Found]:
    """Run a depth-first search, and keep its table."""
    visits = ("start", "enter") if search is dfs else ("take",)
    return with_rounds(search(network_of(model), model.start, model.end), visits)


def with_styles(
    row: Algorithm[M], unwatched: Callable[[DepthFirst, M, object], Steps[Found]]
) -> Algorithm[M]:
    """Give a row of `dfs` its other styles. The recursive one differs only in how it is told."""

    def stacked(name: str, search: DepthFirst) -> Algorithm[M]:
        return replace(
            row,
            run=partial(watch, search),
            twin=partial(unwatched, search),
            work=("take",),
            notable=("dead-end", "skip"),
            counters=(),
            legend=tuple("frontier" if each == "stack" else each for each in row.legend),
            words=(f"search.{name}", "search.stacked"),
            ask=partial(ask_bfs, repeats=search is mark_on_pop),
        )

    variants = {
        "recursive": replace(row, words=("search.recursive",)),
        "mark-on-push": stacked("mark-on-push", mark_on_push),
        "mark-on-pop": stacked("mark-on-pop", mark_on_pop),
    }
    return replace(row, variants=variants)
