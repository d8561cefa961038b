"""In the child: loads a pupil's file unseen, and makes one call of ours on a puzzle."""

import inspect
from contextlib import nullcontext
from functools import cache
from types import FunctionType

from tracer import Job, Trial, given, surroundings
from tracer.definitions import Definitions
from tracer.reporter import Reporter
from tracer.stopwatch import Stopwatch
from tracer.watcher import Watcher

_definitions, _stopwatch = cache(Definitions), cache(Stopwatch)


def run_trial(job: Job, trial: Trial, names: dict[str, object], reporter: Reporter) -> None:
    """Load a file unseen, and then follow one call on the teacher's puzzle."""
    call = (trial.call or job.call or "solve(__given__)").strip()
    definitions = _definitions(job.source, job.path, call, tuple(trial.values))
    surroundings.refuse_keyboard_and_windows(_raise)
    reporter.listen(is_heard=False)
    definitions.load(names)
    surroundings.refuse_keyboard_and_windows(reporter.end_with)
    if trial.given:
        _check_solve(names.get("solve"), definitions, reporter)
    if not job.cpu_seconds:
        reporter.begin(job.seconds)  # Loading had a clock of its own.
    watcher = Watcher(reporter, job, names) if job.most_lines else None
    at_first = repr(trial.values) if job.is_marked or trial.is_exact else ""
    try:
        with _stopwatch(reporter).running(job.cpu_seconds) if job.cpu_seconds else nullcontext():
            if trial.before:
                given.portable(eval(call, names | _values(trial.before, reporter, is_seen=False)))
            reporter.listen()
            values = _values(trial, reporter)
            if watcher:
                watcher.start(trial.values)
            value = eval(call, names | values)
            answer = given.portable(value, is_exact=trial.is_exact)  # A generator works only now.
    except NameError as error:
        raise definitions.cause_of(error) from None
    if at_first and repr(trial.values) != at_first:
        answer = {"changed": [answer, given.portable([*trial.values.values()], is_exact=True)]}
    reporter.answer(answer, **watcher.finish(value) if watcher else {})


def _values(trial: Trial, reporter: Reporter, *, is_seen: bool = True) -> dict[str, object]:
    if not trial.given:
        return {**trial.values}
    kind, *parts = trial.given
    tell = reporter.call if is_seen else lambda *_, **__: None
    return {"__given__": getattr(given, str(kind))(reporter, tell, *parts)}


def _check_solve(solve: object, definitions: Definitions, reporter: Reporter) -> None:
    if not callable(solve):
        if not isinstance(cause := definitions.cause_of(NameError(name="solve")), NameError):
            raise cause
        reporter.end("no-solve")
    if isinstance(solve, FunctionType):
        try:
            inspect.signature(solve).bind(None)
        except TypeError:
            reporter.end("bad-solve", line=solve.__code__.co_firstlineno)


def _raise(error: Exception) -> None:
    raise error
