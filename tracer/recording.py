"""Starts the child process, and turns what it writes into Steps as they arrive."""

import json
import os
import pickle
import re
import subprocess
import sys
import time
from collections.abc import Callable, Generator
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from models.errors import Place, PuzzleError, blaming
from models.steps import BUSY, Step, Steps
from tracer import Ending, Event, Script

CHILD = Path(__file__).resolve().with_name("child.py")
LIMITS = ("too-many-calls", "too-much-memory", "too-long")
EXPLAINED = {"EOFError": "input", "SystemExit": "exit", "RecursionError": "recursion"}
SHARE_OF_TIMEOUT = 0.9  # The child stops itself first, as only it can say at which line.


def record(
    script: Script,
    given: tuple[Any, ...],
    most_calls: int,
    chance: Random,
    step_for: Callable[[Event], Step],
) -> Steps[Ending]:
    """Yield a Step for each call that a pupil's function makes. Its mistakes are PuzzleErrors.

    `given` names the class of `child.py` that the function gets, and then what it is made of.
    """
    path, seconds = str(script.path.resolve()), min(script.timeout * SHARE_OF_TIMEOUT, 1e6)
    job = (path, script.source, given, most_calls, seconds, chance.getrandbits(64))
    with blaming(script.path):
        try:
            with closing(_lines(pickle.dumps(job))) as lines:
                dump = ""
                for line in lines:
                    if line is None:
                        yield BUSY
                    elif dump or not line.startswith("{"):
                        dump += line
                    elif (event := json.loads(line))["kind"] == "print":
                        yield Step("print", line=event["line"], text=event["text"])
                    elif event["kind"] in ("neighbours", "place", "remove"):
                        yield step_for(event)
                    else:
                        return _ending(event, script)
        except OSError as error:
            raise PuzzleError("pupil.cannot-start", reason=error.strerror) from None
        if not dump:
            raise PuzzleError("pupil.vanished")
    return Ending(limit="too-long", line=_stuck_at(dump))


def _ending(event: Event, script: Script) -> Ending:
    kind, number = event.pop("kind"), event.pop("line")
    if kind == "answer":
        return Ending(event["value"])
    if kind in LIMITS:
        return Ending(limit=kind, line=number)
    lines = script.source.split("\n")
    place = Place(number, lines[number - 1]) if number and number <= len(lines) else None
    if kind == "exception":
        kind = "misspelt" if event["meant"] else "exception" if event["text"] else "bare"
        kind = EXPLAINED.get(event["name"], kind)
    raise PuzzleError(f"pupil.{kind}", place, **event)


def _stuck_at(dump: str) -> int | None:
    """Find the deepest line of the pupil's file in a stack dump, which lists the deepest first."""
    found = re.findall(r'File "(.*)", line (\d+) in', dump)
    frames = [(file, int(line)) for file, line in found if not file.endswith("child.py")]
    return next((line for file, line in frames if file == frames[-1][0]), None)


def _lines(job: bytes) -> Generator[str | None, None, None]:
    """Run the child, and give each line that it writes, or None while there is none yet.

    A file carries them rather than a pipe, so the child's time does not depend on the reader.
    """
    with TemporaryDirectory(prefix="turtle-puzzles-", ignore_cleanup_errors=True) as folder:
        job_file, events = Path(folder, "job"), Path(folder, "events")
        job_file.write_bytes(job)
        events.touch()
        quiet = subprocess.DEVNULL
        command = [sys.executable, "-B", str(CHILD), str(job_file), str(events)]
        env = {**os.environ, "PYTHONHASHSEED": "0"}  # So that a pupil's sets repeat their order.
        child = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, env=env)
        try:
            with events.open("rb") as file:
                line = b""
                while True:
                    has_ended = child.poll() is not None
                    line += file.readline()
                    if line.endswith(b"\n"):
                        yield line.decode("utf-8", "replace")
                        line = b""
                    elif has_ended:
                        return
                    else:
                        time.sleep(0.002)
                        yield None
        finally:
            child.kill()
            child.wait()
