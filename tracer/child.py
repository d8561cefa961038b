"""The child process. It runs a pupil's file, and writes what happens as lines of JSON.

Run as `child.py JOB EVENTS`. It keeps a pupil's mistakes away from the window; it is no sandbox.
"""

import atexit
import inspect
import os
import pickle
import random
import sys
import threading
from functools import cache
from pathlib import Path
from types import FunctionType, ModuleType

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from tracer import Job, Trial, given, surroundings
from tracer.definitions import Definitions
from tracer.reporter import Reporter
from tracer.watcher import Watcher

OUR_CALLS = 30  # Room for this file's calls under the pupil's, and the watcher's above them.
_definitions = cache(Definitions)


def run(job_file: str, events: str) -> None:
    """Load the job, and report how each of its trials ends. Each has a fresh module."""
    job: Job = pickle.loads(Path(job_file).read_bytes())
    reporter, deepest = Reporter(events, job), sys.getrecursionlimit() + OUR_CALLS
    ours = sys.modules["__main__"]  # noqa: F841  # Kept, as the pupil's may take its name.
    surroundings.move_in(job, temporary=Path(job_file).parent)
    trials: list[Trial | None] = [*job.trials]
    for trial in trials or [None]:
        surroundings.forget_modules(Path(job.path).parent)
        module = ModuleType("pupil" if trial else "__main__")
        module.__file__, sys.modules[module.__name__] = job.path, module
        sys.setrecursionlimit(deepest)
        random.seed(job.seed)
        reporter.start_clock(job.seconds)
        try:
            if trial:
                _run_call(job, trial, vars(module), reporter)
            else:
                _run_file(job, vars(module), reporter)
        except MemoryError:
            reporter.end("too-much-memory")
        except BaseException as error:
            reporter.fail(error)
    os._exit(0)  # Whatever threads the pupil has left running.


def _run_file(job: Job, names: dict[str, object], reporter: Reporter) -> None:
    """Run a file as Python would, and then the call if there is one."""
    code = compile(job.source, job.path, "exec", dont_inherit=True)
    surroundings.refuse_keyboard_and_windows(reporter.end_with)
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
    reporter.answer(None, shown)


def _run_call(job: Job, trial: Trial, names: dict[str, object], reporter: Reporter) -> None:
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


if __name__ == "__main__":
    run(*sys.argv[1:])
