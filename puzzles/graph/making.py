"""A new graph: its plan, and the row of its maker."""

import re
from collections.abc import Callable
from dataclasses import replace
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from models.errors import PuzzleError
from models.graph.generate import generate
from models.graph.graph import Graph
from models.graph.trip import Trip
from models.phrase import Phrase
from models.steps import Step, Steps
from puzzles.graph import PUZZLE, write
from puzzles.puzzle import Algorithm, Opened, Plan
from puzzles.request import Request
from puzzles.run import Result, Run, Status, gave_up
from puzzles.typed import whole_number
from views.graph.sketch import SketchView
from views.view import Picture

FEWEST, MOST = 3, len(ascii_uppercase)
SIZES = ("A-F", "A-H", "A-L")  # At the console, a plain number is a line of the menu.


class GraphPlan(NamedTuple):
    """The vertices and ends of a graph that has no edge yet, and how to open it once it has."""

    blank: Trip
    kind: str
    opens: Callable[[Graph], Opened[Trip]]


def open_plan(request: Request, opens: Callable[[Graph], Opened[Trip]]) -> Opened[GraphPlan]:
    """Read `--new` and `--kind`. `opens` gives a graph the request's other settings."""
    if request.source or "as" in request.options:
        raise PuzzleError("error.clash", one="--new", other=request.source or "--as")
    usual = "acyclic" if (request.algo or "").lower() == "topological" else "plain"
    text, kind = request.options["new"], request.options.get("kind", usual)
    if last := re.fullmatch(r"\s*A\s*-\s*([A-Z])\s*", text.upper()):
        text = str(ascii_uppercase.index(last[1]) + 1)
    size = whole_number(text, "--new", FEWEST, MOST)
    vertices = Graph(directed=kind not in ("plain", "weighted"))
    vertices.reorder(ascii_uppercase[:size])
    blank = opens(vertices)
    return Opened(
        PLAN,
        GraphPlan(blank.model, kind, opens),
        f"graph-{size}",
        summary=Phrase(f"graph.new.{kind}", vertices=size),
        settings={**blank.settings, "kind": kind},
        is_new=True,
    )


def _generate(plan: GraphPlan, chance: Random) -> Steps[Graph]:
    names = list(map(str, plan.blank.graph.vertices()))
    return generate(names, plan.kind, str(plan.blank.start), chance)


def judge(plan: GraphPlan, run: Run[Graph]) -> Result:
    """Hand the new graph over, with the text of its file."""
    if run.out_of_time:
        return gave_up()
    graph, opened = run.answer, plan.opens(run.answer)
    size, edges = len(graph), len(graph.edges())
    made = replace(
        opened,
        name=f"graph-{size}",
        summary=Phrase(f"graph.new.{plan.kind}", vertices=size),
        settings={**opened.settings, "kind": plan.kind},
    )
    step = Step(f"made-{plan.kind}", at=None, vertices=size, edges=edges, start=plan.blank.start)
    return Result(
        Status.SOLVED, {"vertices": size, "edges": edges, "text": write(made)}, step, made
    )


GENERATE = Algorithm[GraphPlan](
    "generate", _generate, judge, work=("join", "extra"), notable=("extra",), chance=True
)

SKETCH = Picture[GraphPlan]("graph", lambda plan, area: SketchView(plan.blank, area))
PLAN = Plan[GraphPlan]((GENERATE,), (SKETCH,), makes=PUZZLE)
