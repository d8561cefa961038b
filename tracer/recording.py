"""Starts the child process, and gives its events as they arrive."""

import json
import pickle
import re
import time
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path
from random import Random

from models.errors import Place, PuzzleError
from models.marking.answers import Other, as_typed
from models.plain import frozen
from models.program.moment import Source
from tracer import Ending, Event, Job, Script
from tracer.process import Child

CHILD = Path(__file__).resolve().with_name("child.py")
LIMITS = ("too-many-calls", "too-much-memory", "too-long")
MISUSES = ("bad-node", "bad-move", "bad-square")  # Of what `solve` is given.
ENDINGS = {"answer", "exception", "vanished", "no-solve", "bad-solve", *LIMITS, *MISUSES}
EXPLAINED = {
    "EOFError": "input",
    "SystemExit": "exit",
    "RecursionError": "recursion",
    "WindowError": "window",
}
GRACE = 10  # Seconds more for Python to start. The child stops itself, as it knows the line.


def job_for(script: Script, chance: Random) -> Job:
    """Give the job of running a whole file."""
    seconds, seed = min(script.timeout, 1e6), chance.getrandbits(64)
    return Job(str(script.path.resolve()), script.source, script.call, seconds, seed)


def lines_of(job: Job) -> Generator[str | None, None, None]:
    """Run a job, and give each event as JSON, or None while the next is awaited.

    Once the child has gone, a last one says why: that matters if an ending was still to come.
    """
    seconds = job.seconds * max(1, len(job.trials)) + GRACE
    deadline, dump = time.monotonic() + seconds, ""
    try:
        with Child(CHILD, pickle.dumps(job)) as child:
            for line in child.lines():
                if line is None and time.monotonic() > deadline:
                    dump += "\n"
                    break
                if line and (dump or not line.startswith("{")):
                    dump += line
                else:
                    yield line
                if line and line.startswith('{"kind":"unrecorded"'):
                    child.release()
                    deadline = time.monotonic() + seconds
    except OSError as error:
        raise PuzzleError("pupil.cannot-start", reason=error.strerror) from None
    kind = "too-long" if dump else "vanished"
    yield json.dumps({"kind": kind, "file": 0, "line": _stuck_at(dump, job.path)})


class Recording:
    """The events of one job. They are kept, so it runs once, however often they are read."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self._kept: list[str] = []
        self._coming = lines_of(job)

    def events(self) -> Iterator[Event | None]:
        """Give each event, or None while the next is awaited. The last is one of ENDINGS."""
        number = 0
        while True:
            if number < len(self._kept):
                event, number = json.loads(self._kept[number]), number + 1
                if event["kind"] in ENDINGS:
                    self._coming.close()
                    yield event
                    return
                yield event
            elif line := next(self._coming):
                self._kept.append(line)
            else:
                yield None

    def stop(self) -> None:
        """Stop the child if it is still running. Only then would it have to run again."""
        for line in self._coming:
            if line is None:
                self._kept, self._coming = [], lines_of(self.job)
                return
            self._kept.append(line)


def ending_of(event: Event, sources: Sequence[Source]) -> Ending:
    """Read the last event. A mistake is placed in whichever of the pupil's files it lies."""
    kind, number, source = event["kind"], event["line"], sources[event["file"]]
    if kind == "answer":
        return Ending(_rebuilt(event["value"]))
    if kind in LIMITS:
        return Ending(limit=kind, line=number)
    lines = source.text.split("\n")
    place = Place(number, lines[number - 1]) if number and number <= len(lines) else None
    if kind == "exception":
        kind = "misspelt" if event["meant"] else "exception" if event["text"] else "bare"
        kind = "window" if "_tkinter" in event["text"] else EXPLAINED.get(event["name"], kind)
    error = PuzzleError(f"pupil.{kind}", place, **event)
    error.file = str(source.path)
    return Ending(line=number, error=error)


def _rebuilt(value: object) -> object:
    """Undo the child's `portable`."""
    if isinstance(value, list):
        return list(map(_rebuilt, value))
    if not isinstance(value, dict):
        return value
    if "other" in value:
        return Other(value["other"])
    pairs = ((_rebuilt(key), _rebuilt(item)) for key, item in value["pairs"])
    return {Other(as_typed(key)) if frozen(key) is None else frozen(key): v for key, v in pairs}


def _stuck_at(dump: str, path: str) -> int | None:
    """Find the deepest line of the pupil's file in a stack dump, which lists the deepest first."""
    spelt = path.encode("ascii", "backslashreplace").decode()
    found = re.findall(r'File "(.*)", line (\d+) in', dump)
    return next((int(line) for file, line in found if file == spelt), None)
