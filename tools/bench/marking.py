"""The benchmark's rows for `mark`: how long a class takes, and how many wrong programs it finds."""

from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

from bench.inputs import class_folder
from bench.timing import app, python, timed

SECONDS, SHARE = 15, 0.99
MUTANTS = "import sys; sys.path[0] = 'tools'; from bench.mutants import report; report()"


def marking(folder: Path) -> Iterator[tuple[str, str, str]]:
    """Mark thirty right files by the clock, as they share the processors; and then the mutants."""
    python()  # It may have to be installed, which is not to be timed.
    place, began = class_folder(folder, 30), perf_counter()
    run = app("mark", place, "--task", "shortest", repeats=1)
    seconds = perf_counter() - began
    result = f"{seconds:.1f} s by the clock, {run.seconds:.1f} s of CPU"
    yield "Marking 30 right files", result, f"{SECONDS} s: {_verdict(seconds <= SECONDS)}"
    counts = timed([python(), "-c", MUTANTS], repeats=1).answer
    wrong, right, failed = counts["wrong"], counts["right"], len(counts["failed"])
    caught = wrong - len(counts["passed"])
    goal = f"{SHARE:.0%}: {_verdict(caught >= SHARE * wrong)}"
    yield "Wrong mutants that lose marks", f"{caught} of {wrong}", goal
    yield "Right programs that lose marks", f"{failed} of {right}", f"none: {_verdict(not failed)}"


def _verdict(is_met: bool) -> str:
    return "met" if is_met else "**missed**"
