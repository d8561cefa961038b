"""Judging the maze solvers: from what each returns to its JSON fields and its last step."""

from collections.abc import Sequence

from models.cells import Cell, shown
from models.graph.network import Found, path_to
from models.graph.simple_paths import Best
from models.maze.maze import MUD, Maze
from models.maze.tour import Tour
from models.phrase import Phrase, listed
from models.steps import Role, Step, route
from puzzles.run import Fields, Result, Run, Status, gave_up


def how_long(moves: int, cost: int) -> Phrase:
    """Say how long a path is, with its cost if mud makes that another number."""
    return Phrase("maze.moves" if cost == moves else "maze.moves-and-cost", moves=moves, cost=cost)


def _answer(maze: Maze, moves: int, cost: int) -> Phrase:
    """Name a path for a race, by the one measure that suits this maze."""
    if MUD in maze.ground:
        return Phrase("search.path-of-cost", cost=cost)
    return Phrase("search.path-of-moves", moves=moves)


def written(maze: Maze, path: Sequence[Cell]) -> Sequence[Cell]:
    """Give a path as the class counts its cells."""
    return path if maze.origin == 1 else [shown(cell, maze.origin) for cell in path]


def cost_of(maze: Maze, path: Sequence[Cell]) -> int:
    """Add up the ground that a path enters."""
    return sum(map(maze.cost, path, path[1:]))


def judge_search(maze: Maze, run: Run[Found]) -> Result:
    """State the path that a search found, or that there is none."""
    visited = run.work
    if run.out_of_time:
        return gave_up(**_fields(maze, visited))
    if run.answer.path is None:
        return _no_path(maze, visited)
    return _found(maze, run.answer.path, visited, "solved")


def judge_dead_ends(maze: Maze, run: Run[Found]) -> Result:
    """As for a search; with no path, show all that the start reaches, filled or not."""
    if run.out_of_time or run.answer.path:
        return judge_search(maze, run)
    region = run.answer.order
    step = Step("no-solution", dict.fromkeys(region, Role.DONE), visited=len(region))
    return Result(Status.NO_SOLUTION, _fields(maze, run.work), step)


def judge_walk(reason: str, maze: Maze, run: Run[Tour]) -> Result:
    """State a whole walk, or the reason for which this kind of walk gives up.

    The picture shows the walk without its detours, which would hide the way.
    """
    if run.out_of_time:
        return gave_up(**_fields(maze, run.facts.get("visited", 0)))
    tour = run.answer
    fields = _fields(maze, len(tour.visited))
    if not tour.over:
        lost = Step("lost", at=tour.position, moves=tour.moves)
        return Result(Status.GAVE_UP, {**fields, "reason": reason}, lost)
    if tour.position != maze.end:
        return _no_path(maze, len(tour.visited))
    direct = tuple(path_to(maze.end, tour.parents))
    size = how_long(tour.moves, tour.cost)
    step = Step("solved", {route(): direct}, at=maze.end, size=size, direct=len(direct) - 1)
    step.facts["answer"] = _answer(maze, tour.moves, tour.cost)
    step.facts["solution"] = listed(direct, len(direct))
    fields |= {"moves": tour.moves, "cost": tour.cost, "path": written(maze, tour.walk)}
    return Result(Status.SOLVED, fields, step)


def judge_paths(maze: Maze, run: Run[Best]) -> Result:
    """State the best of the simple paths and their number; out of time, the best so far."""
    visited, tried = run.facts.get("visited", 0), run.facts.get("tried", 0)
    path = run.facts.get("best") if run.out_of_time else run.answer.path
    if path is None:
        result = gave_up(**_fields(maze, visited)) if run.out_of_time else _no_path(maze, visited)
    elif run.out_of_time:
        result = _found(maze, path, visited, "so-far", tried=tried)._replace(status=Status.GAVE_UP)
    else:
        result = _found(maze, path, visited, "solved", tried=tried)
    return result._replace(fields={**result.fields, "paths": tried})


def _fields(maze: Maze, visited: int) -> Fields:
    """Silent work gives its count only at its end: stopped before that, it has none to report."""
    count = {"visited": visited} if visited else {}
    return {"width": maze.width, "height": maze.height, **count}


def _no_path(maze: Maze, visited: int) -> Result:
    return Result(Status.NO_SOLUTION, _fields(maze, visited), Step("no-solution", visited=visited))


def _found(maze: Maze, path: Sequence[Cell], visited: int, key: str, tried: int = 0) -> Result:
    moves, cost = len(path) - 1, cost_of(maze, path)
    marks = {route("best"): None, route(): tuple(path)}
    step = Step(key, marks, at=maze.end, size=how_long(moves, cost), visited=visited, tried=tried)
    step.facts.update(answer=_answer(maze, moves, cost), solution=listed(path, len(path)))
    fields = {**_fields(maze, visited), "moves": moves, "cost": cost, "path": written(maze, path)}
    return Result(Status.SOLVED, fields, step)
