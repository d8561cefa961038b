"""The child process. It runs a pupil's file, and writes what happens as lines of JSON.

Run as `child.py JOB EVENTS`. It keeps a pupil's mistakes away from the window; it is no sandbox.
"""

import ast
import builtins
import faulthandler
import gc
import inspect
import os
import pickle
import random
import sys
import time
from contextlib import suppress
from pathlib import Path
from types import FunctionType, ModuleType

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from tracer import Job, given
from tracer.definitions import Definitions
from tracer.reporter import Printer, Reporter
from tracer.watcher import Watcher

MOST_MEMORY = 2 * 1024**3
OUR_CALLS = 30  # Room for this file's calls under the pupil's, and the watcher's above them.


def run(job_file: str, events: str) -> None:
    """Load the job, run it among the pupil's own modules, and report how it ends."""
    job: Job = pickle.loads(Path(job_file).read_bytes())
    reporter = Reporter(events, job.path, job.source, job.most_calls)
    module = ModuleType("__main__" if job.values is None else "pupil")
    module.__file__ = job.path
    _confine(job, reporter)
    ours = sys.modules["__main__"]  # noqa: F841  # Kept, as the pupil's may take its name.
    sys.modules[module.__name__] = module
    try:
        if job.values is None:
            _run_file(job, vars(module), reporter)
        else:
            _run_call(job, {**job.values}, vars(module), reporter)
    except MemoryError:
        reporter.end("too-much-memory")
    except BaseException as error:
        sys.settrace(None)
        if isinstance(error, SystemExit) and job.values is None and not error.code:
            reporter.end("answer", value=None, shown=None)
        reporter.fail(error)


def _run_file(job: Job, names: dict[str, object], reporter: Reporter) -> None:
    """Run a file as Python would, and then the call if there is one."""
    code = compile(job.source, job.path, "exec", dont_inherit=True)
    sys.stdout = Printer(reporter).as_text()
    watcher = Watcher(reporter, job, names)
    watcher.start()
    exec(code, names)
    value = eval(job.call.strip(), names) if job.call else None
    reporter.end("answer", value=None, shown=watcher.finish(value))


def _run_call(
    job: Job, values: dict[str, object], names: dict[str, object], reporter: Reporter
) -> None:
    """Load a file unseen, and then follow one call on the teacher's puzzle."""
    call = job.call or "solve(__given__)"
    definitions = Definitions(job.source, job.path, call)
    definitions.load(names)
    sys.stdout = sys.stderr = Printer(reporter).as_text()
    if job.given:
        kind, *parts = job.given
        values["__given__"] = getattr(given, str(kind))(reporter, *parts)
        solve = names.get("solve")
        if not callable(solve):
            if not isinstance(cause := definitions.cause_of(NameError(name="solve")), NameError):
                raise cause
            reporter.end("no-solve")
        if isinstance(solve, FunctionType) and not _takes_one(solve):
            reporter.end("bad-solve", line=solve.__code__.co_firstlineno)
    watcher = Watcher(reporter, job, names)
    try:
        watcher.start(_used_in_functions(job.source))
        value = eval(call.strip(), names | values)
    except NameError as error:
        raise definitions.cause_of(error) from None
    shown = watcher.finish(value)
    reporter.end("answer", value=given.plain(value), shown=shown)


def _used_in_functions(source: str) -> set[str]:
    """Name the variables of a file that its functions use without making their own."""
    used = set()
    for function in ast.walk(ast.parse(source)):
        if isinstance(function, ast.FunctionDef):
            parts = list(ast.walk(function))
            names = [part for part in parts if isinstance(part, ast.Name)]
            own = {name.id for name in names if isinstance(name.ctx, ast.Store)}
            own |= {part.arg for part in parts if isinstance(part, ast.arg)}
            used |= {name.id for name in names} - own
            used.update(*(part.names for part in parts if isinstance(part, ast.Global)))
    return used


def _takes_one(function: FunctionType) -> bool:
    try:
        inspect.signature(function).bind(None)
    except TypeError:
        return False
    return True


def _confine(job: Job, reporter: Reporter) -> None:
    """Step into the pupil's folder. Leave their code no keyboard or window, and so much memory."""
    for name in [name for name in sys.modules if name.partition(".")[0] in ("models", "tracer")]:
        del sys.modules[name]  # The pupil may have a `models.py` too.
    with suppress(ImportError):
        import _tkinter

        _tkinter.create = lambda *_: reporter.end("window")
    folder = Path(job.path).parent
    sys.path[0], sys.argv = str(folder), [job.path]
    if not job.given:
        os.chdir(folder)
        time.sleep = lambda _: None  # The teacher sets the pace.
    os.environ |= {"MPLBACKEND": "Agg", "SDL_VIDEODRIVER": "dummy"}
    builtins.input = lambda *_: reporter.end("exception", name="EOFError", text="", meant="")
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_AS)
        if not 0 <= soft <= MOST_MEMORY:
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, hard))
    sys.setrecursionlimit(sys.getrecursionlimit() + OUR_CALLS)
    faulthandler.dump_traceback_later(job.seconds, exit=True, file=reporter.file)
    gc.set_threshold(100_000)  # Or a search that never ends spends its time being swept.
    random.seed(job.seed)


if __name__ == "__main__":
    run(*sys.argv[1:])
