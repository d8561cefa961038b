"""`--compare`: measures every method over some sizes, and walks through the curves."""

import re
from collections.abc import Generator, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from time import perf_counter
from typing import Any

from models.errors import PuzzleError
from models.phrase import Phrase
from models.queens.comparison import CURVE, Comparison, Curve, Measure
from models.steps import Step, Steps
from player.catalog.queens.methods import LARGEST_DRAWN, METHODS, judge_census
from player.catalog.rows import Algorithm, Outcome, Result, Status, Subject, gave_up
from player.request import Request
from player.run import Run

RANGE = r"\s*([0-9]{1,9})\s*[-\u2013]\s*([0-9]{1,9})\s*"
SECONDS = 2.0
"""The time allowed for one run, unless `--timeout` is less."""
SEEDS = 5
"""How many runs a method that relies on chance gets at each size. It is odd, for the median."""


def open_comparison(request: Request) -> Subject:
    """Read the sizes. They are measured later, by `prepare`."""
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
    plan = Comparison(range(least, most + 1), min(SECONDS, request.timeout))
    summary = Phrase("queens.compare.summary", seconds=plan.limit, seeds=SEEDS)
    name, views = f"N = {least}-{most}", ("queens_chart",)
    subject = Subject(plan, name, views, summary=summary, algorithms=(TOUR,))
    return replace(subject, prepare=partial(measure_all, subject, request.seed))


def measure_all(subject: Subject, seed: int) -> Generator[Phrase, None, Subject]:
    """Run each method on larger and larger boards, until it is out of time."""
    plan: Comparison = subject.model
    curves = []
    for number, row in enumerate(METHODS, 1):
        measures = []
        for n in plan.sizes:
            facts = {"number": number, "methods": len(METHODS), "name": row.name, "n": n}
            yield Phrase("queens.compare.progress", **facts)
            measures.append(measure(row, n, seed, plan.limit))
            if measures[-1].work is None:
                break
        kind = "census" if row.judge is judge_census else "chance" if row.chance else "systematic"
        curves.append(Curve(row.name, kind, tuple(measures)))
    comparison = plan._replace(curves=tuple(curves))
    return replace(subject, model=comparison, table=list(table(comparison)))


def measure(row: Algorithm, n: int, seed: int, limit: float) -> Measure:
    """Give the median work and time. A run that is out of time ranks above all the others."""
    runs = SEEDS if row.chance else 1
    works, times, late = [], [], 0
    for number in range(runs):
        began, run = perf_counter(), Run(row, n, seed + number)
        if run.finish(limit).status == Status.GAVE_UP:
            late += 1
        else:
            works.append(run.work)
            times.append(perf_counter() - began)
        if late > runs // 2:
            return Measure(n, None, None, number + 1, late)
    return Measure(n, sorted(works)[runs // 2], sorted(times)[runs // 2], runs, late)


def table(comparison: Comparison) -> Iterator[list[Any]]:
    """Give a heading, then a row for each method at each size. What is not known is left empty."""
    names = ("method", "n", "work", "time", "runs", "late")
    yield [Phrase(f"queens.compare.column.{name}") for name in names]
    for curve in comparison.curves:
        for n, work, seconds, runs, late in curve.measures:
            figures = ("", "") if seconds is None else (work, round(seconds * 1000, 2))
            yield [curve.name, n, *figures, runs, late]


def tour(comparison: Comparison, _: Random) -> Steps[None]:
    """Point at each curve in turn."""
    for curve in comparison.curves:
        facts: dict[str, Any] = {"title": Phrase(f"queens.{curve.name}.title")}
        key = "never"
        if curve.points:
            facts["n"], facts["squares"] = curve.points[-1]
            key = "stopped" if curve.stopped else "reached"
        yield Step(key, lit={CURVE: curve}, late=curve.measures[-1].n, **facts)


def judge(comparison: Comparison, outcome: Outcome) -> Result:
    """Give every figure of work, and name the method that did least on the largest board."""
    sizes, curves = comparison.sizes, comparison.curves
    work = {curve.name: [dict(curve.points).get(n) for n in sizes] for curve in curves}
    fields = {"sizes": list(sizes), "work": work}
    # With no work done, a method has only been told that there is no solution.
    searched = [curve for curve in curves if curve.points and curve.points[-1][1]]
    if not searched:
        return gave_up(**fields)
    best = min(searched, key=lambda curve: (-curve.points[-1][0], curve.points[-1][1]))
    (n, squares), title = best.points[-1], Phrase(f"queens.{best.name}.title")
    step = Step("best", lit={CURVE: best}, title=title, n=n, squares=squares)
    return Result(Status.SOLVED, fields, step)


TOUR = Algorithm(
    "compare",
    tour,
    judge,
    notable=("stopped", "never"),
    legend=("systematic", "chance", "census", "late"),
    chance=True,
)
