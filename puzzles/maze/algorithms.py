"""The rows of the maze solvers, and the questions on those that only mazes have."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from models.cells import Cell
from models.graph.best_first import Guess, astar, dijkstra, greedy, moves_to
from models.graph.bfs import bfs
from models.graph.dfs import dfs
from models.graph.network import Found
from models.graph.rounds import with_distances, with_offers, with_rounds
from models.graph.simple_paths import Best, all_paths, longest
from models.maze.dead_ends import fill_dead_ends
from models.maze.maze import FLOOR, MUD, Maze
from models.maze.random_walk import random_walk
from models.maze.shortest import flat_best_first, flat_bfs, on_numbers
from models.maze.wall import follow_wall
from models.phrase import Phrase
from models.steps import Frame, Role, Step, Steps
from puzzles.depth_first import watch, with_styles
from puzzles.maze.results import judge_dead_ends, judge_paths, judge_search, judge_walk
from puzzles.puzzle import Algorithm
from puzzles.question import YES_OR_NO, Question
from puzzles.search_questions import ask_best_first, ask_bfs, ask_dfs, ask_greedy
from puzzles.searches import MAZE, tables
from views.maze.board import DistancesView
from views.view import Picture

Aimed = Callable[[Maze, Cell, Cell, Guess], Steps[Found]]
TABLES = tables(MAZE, whole=True)


def ask_wall(maze: Maze, frame: Frame, step: Step) -> Question | None:
    """Ask which way the wall follower goes at a fork."""
    if step.key not in ("right", "ahead", "left"):
        return None
    here = frame.step.facts["at"]
    if len(maze.neighbours(here)) < (2 if frame.step.key == "touch" else 3):
        return None
    phrase, slip = Phrase("maze.ask-wall", at=here), Phrase("quiz.wall")
    return Question(phrase, [step.facts["at"]], lit=frame.step.lit, otherwise=slip)


def ask_random(maze: Maze, frame: Frame, step: Step) -> Question | None:
    """Ask where the random walk goes at a fork. Any neighbour is right, even the last one."""
    if step.key not in ("new", "again"):
        return None
    here = frame.step.facts["at"]
    choices, phrase = maze.neighbours(here), Phrase("maze.ask-random", at=here)
    slip = Phrase("quiz.no-neighbour", at=here)
    return Question(phrase, choices, otherwise=slip) if len(choices) > 2 else None


def ask_dead_ends(maze: Maze, frame: Frame, step: Step) -> Question | None:
    """Ask whether filling one dead end makes another."""
    if step.key not in ("fill", "stop"):
        return None
    cell, other = step.facts["at"], step.facts["other"]
    phrase = Phrase("maze.ask-dead-end", at=cell, other=other)
    answer, slip = "yes" if step.key == "fill" else "no", Phrase("quiz.dead-end", at=cell)
    return Question(phrase, [answer], YES_OR_NO, {other: Role.FOCUS}, otherwise=slip)


def _legend(*names: str) -> tuple[str, ...]:
    """Add what every solver shows. A picture leaves out the entries that it has no use for."""
    tree = ("tree",) if "parent" in names else ()
    return ("start", "end", "mud", "now", *names, *tree, "path")


def _unaimed(maze: Maze, start: Cell, end: Cell, h: Guess) -> Steps[Found]:
    return dijkstra(maze, start, end)


def _best_first(name: str, search: Aimed, number: str, *pictures: Picture[Maze]) -> Algorithm[Maze]:
    """Give the row of a search that takes the lowest `number`: g, h, or f for their sum."""
    return Algorithm(
        name,
        lambda maze, _: with_offers(search(maze, maze.start, maze.end, moves_to(maze.end))),
        judge_search,
        work=("take",),
        notable=("dead-end", "improve"),
        panel=("frontier",),
        legend=_legend("frontier", "done", "parent", number),
        more_views=pictures,
        twin=lambda maze, _: flat_best_first(maze, with_g=number != "h", with_h=number != "g"),
        ask=ask_greedy if name == "greedy" else ask_best_first,
        teaches=("dead-end",) * (3 if name == "dijkstra" else 1),
    )


def _without_mud(maze: Maze) -> Maze:
    return replace(maze, ground=maze.ground.replace(bytes([MUD]), bytes([FLOOR])))


def _simple_paths(name: str, search: Callable[[Maze], Steps[Best]]) -> Algorithm[Maze]:
    """Give the row of a search through every simple path. It counts moves, mud or not."""
    return Algorithm(
        name,
        lambda maze, _: search(_without_mud(maze)),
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
        twin=lambda maze, _: flat_bfs(maze, [maze.end]),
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
            twin=partial(on_numbers, dfs),
            ask=ask_dfs,
            teaches=("dead-end", "back"),
        ),
        on_numbers,
    ),
    _best_first("dijkstra", _unaimed, "g", TABLES.dijkstra, TABLES.routing),
    _best_first("astar", astar, "f", TABLES.astar),
    _best_first("greedy", greedy, "h", TABLES.greedy),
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
    _simple_paths("all-paths", lambda maze: all_paths(maze, maze.start, maze.end)),
    _simple_paths("longest", lambda maze: longest(maze, [maze.start], maze.end)),
)
