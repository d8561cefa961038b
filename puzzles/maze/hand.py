"""Walking a maze by hand."""

from dataclasses import replace
from typing import Any

from models.cells import beside, read_cell
from models.maze.maze import ImpossibleMoveError, Maze
from models.maze.shortest import flat_bfs, shortest
from models.maze.sides import side
from models.maze.walker import Walker
from models.phrase import Phrase
from models.steps import Frame, Role, Step, Steps, kind_of, route
from puzzles.maze.results import cost_of, how_long
from puzzles.puzzle import Gesture, Hand, Remark
from puzzles.typed import read_direction


def begin(maze: Maze) -> Step:
    """Stand on the start."""
    return _arrive(maze, "ready", at=maze.start, moves=0, cost=0)


def act(maze: Maze, frame: Frame, gesture: Gesture) -> Step | Remark:
    """Move in a direction, or to a cell next door."""
    so_far = frame.step.facts
    here = so_far["at"]
    there = beside(here, gesture.target) if gesture.kind == "move" else gesture.target
    if kind_of(there):  # An edge of the graph, or some other thing that is no cell.
        return Remark(Phrase("maze.hand.ready"))
    walker = Walker(replace(maze, start=here))
    try:
        walker.move(*there)
    except ImpossibleMoveError as error:
        is_wall = error.cause.key != "maze.not-next-door"
        return Remark(error.cause, {side(here, there): Role.BAD} if is_wall else {})
    moves, cost = so_far["moves"] + 1, so_far["cost"] + maze.cost(here, there)
    key = "again" if there in frame.marks else "move"
    return _arrive(maze, key, at=there, moves=moves, cost=cost)


def _arrive(maze: Maze, key: str, **facts: Any) -> Step:
    """Mark a cell. On the end, compare the walk with a shortest path."""
    marks = {facts["at"]: Role.DONE}
    if facts["at"] != maze.end:
        return Step(key, marks, **facts)
    path = shortest(maze)
    assert path, "the walk itself is a path"
    extra = facts["moves"] - (len(path) - 1)
    best = how_long(len(path) - 1, cost_of(maze, path))
    verdict = Phrase("maze.longer", best=best, extra=extra) if extra else Phrase("maze.perfect")
    shown = {route(): tuple(path)} if extra else {}
    size = how_long(facts["moves"], facts["cost"])
    return Step("won", {**marks, **shown}, size=size, verdict=verdict, **facts)


def typed(maze: Maze, text: str) -> Gesture | None:
    """Read a direction in any language, or a cell."""
    if way := read_direction(text):
        return Gesture("move", way)
    cell = read_cell(text, maze.origin)
    return Gesture("click", cell) if cell else None


def hint(maze: Maze, frame: Frame) -> Steps[Remark]:
    """Show the first move of a shortest way from here, or say that there is none."""
    path, _ = yield from flat_bfs(replace(maze, start=frame.step.facts["at"]), [maze.end])
    if path is None:
        return Remark(Phrase("maze.hint-none"))
    return Remark(Phrase("maze.hint", cell=path[1], moves=len(path) - 1), {path[1]: Role.GOOD})


HAND = Hand(
    begin,
    act,
    typed,
    hint,
    arrows=True,
    panel=("at", "moves"),
    legend=("start", "end", "mud", "now", "done", "path"),
)
