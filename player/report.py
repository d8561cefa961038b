"""Runs a lesson unwatched, and gives its results as `--json` prints them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from player.catalog.rows import Algorithm, Result, Subject
from player.lesson import Lesson
from player.run import Run


class Report(NamedTuple):
    """One result, with the lesson that it answers and its line of JSON."""

    lesson: Lesson
    algorithm: Algorithm
    result: Result
    fields: dict[str, Any]

    @property
    def subject(self) -> Subject:
        """The puzzle that was made or solved."""
        return self.result.made or self.lesson.subject


def reports(lesson: Lesson) -> Iterator[Report]:
    """Run each algorithm of a lesson, after making its puzzle if need be."""
    request = lesson.request
    for algorithm in lesson.algorithms:
        result = finish(lesson, algorithm)
        fields = {"puzzle": request.puzzle, "algorithm": algorithm.name}
        fields |= {"status": result.status.value}
        seed = {"seed": request.seed} if algorithm.chance else {}
        report = Report(lesson, algorithm, result, {**fields, **seed, **result.fields})
        if lesson.has_sequel and result.made:
            for sequel in reports(lesson.sequel(result.made)):
                yield sequel._replace(fields=report.fields | sequel.fields)
        else:
            yield report


def finish(lesson: Lesson, algorithm: Algorithm) -> Result:
    """Run one algorithm to its end, by its fast twin if it has one."""
    run = Run(algorithm, lesson.subject.model, lesson.request.seed, silent=True)
    result = run.finish(lesson.request.timeout)
    if result.error:
        raise result.error
    return result
