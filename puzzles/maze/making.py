"""The rows of the maze builders."""

from functools import partial
from typing import Any

from models.maze.builders.site import MazePlan, build
from models.maze.maze import Maze
from models.phrase import Phrase
from models.steps import Step
from puzzles.maze import PUZZLE, opened_maze, questions, text_of
from puzzles.maze.clicks import read_answer
from puzzles.puzzle import Algorithm, Plan
from puzzles.run import Result, Run, Status, gave_up
from views.maze.site import RoomsView, SiteView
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


def _builder(name: str, **shown: Any) -> Algorithm[MazePlan]:
    run = partial(build, name)
    return Algorithm(name, run, judge, chance=True, words=("maze.builder",), **shown)


SITE = ("start", "end", "rock", "dug")

BUILDERS = (
    _builder(
        "backtracker",
        legend=(*SITE, "stack"),
        work=("dig", "back", "loop"),
        notable=("back", "loop"),
        panel=("stack",),
        ask=questions.ask_backtracker,
    ),
    _builder(
        "prim",
        legend=(*SITE, "frontier"),
        work=("dig", "loop"),
        notable=("loop",),
        panel=("waiting",),
        ask=questions.ask_prim,
    ),
    _builder(
        "kruskal",
        legend=(*SITE, "kept"),
        work=("dig", "keep", "loop"),
        notable=("keep", "loop"),
        panel=("groups",),
        counters=("keep",),
        ask=questions.ask_kruskal,
    ),
    _builder(
        "wilson",
        legend=(*SITE, "walk"),
        work=("wander", "erase", "meet", "dig", "loop"),
        notable=("meet", "loop"),
        counters=("erase",),
        ask=questions.ask_wilson,
    ),
    _builder(
        "division",
        legend=("start", "end", "room"),
        work=("divide", "loop"),
        notable=("loop",),
        counters=("divide",),
        views=(Picture("maze", RoomsView),),
        ask=questions.ask_division,
    ),
    _builder(
        "sidewinder",
        legend=(*SITE, "run"),
        work=("top", "east", "north", "edge", "loop"),
        notable=("edge", "loop"),
        ask=questions.ask_sidewinder,
    ),
)

PLAN = Plan[MazePlan](
    BUILDERS,
    views=(Picture("maze", SiteView),),
    makes=PUZZLE,
    flag="builder",
    read_item=read_answer,
)
