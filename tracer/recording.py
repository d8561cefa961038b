"""Starts the child process, and turns what it writes into Steps as they arrive."""

import json
import pickle
import re
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from models.errors import Place, PuzzleError, blaming
from models.steps import BUSY, Step, Steps
from tracer import Ending, Event, Script
from tracer.process import Child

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
            with Child(CHILD, pickle.dumps(job)) as child:
                dump = ""
                for line in child.lines():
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
