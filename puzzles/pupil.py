"""What the puzzles share in judging a pupil's code."""

from models.phrase import Phrase
from models.steps import Step
from puzzles.run import Fields, Result, Status
from tracer import Ending, Plain

OUT_OF_TIME = Ending(limit="too-long")


def stopped(ending: Ending, calls: int, fields: Fields, clue: Phrase | str = "") -> Result | None:
    """Give the Result of a function that reached a limit, or None if it returned."""
    if ending.limit is None:
        return None
    if ending.line and not clue:
        clue = Phrase("pupil.stopped-on", line=ending.line)
    facts = {"calls": calls, "clue": clue}
    step = Step(ending.limit, line=ending.line, calls=calls, clue=clue)
    return Result(Status.GAVE_UP, fields, step, notes=(Phrase(f"pupil.{ending.limit}", **facts),))


def wrong(fields: Fields, fault: Phrase, step: Step) -> Result:
    """Give the Result of a wrong answer. The step's marks show where it fails."""
    step.facts["fault"] = fault
    reason = {"reason": fault.key.partition(".")[2]}
    return Result(Status.WRONG, fields | reason, step, notes=(Phrase("pupil.wrong", fault=fault),))


def as_typed(value: Plain) -> str:
    """Write part of an answer as the pupil's Python would."""
    if isinstance(value, list):
        return "[" + ", ".join(map(as_typed, value[:8])) + ", ..." * (len(value) > 8) + "]"
    return str(value["other"]) if isinstance(value, dict) else repr(value)[:60]
