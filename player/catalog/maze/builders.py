"""The rows of the maze builders."""

from functools import partial
from typing import Any

from models.maze.builders.backtracker import backtracker
from models.maze.builders.division import division
from models.maze.builders.kruskal import kruskal
from models.maze.builders.prim import prim
from models.maze.builders.sidewinder import sidewinder
from models.maze.builders.site import Builder, Plan, build
from models.maze.builders.wilson import wilson
from models.maze.files import write_maze
from models.phrase import Phrase
from models.steps import Step
from player.catalog.maze import questions
from player.catalog.rows import Algorithm, Outcome, Result, Status, Subject, gave_up

GRAPH_VIEWS = ("graph", "graph_list", "graph_matrix")
BESIDE_THE_MAZE = tuple(f"maze+{name}" for name in GRAPH_VIEWS)
SOLVER_VIEWS = ("maze", "graph", *BESIDE_THE_MAZE, *GRAPH_VIEWS[1:])


def judge(plan: Plan, outcome: Outcome) -> Result:
    """Hand the new maze over, with the text of its file."""
    sizes = {"width": plan.width, "height": plan.height}
    if outcome.out_of_time:
        return gave_up(**sizes)
    maze, cells = outcome.answer, plan.width * plan.height
    summary = Phrase("maze.new", rows=plan.height, columns=plan.width, loops=plan.loops)
    made = Subject(maze, f"maze-{plan.width}x{plan.height}", SOLVER_VIEWS, summary=summary)
    key = "built-with-loops" if plan.loops else "built"
    step = Step(key, at=plan.start, cells=cells, passages=cells - 1 + plan.loops, loops=plan.loops)
    return Result(Status.SOLVED, {**sizes, "text": write_maze(maze)}, step, made)


def _row(name: str, builder: Builder, legend: tuple[str, ...], **details: Any) -> Algorithm:
    return Algorithm(
        name,
        partial(build, builder),
        judge,
        legend=("start", "end", *legend),
        chance=True,
        makes=True,
        flag="builder",
        **details,
    )


BUILDERS = (
    _row(
        "backtracker",
        backtracker,
        ("rock", "dug", "stack"),
        work=("dig", "back", "loop"),
        notable=("back", "loop"),
        panel=("stack",),
        ask=questions.ask_backtracker,
    ),
    _row(
        "prim",
        prim,
        ("rock", "dug", "frontier"),
        work=("dig", "loop"),
        notable=("loop",),
        panel=("waiting",),
        ask=questions.ask_prim,
    ),
    _row(
        "kruskal",
        kruskal,
        ("rock", "dug", "kept"),
        work=("dig", "keep", "loop"),
        notable=("keep", "loop"),
        panel=("groups",),
        counters=("keep",),
        ask=questions.ask_kruskal,
    ),
    _row(
        "wilson",
        wilson,
        ("rock", "dug", "walk"),
        work=("wander", "erase", "meet", "dig", "loop"),
        notable=("meet", "loop"),
        counters=("erase",),
        ask=questions.ask_wilson,
    ),
    _row(
        "division",
        division,
        ("room",),
        work=("divide", "loop"),
        notable=("loop",),
        counters=("divide",),
        views=("maze_rooms",),
        ask=questions.ask_division,
    ),
    _row(
        "sidewinder",
        sidewinder,
        ("rock", "dug", "run"),
        work=("top", "east", "north", "edge", "loop"),
        notable=("edge", "loop"),
        ask=questions.ask_sidewinder,
    ),
)
