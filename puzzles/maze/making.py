"""The maze builders: their result, their questions and their rows."""

from functools import partial
from typing import Any

from models.cells import DIRECTIONS, beside
from models.maze.builders.backtracker import backtracker
from models.maze.builders.division import division
from models.maze.builders.kruskal import kruskal
from models.maze.builders.prim import prim
from models.maze.builders.sidewinder import sidewinder
from models.maze.builders.site import Builder, MazePlan, build
from models.maze.builders.wilson import wilson
from models.maze.maze import Maze
from models.maze.sides import side
from models.phrase import Phrase
from models.steps import Frame, Role, Step, kind_of
from puzzles.maze import PUZZLE, opened_maze, text_of
from puzzles.maze.clicks import read_answer
from puzzles.puzzle import Algorithm, Plan
from puzzles.question import YES_OR_NO, Question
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


def ask_backtracker(plan: MazePlan, frame: Frame, step: Step) -> Question | None:
    """Ask where the backtracker digs. Any cell next door that is not yet dug is right."""
    if step.key != "dig":
        return None
    here = step.facts["other"]
    passages = (item for item in frame.marks if kind_of(item) == "edge")
    dug = {plan.start, *(cell for _, _, cell in passages)}
    around = (beside(here, way) for way in DIRECTIONS)
    choices = [cell for cell in around if plan.contains(cell) and cell not in dug]
    phrase = Phrase("maze.ask-dig", at=here)
    return Question(phrase, choices, lit={here: Role.FOCUS}, otherwise=Phrase("quiz.dig"))


def ask_prim(plan: MazePlan, frame: Frame, step: Step) -> Question | None:
    """Ask which cell joins the maze. Any cell of the frontier is right."""
    if step.key != "dig":
        return None
    frontier = [cell for cell, role in frame.marks.items() if role is Role.FRONTIER]
    return Question(Phrase("maze.ask-join"), frontier, otherwise=Phrase("quiz.join"))


def ask_kruskal(plan: MazePlan, frame: Frame, step: Step) -> Question | None:
    """Ask whether the wall that was drawn is opened."""
    if step.key not in ("dig", "keep"):
        return None
    cell, other = step.facts["at"], step.facts["other"]
    phrase = Phrase("maze.ask-open", at=cell, other=other)
    answer, lit = "yes" if step.key == "dig" else "no", {side(cell, other): Role.FOCUS}
    return Question(phrase, [answer], YES_OR_NO, lit, otherwise=Phrase("quiz.open"))


def ask_wilson(plan: MazePlan, frame: Frame, step: Step) -> Question | None:
    """Ask what follows from the move that chance has picked."""
    moves = ("wander", "erase", "meet")
    if step.key not in moves:
        return None
    phrase, lit = Phrase("maze.ask-walk", at=step.facts["at"]), {step.facts["at"]: Role.FOCUS}
    return Question(phrase, [step.key], moves, lit, otherwise=Phrase("quiz.walk"))


def ask_division(plan: MazePlan, frame: Frame, step: Step) -> Question | None:
    """Ask which way the wall runs. In a square room, either way is right."""
    if step.key != "divide":
        return None
    ways = ("horizontal", "vertical")
    ((_, (top, left), (bottom, right)),) = step.lit
    cut, other = ways if step.facts["at"][0] != step.facts["other"][0] else ways[::-1]
    answers = [cut, other] if bottom - top == right - left else [cut]
    return Question(Phrase("maze.ask-cut"), answers, ways, step.lit, otherwise=Phrase("quiz.cut"))


def ask_sidewinder(plan: MazePlan, frame: Frame, step: Step) -> Question | None:
    """Ask where a run gets its door, when it has more than one cell. Any of them is right."""
    if step.key not in ("north", "edge"):
        return None
    run = [cell for cell in step.marks if not kind_of(cell)]
    phrase = Phrase("maze.ask-door", at=step.facts["other"])
    return Question(phrase, run, otherwise=Phrase("quiz.door")) if len(run) > 1 else None


def _builder(builder: Builder, **shown: Any) -> Algorithm[MazePlan]:
    name, run = builder.__name__, partial(build, builder)
    return Algorithm(name, run, judge, chance=True, words=("maze.builder",), **shown)


SITE = ("start", "end", "rock", "dug")

BUILDERS = (
    _builder(
        backtracker,
        legend=(*SITE, "stack"),
        work=("dig", "back", "loop"),
        notable=("back", "loop"),
        panel=("stack",),
        ask=ask_backtracker,
    ),
    _builder(
        prim,
        legend=(*SITE, "frontier"),
        work=("dig", "loop"),
        notable=("loop",),
        panel=("waiting",),
        ask=ask_prim,
    ),
    _builder(
        kruskal,
        legend=(*SITE, "kept"),
        work=("dig", "keep", "loop"),
        notable=("keep", "loop"),
        panel=("groups",),
        counters=("keep",),
        ask=ask_kruskal,
    ),
    _builder(
        wilson,
        legend=(*SITE, "walk"),
        work=("wander", "erase", "meet", "dig", "loop"),
        notable=("meet", "loop"),
        counters=("erase",),
        ask=ask_wilson,
    ),
    _builder(
        division,
        legend=("start", "end", "room"),
        work=("divide", "loop"),
        notable=("loop",),
        counters=("divide",),
        views=(Picture("maze", RoomsView),),
        ask=ask_division,
    ),
    _builder(
        sidewinder,
        legend=(*SITE, "run"),
        work=("top", "east", "north", "edge", "loop"),
        notable=("edge", "loop"),
        ask=ask_sidewinder,
    ),
)

PLAN = Plan[MazePlan](
    BUILDERS,
    views=(Picture("maze", SiteView),),
    makes=PUZZLE,
    flag="builder",
    read_item=read_answer,
)
