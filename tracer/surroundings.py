"""In the child: the folder, the modules and the limits that a pupil's code runs among."""

import builtins
import gc
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from tracer import Job

MOST_MEMORY = 2 * 1024**3


class WindowError(Exception):
    """The pupil's code has tried to open a window."""


def move_in(job: Job, temporary: Path) -> None:
    """Step into the pupil's folder. Leave their code no pause, and only so much memory."""
    folder = Path(job.path).parent
    # A file of theirs may be named as a module that we have loaded. In a whole program it wins,
    # as it does in Python; in a trial it does not, or one pupil's `heapq.py` would fail a class.
    theirs = {"models", "tracer", *(() if job.trials else (p.stem for p in folder.glob("*.py")))}
    for name in [name for name in sys.modules if name.partition(".")[0] in theirs]:
        del sys.modules[name]
    sys.path[0], sys.argv, sys.dont_write_bytecode = str(folder), [job.path], True
    if job.is_marked or job.call or not job.trials:  # A lone `solve` is left as it would run.
        os.chdir(temporary if job.is_marked else folder)
        time.sleep = lambda _: None  # The teacher sets the pace.
    os.environ |= {"MPLBACKEND": "Agg", "SDL_VIDEODRIVER": "dummy"}
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_AS)
        if not 0 <= soft <= MOST_MEMORY:
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, hard))
    gc.set_threshold(100_000)  # Or a search that never ends spends its time being swept.


def refuse_keyboard_and_windows(refuse: Callable[[Exception], object]) -> None:
    """Have `input()`, and the opening of a window, hand an error to a function."""
    builtins.input = lambda *_: refuse(EOFError())  # type: ignore[assignment]
    with suppress(ImportError):
        import _tkinter

        _tkinter.create = lambda *_: refuse(WindowError())  # type: ignore[assignment]


def forget_modules(folder: Path) -> None:
    """Have the modules of a folder run afresh when they are next imported."""
    for name, module in list(sys.modules.items()):
        file = vars(module).get("__file__") if isinstance(module, ModuleType) else None
        top = os.path.join(folder, name.partition(".")[0])
        if file and file.startswith((top + ".py", top + os.sep)):
            del sys.modules[name]
