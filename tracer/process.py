"""A child process in its room. Neither outlives the app, even when it is terminated."""

import atexit
import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

from tracer.room import Room

NEEDED = (
    *("LANG", "LC_ALL", "LC_CTYPE", "TZ", "PYTHONHOME", "PYTHONUTF8"),
    *("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "SYSTEMROOT", "WINDIR"),
    *["PATH"] * (sys.platform == "win32"),  # Windows finds Python's own libraries by it.
)
"""The only variables of the teacher's that the child is given."""

FOLDER_VARIABLES = ("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP")
SET = {
    "PYTHONHASHSEED": "0",  # So that a pupil's sets repeat their order.
    "MPLBACKEND": "Agg",
    "SDL_VIDEODRIVER": "dummy",
    "OPENBLAS_NUM_THREADS": "1",  # Each thread of numpy's would count against the memory.
}
WEIGHING_SECONDS = 0.05


class Child:
    """Runs `python PROGRAM JOB EVENTS`, where JOB is a file of these bytes. Use it in a `with`.

    The child appends lines to EVENTS. A file carries them rather than a pipe, so that its time
    does not depend on the reader.
    """

    def __init__(self, program: Path, job: bytes, room: Room) -> None:
        watch_for_the_end()
        self.room = room
        job_file, events = room.top / "job", room.top / "events"
        job_file.write_bytes(job)
        self._events = events.open("w+b")
        needed = {name: os.environ[name] for name in NEEDED if name in os.environ}
        quiet = subprocess.DEVNULL
        self._process = subprocess.Popen(
            [sys.executable, str(program), str(job_file), str(events)],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=quiet,
            stderr=quiet,
            cwd=room.folder,
            env=needed | SET | dict.fromkeys(FOLDER_VARIABLES, str(room.spare)),
            start_new_session=True,  # So that what it starts can be stopped with it.
        )
        _LIVE.add(self)
        threading.Thread(target=self._watch_the_disk, daemon=True).start()

    def __enter__(self) -> "Child":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def lines(self) -> Generator[str | None, None, None]:
        """Give each line that the child writes until it ends, or None while there is none yet."""
        line, has_ended = b"", False
        while True:
            line += self._events.readline()
            if line.endswith(b"\n"):
                yield line.decode("utf-8", "replace")
                line = b""
            elif has_ended:
                return
            else:  # Once it has ended, read again: it may have written more just before.
                has_ended = self._process.poll() is not None
                if not has_ended:
                    yield None
                    time.sleep(0.002)

    def release(self, reply: str | None = None) -> None:
        """Let a child go on that is waiting for the app."""
        assert self._process.stdin, "it was started with a pipe"
        with suppress(OSError):
            self._process.stdin.write(f"{json.dumps(reply)}\n".encode())

    def close(self) -> None:
        """Stop the child and whatever it started, and remove its room."""
        if self not in _LIVE:
            return
        self._kill()
        with suppress(subprocess.TimeoutExpired):  # A signal may have interrupted another wait.
            self._process.wait(1)
        for stream in filter(None, (self._events, self._process.stdin)):
            with suppress(RuntimeError, OSError):  # Or a read.
                stream.close()
        self.room.close()
        _LIVE.discard(self)

    def _kill(self) -> None:
        with suppress(OSError):  # It has gone; or on Windows, it is just going.
            if sys.platform == "win32":
                self._process.kill()  # Its job object ends the rest.
            else:
                os.killpg(self._process.pid, signal.SIGKILL)

    def _watch_the_disk(self) -> None:
        """Stop a child that writes too much, even while nobody is reading its events."""
        while self in _LIVE and self._process.poll() is None:
            if self.room.is_overfull():
                self._kill()
            time.sleep(WEIGHING_SECONDS)


_LIVE: set[Child] = set()


@atexit.register
def _close_all() -> None:
    for child in list(_LIVE):
        child.close()


def _terminate(number: int, _: object) -> None:
    _close_all()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)


def watch_for_the_end() -> None:
    """Have a signal that ends the app end its children. Only the main thread can ask for it."""
    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
            if signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, _terminate)
