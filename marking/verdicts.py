"""Runs one pupil's file on the cases, and gives its verdict."""

import json
import pickle
import re
import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from marking.answers import Answer, Other, as_typed
from marking.cases import Case
from marking.tasks import Task
from models.errors import PuzzleError
from models.phrase import Phrase
from models.plain import frozen
from models.textfile import read_text
from puzzles.request import Request
from tracer import Event
from tracer.process import Child

CHILD = Path(__file__).resolve().with_name("child.py")
GRACE = 10  # Seconds more for Python to start. The child stops itself, as it knows the line.
EXPLAINED = {"EOFError": "input", "SystemExit": "exit", "RecursionError": "recursion"}


class Fault(NamedTuple):
    """What went wrong. One that `ends` the marking would only come again, or cost as much again."""

    status: str  # As `--json` spells it.
    phrase: Phrase
    ends: bool = False
    is_of_case: bool = True  # Or else of the file, whatever the case.


class Verdict(NamedTuple):
    """How a file did, with its first fault and the request that plays it."""

    file: Path
    passed: int
    cases: int
    status: str = "solved"
    reason: str | None = None
    sentence: Phrase = Phrase("mark.right")
    replay: Request | None = None
    has_chance: bool = False


def verdict_on(file: Path, task: Task, cases: list[Case]) -> Verdict:
    """Try a file on each case in turn. They come smallest first, so its first fault is simplest."""
    try:
        source = read_text(file)
    except PuzzleError as error:
        return Verdict(file, 0, len(cases), "error", "unreadable", error.cause)
    faults, tried = [], 0
    with closing(_outcomes(file, source, task, cases)) as outcomes:
        for case, outcome in zip(cases, outcomes, strict=False):
            tried += 1
            if isinstance(outcome, Fault):
                faults.append((case, outcome))
                if outcome.ends:
                    break
            elif phrase := task.judge(case.question, outcome):
                faults.append((case, Fault("wrong", phrase)))
    verdict = Verdict(file, tried - len(faults), len(cases))
    if not faults:
        return verdict
    case, fault = faults[0]
    reason = fault.phrase.facts.get("fault", fault.phrase).key.partition(".")[2]
    verdict = verdict._replace(status=fault.status, reason=reason, sentence=fault.phrase)
    if not fault.is_of_case:
        return verdict
    sentence = Phrase("mark.in-case", case=case.label, fault=fault.phrase)
    if tried < len(cases):
        sentence = Phrase("mark.cut-short", sentence=sentence, left=len(cases) - tried)
    replay = replace(case.request, algo=str(file), output="window", timeout=Request.timeout)
    return verdict._replace(sentence=sentence, replay=replay, has_chance="random" in source)


def _outcomes(
    file: Path, source: str, task: Task, cases: list[Case]
) -> Generator[Answer | Fault, None, None]:
    """Give how each case ends. If the child stops before its time, the last says why."""
    request, path = cases[0].request, str(file.absolute())
    seconds, seed = min(request.timeout, 1e6), Random(request.seed).getrandbits(64)
    job = (path, source, request.call, [case.values for case in cases], seconds, seed)
    dump, deadline = "", time.monotonic() + seconds + GRACE
    with Child(CHILD, pickle.dumps(job)) as child:
        for line in child.lines():
            if line and line.startswith("{") and not dump:
                event = json.loads(line, object_hook=_rebuilt)
                if "error" in event:
                    yield _failure(event, file, task, request.call)
                else:
                    yield Answer(event["value"], event["printed"])
                deadline = time.monotonic() + seconds + GRACE
            elif line:
                dump += line
            elif time.monotonic() > deadline:
                dump += "\n"
                break
    if not dump:
        yield Fault("error", Phrase("mark.vanished"), ends=True)
        return
    # A dump of the stack lists the deepest call first, and writes é as \xe9.
    spelt = re.escape(file.name.encode("ascii", "backslashreplace").decode())
    found = re.search(rf'{spelt}", line (\d+) in', dump)
    place = Phrase("mark.at-line", line=found[1]) if found else ""
    yield Fault("gave-up", Phrase("mark.too-long", seconds=seconds, place=place), ends=True)


def _rebuilt(value: Event) -> object:
    """Undo the child's `portable`."""
    if "pairs" in value:
        keys = ((frozen(key), key, item) for key, item in value["pairs"])
        return {Other(as_typed(key)) if known is None else known: item for known, key, item in keys}
    return Other(value["other"]) if "other" in value else value


def _failure(event: Event, file: Path, task: Task, call: str | None) -> Fault:
    """Put an exception into words."""
    name, text, line = event["error"], event["text"], str(event["line"])
    functions: dict[str, list[str]] = dict(event["functions"])
    if not event["file"] and event["missing"]:
        return _advice("mark.undefined", event["missing"], functions, task)
    if not event["file"] and name == "TypeError" and text.partition("()")[0] in functions:
        key = "mark.misfit" if call else "mark.bad-solve"
        return _advice(key, text.partition("()")[0], functions, task)
    where = "mark.at-line" if event["file"] == file.name else "mark.at-line-of"
    place = Phrase(where, line=line, file=event["file"]) if event["file"] else ""
    if name == "MemoryError":
        return Fault("gave-up", Phrase("mark.too-much-memory", place=place), ends=True)
    if name in ("SyntaxError", "IndentationError", "TabError"):
        phrase = Phrase("mark.syntax", name=name, text=text, place=place)
        return Fault("error", phrase, ends=True, is_of_case=False)
    key = "window" if "_tkinter" in text else EXPLAINED.get(name, "exception" if text else "bare")
    return Fault("error", Phrase(f"mark.{key}", name=name, text=text, place=place))


def _advice(key: str, name: str, functions: dict[str, list[str]], task: Task) -> Fault:
    """Say that a function cannot be called, name those that the file has, and suggest a call."""
    listed = [f"{each}({', '.join(taken)})" for each, taken in functions.items()]
    fitting = [each for each, taken in functions.items() if len(taken) == len(task.arguments)]
    call = f"{fitting[-1] if fitting else 'f'}({', '.join(task.arguments)})"
    words = "mark.try-call" if fitting else "mark.write-call" if listed else "mark.no-functions"
    advice = Phrase(words, functions=listed, call=call)
    return Fault("error", Phrase(key, name=name, advice=advice), ends=True, is_of_case=False)
