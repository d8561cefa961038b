"""What a class can be asked to write. A task's words are under `mark.task.<name>` in `lang/`."""

import re
from typing import Any

from models.cells import is_pair
from models.errors import PuzzleError
from models.graph.best_first import dijkstra
from models.graph.bfs import bfs
from models.graph.dfs import dfs
from models.graph.graph import Graph, name_of
from models.phrase import Phrase
from models.program.judges.answers import Answer, Search
from models.program.judges.distances import distances_fault
from models.program.judges.orders import order_fault
from models.program.judges.paths import path_fault
from models.program.judges.queens import queens_fault
from models.queens.board import as_list
from models.queens.completion import complete
from models.steps import answer_of
from models.values.plain import Form, PlainPuzzle, names_in

PUZZLES = ("graph", "weights", "matrix", "grid")
TASKS = {
    "path": ("graph", "start", "end"),
    "shortest": ("graph", "start", "end"),
    "cheapest": ("weights", "start", "end"),
    "bfs-order": ("graph", "start"),
    "dfs-order": ("graph", "start"),
    "distances": ("weights", "start"),
    "queens": ("n",),
}
"""Each task, with the usual arguments of a call."""

_NAMES = {
    "shortest": "shortest_?path|plus_?court_?chemin",
    "cheapest": "cheapest_?path|dijkstra",
    "bfs-order": "bfs|breadth_?first(_?search)?|(parcours_?)?(en_?)?largeur",
    "dfs-order": "dfs|depth_?first(_?search)?|(parcours_?)?(en_?)?profondeur",
    "distances": "distances|dijkstra",
    "queens": "(solve_?)?n_?queens|n_?reines",
}


def is_named_for(task: str, call: str | None) -> bool:
    """Tell a task's usual call, of a function whose name says that it is the answer."""
    usual = rf"(?i)({_NAMES.get(task)})\({', '.join(TASKS.get(task, ()))}\)"
    return task in _NAMES and bool(re.fullmatch(usual, call or ""))


def has_end(task: str) -> bool:
    """Tell whether a task is to find a path."""
    return "end" in TASKS.get(task, ())


def has_costs(task: str, call: str | None, form: Form) -> bool:
    """Tell whether costs count. For distances they do if they can be seen: `solve` can ask."""
    is_given = call is None or bool({"weights", "matrix"} & set(names_in(call)))
    are_seen = is_given or form.holder not in ("", "lists", "sets")
    return task == "cheapest" or (task == "distances" and are_seen)


def verdict_on(
    task: str, question: Search | int, answer: Answer, style: str | None = None
) -> Phrase | None:
    """Judge an answer, whether it is marked or watched. Give its fault, if it has one."""
    if isinstance(question, int):
        return queens_fault(question, answer)
    if has_end(task):
        fault = path_fault(question, answer, task)
    elif task == "distances":
        fault = distances_fault(question, answer)
    else:
        fault = order_fault(question, answer, task, style)
    return fault and _spelt(fault)


def right_answer(task: str, question: Search | int) -> object:
    """Give one answer that is right, or None where there is no solution."""
    if isinstance(question, int):
        added = answer_of(complete(question, ())).added
        return as_list(added) if added else None
    if task == "distances":
        return question.distances
    graph = Graph.from_lists(question.weights, directed=True)
    if has_end(task):
        return answer_of(dijkstra(graph, question.start, question.end)).path
    search = bfs if task == "bfs-order" else dfs
    return answer_of(search(graph, question.start)).order


def _spelt(fact: Any) -> Any:
    """Write a fault's cells out. They are the program's own, and must not be counted afresh."""
    if isinstance(fact, Phrase):
        return Phrase(fact.key, **{name: _spelt(part) for name, part in fact.facts.items()})
    if isinstance(fact, list):
        return list(map(_spelt, fact))
    return name_of(fact) if is_pair(fact) else fact


def check_task(task: str, call: str | None, *, is_board: bool) -> None:
    """Refuse a puzzle or a call with which no answer could be right, whatever the pupil wrote."""
    if is_board != (task == "queens"):
        raise PuzzleError("mark.other-puzzle", task=task)
    if call is None:
        return
    names, usual = names_in(call), TASKS[task]
    for needed in usual:
        if not set(names) & set(PUZZLES if needed in PUZZLES else [needed]):
            raise PuzzleError("mark.call-lacks", name=needed, example=f"f({', '.join(usual)})")
    if is_board:
        PlainPuzzle(1, call)  # It refuses what a board does not have.


def reason_of(fault: Phrase) -> str:
    """Name a fault as `--json` does."""
    cause: Phrase = fault.facts.get("fault", fault)
    return cause.key.partition(".")[2]
