"""Marks a whole class: a row for every pupil, and no classmate's answer in anyone's room."""

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import NamedTuple

from models.errors import PuzzleError
from models.phrase import Phrase
from models.program.moment import Source
from models.textfile import read_python
from puzzles.program.attempts import Ruling, Runner
from puzzles.program.cases import TaskAssignment
from puzzles.program.handed_in import HandedIn, Pupil
from puzzles.program.like import Assignment
from puzzles.program.marking import Grade, grade_of, shrunk, ungraded
from puzzles.program.trials import answers_to, may_hold_code
from tracer.process import watch_for_the_end

MOST_AT_ONCE = 4  # Each may take 2 GB.
FREE_MARKS = 4  # What a function that answers nothing may get: "no path" is right at times.
MOST_PROGRAMS = 12  # Of one pupil.


class Marked(NamedTuple):
    """A pupil's row: their best program, as it is named from the class's folder, and its grade."""

    pupil: Pupil
    file: str
    grade: Grade
    runner: Runner | None = None  # If it could be read.
    advice: Phrase | None = None  # For the teacher, whose call does not fit it.


class Register:
    """A class, less its `helpers`: the modules that pupils import, and that answer nothing."""

    def __init__(self, handed: HandedIn, assignment: Assignment, like: Path | None) -> None:
        self.assignment, self._handed, self._like = assignment, handed, like
        self._defines = answers_to(assignment.named)
        modules = handed.imported()
        self.helpers = [module.entry for module in modules]  # Each is tried with all the others.
        self.helpers = [module.entry for module in modules if self._is_helper(module)]
        self.pupils = [pupil for pupil in handed.pupils if pupil.entry not in self.helpers]

    def rows(self) -> Iterator[Marked]:
        """Mark everyone, on every processor."""
        watch_for_the_end()
        with ThreadPool(min(os.cpu_count() or 1, MOST_AT_ONCE)) as pool:
            yield from pool.imap(self.row, self.pupils)

    def row(self, pupil: Pupil) -> Marked:
        """Mark each of a pupil's programs until one is right, and keep the best."""
        if not pupil.programs:
            grade = ungraded(self.assignment, Ruling("not-marked", pupil.cause))
            return Marked(pupil, pupil.entry.name, grade)
        names = sorted(pupil.programs, key=lambda name: not self._defines(pupil.programs[name]))
        rows = []
        for name in names[:MOST_PROGRAMS]:
            rows.append(self._tried(pupil, name))
            if rows[-1].grade.ruling.is_right:
                break
        # Among programs with no mark, one that Python refuses matters most.
        best = max(rows, key=lambda row: (row.grade.passed, row.grade.ruling.reason == "syntax"))
        if not best.runner:
            return best
        if best.grade.ruling.reason in ("undefined", "misfit"):
            return best._replace(advice=self._better_call(best.runner))
        smallest = shrunk(best.runner, self.assignment, best.grade.ruling)
        return best._replace(grade=best.grade._replace(ruling=smallest))

    def _tried(self, pupil: Pupil, name: str) -> Marked:
        file = pupil.programs[name]
        try:
            source = Source(file, read_python(file))
            hides, request = partial(self._hides, file), self.assignment.request
            runner = Runner(source, request, hides=hides, shared=tuple(self.helpers))
            return Marked(pupil, name, grade_of(runner, self.assignment), runner)
        except PuzzleError as error:
            cause = error.cause
        except RecursionError:
            cause = Phrase("mark.too-deep")
        fault = Ruling("not-marked", Phrase("mark.unreadable", cause=cause))
        return Marked(pupil, name, ungraded(self.assignment, fault))

    def _hides(self, file: Path, wanted: Path) -> bool:
        """Tell what a program may not have. In a pupil's own folder, all is theirs."""

        def lies_in(*places: Path) -> bool:
            return any(wanted.resolve().is_relative_to(place.resolve()) for place in places)

        if self._like and lies_in(self._like):
            return True
        if file.parent != self._handed.folder and lies_in(file.parent):
            return False
        is_work = may_hold_code(wanted.resolve()) or lies_in(
            *(each.entry for each in self._handed.pupils)
        )
        return is_work and not lies_in(*self.helpers)

    def _better_call(self, runner: Runner) -> Phrase | None:
        """Name a call that would earn marks, in place of the teacher's."""
        if not isinstance(given := self.assignment, TaskAssignment):
            return None
        grade = grade_of(runner, TaskAssignment(replace(given.request, call=None), given.own))
        advice = Phrase("mark.try-call", call=grade.way.call, passed=grade.passed)
        return advice if grade.passed and grade.way.call else None

    def _is_helper(self, module: Pupil) -> bool:
        """Tell a module that runs, lacks the function to be marked, and earns next to no marks."""
        if not module.programs or any(map(self._defines, module.programs.values())):
            return False
        grades = (self._tried(module, name).grade for name in module.programs)
        return all(
            grade.passed <= FREE_MARKS and grade.ruling.reason != "syntax" for grade in grades
        )
