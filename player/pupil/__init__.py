"""A pupil's own `solve` function, run in a child process and shown like any other algorithm."""

from dataclasses import replace
from pathlib import Path

from models.textfile import read_text
from player.catalog.rows import Algorithm, Subject
from player.pupil import paths, queens
from player.pupil.recording import Script


def pupil_row(path: Path, puzzle: str, timeout: float) -> Algorithm:
    """Make the catalog row for a pupil's file, as it is now."""
    script = Script(path, read_text(path), timeout)
    row = queens.row(script) if puzzle == "queens" else paths.row(script)
    code = tuple(script.source.rstrip().expandtabs(4).split("\n"))
    return replace(row, script=path, code=code, chance="random" in script.source)


def fit_for_pupil(
    puzzle: str, subject: Subject, rows: tuple[Algorithm, ...]
) -> tuple[Subject, tuple[Algorithm, ...]]:
    """Give a graph an end to search for, and count the work of a rival as the pupil's is."""
    if puzzle == "queens":
        return subject, tuple(replace(row, unit=queens.SET_DOWN) for row in rows)
    model = paths.with_end(subject.model)
    return (subject if model is subject.model else replace(subject, model=model)), rows
