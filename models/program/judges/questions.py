"""The teacher's puzzle as a judge needs it: in the names that the pupil's code uses."""

from models.cells import DIRECTIONS, beside
from models.errors import PuzzleError
from models.graph.network import Node
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.program.judges.answers import Search
from models.values.plain import FLOOR, Form, PlainPuzzle, names_in

Weights = dict[Node, dict[Node, float]]


def question_of(model: Maze | Trip | int, call: str | None, task: str, form: Form) -> Search | int:
    """Give a search, or the size of a board. Each move costs 1, unless the task is about costs."""
    if isinstance(model, int):
        return model
    search = search_of(model, call, form)
    if not has_costs(task, call, form):
        return search.by_moves
    if any(cost < 0 for others in search.weights.values() for cost in others.values()):
        raise PuzzleError("mark.negative")
    return search


def search_of(model: Maze | Trip, call: str | None, form: Form) -> Search:
    """Give a maze or a graph as a call, or `solve`, knows it."""
    plain = PlainPuzzle(model, call, form)
    ends = plain.theirs(model.start), plain.theirs(model.end)
    if "grid" in plain.names:
        grid = plain.grid()
        return Search(_squares(grid), *ends, (range(len(grid)), range(len(grid[0]))))
    if not (isinstance(model, Maze) and plain.has_cells):
        return Search(plain.weights(), *ends)
    (top, left), (bottom, right) = map(plain.theirs, ((1, 1), (model.height, model.width)))
    return Search(plain.weights(), *ends, (range(top, bottom + 1), range(left, right + 1)))


def has_costs(task: str, call: str | None, form: Form) -> bool:
    """Tell whether costs count. For distances they do if they can be seen: `solve` can ask."""
    is_given = call is None or bool({"weights", "matrix"} & set(names_in(call)))
    are_seen = is_given or form.holder not in ("", "lists", "sets")
    return task == "cheapest" or (task == "distances" and are_seen)


def _squares(grid: list[list[int]]) -> Weights:
    """Join the open squares of a grid, which is all that its pupil knows of the maze."""
    floor = {(r, c) for r, row in enumerate(grid) for c, kind in enumerate(row) if kind == FLOOR}
    return {
        square: {other: 1 for way in DIRECTIONS if (other := beside(square, way)) in floor}
        for square in sorted(floor)
    }
