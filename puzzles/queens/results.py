"""What each method came to: its fields for `--json`, and the step that states it."""

from collections.abc import Sequence

from models.phrase import listed
from models.queens.families import Census
from models.queens.moves import cleared, whole
from models.steps import Step
from puzzles.run import Fields, Result, Run, Status, gave_up


def judge(n: int, run: Run[list[int] | None]) -> Result:
    """State the board that was found, or that there is none."""
    if run.out_of_time:
        return gave_up(n=n)
    if (queens := run.answer) is None:
        key = "no-solution" if run.work else "hopeless"
        return Result(Status.NO_SOLUTION, {"n": n}, Step(key, cleared(n), n=n))
    step = Step("solved", whole(queens), n=n, solution=listed(queens, n))
    return Result(Status.SOLVED, {"n": n, "queens": queens}, step)


def judge_census(n: int, run: Run[Census]) -> Result:
    """State how many solutions there are. A count that was cut short is not given."""
    if run.out_of_time:
        return gave_up(n=n)
    total, distinct, first = run.answer
    fields: Fields = {"n": n, **({"queens": list(first)} if first else {})}
    fields |= {"count": total, "distinct": distinct}
    key, status = ("census", Status.SOLVED) if total else ("no-solution", Status.NO_SOLUTION)
    return Result(status, fields, Step(key, whole(first), n=n, total=total, distinct=distinct))


def judge_list(queens: Sequence[int], run: Run[Step | None]) -> Result:
    """State whether a list that was typed is a solution."""
    n = len(queens)
    if run.out_of_time:
        return gave_up(n=n, queens=queens)
    last = run.answer or Step("solved", n=n, solution=listed(queens, n))
    return Result(Status.WRONG if run.answer else Status.SOLVED, {"n": n, "queens": queens}, last)
