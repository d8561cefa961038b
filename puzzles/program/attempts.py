"""Runs a file on many puzzles in its room, and gives the ruling on each."""

import json
from collections import deque
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from itertools import chain, islice
from random import Random
from typing import Any, NamedTuple

from models.phrase import Phrase
from models.program.judges.answers import Answer
from models.program.judges.tasks import reason_of
from models.program.moment import Source
from models.values.answers import rebuilt
from puzzles.program.trials import Instance
from puzzles.request import Request
from tracer import Event
from tracer.recording import ENDINGS, LIMITS, MISUSES, REFUSALS, ending_of, job_for, lines_of

SECONDS = 2.0
SEED = 0  # Not a fresh one: marking twice must give the same marks.
BRIEF = 0.1  # The share of the time that is enough for a tiny puzzle.
PATIENCE = 10  # How many times slower than its processor a busy computer may be, by the clock.


class Ruling(NamedTuple):
    """What a call came to on one `instance`; or with none, what holds for the whole file."""

    status: str = "solved"  # As `--json` spells it.
    phrase: Phrase = Phrase("mark.right")
    instance: Instance | None = None
    answer: Answer | None = None
    line: int | None = None  # In the pupil's own file.
    is_last: bool = False  # Whether it has ended the child.
    ends: bool = False  # Whether it ends the marking, as it would come again or cost as much again.

    @property
    def is_right(self) -> bool:
        """Whether there is no fault."""
        return self.status == "solved"

    @property
    def reason(self) -> str:
        """Its keyword, as `--json` spells it."""
        return reason_of(self.phrase)


class Runner:
    """Runs one file. Once it has run out of time, it is given less: it has lost marks anyway."""

    def __init__(self, source: Source, request: Request, **neighbours: Any) -> None:
        """`neighbours` are the fields of its Job that say which other files it may have."""
        self.source, self._seconds = source, request.timeout
        job = job_for(source, PATIENCE * (request.timeout + 1), Random(request.seed))
        self.job = job._replace(most_lines=0, is_marked=True, **neighbours)

    def run(
        self, groups: Iterable[Sequence[Instance]], *, is_brief: bool = False
    ) -> Generator[list[Ruling], None, None]:
        """Give the rulings of each group. One that ends the child is the last of its group."""
        left = deque(groups)
        while left:
            with closing(self._in_one_child(list(chain(*left)), is_brief)) as coming:
                while left:
                    rulings = list(islice(coming, len(left.popleft())))
                    yield rulings
                    is_brief = is_brief or any(each.status == "gave-up" for each in rulings)
                    if any(each.ends for each in rulings):
                        return
                    if any(each.is_last for each in rulings):
                        break

    def ruling(self, instance: Instance) -> Ruling:
        """Run it on one puzzle."""
        [[ruling]] = self.run([[instance]])
        return ruling

    def _in_one_child(
        self, instances: list[Instance], is_brief: bool
    ) -> Generator[Ruling, None, None]:
        brief = max(self._seconds * BRIEF, min(self._seconds, BRIEF))
        trials = [each.trial for each in instances]
        job = self.job._replace(trials=trials, cpu_seconds=brief if is_brief else self._seconds)
        sources, printed, waiting = [self.source], [], iter(instances)
        with closing(lines_of(job)) as lines:
            for event in map(json.loads, filter(None, lines)):
                if event["kind"] == "file":
                    sources.append(self.source.beside(event["name"], event["source"]))
                elif event["kind"] == "print":
                    printed.append(event["text"])
                elif event["kind"] in ENDINGS:
                    ruling = self._ruling_on(event, next(waiting), "".join(printed), sources)
                    yield ruling._replace(is_last=bool(event.get("is_last")))
                    if ruling.ends or event.get("is_last"):
                        return
                    printed = []

    def _ruling_on(
        self, event: Event, instance: Instance, printed: str, sources: list[Source]
    ) -> Ruling:
        """Judge an answer, or put any other ending into words."""
        if event["kind"] == "answer":
            answer = Answer.of(rebuilt(event["value"]), printed)
            if fault := instance.fault(answer):
                return Ruling("wrong", fault, instance, answer)
            return Ruling(instance=instance, answer=answer)
        kind, name, text = event["kind"], event.get("name"), event.get("text", "")
        source, line = sources[event["file"]], event["line"]
        where = "mark.at-line-of" if event["file"] else "mark.at-line"
        place = Phrase(where, line=source.line_name(line), file=source.path.name) if line else ""
        line = None if event["file"] else line
        if kind in LIMITS:
            phrase = Phrase(f"mark.{kind}", seconds=self._seconds, place=place)
            return Ruling("gave-up", phrase, instance, line=line, ends=not event.get("is_timed"))
        if kind == "vanished":
            return Ruling("error", Phrase("mark.vanished"), instance)
        if name in ("SyntaxError", "IndentationError", "TabError"):
            phrase = Phrase("mark.syntax", name=name, text=text, place=place)
            return Ruling("error", phrase, line=line, ends=True)
        if kind in ("no-solve", "bad-solve") or (not place and event.get("missing")):
            return Ruling("error", Phrase("mark.undefined", name=event.get("missing") or "solve"))
        if not place and name == "TypeError" and "() " in text:
            return Ruling("error", Phrase("mark.misfit", name=text.partition("()")[0]))
        error = ending_of(event, sources).error
        assert error, "all that is left is a mistake"
        key = "misuse" if kind in MISUSES else error.cause.key.removeprefix("pupil.")
        key = "exception" if key == "misspelt" else "refused" if kind in REFUSALS else key
        phrase = Phrase(f"mark.{key}", name=name, text=text, place=place, cause=error.cause)
        return Ruling("error", phrase, instance, line=line)
