"""Marks a whole class: a row for every pupil, and no classmate's answer in anyone's room."""

import os
from collections.abc import Callable, Iterator
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import NamedTuple

from models.errors import PuzzleError
from models.phrase import Phrase
from models.program.moment import Source
from models.textfile import read_python
from puzzles.program.attempts import Fault, Runner
from puzzles.program.cases import Assignment, TaskAssignment
from puzzles.program.handed_in import HandedIn, Pupil
from puzzles.program.marking import Grade, Marker, ungraded
from puzzles.program.trials import answers_to, may_hold_code
from puzzles.request import Request
from tracer.process import watch_for_the_end

MOST_AT_ONCE = 4  # Each may take 2 GB.
FREE_MARKS = 4  # What a function that answers nothing may get: "no path" is right at times.
MOST_PROGRAMS = 12  # Of one pupil.


class Marked(NamedTuple):
    """A pupil's row: their best program, as it is named from the class's folder, and its grade."""

    pupil: Pupil
    file: str
    grade: Grade
    source: Source | None = None

    @property
    def status(self) -> str:
        """As `--json` spells it."""
        return self.grade.failure.fault.status if self.grade.failure else "solved"


class Register:
    """A class, less its `helpers`: the modules that pupils import, and that answer nothing."""

    def __init__(
        self, handed: HandedIn, assignment: Assignment, request: Request, like: Path | None
    ) -> None:
        self.assignment, self._handed, self._request, self._like = assignment, handed, request, like
        self.helpers: list[Path] = []
        for module in list(handed.imported())[::-1]:
            self.helpers += [] if self._is_answer(module) else [module.entry]
        self.pupils = [pupil for pupil in handed.pupils if pupil.entry not in self.helpers]

    def rows(self) -> Iterator[Marked]:
        """Mark everyone, on every processor."""
        watch_for_the_end()
        with ThreadPool(min(os.cpu_count() or 1, MOST_AT_ONCE)) as pool:
            yield from pool.imap(self.row, self.pupils)

    def row(self, pupil: Pupil) -> Marked:
        """Mark each of a pupil's programs until one is right, and keep the best."""
        best: tuple[Marked, Marker | None] | None = None
        defines = answers_to(self.assignment.named)
        for file in sorted(pupil.programs, key=lambda file: not defines(file))[:MOST_PROGRAMS]:
            row, marker = self._tried(pupil, file)
            if not best or _merit(row) > _merit(best[0]):
                best = row, marker
            if row.status == "solved":
                break
        if not best:
            assert pupil.cause, "a pupil with no program has a cause"
            grade = ungraded(self.assignment, Fault("not-marked", pupil.cause, is_of_case=False))
            return Marked(pupil, self._handed.label(pupil.entry), grade)
        row, marker = best
        return row._replace(grade=self._advised(marker.shrunk(row.grade), row)) if marker else row

    def hides(self, file: Path) -> Callable[[Path], bool]:
        """Give the test for what a program may not have. In a pupil's own folder, all is theirs."""
        is_loose = file.parent == self._handed.folder
        helpers = [helper.resolve() for helper in self.helpers]
        others = [pupil.entry.resolve() for pupil in self._handed.pupils]

        def is_hidden(path: Path) -> bool:
            path = path.resolve()
            if self._like and path == self._like.resolve():
                return True
            is_work = may_hold_code(path) or any(map(path.is_relative_to, others))
            return is_loose and is_work and not any(map(path.is_relative_to, helpers))

        return is_hidden

    def _tried(self, pupil: Pupil, file: Path) -> tuple[Marked, Marker | None]:
        label = self._handed.label(file)
        try:
            source = Source(file, read_python(file))
            marker = Marker(self.assignment, self._runner(source))
            return Marked(pupil, label, marker.grade(), source), marker
        except PuzzleError as error:
            cause = error.cause
        except RecursionError:
            cause = Phrase("mark.too-deep")
        fault = Fault("not-marked", Phrase("mark.unreadable", cause=cause), is_of_case=False)
        return Marked(pupil, label, ungraded(self.assignment, fault)), None

    def _runner(self, source: Source) -> Runner:
        return Runner(source, self._request.timeout, self._request.seed, self.hides(source.path))

    def _advised(self, grade: Grade, row: Marked) -> Grade:
        """Where the teacher's call does not fit a file, name one that would earn marks."""
        is_misfit = grade.failure and grade.failure.reason in ("undefined", "misfit")
        if is_misfit and row.source and isinstance(task := self.assignment, TaskAssignment):
            other = Marker(task.without_call(), self._runner(row.source)).grade()
            return grade._replace(better=other) if other.passed and other.way.call else grade
        return grade

    def _is_answer(self, module: Pupil) -> bool:
        """Tell a module that has the function to be marked, or that earns marks."""
        return any(
            answers_to(self.assignment.named)(file)
            or self._tried(module, file)[0].grade.passed > FREE_MARKS
            for file in module.programs
        )


def _merit(row: Marked) -> tuple[int, bool]:
    """Rank a pupil's programs. Among those with no mark, one that Python refuses matters most."""
    reason = row.grade.failure.reason if row.grade.failure else ""
    return row.grade.passed, reason == "syntax"
