"""What a class can be asked to write. A task's words are under `mark.task.<name>` in `lang/`."""

from collections.abc import Callable
from typing import NamedTuple

from marking.answers import Answer
from marking.judges import distances, orders, paths, queens
from models.phrase import Phrase
from puzzles.request import Model


class Task(NamedTuple):
    """A judge, which takes a Search or the size of a board, and the usual arguments of a call."""

    judge: Callable[[Model, Answer], Phrase | None]
    arguments: tuple[str, ...]


TASKS = {
    "path": Task(paths.any_path, ("graph", "start", "end")),
    "shortest": Task(paths.shortest, ("graph", "start", "end")),
    "cheapest": Task(paths.cheapest, ("weights", "start", "end")),
    "bfs-order": Task(orders.breadth_first, ("graph", "start")),
    "dfs-order": Task(orders.depth_first, ("graph", "start")),
    "distances": Task(distances.distances, ("weights", "start")),
    "queens": Task(queens.queens, ("n",)),
}

MARK_ON_PUSH = TASKS["dfs-order"]._replace(judge=orders.depth_first_or_marked_on_push)
"""What `dfs-order` is with `--style mark-on-push`."""
