"""The child process. It runs one pupil's file on each case, and writes a line of JSON for each.

Run as `child.py JOB EVENTS`. It keeps a pupil's mistakes away from the others; it is no sandbox.
"""

import faulthandler
import heapq  # noqa: F401  # Loaded now, so that a `heapq.py` in the folder cannot take its place.
import io
import json
import os
import pickle
import random
import sys
import time
import traceback
from collections.abc import Hashable, Iterable, Mapping, Set
from numbers import Integral, Real
from pathlib import Path
from types import FunctionType, ModuleType

MOST_MEMORY = 2 * 1024**3
MOST_PRINTED = 8 * 1024**2
LONGEST_TEXT = 100
LARGEST = 10**300  # A larger whole number could not be compared with a float.


class Network:
    """The maze or the graph that `solve` is given."""

    def __init__(
        self, weights: dict[Hashable, dict[Hashable, float]], start: Hashable, end: Hashable
    ) -> None:
        self._weights, self.start, self.end = weights, start, end

    def neighbours(self, node: Hashable) -> list[Hashable]:
        """List where one can go from a cell or a vertex."""
        return list(self._weights[_hashable(node)])

    def cost(self, node: Hashable, neighbour: Hashable) -> float:
        """Give the cost of one move."""
        return self._weights[_hashable(node)][_hashable(neighbour)]


class Board:
    """The board that `solve` is given. Nobody is watching, so its moves are only checked."""

    def __init__(self, n: int) -> None:
        self.n, self._numbers = n, range(n)

    def place(self, column: int, row: int) -> None:
        """Put a column's queen on a row."""
        if column not in self._numbers or row not in self._numbers:
            raise IndexError(f"place({column!r}, {row!r})")

    def remove(self, column: int) -> None:
        """Lift a column's queen."""
        if column not in self._numbers:
            raise IndexError(f"remove({column!r})")


class Printed(io.StringIO):
    """Keeps the beginning of what is printed."""

    def write(self, text: str) -> int:
        """Take some text."""
        return super().write(text) if self.tell() < MOST_PRINTED else len(text)

    def reconfigure(self, **_: object) -> None:
        """Do nothing: pupils on Windows call this to print accents."""


def _hashable(node: Hashable | list[int]) -> Hashable:
    return tuple(node) if isinstance(node, list) else node


def portable(value: object, depth: int = 4) -> object:
    """Turn an answer into what JSON can hold: any sequence is a list, and a dict is its pairs."""
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, Integral):
        return max(-LARGEST, min(int(value), LARGEST))
    if isinstance(value, Real):
        return float(value)
    if depth and isinstance(value, Mapping):
        return {"pairs": [[portable(k, 1), portable(v, depth - 1)] for k, v in value.items()]}
    is_unordered = isinstance(value, Set) and not isinstance(value, type({}.keys()))
    if depth and isinstance(value, Iterable) and not is_unordered:
        return [portable(item, depth - 1) for item in value]
    return {"other": repr(value)[:LONGEST_TEXT]}


def failure(error: BaseException, path: str) -> dict[str, object]:
    """Describe an exception, at the last line that it passed through in the pupil's folder."""
    places = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    text = str(error)
    if isinstance(error, SyntaxError):
        places, text = [*places, (error.filename or "", error.lineno or 0)], error.msg
    theirs = [(Path(f).name, line) for f, line in places if Path(f).parent == Path(path).parent]
    file, line = theirs[-1] if theirs else ("", 0)
    return {"error": type(error).__name__, "text": text[:LONGEST_TEXT], "file": file, "line": line}


def functions_of(module: ModuleType) -> list[tuple[str, list[str]]]:
    """List the functions that a file defines, each with the arguments that it must be given."""
    found = []
    for name, value in vars(module).items():
        if isinstance(value, FunctionType) and value.__module__ == module.__name__:
            needed = value.__code__.co_argcount - len(value.__defaults__ or ())
            found.append((name, list(value.__code__.co_varnames[:needed])))
    return found


def isolate(folder: Path) -> None:
    """Leave the pupil's code no window, no pause and only so much memory; work in this folder."""
    os.chdir(folder)
    os.environ["MPLBACKEND"] = "Agg"
    sys.modules["_tkinter"] = None  # type: ignore[assignment]  # None makes the import fail.
    time.sleep = lambda _: None
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_AS)
        if not 0 <= soft <= MOST_MEMORY:
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, hard))


def forget_modules(folder: Path) -> None:
    """Have the modules of a folder run afresh when they are next imported."""
    for name, module in list(sys.modules.items()):
        file = vars(module).get("__file__") if isinstance(module, ModuleType) else None
        top = os.path.join(folder, name.partition(".")[0])
        if file and file.startswith((top + ".py", top + os.sep)):
            del sys.modules[name]


def run(job: str, events: str) -> None:
    """Give each case a fresh module and fresh values, and report how its call ends."""
    home = Path(__file__).resolve().parents[1]
    sys.path[0] = str(home)
    from tracer.definitions import Definitions

    forget_modules(home)
    path, source, call, cases, seconds, seed = pickle.loads(Path(job).read_bytes())
    report = open(events, "ab", buffering=0)  # noqa: SIM115  # Open until the process ends.
    folder, deepest = Path(path).parent, sys.getrecursionlimit()
    sys.path[0], sys.argv = str(folder), [path]
    isolate(Path(job).parent)
    definitions = None
    for case in cases:
        values = pickle.loads(case)
        if call is None:
            values = {"_": Board(**values) if "n" in values else Network(**values)}
        forget_modules(folder)
        module = sys.modules["pupil"] = ModuleType("pupil")
        module.__file__ = path
        faulthandler.dump_traceback_later(seconds, exit=True, file=report)
        sys.setrecursionlimit(deepest)
        random.seed(seed)
        printed = Printed()
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), printed, Printed()
        try:
            definitions = definitions or Definitions(source, path, call or "solve(_)")
            definitions.load(vars(module))
            printed.truncate(printed.seek(0))  # Only what the call prints is its answer.
            value = portable(eval(call or "solve(_)", vars(module) | values))
            event = {"value": value, "printed": printed.getvalue()}
        except BaseException as error:
            cause = definitions.cause_of(error) if definitions else error
            event = failure(cause, path) | {"functions": functions_of(module)}
            event["missing"] = cause.name if isinstance(cause, NameError) else None
        faulthandler.cancel_dump_traceback_later()
        report.write(json.dumps(event).encode() + b"\n")
    os._exit(0)  # Whatever threads the pupil has left running.


if __name__ == "__main__":
    run(*sys.argv[1:])
