"""Runs a file on many trials in its room, and gives what each came to: an answer, or a fault."""

import json
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from models.phrase import Phrase
from models.program.judges.answers import Answer
from models.program.moment import Source
from models.values.answers import rebuilt
from tracer import Event, Script, Trial
from tracer.recording import ENDINGS, LIMITS, MISUSES, REFUSALS, ending_of, job_for, lines_of

BRIEF = 0.1  # The share of the time that is enough for a tiny puzzle.
PATIENCE = 10  # How many times slower than its processor a busy computer may be, by the clock.


class Fault(NamedTuple):
    """What went wrong. One that `ends` the marking would only come again, or cost as much again."""

    status: str  # As `--json` spells it.
    phrase: Phrase
    line: int | None = None  # In the pupil's own file.
    ends: bool = False
    is_of_case: bool = True  # Or else of the file, whatever the case.


class Runner:
    """Runs one file. Once it has run out of time, it is given less: it has lost marks anyway."""

    def __init__(
        self, source: Source, seconds: float, seed: int, hides: Callable[[Path], bool]
    ) -> None:
        script = Script(source.path, source.text, PATIENCE * (seconds + 1), hides=hides)
        self._job = job_for(script, Random(seed))._replace(most_lines=0, is_marked=True)
        self.source, self._seconds, self.stops = source, seconds, 0

    def run(
        self, groups: Sequence[Sequence[Trial]], *, is_brief: bool = False
    ) -> Generator[list[Answer | Fault], None, None]:
        """Give the outcomes of each group. A trial that ends the child is the last of its group."""
        left = deque(groups)
        while left:
            trials = [trial for group in left for trial in group]
            outcomes: list[Answer | Fault] = []
            with closing(self._in_one_child(trials, is_brief)) as coming:
                for outcome, is_last in coming:
                    outcomes.append(outcome)
                    if is_last or len(outcomes) == len(left[0]):
                        yield outcomes
                        left.popleft()
                        outcomes = []
                    if isinstance(outcome, Fault):
                        is_brief = is_brief or outcome.status == "gave-up"
                        if outcome.ends:
                            yield from filter(None, [outcomes])
                            return
                    if is_last or not left:
                        self.stops += is_last
                        break

    def _in_one_child(
        self, trials: list[Trial], is_brief: bool
    ) -> Generator[tuple[Answer | Fault, bool], None, None]:
        seconds = (
            max(self._seconds * BRIEF, min(self._seconds, BRIEF)) if is_brief else self._seconds
        )
        job = self._job._replace(trials=trials, cpu_seconds=seconds)
        sources, printed = [self.source], []
        with closing(lines_of(job)) as lines:
            for event in map(json.loads, filter(None, lines)):
                if event["kind"] == "file":
                    sources.append(self.source.beside(event["name"], event["source"]))
                elif event["kind"] == "print":
                    printed.append(event["text"])
                elif event["kind"] == "answer":
                    yield Answer.of(rebuilt(event["value"]), "".join(printed)), False
                elif event["kind"] in ENDINGS:
                    yield _fault(event, sources, self._seconds), bool(event.get("is_last"))
                if event["kind"] in ENDINGS:
                    printed = []


def _fault(event: Event, sources: list[Source], seconds: float) -> Fault:
    """Put an ending that is no answer into words."""
    kind, name, text = event["kind"], event.get("name"), event.get("text", "")
    source, line = sources[event["file"]], event["line"]
    where = "mark.at-line-of" if event["file"] else "mark.at-line"
    place = Phrase(where, line=source.line_name(line), file=source.path.name) if line else ""
    line = None if event["file"] else line
    if kind in LIMITS:
        phrase = Phrase(f"mark.{kind}", seconds=seconds, place=place)
        return Fault("gave-up", phrase, line, ends=not event.get("is_timed"))
    if kind == "vanished":
        return Fault("error", Phrase("mark.vanished"))
    if name in ("SyntaxError", "IndentationError", "TabError"):
        phrase = Phrase("mark.syntax", name=name, text=text, place=place)
        return Fault("error", phrase, line, ends=True, is_of_case=False)
    if kind in ("no-solve", "bad-solve") or (not place and event.get("missing")):
        phrase = Phrase("mark.undefined", name=event.get("missing") or "solve")
        return Fault("error", phrase, is_of_case=False)
    if not place and name == "TypeError" and "() " in text:
        return Fault("error", Phrase("mark.misfit", name=text.partition("()")[0]), is_of_case=False)
    error = ending_of(event, sources).error
    assert error, "all that is left is a mistake"
    key = "misuse" if kind in MISUSES else error.cause.key.removeprefix("pupil.")
    key = "exception" if key == "misspelt" else "refused" if kind in REFUSALS else key
    phrase = Phrase(f"mark.{key}", name=name, text=text, place=place, cause=error.cause)
    return Fault("error", phrase, line)
