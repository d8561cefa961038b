"""`--compare`: measures every method over some sizes, and walks through the curves."""

import re
from collections.abc import Generator
from dataclasses import replace
from random import Random
from time import perf_counter

from models.errors import PuzzleError
from models.phrase import Fact, Phrase, Table
from models.queens.comparison import CURVE, Comparison, Curve, Measure, ranked
from models.queens.settings import RANGE
from models.steps import Step, Steps
from puzzles.puzzle import Algorithm, Opened, Study
from puzzles.queens.algorithms import ALGORITHMS, LARGEST_DRAWN
from puzzles.queens.results import judge_census
from puzzles.request import Request
from puzzles.run import Fields, Result, Run, Status, gave_up
from puzzles.typed import one_of
from views.queens.chart import ChartView
from views.view import Picture

METHODS = {row.name: row for row in ALGORITHMS}
SECONDS = 2.0
"""The time allowed for one run, unless `--timeout` is less."""
SEEDS = 5
"""How many runs a method that relies on chance gets at each size. It is odd, for the median."""

_last: dict[tuple[range, float, int], dict[str, Curve]] = {}
"""The curves last measured, by sizes, limit and seed. The window cannot wait for others."""


def open_comparison(request: Request) -> Opened[Comparison]:
    """Read the sizes. They are measured later, by `measure_all`."""
    text = request.options["compare"]
    if request.source is not None:
        raise PuzzleError("error.clash", one="--compare", other=f"N = {request.source}")
    if request.vs:
        raise PuzzleError("error.clash", one="--compare", other="--vs")
    if request.algo and request.algo.lower() != TOUR.name:
        raise PuzzleError("error.clash", one="--compare", other=f"--algo {request.algo}")
    found = re.fullmatch(RANGE, text)
    if not found or not 1 <= int(found[1]) <= int(found[2]) <= LARGEST_DRAWN:
        raise PuzzleError("queens.not-a-range", text=text, most=LARGEST_DRAWN)
    least, most = int(found[1]), int(found[2])
    only = _methods(request.options["only"]) if "only" in request.options else ()
    methods = only or tuple(METHODS)
    plan = Comparison(range(least, most + 1), min(SECONDS, request.timeout), methods)
    summary = Phrase("queens.compare.summary", seconds=plan.limit, seeds=SEEDS)
    puzzle, known = COMPARISON, _last.get((plan.sizes, plan.limit, request.seed), {})
    if request.output == "window" and all(name in known for name in methods):
        plan = plan._replace(curves=tuple(known[name] for name in methods))
        puzzle = replace(puzzle, measure=None)
    settings = {"only": ",".join(only)}
    return Opened(puzzle, plan, f"N = {least}-{most}", summary=summary, settings=settings)


def _methods(text: str) -> tuple[str, ...]:
    """Read `--only`: some methods' names, in the order in which they are to be discussed."""
    typed = re.findall(r"[^\s,;]+", text) or [text]
    return tuple(dict.fromkeys(one_of(name, METHODS, "algorithm") for name in typed))


def measure_all(plan: Comparison, seed: int) -> Generator[Phrase, None, Comparison]:
    """Run each method on larger and larger boards, until it is out of time."""
    curves = []
    for number, name in enumerate(plan.methods, 1):
        row, title, measures = METHODS[name], Phrase(f"queens.{name}.title"), []
        for n in plan.sizes:
            facts = {"number": number, "methods": len(plan.methods), "name": title, "n": n}
            yield Phrase("queens.compare.progress", **facts)
            measures.append(measure(row, n, seed, plan.limit))
            if measures[-1].work is None:
                break
        kind = "census" if row.judge is judge_census else "chance" if row.chance else "systematic"
        curves.append(Curve(row.name, kind, tuple(measures)))
    _last.clear()
    _last[plan.sizes, plan.limit, seed] = {curve.name: curve for curve in curves}
    return plan._replace(curves=tuple(curves))


def measure(row: Algorithm[int], n: int, seed: int, limit: float) -> Measure:
    """Give the median work and time. A run that is out of time ranks above all the others."""
    runs = SEEDS if row.chance else 1
    works, times, late = [], [], 0
    for number in range(runs):
        began, run = perf_counter(), row.start(n, seed + number)
        if run.finish(limit).status == Status.GAVE_UP:
            late += 1
        else:
            works.append(run.work)
            times.append(perf_counter() - began)
        if late > runs // 2:
            return Measure(n, None, None, number + 1, late)
    return Measure(n, sorted(works)[runs // 2], sorted(times)[runs // 2], runs, late)


def table(comparison: Comparison) -> Table:
    """Give a heading, then a row for each method at each size. What is not known is left empty."""
    names = ("method", "n", "work", "time", "runs", "late")
    rows: list[list[Fact]] = [[Phrase(f"queens.compare.column.{name}") for name in names]]
    for curve in comparison.curves:
        for n, work, seconds, runs, late in curve.measures:
            figures = ("", "") if seconds is None else (work, round(seconds * 1000, 2))
            rows.append([curve.name, n, *figures, runs, late])
    return rows


def tour(comparison: Comparison, _: Random) -> Steps[None]:
    """Point at each curve in turn."""
    for curve in comparison.curves:
        title, late = curve.title, curve.measures[-1].n
        n, squares = curve.points[-1] if curve.points else (0, 0)
        key = "never" if not curve.points else "stopped" if curve.stopped else "reached"
        yield Step(key, lit={CURVE: curve}, title=title, late=late, n=n, squares=squares)


def judge(comparison: Comparison, run: Run[None]) -> Result:
    """Give every figure of work, and name the method that did least on the largest board."""
    sizes, curves = comparison.sizes, comparison.curves
    work = {curve.name: [dict(curve.points).get(n) for n in sizes] for curve in curves}
    fields: Fields = {"sizes": list(sizes), "work": work}
    best = next(iter(ranked(curves)), None)
    n, squares = best.points[-1] if best and best.points else (0, 0)
    if not (best and squares):
        return gave_up(**fields)
    step = Step("best", lit={CURVE: best}, title=best.title, n=n, squares=squares)
    return Result(Status.SOLVED, fields, step)


TOUR = Algorithm(
    "compare",
    tour,
    judge,
    notable=("stopped", "never"),
    legend=("systematic", "chance", "census", "faint", "late"),
    chance=True,
)

COMPARISON = Study[Comparison](
    (TOUR,), views=(Picture("curves", ChartView, whole=True),), measure=measure_all, table=table
)
