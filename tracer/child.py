"""The child process. It runs a pupil's file, and writes what happens as lines of JSON.

Run as `child.py JOB EVENTS`. It shuts the door of its room before the pupil's first line runs.
"""

import atexit
import math
import os
import pickle
import random
import sys
import threading
from pathlib import Path
from time import monotonic
from types import ModuleType

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from models.notebook import is_notebook, showing_values
from tracer import Job, Trial, surroundings
from tracer.reporter import Keys, Reporter
from tracer.trial import run_trial
from tracer.watcher import Watcher

OUR_CALLS = 30  # Room for this file's calls under the pupil's, and the watcher's above them.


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
                run_trial(job, trial, vars(module), reporter)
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


if __name__ == "__main__":
    run(*sys.argv[1:])
