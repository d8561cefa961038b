"""What the puzzles share in judging a pupil's code."""

from pathlib import Path

from models.errors import PuzzleError
from models.phrase import Phrase
from models.steps import Marks, Step
from puzzles.run import Fields, Result, Status
from tracer import Ending

MINOR, NOTABLE = ("inside",), ("change", "unrecorded")
"""The keys of the lines that are stepped over, and of those that N stops at."""

PROGRAMS = {
    "bfs": ("breadth_first", "largeur", "(graph, start, end)"),
    "dfs": ("depth_first", "profondeur", "(graph, start, end, [])"),
    "dijkstra": ("dijkstra", "plus_court_chemin", "(weights, start, end)"),
    "backtracking": ("queens", "reines", "(n, [])"),
}
"""A built-in's program in English and in French, each with a function of its own name."""


def in_python(name: str, language: str) -> tuple[str, str] | None:
    """Give the file and the call that do a built-in's work in plain Python."""
    if name not in PROGRAMS:
        return None
    program, arguments = PROGRAMS[name][language == "fr"], PROGRAMS[name][2]
    return f"examples/programs/{program}.py", program + arguments


def failed(error: PuzzleError, marks: Marks) -> Result:
    """Give the Result of a mistake that stopped the code. The marks show it as it then was."""
    cause = error.located(error.file and Path(error.file).name)
    step = Step("failed", marks, cause=cause, line=error.place and error.place.line)
    return Result(Status.WRONG, {}, step, error=error)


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
