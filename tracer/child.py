"""The child process. It calls a pupil's `solve`, and writes each call as a line of JSON.

Run as `child.py JOB EVENTS`. It keeps a pupil's mistakes away from the window; it is no sandbox.
"""

import faulthandler
import inspect
import io
import json
import operator
import os
import pickle
import random
import sys
import traceback
from difflib import get_close_matches
from pathlib import Path
from types import FrameType, FunctionType, ModuleType
from typing import TYPE_CHECKING, Any, NoReturn

if TYPE_CHECKING:
    from tracer import Plain

Node = Any
"""A cell or a vertex, or whatever a pupil passes for one."""

MOST_PRINTED_LINES = 200
MOST_MEMORY = 2 * 1024**3
LONGEST_TEXT = 150


class Recorder:
    """Writes events at once, so that they outlive a crash, and stops at the limit."""

    def __init__(self, events: str, script: str, most_calls: int) -> None:
        self.file = open(events, "ab", buffering=0)  # noqa: SIM115  # Open until the process ends.
        self._script, self._calls_left = script, most_calls

    def write(self, kind: str, **details: "Plain") -> None:
        """Write an event, with the line of the pupil's file that led to it."""
        lines = (n for f, n in traceback.walk_stack(sys._getframe()) if self._is_pupils(f))
        event = {"kind": kind, "line": next(lines, None), **details}
        self.file.write(json.dumps(event).encode() + b"\n")

    def call(self, kind: str, **details: "Plain") -> None:
        """Write one of the calls that count towards the limit."""
        if self._calls_left == 0:
            self.end("too-many-calls")
        self._calls_left -= 1
        self.write(kind, **details)

    def end(self, kind: str, **details: "Plain") -> NoReturn:
        """Write the last event and leave, in a way that no `except` of a pupil's can catch."""
        sys.setrecursionlimit(sys.getrecursionlimit() + 50)
        self.write(kind, **details)
        os._exit(0)

    def fail(self, error: BaseException) -> NoReturn:
        """End with an exception, at the last line of the pupil's that it passed through."""
        passed = [
            pair for pair in traceback.walk_tb(error.__traceback__) if self._is_pupils(pair[0])
        ]
        frame, line = passed[-1] if passed else (None, None)
        text = str(error)[:LONGEST_TEXT]
        if isinstance(error, SyntaxError) and error.filename == self._script:
            line, text = error.lineno, error.msg
        self.end(
            "exception", line=line, name=type(error).__name__, text=text, meant=_meant(error, frame)
        )

    def _is_pupils(self, frame: FrameType) -> bool:
        return bool(frame.f_code.co_filename == self._script)


class Printer(io.TextIOBase):
    """Turns the first lines that the pupil prints into events."""

    def __init__(self, recorder: Recorder) -> None:
        self._recorder, self._lines_left, self._pending = recorder, MOST_PRINTED_LINES, ""

    def write(self, text: str) -> int:
        """Take some text, and pass each finished line on."""
        if self._lines_left:
            *lines, self._pending = (self._pending[:LONGEST_TEXT] + text).split("\n")
            for line in lines[: self._lines_left]:
                self._lines_left -= 1
                self._recorder.write("print", text=line[:LONGEST_TEXT])
        return len(text)


class Graph:
    """The `graph` that a pupil's function is given."""

    def __init__(self, recorder: Recorder, network: Any, start: Node, end: Node) -> None:
        self.start, self.end = start, end
        self._recorder, self._network = recorder, network

    def neighbours(self, node: Node) -> list[Node]:
        """List where one can go from a cell or a vertex."""
        others = self._around(node)
        self._recorder.call("neighbours", node=plain(node), others=others)
        return others

    def cost(self, node: Node, neighbour: Node) -> float:
        """Give the cost of one move."""
        if _hashable(neighbour) not in self._around(node):
            self._recorder.end("bad-move", text=f"{node!r}, {neighbour!r}"[:LONGEST_TEXT])
        cost: float = self._network.cost(_hashable(node), _hashable(neighbour))
        return cost

    def _around(self, node: Node) -> list[Node]:
        if not self._holds(plain(node)):
            self._recorder.end("bad-node", text=repr(node)[:LONGEST_TEXT])
        return list(self._network.neighbours(_hashable(node)))

    def _holds(self, node: Node) -> bool:
        try:
            self._network.neighbours(_hashable(node))
        except (KeyError, TypeError):
            return False
        return True


class Maze(Graph):
    """The `maze` that a pupil's function is given."""

    def _holds(self, node: Node) -> bool:
        is_cell = isinstance(node, list) and list(map(type, node)) == [int, int]
        return is_cell and bool(self._network.contains(node))


def _hashable(node: Node) -> Node:
    return tuple(node) if isinstance(node, list) else node


class Chessboard:
    """The `board` that a pupil's function is given."""

    def __init__(self, recorder: Recorder, n: int) -> None:
        self.n = n
        self._recorder, self._numbers = recorder, range(n)

    def place(self, column: int, row: int) -> None:
        """Put a column's queen on a row."""
        self._recorder.call("place", column=self._checked(column), row=self._checked(row))

    def remove(self, column: int) -> None:
        """Lift a column's queen."""
        self._recorder.call("remove", column=self._checked(column))

    def _checked(self, number: int) -> "Plain":
        if not isinstance(plain(number), int) or number not in self._numbers:
            self._recorder.end("bad-square", text=repr(number)[:LONGEST_TEXT])
        return plain(number)


def plain(value: Any, depth: int = 2) -> "Plain":
    """Turn an answer into what JSON can hold. Anything unexpected becomes {"other": its text}."""
    if value is None or isinstance(value, str):
        return value
    if hasattr(value, "__index__") and not isinstance(value, bool) and abs(value) < 10**9:
        return operator.index(value)
    if depth and (isinstance(value, list | tuple) or type(value).__name__ == "deque"):
        return [plain(item, depth - 1) for item in value]
    return {"other": repr(value)[:60]}


def run(job_file: str, events: str) -> None:
    """Load the job, step into the pupil's folder, and call `solve`."""
    sys.path[0] = str(Path(__file__).resolve().parents[1])
    path, source, (kind, *parts), most, seconds, seed = pickle.loads(Path(job_file).read_bytes())
    for name in [name for name in sys.modules if name.partition(".")[0] == "models"]:
        del sys.modules[name]  # The pupil may have a `models.py` too.
    sys.path[0] = str(Path(path).parent)
    recorder = Recorder(events, path, most)
    given = globals()[kind](recorder, *parts)
    _limit_memory()
    faulthandler.dump_traceback_later(seconds, exit=True, file=recorder.file)
    random.seed(seed)
    sys.stdout = sys.stderr = Printer(recorder)
    module = sys.modules["pupil"] = ModuleType("pupil")
    module.__file__ = path
    try:
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
        if not callable(getattr(module, "solve", None)):
            recorder.end("no-solve")
        if getattr(module.solve, "__code__", None) and not _takes_one(module.solve):
            recorder.end("bad-solve", line=module.solve.__code__.co_firstlineno)
        recorder.end("answer", value=plain(module.solve(given)))
    except MemoryError:
        recorder.end("too-much-memory")
    except BaseException as error:
        recorder.fail(error)


def _takes_one(function: FunctionType) -> bool:
    try:
        inspect.signature(function).bind(None)
    except TypeError:
        return False
    return True


def _meant(error: BaseException, frame: FrameType | None) -> str:
    """Find the name that a mistyped one was probably meant to be, or give ""."""
    if isinstance(error, AttributeError):
        names = [name for name in dir(error.obj) if not name.startswith("_")]
    elif isinstance(error, NameError) and frame:
        names = [*frame.f_locals, *frame.f_globals, *frame.f_builtins]
    else:
        return ""
    return "".join(get_close_matches(error.name or "", set(names) - {error.name}, 1, 0.7))


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_AS)
        if not 0 <= soft <= MOST_MEMORY:
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, hard))


if __name__ == "__main__":
    run(*sys.argv[1:])
