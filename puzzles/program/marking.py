"""Runs one pupil's file on the cases, and gives its grade."""

import json
from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from models.errors import PuzzleError
from models.phrase import Phrase
from models.program.judges.answers import Answer
from models.program.judges.tasks import TASKS, reason_of, verdict_on
from models.program.moment import Source
from models.program.outline import needed_arguments
from models.textfile import read_python
from puzzles.program.cases import Case
from puzzles.program.trials import answers_to
from puzzles.request import Delivery, Request
from tracer import Event, Job, Script
from tracer.recording import ENDINGS, LIMITS, MISUSES, REFUSALS, ending_of, job_for, lines_of


class Fault(NamedTuple):
    """What went wrong. One that `ends` the marking would only come again, or cost as much again."""

    status: str  # As `--json` spells it.
    phrase: Phrase
    ends: bool = False
    is_of_case: bool = True  # Or else of the file, whatever the case.


class Grade(NamedTuple):
    """How a file did, with its first fault and the request that plays it."""

    file: Path
    passed: int
    cases: int
    status: str = "solved"
    reason: str | None = None
    sentence: Phrase = Phrase("mark.right")
    replay: Request | None = None
    has_chance: bool = False


def grade_of(file: Path, task: str, style: str | None, cases: list[Case]) -> Grade:
    """Try a file on each case in turn. They come smallest first, so its first fault is simplest."""
    try:
        source = read_python(file)
    except PuzzleError as error:
        return Grade(file, 0, len(cases), "error", "unreadable", error.cause)
    request = cases[0].request
    script = Script(file, source, request.timeout, request.call, answers_to(request.call))
    job = job_for(script, Random(request.seed))
    job = job._replace(trials=[case.trial for case in cases], most_lines=0, is_marked=True)
    faults, tried = [], 0
    with closing(_outcomes(job, task)) as outcomes:
        for case, outcome in zip(cases, outcomes, strict=False):
            tried += 1
            if isinstance(outcome, Fault):
                faults.append((case, outcome))
                if outcome.ends:
                    break
            elif phrase := verdict_on(task, case.question, outcome, style).fault:
                faults.append((case, Fault("wrong", phrase)))
    grade = Grade(file, tried - len(faults), len(cases))
    if not faults:
        return grade
    case, fault = faults[0]
    reason = reason_of(fault.phrase)
    grade = grade._replace(status=fault.status, reason=reason, sentence=fault.phrase)
    if not fault.is_of_case:
        return grade
    sentence = Phrase("mark.in-case", case=case.label, fault=fault.phrase)
    if tried < len(cases):
        sentence = Phrase("mark.cut-short", sentence=sentence, left=len(cases) - tried)
    replay = replace(
        case.request,
        algo=str(file),
        task=task,
        output="window",
        timeout=Request.timeout,
        delivery=Delivery(),
    )
    replay = replay.with_option("style", style)
    return grade._replace(sentence=sentence, replay=replay, has_chance="random" in source)


def _outcomes(job: Job, task: str) -> Generator[Answer | Fault, None, None]:
    """Give how each case ends. If one has ended the child too, another takes the rest."""
    while job.trials:
        sources, printed, left = [Source(Path(job.path), job.source)], [], job.trials
        with closing(lines_of(job)) as lines:
            for event in map(json.loads, filter(None, lines)):
                if event["kind"] == "file":
                    sources.append(sources[0].beside(event["name"], event["source"]))
                elif event["kind"] == "print":
                    printed.append(event["text"])
                elif event["kind"] == "answer":
                    yield Answer(ending_of(event, sources).value, "".join(printed))
                else:
                    yield _fault(event, sources, job, task)
                if event["kind"] in ENDINGS:
                    printed, left = [], left[1:]
                if event.get("is_last"):
                    break
        job = job._replace(trials=left)


def _fault(event: Event, sources: list[Source], job: Job, task: str) -> Fault:
    """Put an ending that is no answer into words."""
    kind, name, text = event["kind"], event.get("name"), event.get("text", "")
    where = "mark.at-line-of" if event["file"] else "mark.at-line"
    file = sources[event["file"]].path.name
    place = Phrase(where, line=str(event["line"]), file=file) if event["line"] else ""
    if kind in LIMITS:
        return Fault("gave-up", Phrase(f"mark.{kind}", seconds=job.seconds, place=place), ends=True)
    if kind == "vanished":
        return Fault("error", Phrase("mark.vanished"), ends=True)
    if kind in ("no-solve", "bad-solve"):
        key = "mark.undefined" if kind == "no-solve" else "mark.bad-solve"
        return _advice(key, "solve", sources[0], task)
    if not place and event.get("missing"):
        return _advice("mark.undefined", event["missing"], sources[0], task)
    if not place and name == "TypeError" and "() " in text:
        return _advice("mark.misfit", text.partition("()")[0], sources[0], task)
    if name in ("SyntaxError", "IndentationError", "TabError"):
        phrase = Phrase("mark.syntax", name=name, text=text, place=place)
        return Fault("error", phrase, ends=True, is_of_case=False)
    error = ending_of(event, sources).error
    assert error, "all that is left is a mistake"
    key = "misuse" if kind in MISUSES else error.cause.key.removeprefix("pupil.")
    key = "exception" if key == "misspelt" else "refused" if kind in REFUSALS else key
    return Fault(
        "error", Phrase(f"mark.{key}", name=name, text=text, place=place, cause=error.cause)
    )


def _advice(key: str, name: str, source: Source, task: str) -> Fault:
    """Say that a function cannot be called, name those that the file has, and suggest a call."""
    scopes = (scope for scope in source.outline.scopes.values() if "." not in scope.name)
    functions = {scope.name: needed_arguments(scope.node) for scope in scopes}
    usual = TASKS[task].arguments
    listed = [f"{each}({', '.join(taken)})" for each, taken in functions.items()]
    fitting = [each for each, taken in functions.items() if len(taken) == len(usual)]
    call = f"{fitting[-1] if fitting else 'f'}({', '.join(usual)})"
    words = "mark.try-call" if fitting else "mark.write-call" if listed else "mark.no-functions"
    advice = Phrase(words, functions=listed, call=call)
    return Fault("error", Phrase(key, name=name, advice=advice), ends=True, is_of_case=False)
