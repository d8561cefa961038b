"""The rows of the maze builders."""

from dataclasses import replace
from functools import partial

from models.maze.builders.backtracker import backtracker
from models.maze.builders.division import division
from models.maze.builders.kruskal import kruskal
from models.maze.builders.prim import prim
from models.maze.builders.sidewinder import sidewinder
from models.maze.builders.site import MazePlan, build
from models.maze.builders.wilson import wilson
from models.maze.maze import Maze
from models.phrase import Phrase
from models.steps import Step
from puzzles.maze import PUZZLE, opened_maze, questions, text_of
from puzzles.maze.clicks import read_answer
from puzzles.puzzle import Algorithm, Plan
from puzzles.run import Result, Run, Status, gave_up
from views.maze.rooms import RoomsView
from views.maze.site import SiteView
from views.view import Picture


def judge(plan: MazePlan, run: Run[Maze]) -> Result:
    """Hand the new maze over, with the text of its file."""
    sizes = {"width": plan.width, "height": plan.height}
    if run.out_of_time:
        return gave_up(**sizes)
    maze, cells = run.answer, plan.width * plan.height
    summary = Phrase("maze.new", rows=plan.height, columns=plan.width, loops=plan.loops)
    made = opened_maze(maze, f"maze-{plan.width}x{plan.height}", summary, dict(plan.settings))
    key = "built-with-loops" if plan.loops else "built"
    step = Step(key, at=plan.start, cells=cells, passages=cells - 1 + plan.loops, loops=plan.loops)
    return Result(Status.SOLVED, {**sizes, "text": text_of(made)}, step, made)


SITE = ("start", "end", "rock", "dug")

BUILDERS: tuple[Algorithm[MazePlan], ...] = (
    Algorithm(
        "backtracker",
        partial(build, backtracker),
        judge,
        legend=(*SITE, "stack"),
        work=("dig", "back", "loop"),
        notable=("back", "loop"),
        panel=("stack",),
        ask=questions.ask_backtracker,
    ),
    Algorithm(
        "prim",
        partial(build, prim),
        judge,
        legend=(*SITE, "frontier"),
        work=("dig", "loop"),
        notable=("loop",),
        panel=("waiting",),
        ask=questions.ask_prim,
    ),
    Algorithm(
        "kruskal",
        partial(build, kruskal),
        judge,
        legend=(*SITE, "kept"),
        work=("dig", "keep", "loop"),
        notable=("keep", "loop"),
        panel=("groups",),
        counters=("keep",),
        ask=questions.ask_kruskal,
    ),
    Algorithm(
        "wilson",
        partial(build, wilson),
        judge,
        legend=(*SITE, "walk"),
        work=("wander", "erase", "meet", "dig", "loop"),
        notable=("meet", "loop"),
        counters=("erase",),
        ask=questions.ask_wilson,
    ),
    Algorithm(
        "division",
        partial(build, division),
        judge,
        legend=("start", "end", "room"),
        work=("divide", "loop"),
        notable=("loop",),
        counters=("divide",),
        views=(Picture("maze", RoomsView),),
        ask=questions.ask_division,
    ),
    Algorithm(
        "sidewinder",
        partial(build, sidewinder),
        judge,
        legend=(*SITE, "run"),
        work=("top", "east", "north", "edge", "loop"),
        notable=("edge", "loop"),
        ask=questions.ask_sidewinder,
    ),
)

PLAN = Plan[MazePlan](
    tuple(replace(row, chance=True, words=("maze.builder",)) for row in BUILDERS),
    views=(Picture("maze", SiteView),),
    makes=PUZZLE,
    flag="builder",
    read_item=read_answer,
)
