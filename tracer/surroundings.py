"""In the child: the folder, the modules and the limits that a pupil's code runs among."""

import builtins
import gc
import io
import os
import random
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import product, starmap
from pathlib import Path
from types import ModuleType

from models.notebook import is_notebook
from tracer import Job, kernel
from tracer.door import Door
from tracer.turtles import TURTLES

SYSTEM = (
    *("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/usr/share", "/nix/store"),
    *("/etc/ld.so.cache", "/etc/localtime", "/etc/matplotlibrc", "/etc/mime.types"),
    *("/dev/urandom", "/proc/cpuinfo", "/sys/devices/system/cpu"),
)
"""What Python and its packages read besides themselves: libraries, fonts and the like."""

INPUT = input


class WindowError(Exception):
    """The pupil's code has tried to open a window."""


def move_in(job: Job, fetch: Callable[[str, bool], None]) -> None:
    """Make the room the program's folder, and shut its door. Leave the program no pause."""
    room = Path(job.path).parent
    python = [*dict.fromkeys([*sys.path[1:], *job.packages])]
    # In a whole program, a file of its own wins over a module of Python's, as it does in Python.
    theirs = {"models", "tracer", *(() if job.trials else (p.stem for p in room.glob("*.py")))}
    prefixes = product((sys.prefix, sys.base_prefix), ("lib", "lib64", "share", "Library"))
    places = [*python, *starmap(os.path.join, prefixes), *SYSTEM]
    readable, writable = list(map(os.path.realpath, places)), [str(room), os.environ["HOME"]]
    kernel.confine(readable, writable)
    Door(readable, writable, fetch).shut()
    for name in [name for name in sys.modules if name.partition(".")[0] in theirs]:
        del sys.modules[name]
    sys.path[:] = [*python, str(room)] if job.trials else [str(room), *python]
    sys.argv, sys.dont_write_bytecode = [job.path], True
    time.sleep = lambda _: None  # The teacher sets the pace.
    seed = random.seed  # A run must repeat, so a bare `random.seed()` leaves ours in place.
    random.seed = lambda a=None, version=2: None if a is None else seed(a, version)
    sys.meta_path.insert(0, TURTLES)
    vars(builtins).update({"display": print} if is_notebook(Path(job.path)) else {})
    gc.set_threshold(100_000)  # Or a search that never ends spends its time being swept.


def refuse_keyboard_and_windows(refuse: Callable[[Exception], object]) -> None:
    """Have `input()`, and the opening of a window, hand an error to a function."""
    builtins.input = lambda *_: refuse(EOFError())  # type: ignore[assignment]
    with suppress(ImportError):
        import _tkinter

        _tkinter.create = lambda *_: refuse(WindowError())  # type: ignore[assignment]


def give_keyboard(keys: io.RawIOBase) -> None:
    """Have `input()` and `sys.stdin` read from a stream."""
    builtins.input, sys.stdin = INPUT, io.TextIOWrapper(io.BufferedReader(keys), "utf-8")


def forget_modules(folder: Path) -> None:
    """Have the modules of a folder run afresh when they are next imported."""
    TURTLES.forget()
    for name, module in list(sys.modules.items()):
        file = vars(module).get("__file__") if isinstance(module, ModuleType) else None
        top = os.path.join(folder, name.partition(".")[0])
        if file and file.startswith((top + ".py", top + os.sep)):
            del sys.modules[name]
