"""The last step of a program that is traced, and its JSON."""

from models.phrase import Phrase
from models.program.offers import offered_calls
from models.steps import Step
from puzzles.program.playing import Outcome, Player
from puzzles.pupil import failed
from puzzles.run import Fields, Result, Run, Status


def judge(player: Player, run: Run[Outcome]) -> Result:
    """Say how a program ended."""
    outcome = run.answer
    ending, found = outcome.ending, player.program.reading.found
    if ending.error:
        return failed(ending.error, outcome.marks)
    fields: Fields = {"puzzle": found.board.kind if found else "program"}
    fields |= {"board": found.name, **found.board.sizes} if found else {"board": None}
    fields |= {"steps": player.history.moments, "depth": player.history.depth}
    fields["output"] = outcome.output
    notes = (Phrase("trace.unrecorded", lines=outcome.recorded),) if outcome.recorded else ()
    if ending.limit:
        clue = Phrase("pupil.stopped-on", line=ending.line) if ending.line else ""
        said = Phrase(f"trace.{ending.limit}", clue=clue)
        return Result(Status.GAVE_UP, fields, _last(said, outcome), notes=(*notes, said))
    if player.call:
        said = Phrase("trace.answer", call=player.call, value=outcome.returned)
    elif calls := idle_calls(player):
        said = Phrase("trace.only-defines", call=calls[0])
        notes = (Phrase("trace.offers", calls=calls),)
    else:
        said = Phrase("trace.finished-unseen" if outcome.recorded else "trace.finished")
    return Result(Status.SOLVED, fields, _last(said, outcome), notes=notes)


def idle_calls(player: Player) -> list[str]:
    """List the calls to offer, if a file has functions but ran none and printed nothing."""
    is_idle = player.outcome and not player.outcome.output and player.history.depth == 0
    program = player.program
    return offered_calls(program.source.outline, program.reading) if is_idle else []


def _last(said: Phrase, outcome: Outcome) -> Step:
    return Step("line", outcome.marks, said=said, at=None)
