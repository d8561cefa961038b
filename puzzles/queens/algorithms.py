"""The thirteen methods, a row each."""

from collections.abc import Callable
from random import Random

from models.queens.backtracking import backtracking
from models.queens.brute_force import brute_force
from models.queens.count import count
from models.queens.decisions import with_decisions
from models.queens.every import every
from models.queens.mask import mask
from models.queens.min_conflicts import min_conflicts
from models.queens.ping_pong import ping_pong
from models.queens.repair import repair
from models.queens.shuffle import shuffle
from models.queens.spiral import spiral
from models.queens.swap import swap
from models.queens.symmetry import symmetry
from models.queens.tree import tree
from models.queens.tries import with_tries, with_work
from models.steps import Steps
from puzzles.puzzle import Algorithm
from puzzles.queens import questions
from puzzles.queens.results import judge, judge_census
from views.queens.board import QueensView
from views.queens.gallery import GalleryView
from views.queens.table import tries
from views.queens.tree import TreeView
from views.table import with_table
from views.view import Picture

BOARD = Picture("board", QueensView)
ROUNDS = with_table("rounds", BOARD, tries)

LARGEST_DRAWN = 50
LARGEST_UNWATCHED = 200
LARGEST_REPAIRED = 1_000_000


def largest_unwatched(name: str | None) -> int:
    """Give the largest N that a method takes with `--json`."""
    return LARGEST_REPAIRED if name and name.lower() == "repair" else LARGEST_UNWATCHED


def by_squares(
    name: str, search: Callable[[int], Steps[list[int] | None]], *legend: str
) -> Algorithm[int]:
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


def by_luck(name: str, search: Callable[[int, Random], Steps[list[int] | None]]) -> Algorithm[int]:
    """Give the row of a method that changes a whole list at random, and tests it."""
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
    Algorithm(
        "tree",
        lambda n, _: with_tries(n, with_decisions(with_work(n, tree(n)))),
        judge,
        work=("place", "dead-end"),
        notable=("dead-end",),
        counters=("place", "lift"),
        legend=("queen", "here", "attacked", "branch", "dead-end", "folded"),
        views=(Picture("tree", TreeView), BOARD),
        more_views=(ROUNDS,),
        twin=lambda n, _: tree(n),
        ask=questions.next_safe_row,
    ),
    by_squares("backtracking", backtracking),
    by_squares("spiral", spiral, "order"),
    Algorithm(
        "mask",
        lambda n, _: with_work(n, mask(n)),
        judge,
        work=("place", "dead-end"),
        notable=("dead-end",),
        counters=("place", "lift"),
        legend=("queen", "here", "threats"),
        twin=lambda n, _: mask(n),
        ask=questions.next_safe_row,
    ),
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
    Algorithm(
        "brute-force",
        lambda n, _: brute_force(n),
        judge,
        work=("clash", "valid"),
        notable=("valid",),
        counters=("clash",),
        legend=("queen", "here", "clash"),
        ask=questions.next_wheel,
    ),
    by_luck("random", shuffle),
    by_luck("swap", swap),
    by_luck("ping-pong", ping_pong),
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
    Algorithm(
        "all",
        lambda n, _: with_work(n, every(n)),
        judge_census,
        work=("place", "dead-end"),
        notable=("founder", "relative"),
        panel=("total", "distinct"),
        legend=("queen", "here", "attacked", "latest"),
        views=(Picture("gallery", GalleryView), BOARD),
        twin=lambda n, _: every(n),
        ask=questions.next_safe_row,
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
