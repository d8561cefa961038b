"""What a pupil's function is given of the teacher's puzzle, and what is kept from it."""

import re
from collections.abc import Callable
from pathlib import Path

from models.errors import PuzzleError
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.textfile import read_python
from models.values.plain import PlainPuzzle
from tracer import Trial

Problem = Maze | Trip | int

MAY_HOLD_CODE = {".py", ".pyw", ".pyc", ".ipynb", ".zip", ".html"}


def trial_of(model: Problem, call: str | None) -> Trial:
    """Give the plain values that a call uses; or with no call, the argument of `solve`."""
    if call:
        return Trial(PlainPuzzle(model, call).values())
    if isinstance(model, int):
        return Trial({}, ("Chessboard", model))
    kind, network = ("GivenMaze", model) if isinstance(model, Maze) else ("GivenGraph", model.graph)
    return Trial({}, (kind, network, [model.start, model.end], model.origin))


def answers_to(call: str | None) -> Callable[[Path], bool]:
    """Give the test for a neighbour that may hold an answer. A helper defines nothing called."""
    called = "|".join(re.findall(r"(\w+)\s*\(", call or "solve()"))
    defines = re.compile(rf"\b(def|class)\s+({called})\b").search

    def is_answer(path: Path) -> bool:
        if path.suffix.lower() != ".py":
            return not MAY_HOLD_CODE.isdisjoint(map(str.lower, path.suffixes))
        try:
            return bool(defines(read_python(path)))
        except PuzzleError:
            return True

    return is_answer
