"""The last step of someone's Python, and its JSON."""

from pathlib import Path

from models.phrase import Phrase
from models.program.offers import offered_calls
from models.steps import Step
from puzzles.program.playing import Outcome, Replay
from puzzles.run import Fields, Result, Run, Status

MOST_NAMED = 4  # Of the files that were not kept, in the sentence.


def judge_program(replay: Replay, run: Run[Outcome]) -> Result:
    """Say how a whole program ended."""
    outcome, program, board = run.answer, replay.program, replay.program.analysis.board
    fields: Fields = {"puzzle": board.kind if board else "program"}
    fields |= {"board": board.name, **board.sizes} if board else {"board": None}
    fields |= {"steps": replay.history.moments, "depth": replay.history.depth}
    fields["output"] = outcome.output
    notes = (Phrase("trace.unrecorded", lines=outcome.recorded),) if outcome.recorded else ()
    is_idle = not (outcome.output or replay.history.depth or program.extent.corners)
    if replay.call:
        said = Phrase("trace.answer", call=replay.call, value=outcome.returned)
    elif is_idle and (calls := offered_calls(program.source.outline, program.analysis)):
        said = Phrase("trace.only-defines", call=calls[0])
        notes = (Phrase("trace.offers", calls=calls),)
    else:
        said = Phrase("trace.finished-unseen" if outcome.recorded else "trace.finished")
    said = Phrase("trace.unplayed", said=said) if outcome.is_waiting else said
    result = Result(Status.SOLVED, fields, saying(said), notes=notes)
    if outcome.ending.limit == "asks":
        asks = outcome.ending.question.strip() or "input()"
        said = Phrase("trace.asks", text=asks.split("\n")[-1][-80:])
        step = Step("line", outcome.marks, said=said, asks=asks)
        return result._replace(status=Status.GAVE_UP, step=step)
    return ended(outcome, result, run.work)


def saying(said: Phrase) -> Step:
    """Give a last step that says something."""
    return Step("line", said=said, at=None)


def ended(outcome: Outcome, result: Result, calls: int) -> Result:
    """Put a mistake or a limit in the place of a result, and name the files that were not kept."""
    ending = outcome.ending
    if error := ending.error:
        cause = error.located(error.file and Path(error.file).name)
        result = Result(Status.WRONG, {}, saying(Phrase("step.failed", cause=cause)), error=error)
    elif ending.limit:
        line = outcome.source.line_name(ending.line or 0)
        place = Phrase("pupil.stopped-on", line=line) if ending.line else ""
        said = Phrase(f"pupil.{ending.limit}", calls=calls, clue=outcome.clue or place)
        notes = (*(note for note in result.notes if outcome.recorded), said)
        fields = {**result.fields, "reason": ending.limit}
        result = Result(Status.GAVE_UP, fields, saying(said), notes=notes)
    step = result.step
    step.marks = {**outcome.marks, **step.marks}
    if not ending.wrote:
        return result
    files = ending.wrote[:MOST_NAMED] + ("…",) * (len(ending.wrote) > MOST_NAMED)
    step.facts["said"] = Phrase("pupil.not-kept", said=step.facts["said"], files=files)
    return result._replace(fields={**result.fields, "wrote": ending.wrote})
