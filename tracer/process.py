"""A child process with a temporary folder. Neither outlives the app, even when it is terminated."""

import atexit
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory


class Child:
    """Runs `python PROGRAM JOB EVENTS`, where JOB is a file of these bytes. Use it in a `with`.

    The child appends lines to EVENTS. A file carries them rather than a pipe, so that its time
    does not depend on the reader.
    """

    def __init__(self, program: Path, job: bytes) -> None:
        _watch_for_the_end()
        self._folder = TemporaryDirectory(prefix="turtle-puzzles-", ignore_cleanup_errors=True)
        self.folder = Path(self._folder.name)
        job_file, events = self.folder / "job", self.folder / "events"
        job_file.write_bytes(job)
        self._events = events.open("w+b")
        quiet = subprocess.DEVNULL
        self._process = subprocess.Popen(
            [sys.executable, str(program), str(job_file), str(events)],
            stdin=subprocess.PIPE,
            stdout=quiet,
            stderr=quiet,
            env={**os.environ, "PYTHONHASHSEED": "0"},  # So that a pupil's sets repeat their order.
            start_new_session=True,  # So that what it starts can be stopped with it.
        )
        _LIVE.add(self)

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

    def release(self) -> None:
        """Let a child go on that waits for the end of its input."""
        if self._process.stdin:
            self._process.stdin.close()

    def close(self) -> None:
        """Stop the child and whatever it started, and remove the folder."""
        if self not in _LIVE:
            return
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self.release()
        with suppress(subprocess.TimeoutExpired):  # A signal may have interrupted another wait.
            self._process.wait(1)
        with suppress(RuntimeError):  # Or a read.
            self._events.close()
        self._folder.cleanup()
        _LIVE.discard(self)


_LIVE: set[Child] = set()


@atexit.register
def _close_all() -> None:
    for child in list(_LIVE):
        child.close()


def _terminate(number: int, _: object) -> None:
    _close_all()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)


def _watch_for_the_end() -> None:
    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
            if signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, _terminate)
