"""Gives one file its grade: finds how to call it, tries the cases, and shrinks its first fault."""

import ast
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from typing import NamedTuple

from models.phrase import Phrase
from models.program.judges.calls import Calling, global_puzzle
from models.program.judges.ideas import size_of
from models.program.judges.tasks import is_named_for
from models.values.literals import parsed
from models.values.plain import DOCUMENTED, Form
from puzzles.program.attempts import Ruling, Runner
from puzzles.program.like import Assignment, OwnInstance
from puzzles.program.trials import Instance

MOST_WAYS, MOST_STOPS = 1500, 12  # That are tried; and that may end the child as they are.
MOST_ROUNDS = 40  # Of shrinking.
NEAR, UNREADABLE = 0.3, 0.2  # How near to a pass a wrong answer is, if it makes sense or not.
IDLE, IDLE_ELSEWHERE = 0.25, 0.15  # Or a run that gets nowhere: in the documented shape, or not.
MISREAD = ("no-edge", "crosses-wall", "not-a-vertex", "not-a-node")
"""The reasons that a function gives for a puzzle in another shape than its own."""
NO_CALL = Ruling("error", Phrase("mark.no-call"))
UNREAD = ("not-a-path", "no-order", "not-distances", "not-a-board")
"""The reasons for which an answer is not so much wrong as of a shape that we cannot read."""


class Grade(NamedTuple):
    """How a file did on each case, or None for one that was not tried; and its first fault."""

    way: Calling
    cases: Mapping[Phrase, bool | None]
    ruling: Ruling
    remarks: tuple[Phrase, ...] = ()

    @property
    def passed(self) -> int:
        """The mark."""
        return list(self.cases.values()).count(True)

    @property
    def sentence(self) -> Phrase:
        """Its first fault, and the puzzle on which it came."""
        if not (instance := self.ruling.instance):
            return self.ruling.phrase
        case = instance.label()
        if instance.before or instance.has_copies:
            case = Phrase("mark.second-call" if instance.before else "mark.with-copies", case=case)
        sentence = Phrase("mark.in-case", case=case, fault=self.ruling.phrase)
        left = list(self.cases.values()).count(None)
        return Phrase("mark.cut-short", sentence=sentence, left=left) if left else sentence


def ungraded(assignment: Assignment, ruling: Ruling) -> Grade:
    """Give the grade of a file that cannot be called."""
    return Grade(Calling(None), dict.fromkeys(assignment.cases(Calling(None))), ruling)


def grade_of(runner: Runner, assignment: Assignment) -> Grade:
    """Give a file's grade, and say if it reads a puzzle of its own in place of ours."""
    try:
        tree = parsed(runner.source.text)
    except SyntaxError:  # The room says where.
        ruling = runner.ruling(Instance(1, call="None"))._replace(instance=None)
        return ungraded(assignment, NO_CALL if ruling.is_right else ruling)
    grade = _best(runner, assignment, tree)
    called = grade.way.function or (grade.way.call or "").partition("(")[0]
    is_size = assignment.task == "queens"
    if not grade.ruling.is_right and (name := global_puzzle(tree, called, is_size=is_size)):
        return grade._replace(remarks=(*grade.remarks, Phrase("mark.global", name=name)))
    return grade


def form_for(runner: Runner, assignment: Assignment) -> Form:
    """Give the shape in which the teacher's call would be marked, without marking it."""
    scores: dict[Calling, float] = {}
    with suppress(SyntaxError):
        for ways in assignment.ways(parsed(runner.source.text)):
            scores |= _scores(runner, assignment, ways)
            if 1 in scores.values():
                break
    return max(scores, key=scores.__getitem__).form if scores else DOCUMENTED


def shrunk(runner: Runner, assignment: Assignment, first: Ruling) -> Ruling:
    """Look for a smallest puzzle on which a file has the same fault."""
    smallest, is_slow = first, first.reason == "too-long"
    for _ in range(0 if first.ends else MOST_ROUNDS):
        simpler = assignment.simpler(smallest.instance) if smallest.instance else []
        with closing(runner.run([[each] for each in simpler], is_brief=is_slow)) as coming:
            smaller = next((each for [each] in coming if each.reason == first.reason), None)
        if not smaller:
            break
        smallest = smaller
    if is_slow and smallest is not first and smallest.instance:
        smallest = runner.ruling(smallest.instance)  # It must fail with all its time too.
    return first if smallest.is_right else smallest


def _best(runner: Runner, assignment: Assignment, tree: ast.Module) -> Grade:
    """Mark each function in the first way that passes the plainest puzzles, and keep the best.

    One that is named for the task, and answers it, stands alone: no helper mends its mistake.
    Another shape is tried only for a function that cannot be meant for the documented one.
    """
    grades: dict[str, Grade] = {}
    scores: dict[Calling, float] = {}
    for ways in assignment.ways(tree):
        untried = [way for way in ways if way.function not in grades]
        scores |= _scores(runner, assignment, untried[:MOST_WAYS])
        answering = (way for way, score in scores.items() if round(score, 3) > UNREADABLE)
        if named := {way.function for way in answering if is_named_for(assignment.task, way.call)}:
            scores = {way: score for way, score in scores.items() if way.function in named}
        for way in ways:
            if scores.get(way) == 1 and way.function not in grades:
                grades[way.function] = grade = _graded(runner, assignment, way)
                if grade.ruling.is_right:
                    return grade
    if grades:
        return max(grades.values(), key=lambda grade: grade.passed)
    if scores:
        return _graded(runner, assignment, max(scores, key=scores.__getitem__))
    return ungraded(assignment, NO_CALL)


def _scores(
    runner: Runner, assignment: Assignment, ways: Sequence[Calling]
) -> dict[Calling, float]:
    """Give the share of the plainest puzzles that each way passes, or at least answers."""
    groups, scores, stops = list(map(assignment.plainest, ways)), {}, 0
    with closing(runner.run(groups, is_brief=True)) as coming:
        for way, rulings in zip(ways, coming, strict=False):
            # A stray pass is no reason to leave the documented shape.
            worth = 1 if way.form == DOCUMENTED or all(each.is_right for each in rulings) else NEAR
            points = sum(worth if each.is_right else _nearness(each) for each in rulings)
            scores[way] = points / len(rulings)
            if stops > MOST_STOPS:
                break
            stops += rulings[-1].is_last
    return scores


def _nearness(fault: Ruling) -> float:
    """Tell how near it is to a pass, which is 1: it may have run, or given a readable answer."""
    if not fault.instance:
        return 0
    if fault.status == "error":
        return 0.1
    if fault.answer and (fault.answer.value is None or fault.reason in (*UNREAD, *MISREAD)):
        return UNREADABLE
    if not fault.answer or fault.answer.value in ([], [fault.instance.trial.values.get("start")]):
        return IDLE if fault.instance.form == DOCUMENTED else IDLE_ELSEWHERE
    return NEAR


def _graded(runner: Runner, assignment: Assignment, way: Calling) -> Grade:
    cases = assignment.cases(way)
    passes: dict[Phrase, bool | None] = dict.fromkeys(cases)
    rulings = []
    for name, group in zip(cases, list(runner.run(cases.values())), strict=False):
        passes[name] = all(each.is_right for each in group)
        rulings += group
    first = min((each for each in rulings if not each.is_right), key=_plainness, default=Ruling())
    remarks = (Phrase("mark.changes"),) if any(map(_meddles, rulings)) else ()
    return Grade(way, passes, first, remarks)


def _plainness(fault: Ruling) -> tuple[object, ...]:
    """Rank a fault. The whole file's comes first, and then one on a puzzle that needs no twist."""
    if not (instance := fault.instance):
        return ()
    length = len(instance.written()) if isinstance(instance, OwnInstance) else 0
    return bool(instance.before or instance.has_copies), size_of(instance.model), length


def _meddles(ruling: Ruling) -> bool:
    """Tell whether a call has changed the values that it was given, where a right one does not."""
    instance, answer = ruling.instance, ruling.answer
    return bool(instance and answer and answer.changed and not instance.expected().changed)
