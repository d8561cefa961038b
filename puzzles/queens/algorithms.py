"""The thirteen methods, a row each."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from models.queens.backtracking import backtracking, spiral
from models.queens.brute_force import brute_force
from models.queens.checking import check
from models.queens.count import count
from models.queens.every import every
from models.queens.mask import mask
from models.queens.min_conflicts import min_conflicts
from models.queens.ping_pong import ping_pong
from models.queens.records import with_decisions, with_tries, with_work
from models.queens.repair import repair
from models.queens.shuffle import shuffle
from models.queens.swap import swap
from models.queens.symmetry import symmetry
from models.queens.tree import tree
from models.steps import Steps
from puzzles.puzzle import Algorithm
from puzzles.queens import questions
from puzzles.queens.results import judge, judge_census, judge_list
from views.queens.board import QueensView
from views.queens.gallery import GalleryView
from views.queens.table import tries
from views.queens.tree import TreeView
from views.table import with_table
from views.view import Picture

BOARD = Picture("board", QueensView)
ROUNDS = with_table("rounds", BOARD, tries)

LARGEST_DRAWN = 50


def by_columns(name: str, search: Callable[[int], Steps[Any]], *legend: str) -> Algorithm[int]:
    """Give the row of a search that goes straight to the next safe row of a column."""
    return Algorithm(
        name,
        lambda n, _: with_work(n, search(n)),
        judge,
        work=("place", "dead-end"),
        notable=("dead-end",),
        counters=("place", "lift"),
        legend=("queen", "here", *legend),
        twin=lambda n, _: search(n),
        ask=questions.next_safe_row,
    )


def by_squares(name: str, search: Callable[[int], Steps[Any]], *legend: str) -> Algorithm[int]:
    """Give the row of a search that tries one square a step."""
    return Algorithm(
        name,
        lambda n, _: with_tries(n, search(n)),
        judge,
        work=("place", "attacked"),
        notable=("lift",),
        panel=("stack",),
        counters=("place", "lift"),
        legend=("queen", "here", "attacked", "clash", *legend),
        more_views=(ROUNDS,),
        twin=lambda n, _: search(n),
        ask=questions.is_it_safe,
    )


def by_lists(name: str, search: Callable[[int, Random], Steps[Any]]) -> Algorithm[int]:
    """Give the row of a method that changes a whole list, and tests it."""
    return Algorithm(
        name,
        search,
        judge,
        work=("clash", "valid"),
        notable=("valid",),
        counters=("clash",),
        legend=("queen", "here", "clash"),
        chance=True,
        ask=questions.who_is_attacked,
    )


ALGORITHMS: tuple[Algorithm[int], ...] = (
    replace(
        by_columns("tree", tree, "attacked", "branch", "dead-end", "folded"),
        run=lambda n, _: with_tries(n, with_decisions(with_work(n, tree(n)))),
        views=(Picture("tree", TreeView), BOARD),
        more_views=(ROUNDS,),
    ),
    by_squares("backtracking", backtracking),
    by_squares("spiral", spiral, "order"),
    by_columns("mask", mask, "threats"),
    Algorithm(
        "symmetry",
        lambda n, _: symmetry(n),
        judge,
        work=("place", "attacked", "own-image"),
        notable=("dead-end",),
        counters=("place", "lift"),
        legend=("queen", "here", "attacked", "clash"),
        ask=questions.is_it_safe,
    ),
    replace(
        by_lists("brute-force", lambda n, _: brute_force(n)), chance=False, ask=questions.next_wheel
    ),
    by_lists("random", shuffle),
    by_lists("swap", swap),
    by_lists("ping-pong", ping_pong),
    Algorithm(
        "min-conflicts",
        min_conflicts,
        judge,
        work=("place", "clash", "valid"),
        notable=("clash", "valid"),
        counters=("restart",),
        legend=("queen", "here", "attacked", "threats", "clash"),
        chance=True,
        ask=questions.least_attacked_row,
    ),
    Algorithm(
        "repair",
        repair,
        judge,
        work=("place", "move", "stay"),
        notable=("move", "restart"),
        panel=("attacked",),
        counters=("move", "restart"),
        legend=("queen", "here", "attacked", "threats", "clash"),
        chance=True,
        ask=questions.next_repair,
    ),
    replace(
        by_columns("all", every, "attacked", "latest"),
        judge=judge_census,
        notable=("founder", "relative"),
        panel=("total", "distinct"),
        counters=(),
        views=(Picture("gallery", GalleryView), BOARD),
    ),
    Algorithm(
        "count",
        lambda n, _: count(n),
        judge_census,
        work=("clash", "valid", "counted"),
        notable=("counted",),
        panel=("total", "distinct"),
        legend=("queen", "here", "attacked", "clash"),
    ),
)

IS_VALID = Algorithm[Sequence[int]](
    "is-valid",
    lambda queens, _: check(queens),
    judge_list,
    work=("pair", "clash"),
    notable=("clash",),
    legend=("queen", "safe", "clash"),
    ask=questions.do_they_clash,
)
