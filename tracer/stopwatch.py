"""In the child: times a call by the processor, so that a busy computer gives the same marks."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import process_time, thread_time
from traceback import walk_stack

from tracer.reporter import Reporter

TICK = 0.02  # Seconds.
MOST_IDLE_TICKS = 100  # A call that has not run for so many is waiting for what will never come.


class Stopwatch:
    """A thread that ends the process once a call has had its time."""

    def __init__(self, reporter: Reporter) -> None:
        self._reporter, self._main = reporter, threading.get_ident()
        self._allowed: list[float] = []  # What is left to the call that is running, if one is.
        threading.Thread(target=self._watch, daemon=True).start()

    @contextmanager
    def running(self, seconds: float) -> Iterator[None]:
        """Allow a block some seconds."""
        self._allowed = [seconds]
        try:
            yield
        finally:
            self._allowed = []

    def _watch(self) -> None:
        never, used, idle_ticks, last = threading.Event(), 0.0, 0, self._allowed
        while not never.wait(TICK):
            allowed, before, used = self._allowed, used, process_time() - thread_time()
            if not allowed or allowed is not last:
                last, idle_ticks = allowed, 0
                continue
            stack = walk_stack(sys._current_frames()[self._main])
            places = [(frame.f_code.co_filename, line) for frame, line in stack]
            if any("importlib" in file for file, _ in places):  # A slow import costs nothing.
                continue
            allowed[0] -= used - before
            idle_ticks = idle_ticks + 1 if used - before < TICK / 100 else 0
            if allowed[0] < 0 or idle_ticks > MOST_IDLE_TICKS:
                for file, line in filter(lambda place: self._reporter.is_theirs(place[0]), places):
                    number = self._reporter.number(file)
                    self._reporter.end("too-long", file=number, line=line, is_timed=True)
