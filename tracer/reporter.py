"""In the child: writes each event as a line of JSON, and ends the process."""

import codecs
import faulthandler
import io
import json
import os
import sys
import threading
import tokenize
import traceback
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from time import monotonic
from types import FrameType
from typing import Any, NoReturn

from tracer import Job
from tracer.door import RefusedError

LONGEST_TEXT, LONGEST_QUESTION = 150, 600
MOST_EMPTY_READS = 100  # After which a program that asks until it is answered is stopped.
MOST_PRINTED, MOST_MARKED, MOST_UNBATCHED = 2**20, 2**23, 2**17  # Bytes.
_ENCODE = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode


class Reporter:
    """Writes events at once, so that they outlive a crash."""

    def __init__(self, events: str, job: Job) -> None:
        self._file = open(events, "ab")  # noqa: SIM115  # Open until the process ends.
        self.sources = {job.path: job.source}
        self.written, self.unanswered = 0, ""  # The second is the end of what was printed.
        self.is_theirs = cache(self._is_theirs)
        self._script, self._calls_left, self._is_marked = job.path, job.most_calls, job.is_marked
        self._deadline, self._from_the_app = monotonic() + job.seconds, os.fdopen(os.dup(0), "rb")
        self._ours = job.ours
        self._waiting, self._is_heard = threading.RLock(), False
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def begin(self, seconds: float) -> None:
        """Start the clock of a trial. The app keeps one too, in case this one is tampered with."""
        self.write("clock")
        self._start_clock(seconds)

    def wait_for_reader(self, **wish: object) -> Any:
        """Stop the clock until the app has read all so far and done as wished. Give its reply."""
        with self._waiting:
            seconds_left = max(1e-6, self._deadline - monotonic())
            faulthandler.cancel_dump_traceback_later()
            self.write("wait", **wish)
            if not (reply := self._from_the_app.readline()):  # The app has gone.
                os._exit(0)
            self._start_clock(seconds_left)
            return json.loads(reply)

    def fetch(self, name: str, is_listed: bool) -> None:
        """Have a file copied into the room, or else the files of a folder that is listed."""
        self.wait_for_reader(**{"listed" if is_listed else "wanted": name})

    def _start_clock(self, seconds: float) -> None:
        """After this long, whatever Python is doing, dump the stack among the events and leave."""
        self._deadline = monotonic() + seconds
        faulthandler.dump_traceback_later(seconds, exit=True, file=self._file)

    def listen(self, *, is_heard: bool = True) -> None:
        """Turn what is printed from now on into events: at once, unless nobody is watching."""
        self._is_heard = is_heard
        room = (MOST_MARKED if self._is_marked else MOST_PRINTED) if is_heard else 0
        raw: Any = Printer(self, room)
        stream = io.BufferedWriter(raw) if self._is_marked else raw
        text = io.TextIOWrapper(stream, "utf-8", "replace", "\n", write_through=True)
        sys.stdout = sys.__stdout__ = text  # type: ignore[misc]

    def write(self, kind: str, **details: object) -> None:
        """Write an event."""
        self.send({"kind": kind, **details})
        self._file.flush()

    def send(self, event: dict[str, object]) -> None:
        """Write one of the many events about lines. Late in a long run, they go in batches."""
        self.written += self._file.write(f"{_ENCODE(event)}\n".encode())
        if self.written < MOST_UNBATCHED:
            self._file.flush()

    def tell(self, kind: str, **details: object) -> None:
        """Write an event, with the line of the pupil's files that led to it."""
        stack = traceback.walk_stack(sys._getframe())
        places = ((frame.f_code.co_filename, line) for frame, line in stack)
        theirs = ((file, line) for file, line in places if self.is_theirs(file))
        file, line = next(theirs, (self._script, None))
        self.write(kind, **{"file": self.number(file), "line": line, **details})

    def call(self, kind: str, **details: object) -> None:
        """Write one of the calls that count towards the limit, if anybody is watching."""
        if self._is_marked or not self._is_heard:
            return
        if self._calls_left == 0:
            self.end("too-many-calls")
        self._calls_left -= 1
        self.tell(kind, **details)

    def answer(self, value: object, **details: object) -> None:
        """Write that the run has reached its end."""
        _flush()
        self.tell("answer", value=value, **details)

    def end(self, kind: str, **details: object) -> NoReturn:
        """Write the last event and leave, in a way that no `except` of a pupil's can catch."""
        sys.settrace(None)
        sys.setrecursionlimit(sys.getrecursionlimit() + 50)
        self.tell(kind, is_last=True, **details)
        os._exit(0)

    def end_with(self, error: BaseException) -> NoReturn:
        """Leave in that way, as if an exception had been raised here and never caught."""
        self.fail(error, is_last=True)
        os._exit(0)

    def fail(self, error: BaseException, *, is_last: bool = False) -> None:
        """Write an exception, at the last line of the pupil's that it passed through."""
        sys.settrace(None)
        _flush()
        if isinstance(error, OSError) and isinstance(error.__context__, RefusedError):
            error = error.__context__.with_traceback(error.__traceback__)  # As urllib wraps it.
        passed = traceback.walk_tb(error.__traceback__)
        theirs = [pair for pair in passed if self.is_theirs(pair[0].f_code.co_filename)]
        frame, line = theirs[-1] if theirs else (None, None)
        file, text = frame and frame.f_code.co_filename, str(error)[:LONGEST_TEXT]
        if isinstance(error, SyntaxError) and error.filename and self.is_theirs(error.filename):
            file, line, text = error.filename, error.lineno, error.msg
        place = {"file": self.number(file), "line": line} if file else {}
        missing = error.name if isinstance(error, NameError) else None
        cause = {"name": type(error).__name__, "text": text, "meant": _meant(error, frame)}
        kind = f"refused-{error.deed}" if isinstance(error, RefusedError) else "exception"
        self.tell(kind, missing=missing, is_last=is_last, **cause, **place)

    def number(self, file: str) -> int:
        """Give the number of one of the pupil's files. Its text is sent the first time."""
        if file not in self.sources:
            with tokenize.open(file) as text:
                self.sources[file] = text.read()
            name = os.path.relpath(file, Path(self._script).parent)
            self.write("file", name=name, source=self.sources[file])
        return list(self.sources).index(file)

    def _is_theirs(self, file: str) -> bool:
        """Tell the files in the room, but for the app's own."""
        path, room = Path(file), Path(self._script).parent
        is_ours = file != self._script and any(path.is_relative_to(room / m) for m in self._ours)
        return path.is_relative_to(room) and not is_ours


class Keys(io.RawIOBase):
    """Gives the program each line that is typed in the app."""

    def __init__(self, reporter: Reporter) -> None:
        self._reporter, self._line = reporter, io.BytesIO()
        self._reads = {True: 0, False: 0}  # Those that were answered, and the others.

    def readable(self) -> bool:
        """Say yes."""
        return True

    def readinto(self, buffer: Any) -> int:
        """Pass some bytes on."""
        if size := self._line.readinto(buffer):
            return size
        reporter = self._reporter
        line = reporter.wait_for_reader(answers=self._reads[True], question=reporter.unanswered)
        if line is None:
            reporter.end("asks", question=reporter.unanswered)
        self._reads[bool(line)] += 1
        if self._reads[False] > MOST_EMPTY_READS:
            reporter.end_with(EOFError())
        reporter.write("typed", text=line)
        reporter.unanswered = ""
        self._line = io.BytesIO(line.encode("utf-8", "replace"))
        return self._line.readinto(buffer)


class Printer(io.RawIOBase):
    """Turns the beginning of what the pupil prints into events."""

    name = "<stdout>"

    def __init__(self, reporter: Reporter, room: int) -> None:
        self._reporter, self._room = reporter, room
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def writable(self) -> bool:
        """Say yes."""
        return True

    def write(self, data: bytes) -> int:  # type: ignore[override]
        """Pass some bytes on."""
        if kept := bytes(data[: self._room]):
            self._room -= len(kept)
            self._reporter.write("print", text=(text := self._decoder.decode(kept)))
            self._reporter.unanswered = (self._reporter.unanswered + text)[-LONGEST_QUESTION:]
        return len(data)


def _flush() -> None:
    """Send what is still waiting to be printed. The pupil may have replaced or closed a stream."""
    for stream in (sys.stdout, sys.__stdout__):
        with suppress(AttributeError, ValueError):
            stream.flush()  # type: ignore[union-attr]


def _meant(error: BaseException, frame: FrameType | None) -> str:
    """Find the name that a mistyped one was probably meant to be, or give ""."""
    if isinstance(error, AttributeError):
        names = [name for name in dir(error.obj) if not name.startswith("_")]
    elif isinstance(error, NameError) and frame:
        names = [*frame.f_locals, *frame.f_globals, *frame.f_builtins]
    else:
        return ""
    return "".join(get_close_matches(error.name or "", set(names) - {error.name}, 1, 0.7))
