"""In the child: loads a pupil's file unseen, and makes one call of ours on a puzzle."""

import inspect
from functools import cache
from types import FunctionType

from tracer import Job, Trial, given, surroundings
from tracer.definitions import Definitions
from tracer.reporter import Reporter
from tracer.watcher import Watcher

_definitions = cache(Definitions)


def run_trial(job: Job, trial: Trial, names: dict[str, object], reporter: Reporter) -> None:
    """Load a file unseen, and then follow one call on the teacher's puzzle."""
    call, values = (job.call or "solve(__given__)").strip(), {**trial.values}
    definitions = _definitions(job.source, job.path, call)
    surroundings.refuse_keyboard_and_windows(_raise)
    reporter.listen(is_heard=False)
    definitions.load(names)
    surroundings.refuse_keyboard_and_windows(reporter.end_with)
    reporter.listen()
    if trial.given:
        kind, *parts = trial.given
        values["__given__"] = getattr(given, str(kind))(reporter, *parts)
        _check_solve(names.get("solve"), definitions, reporter)
    watcher = Watcher(reporter, job, names) if job.most_lines else None
    try:
        if watcher:
            watcher.start(trial.values)
        value = eval(call, names | values)
        answer = given.portable(value)  # A generator does its work only now.
    except NameError as error:
        raise definitions.cause_of(error) from None
    reporter.answer(answer, watcher.finish(value) if watcher else None)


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
