"""A pupil's method for N queens: its calls as Steps, and its list judged."""

from functools import partial
from random import Random

from models.phrase import Phrase
from models.queens.board import UNSOLVABLE, clashing, queen
from models.queens.moves import place, whole
from models.steps import Role, Step, Steps, kind_of
from player.catalog.rows import Algorithm, Outcome, Result, Status, Unit
from player.pupil.recording import Ending, Event, Script, as_typed, record, stopped, wrong

MOST_CALLS = 500_000


def _set_down(step: Step) -> int:
    return sum(kind_of(item) == "queen" and row is not None for item, row in step.marks.items())


SET_DOWN = Unit("pupil.queens", _set_down)
"""We cannot see which squares a pupil's code tries, only the queens that it sets down."""


def row(script: Script) -> Algorithm:
    """Make the row of a pupil's method."""
    return Algorithm(
        "pupil",
        partial(_run, script),
        _judge,
        work=("place",),
        notable=("remove",),
        counters=("remove",),
        legend=("queen", "attacked", "clash"),
        views=("queens",),
    )


def _run(script: Script, n: int, chance: Random) -> Steps[Ending]:
    def step_for(event: Event) -> Step:
        column, line = event["column"], event["line"]
        if event["kind"] == "remove":
            return Step("remove", {queen(column): None}, column=column, line=line)
        return place((event["row"], column), line=line)

    return record(script, ("queens", n), MOST_CALLS, chance, step_for)


def _judge(n: int, outcome: Outcome) -> Result:
    fields = {"n": n}
    if result := stopped(outcome, fields):
        return result
    rows = outcome.answer.value
    if rows is None and n in UNSOLVABLE:
        return Result(Status.NO_SOLUTION, fields, Step("none-rightly"))
    if rows is None:
        return wrong(fields, Phrase("pupil.missed-board", n=n), Step("wrong"))
    if not isinstance(rows, list) or len(rows) != n:
        return wrong(fields, Phrase("pupil.not-a-board", value=as_typed(rows), n=n), Step("wrong"))
    for column, row in enumerate(rows):
        if not isinstance(row, int) or not 0 <= row < n:
            fault = Phrase("pupil.off-board", column=column, value=as_typed(row), most=n - 1)
            return wrong(fields, fault, Step("wrong"))
    marks, pair = whole(rows), clashing((row, column) for column, row in enumerate(rows))
    if pair is None:
        return Result(Status.SOLVED, {"n": n, "queens": rows}, Step("valid", marks, queens=rows))
    one, other = pair
    key = "pupil.same-row" if one[0] == other[0] else "pupil.same-diagonal"
    step = Step("wrong", marks, lit={one: Role.BAD, other: Role.BAD})
    return wrong(fields, Phrase(key, one=one[1], other=other[1]), step)
