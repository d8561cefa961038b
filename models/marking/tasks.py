"""What a class can be asked to write. A task's words are under `mark.task.<name>` in `lang/`."""

from collections.abc import Callable
from typing import Any, NamedTuple

from models.errors import PuzzleError
from models.marking import distances, orders, paths, queens
from models.marking.answers import Answer
from models.phrase import Phrase
from models.plain import PlainPuzzle, names_in

PUZZLES = ("graph", "weights", "matrix", "grid")


class Task(NamedTuple):
    """A judge, which takes a Search or the size of a board, and the usual arguments of a call."""

    judge: Callable[[Any, Answer], Phrase | None]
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


def task_named(name: str, style: str | None = None) -> Task:
    """Give a task. Every style but mark-on-push is depth-first, and so is accepted anyway."""
    if (name, style) == ("dfs-order", "mark-on-push"):
        return TASKS[name]._replace(judge=orders.depth_first_or_marked_on_push)
    return TASKS[name]


def check_task(name: str, call: str | None, *, is_board: bool) -> None:
    """Refuse a puzzle or a call with which no answer could be right, whatever the pupil wrote."""
    if is_board != (name == "queens"):
        raise PuzzleError("mark.other-puzzle", task=name)
    if call is None:
        return
    names, usual = names_in(call), TASKS[name].arguments
    for needed in usual:
        if not set(names) & set(PUZZLES if needed in PUZZLES else [needed]):
            raise PuzzleError("mark.call-lacks", name=needed, example=f"f({', '.join(usual)})")
    if is_board:
        PlainPuzzle(1, call)  # It refuses what a board does not have.


def reason_of(fault: Phrase) -> str:
    """Name a fault as `--json` does."""
    cause: Phrase = fault.facts.get("fault", fault)
    return cause.key.partition(".")[2]
