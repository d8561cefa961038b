"""A pupil's method for N queens: its calls as Steps, and its list judged."""

from dataclasses import replace
from functools import partial
from random import Random

from models.phrase import Phrase
from models.queens.board import UNSOLVABLE, clashing, queen
from models.queens.moves import place, whole
from models.steps import Role, Step, Steps, amended, kind_of
from puzzles.pupil import OUT_OF_TIME, as_typed, stopped, wrong
from puzzles.puzzle import Algorithm, Pupil
from puzzles.run import Fields, Result, Run, Status
from tracer import Ending, Event, Script

MOST_CALLS = 500_000


def row(script: Script) -> Algorithm[int]:
    """Make the row of a pupil's method."""
    return Algorithm(
        "pupil",
        partial(_run, script),
        _judge,
        work=("place",),
        notable=("remove",),
        counters=("remove",),
        legend=("queen", "attacked", "clash"),
    )


def by_queens_set_down(row: Algorithm[int]) -> Algorithm[int]:
    """Count work as a pupil's must be: we cannot see which squares their code tries."""

    def count(step: Step) -> None:
        step.work = sum(kind_of(q) == "queen" and at is not None for q, at in step.marks.items())

    words = ("pupil.queens", *row.words)
    return replace(row, run=lambda n, chance: amended(row.run(n, chance), count), words=words)


def _run(script: Script, n: int, chance: Random) -> Steps[Ending]:
    from tracer.recording import record  # Only now: what it imports would slow every launch.

    def step_for(event: Event) -> Step:
        column, line = event["column"], event["line"]
        if event["kind"] == "remove":
            return Step("remove", {queen(column): None}, column=column, line=line)
        return place((event["row"], column), line=line)

    return record(script, ("Chessboard", n), MOST_CALLS, chance, step_for)


def _judge(n: int, run: Run[Ending]) -> Result:
    fields: Fields = {"n": n}
    if result := stopped(OUT_OF_TIME if run.out_of_time else run.answer, run.work, fields):
        return result
    rows = run.answer.value
    if rows is None and n in UNSOLVABLE:
        return Result(Status.NO_SOLUTION, fields, Step("none-rightly"))
    if rows is None:
        return wrong(fields, Phrase("pupil.missed-board", n=n), Step("wrong"))
    if not isinstance(rows, list) or len(rows) != n:
        return wrong(fields, Phrase("pupil.not-a-board", value=as_typed(rows), n=n), Step("wrong"))
    queens = []
    for column, row in enumerate(rows):
        if not isinstance(row, int) or not 0 <= row < n:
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


PUPIL = Pupil("examples/exercises/queens_backtrack_answer.py", row, fair=by_queens_set_down)
