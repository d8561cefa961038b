"""The teacher's puzzle as a judge needs it: in the names that the pupil's code uses."""

from models.cells import DIRECTIONS, beside, shown
from models.graph.mazes import is_cell
from models.graph.network import Network, Node
from models.graph.trip import Trip
from models.marking.answers import Search
from models.maze.maze import Maze
from models.plain import FLOOR, PlainPuzzle, names_in

Weights = dict[Node, dict[Node, float]]


def question_of(model: Maze | Trip | int, call: str | None, task: str) -> Search | int:
    """Give a search, or the size of a board. Each move costs 1, unless the task is about costs."""
    if isinstance(model, int):
        return model
    weights, start, end = _as_called(model, call) if call else _as_solved(model)
    if not (task == "cheapest" or (task == "distances" and sees_costs(call))):
        weights = {one: dict.fromkeys(others, 1) for one, others in weights.items()}
    return Search(weights, start, end)


def sees_costs(call: str | None) -> bool:
    """Tell whether a call is given the cost of each move. With no call, `solve` can ask."""
    return call is None or bool({"weights", "matrix"} & set(names_in(call)))


def _as_called(model: Maze | Trip, call: str) -> tuple[Weights, Node, Node]:
    plain = PlainPuzzle(model, call)
    weights = _squares(plain.grid()) if "grid" in plain.names else plain.weights()
    return weights, plain.theirs(model.start), plain.theirs(model.end)


def _as_solved(model: Maze | Trip) -> tuple[Weights, Node, Node]:
    def name(node: Node) -> Node:
        return shown(node, model.origin) if is_cell(node) else node

    network: Network = model if isinstance(model, Maze) else model.graph
    weights = {
        name(one): {name(other): network.cost(one, other) for other in network.neighbours(one)}
        for one in (model if isinstance(model, Maze) else model.graph).vertices()
    }
    return weights, name(model.start), name(model.end)


def _squares(grid: list[list[int]]) -> Weights:
    """Join the open squares of a grid, which is all that its pupil knows of the maze."""
    floor = {(r, c) for r, row in enumerate(grid) for c, kind in enumerate(row) if kind == FLOOR}
    return {
        square: {other: 1 for way in DIRECTIONS if (other := beside(square, way)) in floor}
        for square in sorted(floor)
    }
