"""Starts the child process, and gives its events as they arrive."""

import json
import os
import pickle
import re
import sys
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

from models.errors import Place, PuzzleError
from models.program import OUR_MODULES
from models.program.moment import Source
from models.values.answers import rebuilt
from tracer import Ending, Event, Job
from tracer.imports import imported_by
from tracer.process import Child
from tracer.room import Room

CHILD = Path(__file__).resolve().with_name("child.py")
LIMITS = ("too-many-calls", "too-much-memory", "too-much-disk", "too-long", "asks")
MISUSES = ("bad-node", "bad-move", "bad-square")  # Of what `solve` is given.
REFUSALS = tuple(f"refused-{deed}" for deed in ("read", "write", "process", "network", "system"))
ENDINGS = {"answer", "exception", "vanished", "no-solve", "bad-solve", *LIMITS, *MISUSES, *REFUSALS}
EXPLAINED = {
    "EOFError": "input",
    "SystemExit": "exit",
    "RecursionError": "recursion",
    "WindowError": "window",
}
STARTING_SECONDS = 30  # For Python to start.
GRACE = 2  # Seconds. The child is left to stop itself, as it knows the line.
_KIND = re.compile(r'\{"kind":"([a-z-]+)"')


def job_for(source: Source, seconds: float, chance: Random, call: str | None = None) -> Job:
    """Give the job of running a whole file, and then perhaps a call."""
    path = source.path.parent.resolve() / source.path.name
    return Job(str(path), source.text, call, min(seconds, 1e6), chance.getrandbits(64))


def lines_of(job: Job) -> Generator[str | None, None, None]:
    """Run a job in a room, and give each event as JSON, or None while the next is awaited.

    Once the child has gone, a last one says why: that matters if an ending was still to come.
    """
    program = Path(job.path)
    try:
        with closing(Room(job)) as room:
            for file in () if job.trials else imported_by(program):  # These may hide Python's own.
                room.bring(os.path.relpath(file, program.parent))
            packages = [folder for folder in sys.path if folder.endswith("-packages")]
            inside = job._replace(path=str(room.program), hides=None, packages=packages)
            ours = OUR_MODULES if program.parent == CHILD.parents[1] else ()
            inside = inside._replace(keyboard=None, ours=ours)
            with Child(CHILD, pickle.dumps(inside), room) as child:
                yield from _served(child, job)
    except OSError as error:
        raise PuzzleError("pupil.cannot-start", reason=error.strerror) from None


def _served(child: Child, job: Job) -> Iterator[str | None]:
    """Pass a child's events on, but for those that are meant for its clock or its room."""
    room, dump = child.room, ""
    deadline = time.monotonic() + STARTING_SECONDS
    for line in child.lines():
        kind = found[1] if line and (found := _KIND.match(line)) else ""
        if line is None and time.monotonic() > deadline:
            dump += "\n"
            break
        if line and (dump or not line.startswith("{")):
            dump += line
        elif line and kind in ("clock", "wait"):
            wish = json.loads(line)
            if "wanted" in wish:
                room.bring(wish["wanted"])
            if "listed" in wish:
                room.bring_listed(wish["listed"])
            if "question" in wish and job.keyboard:
                child.release(job.keyboard(wish["answers"], wish["question"]))
            elif kind == "wait":
                child.release()
            deadline = time.monotonic() + job.seconds + GRACE
        elif line and kind in ENDINGS and not (job.is_marked and kind == "answer"):
            if room.is_overfull():
                break
            yield json.dumps(json.loads(line) | {"wrote": room.written()})
        else:
            yield line
    kind = "too-much-disk" if room.is_overfull() else "too-long" if dump else "vanished"
    last = {"kind": kind, "file": 0, "line": _stuck_at(dump, str(room.program)), "is_last": True}
    yield json.dumps(last | {"wrote": room.written()})


class Recording:
    """The events of one job. They are kept, so it runs once, however often they are read."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self._kept: list[str] = []
        self._coming = lines_of(job)

    def events(self) -> Iterator[Event | None]:
        """Give each event, or None while the next is awaited. The last is one of ENDINGS."""
        for number in count():
            while number == len(self._kept):
                if line := next(self._coming):
                    self._kept.append(line)
                else:
                    yield None
            event = json.loads(self._kept[number])
            if event["kind"] in ENDINGS:
                break
            yield event
        self._coming.close()
        yield event

    def close(self) -> None:
        """Stop the child if it is still running. Only then would it have to run again."""
        for line in self._coming:
            if line is None:
                self._kept, self._coming = [], lines_of(self.job)
                return
            self._kept.append(line)


def ending_of(event: Event, sources: Sequence[Source]) -> Ending:
    """Read the last event. A mistake is placed in whichever of the pupil's files it lies."""
    kind, number, source = event["kind"], event["line"], sources[event["file"]]
    wrote = tuple(event["wrote"])
    if kind == "answer":
        return Ending(rebuilt(event["value"]), wrote=wrote)
    if kind in LIMITS:
        return Ending(limit=kind, line=number, wrote=wrote, question=event.get("question", ""))
    lines = source.text.split("\n")
    place = Place(number, lines[number - 1]) if number and number <= len(lines) else None
    if kind == "exception":
        kind = "misspelt" if event["meant"] else "exception" if event["text"] else "bare"
        kind = "window" if "_tkinter" in event["text"] else EXPLAINED.get(event["name"], kind)
    error = PuzzleError(f"pupil.{kind}", place, **event)
    error.file, error.line_name = str(source.path), source.line_name(number or 0)
    return Ending(line=number, error=error, wrote=wrote)


def _stuck_at(dump: str, path: str) -> int | None:
    """Find the deepest line of the pupil's file in a stack dump, which lists the deepest first."""
    spelt = path.encode("ascii", "backslashreplace").decode()
    found = re.findall(r'File "(.*)", line (\d+) in', dump)
    return next((int(line) for file, line in found if file == spelt), None)
