"""Gives one file its grade: finds how to call it, tries the cases, and shrinks its first fault."""

import ast
from collections.abc import Mapping, Sequence
from contextlib import closing
from typing import NamedTuple

from models.phrase import Phrase
from models.program.judges.answers import Answer
from models.program.judges.calls import Way, global_puzzle
from models.program.judges.ideas import size_of
from models.values.literals import parsed
from models.values.plain import DOCUMENTED
from puzzles.program.attempts import Fault, Runner, faults_in
from puzzles.program.like import Assignment, OwnInstance
from puzzles.program.trials import Instance

MOST_WAYS, MOST_STOPS = 1500, 12  # That are tried; and that may end the child as they are.
MOST_ROUNDS = 40  # Of shrinking.
NEAR = 0.3  # To a pass, is a wrong answer that makes sense.
MISREAD = ("no-edge", "crosses-wall", "not-a-vertex")  # As if the puzzle had another shape.
NO_CALL = Fault("error", Phrase("mark.no-call"))
UNREAD = ("not-a-path", "no-order", "not-distances", "not-a-board")
"""The reasons for which an answer is not so much wrong as of a shape that we cannot read."""


class Grade(NamedTuple):
    """How a file did on each case, or None for one that was not tried; and its first fault."""

    way: Way
    cases: Mapping[Phrase, bool | None]
    fault: Fault | None = None
    remarks: tuple[Phrase, ...] = ()

    @property
    def passed(self) -> int:
        """The mark."""
        return list(self.cases.values()).count(True)

    @property
    def status(self) -> str:
        """As `--json` spells it."""
        return self.fault.status if self.fault else "solved"

    @property
    def reason(self) -> str:
        """The keyword of its fault, if it has one."""
        return self.fault.reason if self.fault else ""

    @property
    def failed_puzzle(self) -> Instance | None:
        """The puzzle of its first fault, unless the fault is the whole file's."""
        return self.fault.instance if self.fault else None

    @property
    def sentence(self) -> Phrase:
        """Its first fault, and the puzzle on which it came."""
        if not (self.fault and (instance := self.fault.instance)):
            return self.fault.phrase if self.fault else Phrase("mark.right")
        label = instance.label()
        if instance.before or instance.has_copies:
            label = Phrase(
                "mark.second-call" if instance.before else "mark.with-copies", case=label
            )
        sentence = Phrase("mark.in-case", case=label, fault=self.fault.phrase)
        left = list(self.cases.values()).count(None)
        return Phrase("mark.cut-short", sentence=sentence, left=left) if left else sentence


def ungraded(assignment: Assignment, fault: Fault) -> Grade:
    """Give the grade of a file that cannot be called."""
    return Grade(Way(None), dict.fromkeys(assignment.cases(Way(None))), fault)


def grade_of(runner: Runner, assignment: Assignment) -> Grade:
    """Give a file's grade, and say if it reads a puzzle of its own in place of ours."""
    try:
        tree = parsed(runner.source.text)
    except SyntaxError:  # The room says where.
        outcome = runner.outcome(Instance(1, call="None"))
        fault = outcome._replace(instance=None) if isinstance(outcome, Fault) else NO_CALL
        return ungraded(assignment, fault)
    grade = _best(runner, assignment, tree)
    called = grade.way.function or (grade.way.call or "").partition("(")[0]
    if grade.fault and (name := global_puzzle(tree, called, is_size=assignment.task == "queens")):
        return grade._replace(remarks=(*grade.remarks, Phrase("mark.global", name=name)))
    return grade


def shrunk(runner: Runner, assignment: Assignment, first: Fault) -> Fault:
    """Look for a smallest puzzle on which a file has the same fault."""
    if first.ends or not first.instance:
        return first
    fault, instance, is_slow = first, first.instance, first.reason == "too-long"
    for _ in range(MOST_ROUNDS):
        simpler = ([each] for each in assignment.simpler(instance))
        with closing(runner.run(simpler, is_brief=is_slow)) as coming:
            faults = (each for [each] in coming if isinstance(each, Fault))
            smaller = next((each for each in faults if each.reason == first.reason), None)
        if not (smaller and smaller.instance):
            break
        fault, instance = smaller, smaller.instance
    if is_slow and fault is not first:  # It must fail with all its time too.
        outcome = runner.outcome(instance)
        return outcome if isinstance(outcome, Fault) else first
    return fault


def _best(runner: Runner, assignment: Assignment, tree: ast.Module) -> Grade:
    """Mark each function in the first way that passes the plainest puzzles, and keep the best.

    So another shape is tried only for a function that cannot be meant for the documented one.
    """
    grades: dict[str, Grade] = {}
    scores: dict[Way, float] = {}
    for ways in assignment.ways(tree):
        untried = [way for way in ways if way.function not in grades]
        scores |= _scores(runner, assignment, untried[:MOST_WAYS])
        for way in ways:
            if scores.get(way) == 1 and way.function not in grades:
                grades[way.function] = grade = _graded(runner, assignment, way)
                if not grade.fault:
                    return grade
    if grades:
        return max(grades.values(), key=lambda grade: grade.passed)
    if scores:
        return _graded(runner, assignment, max(scores, key=scores.__getitem__))
    return ungraded(assignment, NO_CALL)


def _scores(runner: Runner, assignment: Assignment, ways: Sequence[Way]) -> dict[Way, float]:
    """Give the share of the plainest puzzles that each way passes, or at least answers."""
    groups, scores, stops = list(map(assignment.plainest, ways)), {}, 0
    with closing(runner.run(groups, is_brief=True)) as coming:
        for way, group, outcomes in zip(ways, groups, coming, strict=False):
            faults = faults_in(outcomes)
            # A stray pass is no reason to leave the documented shape.
            worth = 1 if way.form == DOCUMENTED or not faults else NEAR
            points = (_nearness(each) if isinstance(each, Fault) else worth for each in outcomes)
            scores[way] = sum(points) / len(group)
            if stops > MOST_STOPS:
                break
            stops += any(fault.is_last for fault in faults)
    return scores


def _nearness(fault: Fault) -> float:
    """Tell how near it is to a pass, which is 1: it may have run, or given a readable answer."""
    if not fault.answer:
        return 0.1 if fault.instance else 0
    is_sound = fault.answer.value is not None and fault.reason not in (*UNREAD, *MISREAD)
    return NEAR if is_sound else 0.2


def _graded(runner: Runner, assignment: Assignment, way: Way) -> Grade:
    cases = assignment.cases(way)
    passes: dict[Phrase, bool | None] = dict.fromkeys(cases)
    faults, has_meddled = [], False
    for name, outcomes in zip(cases, list(runner.run(cases.values())), strict=False):
        passes[name] = not faults_in(outcomes)
        faults += faults_in(outcomes)
        has_meddled = has_meddled or any(map(_meddles, cases[name], outcomes))
    remarks = (Phrase("mark.changes"),) if has_meddled else ()
    return Grade(way, passes, min(faults, key=_plainness, default=None), remarks)


def _plainness(fault: Fault) -> tuple[object, ...]:
    """Rank a fault. The whole file's comes first, and then one on a puzzle that needs no twist."""
    if not (instance := fault.instance):
        return ()
    length = len(instance.written()) if isinstance(instance, OwnInstance) else 0
    return bool(instance.before or instance.has_copies), size_of(instance.model), length


def _meddles(instance: Instance, outcome: Answer | Fault) -> bool:
    """Tell whether a call has changed the values that it was given, where a right one does not."""
    answer = outcome.answer if isinstance(outcome, Fault) else outcome
    return bool(answer and answer.changed and not instance.expected().changed)
