"""Starts the child process, and gives its events as they arrive."""

import json
import pickle
import re
from collections.abc import Generator, Sequence
from pathlib import Path
from random import Random

from models.errors import Place, PuzzleError
from models.program.moment import Source
from tracer import Ending, Event, Job, Script
from tracer.process import Child

CHILD = Path(__file__).resolve().with_name("child.py")
LIMITS = ("too-many-calls", "too-much-memory", "too-long")
FAULTS = ("exception", "window", "vanished", "no-solve", "bad-solve", "bad-node", "bad-move")
ENDINGS = ("answer", *LIMITS, *FAULTS, "bad-square")
EXPLAINED = {"EOFError": "input", "SystemExit": "exit", "RecursionError": "recursion"}
SHARE_OF_TIMEOUT = 0.9  # The child stops itself first, as only it can say at which line.


def job_for(script: Script, chance: Random) -> Job:
    """Give the job of running a whole file."""
    seconds = min(script.timeout * SHARE_OF_TIMEOUT, 1e6)
    return Job(
        str(script.path.resolve()), script.source, script.call, seconds, chance.getrandbits(64)
    )


class Recording:
    """The events of one job. Once all have been read, they are kept and it never runs again."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self._kept: list[str] = []

    def events(self) -> Generator[Event | None, None, None]:
        """Give each event, or None while the next is awaited. The last is one of ENDINGS."""
        if self._kept:
            yield from map(json.loads, self._kept)
            return
        lines, dump = [], ""
        try:
            with Child(CHILD, pickle.dumps(self.job)) as child:
                for line in child.lines():
                    if line is None:
                        yield None
                    elif dump or not line.startswith("{"):
                        dump += line
                    elif (event := json.loads(line))["kind"] in ENDINGS:
                        break
                    else:
                        lines.append(line)
                        yield event
                else:
                    kind = "too-long" if dump else "vanished"
                    event = {"kind": kind, "file": 0, "line": _stuck_at(dump, self.job.path)}
        except OSError as error:
            raise PuzzleError("pupil.cannot-start", reason=error.strerror) from None
        self._kept = [*lines, json.dumps(event)]
        yield event


def ending_of(event: Event, sources: Sequence[Source]) -> Ending:
    """Read the last event. A mistake is placed in whichever of the pupil's files it lies."""
    kind, number, source = event["kind"], event["line"], sources[event["file"]]
    if kind == "answer":
        return Ending(event["value"])
    if kind in LIMITS:
        return Ending(limit=kind, line=number)
    lines = source.text.split("\n")
    place = Place(number, lines[number - 1]) if number and number <= len(lines) else None
    if kind == "exception":
        kind = "misspelt" if event["meant"] else "exception" if event["text"] else "bare"
        kind = EXPLAINED.get(event["name"], kind)
    error = PuzzleError(f"pupil.{kind}", place, **event)
    error.file = str(source.path)
    return Ending(line=number, error=error)


def _stuck_at(dump: str, path: str) -> int | None:
    """Find the deepest line of the pupil's file in a stack dump, which lists the deepest first."""
    spelt = path.encode("ascii", "backslashreplace").decode()
    found = re.findall(r'File "(.*)", line (\d+) in', dump)
    return next((int(line) for file, line in found if file == spelt), None)
