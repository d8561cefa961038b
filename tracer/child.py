"""The child process. It runs a pupil's file, and writes what happens as lines of JSON.

Run as `child.py JOB EVENTS`. It shuts the door of its room before the pupil's first line runs.
"""

import atexit
import inspect
import math
import os
import pickle
import random
import sys
import threading
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from time import monotonic
from types import FunctionType, ModuleType

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from models.notebook import is_notebook, showing_values
from tracer import Job, Trial, given, surroundings
from tracer.definitions import Definitions
from tracer.reporter import Keys, Reporter
from tracer.stopwatch import Stopwatch
from tracer.watcher import Watcher

OUR_CALLS = 30  # Room for this file's calls under the pupil's, and the watcher's above them.
_definitions, _stopwatch = cache(Definitions), cache(Stopwatch)


def run(job_file: str, events: str) -> None:
    """Load the job, and report how each of its trials ends. Each has a fresh module."""
    job: Job = pickle.loads(Path(job_file).read_bytes())
    reporter, deepest = Reporter(events, job), sys.getrecursionlimit() + OUR_CALLS
    ours = sys.modules["__main__"]  # noqa: F841  # Kept, as the pupil's may take its name.
    surroundings.move_in(job, reporter.fetch)
    trials: list[Trial | None] = [*job.trials]
    wound = -math.inf
    for trial in trials or [None]:
        surroundings.forget_modules(Path(job.path).parent)
        module = ModuleType("pupil" if trial else "__main__")
        module.__file__, sys.modules[module.__name__] = job.path, module
        sys.setrecursionlimit(deepest)
        random.seed(job.seed)
        if monotonic() > wound + 1 or not job.is_marked:  # To wind the clock starts a thread.
            reporter.begin(job.seconds)
            wound = monotonic()
        try:
            if trial:
                _run_trial(job, trial, vars(module), reporter)
            else:
                _run_file(job, vars(module), reporter)
        except MemoryError:
            reporter.end("too-much-memory")
        except BaseException as error:
            reporter.fail(error)
    os._exit(0)  # Whatever threads the pupil has left running.


def _run_file(job: Job, names: dict[str, object], reporter: Reporter) -> None:
    """Run a file as Python would, and then the call if there is one."""
    source = showing_values(job.source, job.path) if is_notebook(Path(job.path)) else job.source
    code = compile(source, job.path, "exec", dont_inherit=True)
    surroundings.refuse_keyboard_and_windows(reporter.end_with)
    surroundings.give_keyboard(Keys(reporter))
    reporter.listen()
    watcher, value = Watcher(reporter, job, names), None
    watcher.start()
    try:
        exec(code, names)
        value = eval(job.call.strip(), names) if job.call else None
    except SystemExit as error:
        if error.code:
            raise
    shown = watcher.finish(value)
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()
    atexit._run_exitfuncs()
    reporter.answer(None, **shown)


def _run_trial(job: Job, trial: Trial, names: dict[str, object], reporter: Reporter) -> None:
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
                given.portable(eval(call, names | _values(trial.before, reporter)))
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


def _values(trial: Trial, reporter: Reporter) -> dict[str, object]:
    if not trial.given:
        return {**trial.values}
    kind, *parts = trial.given
    return {"__given__": getattr(given, str(kind))(reporter, *parts)}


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


if __name__ == "__main__":
    run(*sys.argv[1:])
