"""Gives one file its grade: finds how to call it, tries the cases, and shrinks its first fault."""

import ast
from collections.abc import Generator, Sequence
from contextlib import closing
from itertools import zip_longest
from typing import NamedTuple

from models.phrase import Phrase
from models.program.judges.answers import Answer
from models.program.judges.calls import Way, global_puzzle
from models.program.judges.ideas import size_of
from models.program.judges.tasks import reason_of
from models.values.literals import parsed
from models.values.plain import DOCUMENTED, Form
from puzzles.program.attempts import Fault, Runner
from puzzles.program.cases import Assignment, Instance
from tracer import Trial

PLAINEST = 3  # Puzzles, on which each way to call a file is tried.
MOST_WAYS, MOST_STOPS = 1500, 12  # That are tried; and that may end the child as they are.
MOST_ROUNDS = 40  # Of shrinking.
UNREAD = ("not-a-path", "no-order", "not-distances", "not-a-board")
"""The reasons for which an answer is not so much wrong as of a shape that we cannot read."""


class Miss(NamedTuple):
    """A puzzle that was failed, and the answer if there was one."""

    instance: Instance | None
    fault: Fault
    answer: Answer | None = None

    @property
    def reason(self) -> str:
        """The fault's keyword."""
        return reason_of(self.fault.phrase)


class Grade(NamedTuple):
    """How a file did on each case, or None for one that was not tried; and its first fault."""

    way: Way
    cases: Sequence[tuple[Phrase, bool | None]]
    failure: Miss | None = None
    remarks: tuple[Phrase, ...] = ()
    better: "Grade | None" = None  # With a call that fits, where the teacher's does not.

    @property
    def passed(self) -> int:
        """The mark."""
        return sum(bool(is_passed) for _, is_passed in self.cases)

    @property
    def failed_puzzle(self) -> Instance | None:
        """The puzzle of its first fault, unless the fault is the whole file's."""
        return self.failure.instance if self.failure and self.failure.fault.is_of_case else None


def ungraded(assignment: Assignment, fault: Fault) -> Grade:
    """Give the grade of a file that cannot be called."""
    way = Way(None)
    return Grade(way, [(case.name, None) for case in assignment.cases(way)], Miss(None, fault))


def fault_of(grade: Grade, assignment: Assignment) -> Phrase:
    """Give the sentence for a grade's first fault."""
    if not (failure := grade.failure):
        return Phrase("mark.right")
    if not (failure.instance and failure.fault.is_of_case):
        return failure.fault.phrase
    label, staging = assignment.label(failure.instance, grade.way), failure.instance.staging
    if staging.before or staging.has_copies:
        label = Phrase("mark.second-call" if staging.before else "mark.with-copies", case=label)
    sentence = Phrase("mark.in-case", case=label, fault=failure.fault.phrase)
    left = sum(is_passed is None for _, is_passed in grade.cases)
    return Phrase("mark.cut-short", sentence=sentence, left=left) if left else sentence


def shape_of(form: Form) -> list[Phrase]:
    """Name a shape, unless it is the documented one."""
    if form.signs != DOCUMENTED.signs:
        return [Phrase("mark.form.grid", floor=repr(form.signs[0]), wall=repr(form.signs[1]))]
    said = [Phrase("mark.form", holder=Phrase(f"mark.form.{form.holder}"))] if form.holder else []
    key = "mark.form.in-list" if form.is_list else "mark.form.numbered"
    return said if form.first is None else [*said, Phrase(key, first=form.first)]


class Marker:
    """Marks one file."""

    def __init__(self, assignment: Assignment, runner: Runner) -> None:
        self._assignment, self._runner = assignment, runner
        self._has_changed = False  # Whether a call has changed the values that it was given.
        self._tree: ast.Module | None
        try:
            self._tree = parsed(runner.source.text)
            compile(self._tree, "", "exec", dont_inherit=True)  # As `return` outside a function.
        except (SyntaxError, RecursionError):  # The room will say where.
            self._tree = None

    def grade(self) -> Grade:
        """Mark each function in the first way that passes the plainest puzzles, and keep the best.

        So another shape is tried only for a function that cannot be meant for the documented one.
        """
        assignment, grades, scores = self._assignment, dict[str, Grade](), dict[Way, int]()
        if not self._tree:
            [[fault]] = self._runner.run([[Trial({}, call="None")]])
            assert isinstance(fault, Fault), "Python refuses there what it refuses here"
            return ungraded(assignment, fault._replace(is_of_case=False))
        for ways in assignment.ways(self._tree):
            scores |= self._scores([way for way in ways if way.function not in grades][:MOST_WAYS])
            for way in (way for way in ways if scores.get(way) == 3 * PLAINEST):
                if way.function not in grades:
                    grades[way.function] = self._graded(way)
                    if not grades[way.function].failure:
                        return grades[way.function]
        if not (grades or scores):
            fault = Fault("error", Phrase("mark.no-call"), is_of_case=False)
            return self._with_global(ungraded(assignment, fault))
        found = grades.values() or [self._graded(max(scores, key=scores.__getitem__))]
        return self._with_global(max(found, key=lambda grade: grade.passed))

    def shrunk(self, grade: Grade) -> Grade:
        """Look for a smallest puzzle on which a file has the same fault."""
        first = failure = grade.failure
        for _ in range(MOST_ROUNDS):
            if (
                not (failure and failure.instance and failure.fault.is_of_case)
                or failure.fault.ends
            ):
                break
            simpler = self._assignment.simpler(failure.instance)
            is_brief = failure.fault.status == "gave-up"
            with closing(
                self._failures([[each] for each in simpler], grade.way, is_brief)
            ) as found:
                same = next((f for [f] in found if f and f.reason == failure.reason), None)
            if same is None:
                break
            failure = same
        if failure and failure.instance and failure is not first and failure.reason == "too-long":
            [[failure]] = self._failures([[failure.instance]], grade.way)  # With all its time.
        return grade._replace(failure=failure or first)

    def _scores(self, ways: Sequence[Way]) -> dict[Way, int]:
        """Try the plainest puzzles. A pass counts 3, and a wrong answer that can be read 1."""
        assignment, scores, stops = self._assignment, {}, self._runner.stops
        plainest = [([*assignment.cases(way)[0].instances] * PLAINEST)[-PLAINEST:] for way in ways]
        trials = [
            [assignment.trial(i, way) for i in each]
            for way, each in zip(ways, plainest, strict=True)
        ]
        with closing(self._runner.run(trials, is_brief=True)) as coming:
            for way, instances, outcomes in zip(ways, plainest, coming, strict=False):
                failures = [
                    self._judged(*pair, way) for pair in zip(instances, outcomes, strict=False)
                ]
                scores[way] = sum(
                    bool(f.answer and f.reason not in UNREAD) if f else 3 for f in failures
                )
                if self._runner.stops > stops + MOST_STOPS:
                    break
        return scores

    def _graded(self, way: Way) -> Grade:
        cases = self._assignment.cases(way)
        self._has_changed = False
        results = list(self._failures([case.instances for case in cases], way))
        marks = [
            (case.name, None if each is None else not any(each))
            for case, each in zip_longest(cases, results)
        ]
        failures = [failure for each in results for failure in each if failure]
        remarks = (Phrase("mark.changes"),) * self._has_changed
        return Grade(way, marks, min(failures, key=_plainness, default=None), remarks)

    def _failures(
        self, groups: Sequence[Sequence[Instance]], way: Way, is_brief: bool = False
    ) -> Generator[list[Miss | None], None, None]:
        trials = [[self._assignment.trial(each, way) for each in group] for group in groups]
        with closing(self._runner.run(trials, is_brief=is_brief)) as coming:
            for group, outcomes in zip(groups, coming, strict=False):
                yield [self._judged(*pair, way) for pair in zip(group, outcomes, strict=False)]

    def _judged(self, instance: Instance, outcome: Answer | Fault, way: Way) -> Miss | None:
        if isinstance(outcome, Fault):
            return Miss(instance, outcome)
        is_meant = instance.right and instance.right.changed
        self._has_changed |= bool(outcome.changed and not is_meant)
        phrase = self._assignment.fault(instance, way, outcome)
        return Miss(instance, Fault("wrong", phrase), outcome) if phrase else None

    def _with_global(self, grade: Grade) -> Grade:
        is_size = isinstance(self._assignment.cases(grade.way)[0].instances[0].model, int)
        called = grade.way.function or (grade.way.call or "").partition("(")[0]
        if not (
            self._tree
            and grade.failure
            and (name := global_puzzle(self._tree, called, is_size=is_size))
        ):
            return grade
        return grade._replace(remarks=(*grade.remarks, Phrase("mark.global", name=name)))


def _plainness(failure: Miss) -> tuple[object, ...]:
    """Rank a failure. One that needs no twist comes first."""
    assert failure.instance, "it has been tried"
    model, staging, arguments, _ = failure.instance
    return bool(staging.before or staging.has_copies), size_of(model or 0), len(repr(arguments))
