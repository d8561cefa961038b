"""Judging the maze solvers: from what each returns to its JSON fields and its last step."""

from collections.abc import Sequence

from models.cells import Cell, shown
from models.graph.network import Found, path_to
from models.graph.simple_paths import Best
from models.maze.maze import MUD, Maze
from models.maze.walker import Tour
from models.phrase import Phrase, listed
from models.steps import Role, Step, route
from puzzles.run import Fields, Result, Run, Status, gave_up


def how_long(moves: int, cost: int) -> Phrase:
    """Say how long a path is, with its cost if mud makes that another number."""
    return Phrase("maze.moves" if cost == moves else "maze.moves-and-cost", moves=moves, cost=cost)


def written(maze: Maze, path: Sequence[Cell]) -> Sequence[Cell]:
    """Give a path as the class counts its cells."""
    return path if maze.origin == 1 else [shown(cell, maze.origin) for cell in path]


def cost_of(maze: Maze, path: Sequence[Cell]) -> int:
    """Add up the ground that a path enters."""
    return sum(map(maze.cost, path, path[1:]))


def judge_search(maze: Maze, run: Run[Found]) -> Result:
    """State the path that a search found, or that there is none."""
    if run.out_of_time:
        return gave_up(**_fields(maze, run.work))
    return _result(maze, run.answer.path, run.work)


def judge_dead_ends(maze: Maze, run: Run[Found]) -> Result:
    """As for a search; with no path, show all that the start reaches, filled or not."""
    result = judge_search(maze, run)
    if result.status == Status.NO_SOLUTION:
        result.step.marks = dict.fromkeys(run.answer.order, Role.DONE)
        result.step.facts["visited"] = len(run.answer.order)
    return result


def judge_walk(reason: str, maze: Maze, run: Run[Tour]) -> Result:
    """State a whole walk, or the reason for which this kind of walk gives up."""
    visited = run.facts.get("visited", 0)
    if run.out_of_time:
        return gave_up(**_fields(maze, visited))
    tour = run.answer
    if not tour.over:
        lost = Step("lost", at=tour.position, moves=len(tour.walk) - 1)
        return Result(Status.GAVE_UP, {**_fields(maze, visited), "reason": reason}, lost)
    if tour.position != maze.end:
        return _result(maze, None, visited)
    # The picture shows the walk without its detours, which would hide the way.
    direct = path_to(maze.end, tour.parents)
    return _result(maze, tour.walk, visited, drawn=direct)


def judge_paths(maze: Maze, run: Run[Best]) -> Result:
    """State the best of the simple paths and their number; out of time, the best so far."""
    visited, tried = run.facts.get("visited", 0), run.facts.get("tried", 0)
    result = _result(maze, run.facts.get("best") if run.out_of_time else run.answer.path, visited)
    result.step.facts["tried"] = tried
    if run.out_of_time:
        result.step.key = "so-far" if result.status == Status.SOLVED else "gave-up"
        result = result._replace(status=Status.GAVE_UP)
    return result._replace(fields={**result.fields, "paths": tried})


def _fields(maze: Maze, visited: int) -> Fields:
    return {"width": maze.width, "height": maze.height, "visited": visited}


def _result(
    maze: Maze, path: Sequence[Cell] | None, visited: int, drawn: Sequence[Cell] = ()
) -> Result:
    """State a path, and draw it unless another is to be `drawn`; or state that there is none."""
    fields = _fields(maze, visited)
    if path is None:
        return Result(Status.NO_SOLUTION, fields, Step("no-solution", visited=visited))
    moves, cost, drawn = len(path) - 1, cost_of(maze, path), tuple(drawn or path)
    measure = "cost" if MUD in maze.ground else "moves"  # A race names a path by one measure.
    step = Step(
        "solved",
        {route("best"): None, route(): drawn},
        at=maze.end,
        size=how_long(moves, cost),
        visited=visited,
        direct=len(drawn) - 1,
        answer=Phrase(f"search.path-of-{measure}", moves=moves, cost=cost),
        solution=listed(drawn, len(drawn)),
    )
    fields |= {"moves": moves, "cost": cost, "path": written(maze, path)}
    return Result(Status.SOLVED, fields, step)
