"""Drives one algorithm: counts its work, watches the clock, and adds the step that ends it."""

from collections import Counter
from random import Random
from time import perf_counter
from typing import Any

from models.errors import PuzzleError
from models.steps import BUSY, Step
from player.catalog.rows import Algorithm, Model, Outcome, Result, Status


class Run:
    """An algorithm under way. Once `result` is set there are no more steps."""

    def __init__(
        self, algorithm: Algorithm, model: Model, seed: int, *, silent: bool = False
    ) -> None:
        self.result: Result | None = None
        self.work = 0
        self._algorithm = algorithm
        self._model = model
        self._tally: Counter[str] = Counter()
        self._facts: dict[str, Any] = {}
        self._steps = ((silent and algorithm.twin) or algorithm.run)(model, Random(seed))

    def pull(self) -> Step:
        """Give the next step, with its work filled in. It may be BUSY."""
        try:
            step = next(self._steps)
        except StopIteration as stop:
            return self._judge(stop.value, out_of_time=False)
        except PuzzleError as error:
            failed = Step("failed", cause=error.phrase, line=error.place and error.place.line)
            self.result = Result(Status.WRONG, {}, failed, error=error)
            return failed
        if step is not BUSY:
            if self._algorithm.unit:
                step.work = self._algorithm.unit.count(step)
            elif step.work is None:
                step.work = int(step.key in self._algorithm.work)
            self.work += step.work
            self._tally[step.key] += 1
            self._facts.update(step.facts)
        return step

    def give_up(self) -> Step:
        """Stop here, and give the last step."""
        self.close()
        return self._judge(None, out_of_time=True)

    def close(self) -> None:
        """Let the algorithm release what it holds."""
        self._steps.close()

    def finish(self, seconds: float) -> Result:
        """Run to the end without recording anything, or give up after this long."""
        deadline = perf_counter() + seconds
        while self.result is None:
            self.pull()
            if self.result is None and perf_counter() > deadline:
                self.give_up()
        return self.result

    def _judge(self, answer: Any, *, out_of_time: bool) -> Step:
        outcome = Outcome(answer, out_of_time, self.work, self._tally, self._facts)
        self.result = self._algorithm.judge(self._model, outcome)
        return self.result.step
