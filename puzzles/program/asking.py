"""What `solve` asks of the maze, the graph or the board that it is given, as Steps."""

from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from models.cells import is_pair, meant
from models.graph.network import Node
from models.maze.maze import Maze
from models.phrase import Phrase
from models.queens.board import queen
from models.queens.moves import place
from models.steps import Item, Mark, Role, Step, Steps, amended, kind_of, label
from puzzles.program.trials import Problem
from puzzles.puzzle import Algorithm
from puzzles.request import Model
from tracer import Event

FEWEST_CALLS, CALLS_A_NODE, MOST_PLACINGS = 10_000, 10, 500_000
"""A search is stopped after ten calls for each cell or vertex, but never before 10,000."""

SUSPECT = 10  # Visits to one node.


class Requests:
    """The calls of one run. `asked` counts those for the neighbours of each node."""

    def __init__(self, model: Problem) -> None:
        self._model = model
        self.asked: Counter[Node] = Counter()

    @property
    def most(self) -> int:
        """How many calls it may make."""
        model = self._model
        if isinstance(model, int):
            return MOST_PLACINGS
        size = model.width * model.height if isinstance(model, Maze) else len(model.graph)
        return max(FEWEST_CALLS, CALLS_A_NODE * size)

    @property
    def clue(self) -> Phrase | None:
        """The usual cause of a search that never ends, if there is a sign of it."""
        node, times = max(self.asked.items(), key=lambda pair: pair[1], default=(None, 0))
        return Phrase("pupil.forgets", node=node, times=times) if times > SUSPECT else None

    def step_for(self, event: Event) -> Step:
        """Give the Step of one call."""
        model, asked = self._model, self.asked
        if isinstance(model, int):
            column = event["column"]
            if event["kind"] == "remove":
                return Step("remove", {queen(column): None}, column=column)
            return place((event["row"], column))
        named = (event["node"], *event["others"])
        node, *others = (meant(each, model.origin) if is_pair(each) else each for each in named)
        asked[node] += 1
        marks: dict[Item, Mark] = {other: Role.FRONTIER for other in others if other not in asked}
        facts: dict[str, Any] = {"node": node, "others": tuple(others) or "-", "times": asked[node]}
        if not isinstance(model, Maze) or model.is_floor(node):
            marks[node], facts["at"] = Role.DONE, node
            marks[label(node)] = f"\u00d7{asked[node]}" if asked[node] > 1 else None
        return Step("ask" if asked[node] == 1 else "again", marks, **facts)


def by_queens_set_down(row: Algorithm[Model]) -> Algorithm[Model]:
    """Count a racer's work as a pupil's must be: we cannot see which squares their code tries."""

    def count(step: Step) -> None:
        step.work = sum(kind_of(q) == "queen" and at is not None for q, at in step.marks.items())

    def counted(run: Model, n: int, chance: Random) -> Steps[object]:
        return amended(run(n, chance), count)

    twin = partial(counted, row.twin) if row.twin else None
    words = ("pupil.queens", *row.words)
    return replace(row, run=partial(counted, row.run), twin=twin, words=words)
