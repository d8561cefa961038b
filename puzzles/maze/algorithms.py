"""The rows of the maze solvers."""

from collections.abc import Callable
from functools import partial
from random import Random

from models.cells import Cell
from models.graph.best_first import astar, dijkstra, greedy, moves_to
from models.graph.bfs import bfs
from models.graph.dfs import dfs
from models.graph.network import Found
from models.graph.simple_paths import Best, all_paths, longest
from models.maze.cheapest import cheapest_steps
from models.maze.dead_ends import fill_dead_ends
from models.maze.flat import Answer
from models.maze.maze import Maze
from models.maze.random_walk import random_walk
from models.maze.shortest import shortest_steps
from models.maze.wall import follow_wall
from models.steps import Step, Steps
from puzzles.maze.questions import ask_dead_ends, ask_random, ask_wall
from puzzles.maze.results import judge_dead_ends, judge_paths, judge_search, judge_walk
from puzzles.puzzle import Algorithm
from puzzles.searches import ask_best_first, ask_bfs, ask_dfs

Search = Callable[[Maze], Steps[Answer]]


class ByMoves:
    """A maze in which every move counts one, mud or not."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze

    def neighbours(self, cell: Cell) -> list[Cell]:
        """List the cells one move away."""
        return self._maze.neighbours(cell)

    def cost(self, cell: Cell, other: Cell) -> int:
        """Give 1."""
        return 1


def _silent(search: Search, maze: Maze, chance: Random) -> Steps[Found]:
    """Search unwatched, and report the work in one step."""
    path, visited = yield from search(maze)
    yield Step("take", work=visited)
    return Found(path, [])


def _legend(*names: str) -> tuple[str, ...]:
    """Add what every solver shows. A picture leaves out the entries that it has no use for."""
    tree = ("tree",) if "parent" in names else ()
    return ("start", "end", "mud", "now", *names, *tree, "path")


def _best_first(
    name: str, run: Callable[[Maze, Random], Steps[Found]], number: str, twin: Search | None = None
) -> Algorithm[Maze]:
    return Algorithm(
        name,
        run,
        judge_search,
        work=("take",),
        notable=("dead-end", "improve"),
        panel=("frontier",),
        legend=_legend("frontier", "done", "parent", number),
        twin=partial(_silent, twin) if twin else None,
        ask=ask_best_first,
    )


def _simple_paths(name: str, run: Callable[[Maze, Random], Steps[Best]]) -> Algorithm[Maze]:
    return Algorithm(
        name,
        run,
        judge_paths,
        work=("start", "enter"),
        notable=("better", "no-better"),
        panel=("length", "record", "tried"),
        legend=_legend("branch", "parent", "best"),
        ask=ask_dfs,
    )


ALGORITHMS: tuple[Algorithm[Maze], ...] = (
    Algorithm(
        "bfs",
        lambda maze, _: bfs(maze, maze.start, maze.end),
        judge_search,
        work=("take",),
        notable=("dead-end",),
        panel=("queue",),
        legend=_legend("frontier", "done", "parent", "order"),
        twin=partial(_silent, shortest_steps),
        ask=ask_bfs,
    ),
    Algorithm(
        "dfs",
        lambda maze, _: dfs(maze, maze.start, maze.end),
        judge_search,
        work=("start", "enter"),
        notable=("dead-end",),
        panel=("stack",),
        counters=("dead-end",),
        legend=_legend("stack", "done", "parent", "order"),
        ask=ask_dfs,
    ),
    _best_first(
        "dijkstra",
        lambda maze, _: dijkstra(maze, maze.start, maze.end),
        "g",
        partial(cheapest_steps, aimed=False),
    ),
    _best_first(
        "astar",
        lambda maze, _: astar(maze, maze.start, maze.end, moves_to(maze.end)),
        "f",
        partial(cheapest_steps, aimed=True),
    ),
    _best_first(
        "greedy", lambda maze, _: greedy(maze, maze.start, maze.end, moves_to(maze.end)), "h"
    ),
    Algorithm(
        "wall",
        lambda maze, _: follow_wall(maze),
        partial(judge_walk, "circling"),
        work=("start", "seek", "right", "ahead", "left", "dead-end"),
        notable=("dead-end",),
        panel=("moves", "visited"),
        legend=_legend("hand", "glimpsed", "done", "parent"),
        ask=ask_wall,
    ),
    Algorithm(
        "random",
        random_walk,
        partial(judge_walk, "too-long"),
        work=("start", "new", "again"),
        notable=("new",),
        panel=("moves", "visited"),
        legend=_legend("glimpsed", "done", "parent"),
        chance=True,
        ask=ask_random,
    ),
    Algorithm(
        "dead-ends",
        lambda maze, _: fill_dead_ends(maze),
        judge_dead_ends,
        work=("fill", "stop", "pocket"),
        notable=("stop", "search"),
        panel=("stack",),
        legend=_legend("to-fill", "filled", "done"),
        ask=ask_dead_ends,
    ),
    _simple_paths("all-paths", lambda maze, _: all_paths(ByMoves(maze), maze.start, maze.end)),
    _simple_paths("longest", lambda maze, _: longest(ByMoves(maze), [maze.start], maze.end)),
)
