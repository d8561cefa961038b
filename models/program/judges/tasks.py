"""What a class can be asked to write. A task's words are under `mark.task.<name>` in `lang/`."""

from collections.abc import Callable
from typing import Any, NamedTuple

from models.cells import is_pair
from models.errors import PuzzleError
from models.graph.graph import name_of
from models.phrase import Phrase
from models.program.judges import distances, orders, paths, queens
from models.program.judges.answers import Answer, Search
from models.queens.board import UNSOLVABLE, as_list
from models.queens.completion import complete
from models.steps import answer_of
from models.values.plain import PlainPuzzle, names_in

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


def has_end(task: str) -> bool:
    """Tell whether a task is to find a path."""
    return task in TASKS and "end" in TASKS[task].arguments


class Ruling(NamedTuple):
    """What the judge makes of one answer, whether it is marked or watched."""

    fault: Phrase | None
    finds_none: bool = False  # Whether it rightly says that there is no solution.

    @property
    def reason(self) -> str | None:
        """The fault's keyword, for `--json`."""
        return reason_of(self.fault) if self.fault else None


def verdict_on(
    task: str, question: Search | int, answer: Answer, style: str | None = None
) -> Ruling:
    """Judge an answer. Every style but mark-on-push is depth-first, and so is accepted anyway."""
    judge = TASKS[task].judge
    if (task, style) == ("dfs-order", "mark-on-push"):
        judge = orders.depth_first_or_marked_on_push
    fault = judge(question, answer)
    if isinstance(question, int):
        has_none = question in UNSOLVABLE
    else:
        has_none = has_end(task) and question.end not in question.distances
    return Ruling(fault and _spelt(fault), has_none and not fault)


def right_answer(task: str, question: Search | int) -> Any:
    """Give one answer that is right, or None where there is no solution."""
    if isinstance(question, int):
        added = answer_of(complete(question, ())).added
        return as_list(added) if added else None
    if task == "distances":
        return question.distances
    if task.endswith("-order"):
        return orders.visits(question, is_deep=task == "dfs-order")
    return question.way_to(question.end) if question.end in question.distances else None


def _spelt(fact: Any) -> Any:
    """Write a fault's cells out. They are the program's own, and must not be counted afresh."""
    if isinstance(fact, Phrase):
        return Phrase(fact.key, **{name: _spelt(part) for name, part in fact.facts.items()})
    if isinstance(fact, list):
        return list(map(_spelt, fact))
    return name_of(fact) if is_pair(fact) else fact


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
