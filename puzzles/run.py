"""Drives one algorithm: counts its work, watches the clock, and adds the step that ends it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from enum import Enum
from time import perf_counter
from typing import Any, Generic, NamedTuple

from models.errors import PuzzleError
from models.phrase import Phrase
from models.steps import BUSY, Returned, Step, Steps

Json = str | float | Sequence["Json"] | Mapping[str, "Json"] | None
Fields = dict[str, Json]


class Status(str, Enum):
    """How a run ended, as `--json` spells it."""

    SOLVED = "solved"
    NO_SOLUTION = "no-solution"
    GAVE_UP = "gave-up"
    WRONG = "wrong"


class Result(NamedTuple):
    """How a run ended: the fields of `--json`, and the last step, which says it to the class.

    `made` is a maker's new puzzle, opened. `notes` are printed after it, such as an ID to share.
    """

    status: Status
    fields: Mapping[str, Json]
    step: Step
    made: Any = None
    notes: tuple[Phrase, ...] = ()
    error: PuzzleError | None = None


def gave_up(**fields: Json) -> Result:
    """Give the usual Result for a run that is out of time."""
    return Result(Status.GAVE_UP, fields, Step("gave-up"))


class Run(Generic[Returned]):
    """An algorithm under way. At its end, its row's judge reads it and gives the `result`."""

    answer: Returned  # What the algorithm returned, unless it is `out_of_time`.

    def __init__(
        self,
        steps: Steps[Returned],
        judge: Callable[["Run[Returned]"], Result],
        counted: Collection[str],
        *,
        is_timed: bool,
    ) -> None:
        self.result: Result | None = None
        self.work = 0
        self.out_of_time = False
        self.is_timed = is_timed  # Playing a record is not the pupil's time.
        self.facts: dict[str, Any] = {}  # The last value of each.
        self._steps, self._judge, self._counted = steps, judge, counted

    def pull(self) -> Step:
        """Give the next step, with its work filled in. It may be BUSY."""
        try:
            step = next(self._steps)
        except StopIteration as stop:
            self.answer = stop.value
            return self._end()
        except PuzzleError as error:
            failed = Step("failed", cause=error.phrase, line=error.place and error.place.line)
            self.result = Result(Status.WRONG, {}, failed, error=error)
            return failed
        if step is not BUSY:
            if step.work is None:
                step.work = int(step.key in self._counted)
            self.work += step.work
            self.facts.update(step.facts)
        return step

    def give_up(self) -> Step:
        """Stop here, and give the last step."""
        self.close()
        self.out_of_time = True
        return self._end()

    def close(self) -> None:
        """Let the algorithm release what it holds."""
        self._steps.close()

    def finish(self, seconds: float) -> Result:
        """Run to the end without recording anything, or give up after this long."""
        deadline = perf_counter() + seconds
        while self.result is None:
            self.pull()
            if self.result is None and self.is_timed and perf_counter() > deadline:
                self.give_up()
        return self.result

    def _end(self) -> Step:
        self.result = self._judge(self)
        return self.result.step
