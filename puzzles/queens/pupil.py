"""A pupil's method for N queens: its calls as Steps, and its list judged."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from models.marking.answers import as_typed, is_nothing
from models.phrase import Phrase
from models.queens.board import UNSOLVABLE, clashing, queen
from models.queens.moves import place, whole
from models.steps import Role, Step, Steps, amended, kind_of
from puzzles.pupil import failed, in_python, stopped, wrong
from puzzles.puzzle import Algorithm, Pupil
from puzzles.run import Fields, Result, Run, Status
from tracer import Event, Script

if TYPE_CHECKING:
    from puzzles.program.calling import Caller
    from puzzles.program.playing import Outcome

MOST_CALLS = 500_000


def row(script: Script) -> Algorithm[int]:
    """Make the row of a pupil's method."""
    from puzzles.program.calling import Caller  # Only now: it would slow every launch.

    caller = Caller(script)
    plain = Algorithm[int](
        "pupil",
        partial(_run, caller, watched=True),
        partial(_judge, caller),
        work=("place",),
        notable=("remove",),
        counters=("remove",),
        legend=("queen", "attacked", "clash"),
        twin=partial(_run, caller, watched=False),
    )
    return caller.dressed(plain, "board")


def by_queens_set_down(row: Algorithm[int]) -> Algorithm[int]:
    """Count work as a pupil's must be: we cannot see which squares their code tries."""

    def count(step: Step) -> None:
        step.work = sum(kind_of(q) == "queen" and at is not None for q, at in step.marks.items())

    def counted(
        run: Callable[[int, Random], Steps[object]],
    ) -> Callable[[int, Random], Steps[object]]:
        return lambda n, chance: amended(run(n, chance), count)

    twin = row.twin and counted(row.twin)
    return replace(row, run=counted(row.run), twin=twin, words=("pupil.queens", *row.words))


def _run(caller: Caller, n: int, chance: Random, *, watched: bool) -> Steps[Outcome]:
    def step_for(event: Event) -> Step:
        column, line = event["column"], event["line"]
        if event["kind"] == "remove":
            return Step("remove", {queen(column): None}, column=column, line=line)
        return place((event["row"], column), line=line)

    return caller.steps(n, chance, MOST_CALLS, step_for, watched=watched)


def _judge(caller: Caller, n: int, run: Run[Outcome]) -> Result:
    outcome = run.answer
    ending, marks = outcome.ending, outcome.marks
    if ending.error:
        return failed(ending.error, marks)
    rows = None if caller.call and is_nothing(ending.value) else ending.value
    if caller.call and not isinstance(rows, list | None):  # A count, say: not a board to judge.
        said = Phrase("trace.returned", value=outcome.returned)
        result = Result(Status.SOLVED, {"n": n}, Step("line", said=said))
    else:
        result = stopped(ending, run.work, {"n": n}) or _verdict(n, rows)
    result.step.marks = {**marks, **result.step.marks}
    result.step.facts |= {"at": None} if caller.call else {}
    return caller.marked(result, n, outcome)


def _verdict(n: int, rows: object) -> Result:
    fields: Fields = {"n": n}
    if rows is None and n in UNSOLVABLE:
        return Result(Status.NO_SOLUTION, fields, Step("none-rightly"))
    if rows is None:
        return wrong(fields, Phrase("pupil.missed-board", n=n), Step("wrong"))
    if not isinstance(rows, list) or len(rows) != n:
        return wrong(fields, Phrase("pupil.not-a-board", value=as_typed(rows), n=n), Step("wrong"))
    queens = []
    for column, row in enumerate(rows):
        if type(row) is not int or not 0 <= row < n:
            fault = Phrase("pupil.off-board", column=column, value=as_typed(row), most=n - 1)
            return wrong(fields, fault, Step("wrong"))
        queens.append(row)
    marks, pair = whole(queens), clashing((row, column) for column, row in enumerate(queens))
    if pair is None:
        return Result(Status.SOLVED, {"n": n, "queens": rows}, Step("valid", marks, queens=rows))
    one, other = pair
    key = "pupil.same-row" if one[0] == other[0] else "pupil.same-diagonal"
    step = Step("wrong", marks, lit={one: Role.BAD, other: Role.BAD})
    return wrong(fields, Phrase(key, one=one[1], other=other[1]), step)


PUPIL = Pupil(
    "examples/exercises/queens_backtrack_answer.py",
    row,
    fair=by_queens_set_down,
    programs=in_python,
)
