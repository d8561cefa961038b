"""Gives one file its grade: finds how to call it, tries the cases, and shrinks its first fault."""

import ast
from collections.abc import Generator, Sequence
from contextlib import closing
from functools import partial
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

MOST_WAYS, MOST_STOPS = 1500, 12  # That are tried; and that may end the child as they are.
MOST_ROUNDS = 40  # Of shrinking.
NEAR = 0.3  # To a pass, is a wrong answer that makes sense.
MISREAD = ("no-edge", "crosses-wall", "not-a-vertex")  # As if the puzzle had another shape.
NO_CALL = Fault("error", Phrase("mark.no-call"), is_of_case=False)
UNREAD = ("not-a-path", "no-order", "not-distances", "not-a-board")
"""The reasons for which an answer is not so much wrong as of a shape that we cannot read."""


class Miss(NamedTuple):
    """A puzzle that was failed, and the answer if there was one."""

    instance: Instance
    fault: Fault
    answer: Answer | None = None

    @property
    def reason(self) -> str:
        """The fault's keyword."""
        return reason_of(self.fault.phrase)

    @property
    def nearness(self) -> float:
        """How near it is to a pass, which is 1: it may have run, or given a readable answer."""
        if self.answer:
            is_sound = self.answer.value is not None and self.reason not in (*UNREAD, *MISREAD)
            return NEAR if is_sound else 0.2
        return 0.1 * self.fault.is_of_case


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
    return Grade(
        way, [(case.name, None) for case in assignment.cases(way)], Miss(Instance(None), fault)
    )


def fault_of(grade: Grade, assignment: Assignment) -> Phrase:
    """Give the sentence for a grade's first fault."""
    if not (failure := grade.failure):
        return Phrase("mark.right")
    if not failure.fault.is_of_case:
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
        self._meddling: set[Way] = set()  # The ways that have changed the values they were given.

    def grade(self) -> Grade:
        """Give the file's grade, and say if it reads a puzzle of its own in place of ours."""
        try:
            tree = parsed(self._runner.source.text)
        except SyntaxError:  # The room says where.
            [[fault]] = self._runner.run([[Trial({}, call="None")]])
            fault = fault if isinstance(fault, Fault) else NO_CALL
            return ungraded(self._assignment, fault._replace(is_of_case=False))
        grade = self._best(tree)
        is_size = self._assignment.task == "queens"
        called = grade.way.function or (grade.way.call or "").partition("(")[0]
        if grade.failure and (name := global_puzzle(tree, called, is_size=is_size)):
            return grade._replace(remarks=(*grade.remarks, Phrase("mark.global", name=name)))
        return grade

    def shrunk(self, grade: Grade) -> Grade:
        """Look for a smallest puzzle on which a file has the same fault."""
        first = miss = grade.failure
        if not (first and miss and grade.failed_puzzle) or first.fault.ends:
            return grade
        is_slow = first.reason == "too-long"
        for _ in range(MOST_ROUNDS):
            simpler = [(grade.way, [each]) for each in self._assignment.simpler(miss.instance)]
            with closing(self._misses(simpler, is_brief=is_slow)) as misses:
                smaller = next(
                    (each for [each] in misses if each and each.reason == first.reason), None
                )
            if smaller is None:
                break
            miss = smaller
        if is_slow and miss is not first:  # It must fail with all its time too.
            [[miss]] = self._misses([(grade.way, [miss.instance])])
        return grade._replace(failure=miss or first)

    def _best(self, tree: ast.Module) -> Grade:
        """Mark each function in the first way that passes the plainest puzzles, and keep the best.

        So another shape is tried only for a function that cannot be meant for the documented one.
        """
        grades: dict[str, Grade] = {}
        scores: dict[Way, float] = {}
        for ways in self._assignment.ways(tree):
            scores |= self._scores([way for way in ways if way.function not in grades][:MOST_WAYS])
            for way in ways:
                if scores.get(way) == 1 and way.function not in grades:
                    grades[way.function] = grade = self._graded(way)
                    if not grade.failure:
                        return grade
        if not scores:
            return ungraded(self._assignment, NO_CALL)
        found = grades.values() or [self._graded(max(scores, key=scores.__getitem__))]
        return max(found, key=lambda grade: grade.passed)

    def _scores(self, ways: Sequence[Way]) -> dict[Way, float]:
        """Give the share of the plainest puzzles that each way passes, or at least answers."""
        scores, stops = {}, self._runner.stops
        groups = [(way, self._assignment.plainest(way)) for way in ways]
        with closing(self._misses(groups, is_brief=True)) as coming:
            for (way, instances), misses in zip(groups, coming, strict=False):
                # A stray pass is no reason to leave the documented shape.
                worth = 1 if way.form == DOCUMENTED or not any(misses) else NEAR
                points = sum(miss.nearness if miss else worth for miss in misses)
                scores[way] = points / len(instances)
                if self._runner.stops > stops + MOST_STOPS:
                    break
        return scores

    def _graded(self, way: Way) -> Grade:
        cases = self._assignment.cases(way)
        results = list(self._misses([(way, case.instances) for case in cases]))
        passes = [not any(misses) for misses in results]
        smallest = min(
            (miss for misses in results for miss in misses if miss), key=_plainness, default=None
        )
        remarks = (Phrase("mark.changes"),) * (way in self._meddling)
        return Grade(
            way, list(zip_longest([case.name for case in cases], passes)), smallest, remarks
        )

    def _misses(
        self, groups: Sequence[tuple[Way, Sequence[Instance]]], *, is_brief: bool = False
    ) -> Generator[list[Miss | None], None, None]:
        trials = [[self._assignment.trial(each, way) for each in group] for way, group in groups]
        with closing(self._runner.run(trials, is_brief=is_brief)) as coming:
            for (way, group), outcomes in zip(groups, coming, strict=False):
                yield list(map(partial(self._judged, way), group, outcomes))

    def _judged(self, way: Way, instance: Instance, outcome: Answer | Fault) -> Miss | None:
        if isinstance(outcome, Fault):
            return Miss(instance, outcome)
        if outcome.changed and not (instance.right and instance.right.changed):
            self._meddling.add(way)
        phrase = self._assignment.fault(instance, way, outcome)
        return Miss(instance, Fault("wrong", phrase), outcome) if phrase else None


def _plainness(miss: Miss) -> tuple[object, ...]:
    """Rank a puzzle that was failed. One that needs no twist comes first."""
    model, staging, arguments, _ = miss.instance
    return bool(staging.before or staging.has_copies), size_of(model or 0), len(repr(arguments))
