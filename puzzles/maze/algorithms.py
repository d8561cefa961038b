"""The rows of the maze solvers."""

from collections.abc import Callable
from functools import partial
from random import Random

from models.cells import Cell
from models.graph.best_first import astar, dijkstra, greedy, moves_to
from models.graph.bfs import bfs
from models.graph.dfs import dfs
from models.graph.network import Found
from models.graph.rounds import with_distances, with_offers, with_rounds
from models.graph.simple_paths import Best, all_paths, longest
from models.maze.cheapest import cheapest_steps
from models.maze.dead_ends import fill_dead_ends
from models.maze.flat import BATCH, Answer, Flat
from models.maze.maze import Maze
from models.maze.random_walk import random_walk
from models.maze.shortest import shortest_steps
from models.maze.wall import follow_wall
from models.steps import Step, Steps, hush
from puzzles.depth_first import Search, watch, with_styles
from puzzles.maze.questions import ask_dead_ends, ask_random, ask_wall
from puzzles.maze.results import judge_dead_ends, judge_paths, judge_search, judge_walk
from puzzles.puzzle import Algorithm
from puzzles.search_questions import ask_best_first, ask_bfs, ask_dfs, ask_greedy
from puzzles.searches import MAZE
from puzzles.tables import tables
from views.maze.board import DistancesView
from views.view import Picture

Twin = Callable[[Maze, Random], Steps[Found]]
TABLES = tables(MAZE, whole=True)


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


def _silent(search: Callable[[Maze], Steps[Answer]], maze: Maze, chance: Random) -> Steps[Found]:
    """Search unwatched, and report the work in one step."""
    path, visited = yield from search(maze)
    yield Step("take", work=visited)
    return Found(path, [])


def _counted(search: Steps[Found]) -> Steps[Found]:
    """Run a search unwatched, and report its visits now and then."""
    order, told = hush(next(search)).facts["order"], 0
    try:
        while True:
            for _ in range(BATCH):
                next(search)
            yield Step("take", work=len(order) - told)
            told = len(order)
    except StopIteration as stop:
        found: Found = stop.value
    yield Step("take", work=len(order) - told)
    return found


def _on_numbers(search: Search, maze: Maze, chance: object) -> Steps[Found]:
    """Search unwatched, with a number for each cell: it takes a third of a pair's memory."""
    flat = Flat(maze)
    path, _ = yield from _counted(search(flat, flat.start, flat.number(maze.end)))
    return Found(path and [divmod(here, flat.stride) for here in path], [])


def _greedy(maze: Maze) -> Steps[Found]:
    return greedy(maze, maze.start, maze.end, moves_to(maze.end))


def _legend(*names: str) -> tuple[str, ...]:
    """Add what every solver shows. A picture leaves out the entries that it has no use for."""
    tree = ("tree",) if "parent" in names else ()
    return ("start", "end", "mud", "now", *names, *tree, "path")


def _best_first(
    name: str,
    search: Callable[[Maze], Steps[Found]],
    number: str,
    twin: Twin,
    *pictures: Picture[Maze],
) -> Algorithm[Maze]:
    return Algorithm(
        name,
        lambda maze, _: with_offers(search(maze)),
        judge_search,
        work=("take",),
        notable=("dead-end", "improve"),
        panel=("frontier",),
        legend=_legend("frontier", "done", "parent", number),
        more_views=pictures,
        twin=twin,
        ask=ask_greedy if name == "greedy" else ask_best_first,
        teaches=("dead-end",) * (3 if name == "dijkstra" else 1),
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
        lambda maze, _: with_distances(with_rounds(bfs(maze, maze.start, maze.end))),
        judge_search,
        work=("take",),
        notable=("dead-end",),
        panel=("queue",),
        legend=_legend("frontier", "done", "parent", "order", "distance"),
        more_views=(Picture("distances", DistancesView), TABLES.queue, TABLES.routing),
        twin=partial(_silent, shortest_steps),
        ask=ask_bfs,
        teaches=("dead-end",) * 3,  # Without forks, the queue never holds two cells.
    ),
    with_styles(
        Algorithm[Maze](
            "dfs",
            partial(watch, dfs),
            judge_search,
            work=("start", "enter"),
            notable=("dead-end",),
            panel=("stack",),
            counters=("dead-end",),
            legend=_legend("stack", "done", "parent", "order"),
            more_views=(TABLES.stack,),
            twin=partial(_on_numbers, dfs),
            ask=ask_dfs,
            teaches=("dead-end", "back"),
        ),
        _on_numbers,
    ),
    _best_first(
        "dijkstra",
        lambda maze: dijkstra(maze, maze.start, maze.end),
        "g",
        partial(_silent, partial(cheapest_steps, aimed=False)),
        TABLES.dijkstra,
        TABLES.routing,
    ),
    _best_first(
        "astar",
        lambda maze: astar(maze, maze.start, maze.end, moves_to(maze.end)),
        "f",
        partial(_silent, partial(cheapest_steps, aimed=True)),
        TABLES.astar,
    ),
    _best_first(
        "greedy",
        _greedy,
        "h",
        lambda maze, _: _counted(_greedy(maze)),
        TABLES.greedy,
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
        teaches=("dead-end",),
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
        teaches=("stop", "stop"),
    ),
    _simple_paths("all-paths", lambda maze, _: all_paths(ByMoves(maze), maze.start, maze.end)),
    _simple_paths("longest", lambda maze, _: longest(ByMoves(maze), [maze.start], maze.end)),
)
